//! Where each cell's bit is, and sets of cells kept that way.

use std::ops::Range;

use super::spread::Shift;
use crate::puzzle::{Board, Cell, Offset, Size, Tiles};
use crate::search::terrain::spaced_for_cache;

/// A set of cells, floor after floor.
pub type Mask = Vec<u64>;

/// How floors or planes lie in one array of tiles, with an empty margin as wide as any move is long.
/// In a tile, bit `8 * row + col` is that cell.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    floors: usize,
    origin: usize,
    /// Tiles from one row of tiles to the next.
    pub stride: usize,
    /// Tiles from one plane to the next.
    pub area: usize,
}

impl Layout {
    pub fn new(size: Size, reach: usize) -> Self {
        let margin = reach.div_ceil(8).max(1);
        let stride = spaced_for_cache(size.cols.div_ceil(8) + margin);
        Self {
            floors: size.floors,
            origin: (margin + 1) * (stride + 1),
            stride,
            area: (size.rows.div_ceil(8) + margin) * stride,
        }
    }

    /// How many tiles so many planes take.
    pub fn length(self, planes: usize) -> usize {
        2 * self.origin + planes * self.area
    }

    pub fn tiles_of(self, plane: usize) -> Range<usize> {
        self.origin + plane * self.area..self.origin + (plane + 1) * self.area
    }

    /// The tile and the bit of `cell`'s row and column in `plane`.
    pub fn locate(self, plane: usize, cell: Cell) -> (usize, u64) {
        (self.tiles_of(plane).start + cell.row / 8 * self.stride + cell.col / 8, 1 << (cell.row % 8 * 8 + cell.col % 8))
    }

    /// What to add to a tile's index, with wrapping, to go from plane `from` to plane `to`.
    pub fn between(self, from: usize, to: usize) -> usize {
        (to * self.area).wrapping_sub(from * self.area)
    }

    pub fn empty(self) -> Mask {
        vec![0; self.length(self.floors)]
    }

    /// The cells that hold one of `kinds`.
    pub fn cells_of(self, board: &Board, kinds: Tiles) -> Mask {
        let (mut mask, rows) = (self.empty(), board.size().rows);
        for (index, row) in board.rows().enumerate() {
            let (first, _) = self.locate(index / rows, Cell::at(index % rows, 0));
            let shift = index % rows % 8 * 8;
            let (eights, rest) = row.as_chunks::<8>();
            for (word, eight) in mask[first..].iter_mut().zip(eights) {
                *word |= u64::from(kinds.bits_of_eight(eight)) << shift;
            }
            mask[first + eights.len()] |= u64::from(kinds.bits_of(rest)) << shift;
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
