//! Lists the cells of each portal. Cells with the same portal letter are called twins.

use super::terrain::Terrain;
use crate::puzzle::{Puzzle, Tile};

#[derive(Debug)]
pub struct Portals {
    /// For each letter, its cells in reading order. A cell is stored as its state's number in the first plane of its
    /// floor.
    twins: Vec<Vec<u32>>,
    /// For each tile code, 1 + the index of its letter in `twins`, or 0 if the tile is not a portal.
    letters: Box<[u8; 256]>,
}

impl Portals {
    pub fn new(puzzle: &Puzzle, terrain: &Terrain, planes_per_floor: usize) -> Self {
        let mut portals = Self { twins: Vec::new(), letters: Box::new([0; 256]) };
        for (tile, _) in puzzle.portals() {
            portals.twins.push(Vec::new());
            portals.letters[tile.code()] = portals.twins.len() as u8;
        }
        if portals.twins.is_empty() {
            return portals;
        }
        let rows = puzzle.size().rows;
        for (index, row) in puzzle.board.rows().enumerate() {
            let first = index / rows * planes_per_floor * terrain.floor_stride() + index % rows * terrain.row_stride();
            for (tile, number) in row.iter().zip(first as u32..) {
                if let Some(letter) = portals.letters[tile.code()].checked_sub(1) {
                    portals.twins[usize::from(letter)].push(number);
                }
            }
        }
        portals
    }

    pub fn letter_count(&self) -> usize {
        self.twins.len()
    }

    /// Which of the board's portals `tile` is, counted from 0.
    #[inline]
    pub fn letter(&self, tile: Tile) -> Option<usize> {
        usize::from(self.letters[tile.code()]).checked_sub(1)
    }

    /// All the cells with the same portal letter as `tile`. The list is empty if `tile` is not a portal.
    pub fn twins(&self, tile: Tile) -> &[u32] {
        self.letter(tile).map_or(&[], |letter| &self.twins[letter])
    }
}
