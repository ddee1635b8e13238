//! Scatters ice, arrows, portals and fire over a board that has its walls and its start.

use std::sync::Arc;

use super::random::Random;
use crate::puzzle::{Board, Cell, Ground, Nature, Offset, Portal, Puzzle, Tile};

/// How much of each kind of ground to scatter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scattering {
    /// Percentages of the open cells.
    pub ice: usize,
    pub arrows: usize,
    /// How many pairs of portals.
    pub portals: usize,
    /// How many burning cells.
    pub fires: usize,
}

impl Scattering {
    /// Fails if there are too few open cells. The error names what could not be placed, such as "the fires".
    pub fn scatter(self, puzzle: &mut Puzzle, random: &mut Random) -> Result<(), &'static str> {
        let size = puzzle.size();
        let start_cells: Vec<Cell> = puzzle.starts.iter().flat_map(|&start| puzzle.footprint(start)).collect();
        let mut tiles: Vec<Tile> = puzzle.board.rows().flatten().copied().collect();
        let is_open = |&index: &u32| {
            tiles[index as usize] == Tile::FLOOR && !start_cells.contains(&size.nth_cell(index as usize))
        };
        let mut open: Vec<u32> = (0..tiles.len() as u32).filter(is_open).collect();
        let grounds = Arc::make_mut(&mut puzzle.grounds);
        let tile_of = |nature: Nature| nature.usual().map_or(Tile::FLOOR, |(_, symbol)| Tile::ground(symbol));
        let mut to_place = Vec::new();
        for _ in 0..self.portals {
            let portal = grounds.tile_for(&Ground::of(Nature::Portal(Portal::Step)), |_| false).ok_or("the portals")?;
            to_place.extend([(portal, "the portals"); 2]);
        }
        to_place.extend(vec![(tile_of(Nature::Fire), "the fires"); self.fires]);
        for (tile, name) in to_place {
            if open.is_empty() {
                return Err(name);
            }
            let chosen = random.below(open.len());
            tiles[open.swap_remove(chosen) as usize] = tile;
        }
        for index in open {
            let roll = random.below(100);
            if roll < self.arrows {
                tiles[index as usize] = tile_of(Nature::Arrow(random.pick(&Offset::SIDES)));
            } else if roll < self.arrows + self.ice {
                tiles[index as usize] = tile_of(Nature::Ice);
            }
        }
        puzzle.board = Board::from_tiles(size, &tiles);
        Ok(())
    }
}
