//! The board as one flat array with a margin, so that testing a move needs no bounds check.

use crate::bits::Bits;
use crate::puzzle::{Board, Cell, Offset, Size, Tile, TileSet};

/// The board's tiles, surrounded by [`Tile::OUTSIDE`] as far as any move can look.
///
/// One margin serves as the right edge of a row and the left edge of the next, and likewise
/// between floors.
#[derive(Debug)]
pub struct Terrain {
    tiles: Vec<Tile>,
    size: Size,
    reach: usize,
    origin: usize,
    row_stride: usize,
    floor_stride: usize,
}

impl Terrain {
    pub fn new(board: &Board, reach: usize) -> Self {
        let size = board.size();
        let (margin_rows, margin_cols) = (reach.min(size.rows), reach.min(size.cols));
        let row_stride = spaced_for_cache(size.cols + margin_cols);
        let floor_stride = (size.rows + margin_rows) * row_stride;
        let origin = margin_rows * row_stride + margin_cols + if size.floors > 1 { floor_stride } else { 0 };
        let mut tiles = Vec::with_capacity(2 * origin + size.floors * floor_stride);
        for (index, row) in board.rows().enumerate() {
            tiles.resize(origin + index / size.rows * floor_stride + index % size.rows * row_stride, Tile::OUTSIDE);
            tiles.extend_from_slice(row);
        }
        tiles.resize(2 * origin + size.floors * floor_stride, Tile::OUTSIDE);
        Self { tiles, size, reach, origin, row_stride, floor_stride }
    }

    /// Like [`Self::new`], but reuses the terrain of an `earlier` board. Only rows that the boards do not share are
    /// copied.
    pub fn renewed(mut self, earlier: &Board, board: &Board, reach: usize) -> Self {
        if (self.size, self.reach) != (board.size(), reach) {
            return Self::new(board, reach);
        }
        for (index, (old, row)) in earlier.rows().zip(board.rows()).enumerate() {
            if !std::ptr::eq(old, row) {
                let first = self.index(Cell::at(index % self.size.rows, 0).on(index / self.size.rows));
                self.tiles[first..first + row.len()].copy_from_slice(row);
            }
        }
        self
    }

    /// How far apart two neighbouring rows are.
    pub fn row_stride(&self) -> usize {
        self.row_stride
    }

    /// How far apart two neighbouring floors are.
    pub fn floor_stride(&self) -> usize {
        self.floor_stride
    }

    /// The set of indices from which every one of `offsets` leads to a tile in `kinds`.
    pub fn where_all_are(&self, kinds: TileSet, offsets: &[Offset]) -> Bits {
        let cells = self.cells_of(kinds);
        let mut found = Bits::new(self.tiles.len());
        let deltas: Vec<isize> = offsets.iter().map(|&offset| self.delta(offset, 0)).collect();
        for first in (self.origin..self.tiles.len() - self.origin).step_by(64) {
            let words = deltas.iter().map(|&delta| cells.word_at(first.wrapping_add_signed(delta)));
            found.insert_word_at(first, words.fold(u64::MAX, |all, word| all & word));
        }
        found
    }

    fn cells_of(&self, kinds: TileSet) -> Bits {
        let mut cells = Bits::new(self.tiles.len());
        for (index, tiles) in self.tiles.chunks(64).enumerate() {
            let (eights, rest) = tiles.as_chunks::<8>();
            let word = eights.iter().rfold(kinds.bits_of(rest).into(), |word: u64, eight| {
                word << 8 | u64::from(kinds.bits_of_eight(eight))
            });
            cells.insert_word_at(64 * index, word);
        }
        cells
    }

    /// All the tiles, including the margin.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn index(&self, cell: Cell) -> usize {
        self.origin + cell.floor * self.floor_stride + cell.row * self.row_stride + cell.col
    }

    /// What to add to an index to go by `offset` and up `floors`. A step that is longer than the board is
    /// shortened to the board's length. It still ends outside the board, so the margin need be no wider.
    pub fn delta(&self, offset: Offset, floors: i32) -> isize {
        let cut = |leg: i32, side: usize| (leg as isize).clamp(-(side as isize), side as isize);
        floors as isize * self.floor_stride as isize
            + cut(offset.rows, self.size.rows) * self.row_stride as isize
            + cut(offset.cols, self.size.cols)
    }

    #[inline]
    pub fn tile(&self, index: usize, delta: isize) -> Tile {
        self.tiles[index.wrapping_add_signed(delta)]
    }
}

/// A row length of at least `least` that is good for the processor's cache. If the cells of a column or a diagonal
/// were a large power of two apart, they would all compete for the same few lines of the cache.
pub fn spaced_for_cache(least: usize) -> usize {
    if least < 60 { least } else { (least - 2).next_multiple_of(4) + 2 }
}
