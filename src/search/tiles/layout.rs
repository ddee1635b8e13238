//! Where each cell's bit is, and sets of cells kept that way.

use std::ops::Range;

use super::spread::Shift;
use crate::puzzle::{Board, Cell, Offset, Size, TileSet};
use crate::search::terrain::spaced_for_cache;

/// A set of cells, laid out as one plane.
pub type Mask = Vec<u64>;

/// How planes lie in one array of tiles, with an empty margin as wide as any move is long.
/// In a tile, bit `8 * row + col` is that cell.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The empty tiles after the last plane. Before the first, there may be an empty floor too.
    rim: usize,
    origin: usize,
    /// Tiles from one row of tiles to the next.
    pub stride: usize,
    /// Tiles from one floor to the next.
    storey: usize,
    /// Tiles from one plane to the next.
    pub area: usize,
}

impl Layout {
    pub fn new(size: Size, reach: usize) -> Self {
        let (margin, margin_floors) = (reach.div_ceil(8).max(1), usize::from(size.floors > 1));
        let stride = spaced_for_cache(size.cols.div_ceil(8) + margin);
        let storey = (size.rows.div_ceil(8) + margin) * stride;
        let rim = (margin + 1) * (stride + 1);
        Self { rim, origin: rim + margin_floors * storey, stride, storey, area: (size.floors + margin_floors) * storey }
    }

    /// How many tiles so many planes take.
    pub fn length(self, planes: usize) -> usize {
        self.origin + planes * self.area + self.rim
    }

    pub fn tiles_of(self, plane: usize) -> Range<usize> {
        self.origin + plane * self.area..self.origin + (plane + 1) * self.area
    }

    /// The tile and the bit of `cell` in `plane`.
    pub fn locate(self, plane: usize, cell: Cell) -> (usize, u64) {
        let tile = self.tiles_of(plane).start + cell.floor * self.storey + cell.row / 8 * self.stride + cell.col / 8;
        (tile, 1 << (cell.row % 8 * 8 + cell.col % 8))
    }

    /// What to add to a tile's index, with wrapping, to go from plane `from` to plane `to` and up `floors`.
    pub fn between(self, from: usize, to: usize, floors: i32) -> usize {
        (to * self.area).wrapping_sub(from * self.area).wrapping_add_signed(floors as isize * self.storey as isize)
    }

    pub fn empty(self) -> Mask {
        vec![0; self.length(1)]
    }

    /// The cells that hold one of `kinds`.
    pub fn cells_of(self, board: &Board, kinds: TileSet) -> Mask {
        let (mut mask, size) = (self.empty(), board.size());
        for floor in 0..size.floors {
            for row in 0..size.rows {
                let (first, _) = self.locate(0, Cell::at(row, 0).on(floor));
                let (tiles, shift) = (board.row(floor, row), row % 8 * 8);
                let (eights, rest) = tiles.as_chunks::<8>();
                for (word, eight) in mask[first..].iter_mut().zip(eights) {
                    *word |= u64::from(kinds.bits_of_eight(eight)) << shift;
                }
                let last = tiles.last_chunk().map_or_else(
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
        let (mut moved, shift) = (self.empty(), Shift::new(offset));
        let steps = shift.tiles().map(|(down, across)| down * self.stride as isize + across);
        for (tile, &bits) in mask.iter().enumerate().filter(|(_, bits)| **bits != 0) {
            for (step, part) in steps.into_iter().zip(shift.apply(bits)) {
                moved[tile.wrapping_add_signed(step)] |= part;
            }
        }
        moved
    }
}
