//! When the fire comes to each cell. The fire does not depend on the piece, so it is spread once, before the search.

use super::terrain::Terrain;
use super::thin_walls::WallMap;
use crate::puzzle::{Nature, Offset, Puzzle, Tile};

#[derive(Debug)]
pub struct Fire {
    /// For each index in the terrain, 1 + its [`time`](Self::time), or 0 if the cell never burns.
    times: Vec<u32>,
}

impl Fire {
    pub fn new(puzzle: &Puzzle, terrain: &Terrain, thin_walls: &WallMap) -> Self {
        let mut catches = [true; 256];
        let fireproof = puzzle.board.grounds().filter(|&tile| puzzle.grounds.of(tile).is_fireproof);
        for tile in fireproof.chain([Tile::WALL, Tile::OUTSIDE]) {
            catches[tile.code()] = false;
        }
        let tiles = terrain.tiles();
        let mut times = vec![0; tiles.len()];
        let sources = puzzle.natures().filter(|&(_, nature)| nature == Nature::Fire);
        let mut layer: Vec<u32> =
            sources.flat_map(|(tile, _)| puzzle.board.cells_of(tile)).map(|cell| terrain.index(cell) as u32).collect();
        layer.iter().for_each(|&index| times[index as usize] = 1);
        let sides = Offset::SIDES.map(|side| (side, terrain.delta(side, 0)));
        let (mut next, mut time) = (Vec::new(), 1);
        while !layer.is_empty() {
            time += 1;
            for here in layer.drain(..) {
                for (side, delta) in sides {
                    let there = (here as usize).wrapping_add_signed(delta);
                    if times[there] == 0 && catches[tiles[there].code()] && !thin_walls.has_wall(here as usize, side) {
                        times[there] = time;
                        next.push(there as u32);
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next);
        }
        Self { times }
    }

    /// The number of the move at which the cell at this terrain index starts to burn. It is 0 where the fire begins.
    #[inline]
    pub fn time(&self, index: usize) -> Option<usize> {
        (self.times[index] as usize).checked_sub(1)
    }
}
