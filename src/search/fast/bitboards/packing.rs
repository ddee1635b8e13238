//! Says which bit belongs to each cell, and builds sets of cells in that layout.

use std::ops::Range;

use super::spread::Shift;
use crate::puzzle::{Board, Cell, Offset, Size, TileSet};
use crate::rules::grid::spaced_for_cache;

/// A set of cells, laid out as one plane.
pub type Mask = Vec<u64>;

/// How planes lie in one array of bitboards, with an empty margin as wide as any move is long.
/// In a bitboard, bit `8 * row + col` is that cell.
#[derive(Clone, Copy, Debug)]
pub struct Packing {
    /// The number of empty bitboards at each end of the array. At the start, an empty floor may follow them.
    rim: usize,
    origin: usize,
    /// Bitboards from one row of bitboards to the next.
    pub stride: usize,
    /// Bitboards from one floor to the next.
    floor_stride: usize,
    /// Bitboards from one plane to the next.
    pub area: usize,
}

impl Packing {
    pub fn new(size: Size, reach: usize) -> Self {
        let margin = reach.div_ceil(8).max(1);
        let margin_floors = usize::from(size.floors > 1);
        let stride = spaced_for_cache(size.cols.div_ceil(8) + margin);
        let floor_stride = (size.rows.div_ceil(8) + margin) * stride;
        let rim = (margin + 1) * (stride + 1);
        Self {
            rim,
            origin: rim + margin_floors * floor_stride,
            stride,
            floor_stride,
            area: (size.floors + margin_floors) * floor_stride,
        }
    }

    /// The length of an array that holds this number of planes.
    pub fn length(self, planes: usize) -> usize {
        self.origin + planes * self.area + self.rim
    }

    pub fn indices_of(self, plane: usize) -> Range<usize> {
        self.origin + plane * self.area..self.origin + (plane + 1) * self.area
    }

    /// The bitboard and the bit of `cell` in `plane`.
    pub fn locate(self, plane: usize, cell: Cell) -> (usize, u64) {
        let index =
            self.indices_of(plane).start + cell.floor * self.floor_stride + cell.row / 8 * self.stride + cell.col / 8;
        (index, 1 << (cell.row % 8 * 8 + cell.col % 8))
    }

    /// What to add to a bitboard's index, with wrapping, to go from plane `from` to plane `to` and up `floors`.
    pub fn between(self, from: usize, to: usize, floors: i32) -> usize {
        (to * self.area)
            .wrapping_sub(from * self.area)
            .wrapping_add_signed(floors as isize * self.floor_stride as isize)
    }

    pub fn empty(self) -> Mask {
        vec![0; self.length(1)]
    }

    /// The cells that hold one of `kinds`.
    pub fn cells_of(self, board: &Board, kinds: TileSet) -> Mask {
        let mut mask = self.empty();
        let size = board.size();
        for floor in 0..size.floors {
            for row in 0..size.rows {
                let (first, _) = self.locate(0, Cell::at(row, 0).on(floor));
                let cells = board.row(floor, row);
                let shift = row % 8 * 8;
                let (eights, rest) = cells.as_chunks::<8>();
                for (word, eight) in mask[first..].iter_mut().zip(eights) {
                    *word |= u64::from(kinds.bits_of_eight(eight)) << shift;
                }
                let last = cells.last_chunk().map_or_else(
                    || kinds.bits_of(rest).into(),
                    |eight| u64::from(kinds.bits_of_eight(eight)) >> (8 - rest.len()),
                );
                mask[first + eights.len()] |= last << shift;
            }
        }
        mask
    }

    /// The cells of `mask`, each moved by `offset`. Those that leave the board land in the margin.
    pub fn moved(self, mask: &[u64], offset: Offset) -> Mask {
        let mut moved = self.empty();
        let shift = Shift::new(offset);
        let steps = shift.indices().map(|(down, across)| down * self.stride as isize + across);
        for (index, &bits) in mask.iter().enumerate().filter(|(_, bits)| **bits != 0) {
            for (step, part) in steps.into_iter().zip(shift.apply(bits)) {
                moved[index.wrapping_add_signed(step)] |= part;
            }
        }
        moved
    }
}

pub fn combined(mut mask: Mask, other: &[u64], combine: impl Fn(u64, u64) -> u64) -> Mask {
    for (word, &other) in mask.iter_mut().zip(other) {
        *word = combine(*word, other);
    }
    mask
}
