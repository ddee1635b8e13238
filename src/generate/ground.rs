//! Scatters ice, arrows, portals and fire over a board that has its walls and its start.

use std::sync::Arc;

use super::random::Random;
use crate::puzzle::{Board, Cell, Ground, Nature, Offset, Portal, Puzzle, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scattering {
    /// Percentages of the open cells.
    pub ice: usize,
    pub arrows: usize,
    /// How many pairs, and how many cells.
    pub portals: usize,
    pub fires: usize,
}

impl Scattering {
    /// It is given dice of its own, so that a seed's walls are the same with it and without. The error is what found no room.
    pub fn scatter(self, puzzle: &mut Puzzle, random: &mut Random) -> Result<(), &'static str> {
        let size = puzzle.size();
        let under: Vec<Cell> = puzzle.starts.iter().flat_map(|&start| puzzle.footprint(start)).collect();
        let mut tiles: Vec<Tile> = puzzle.board.rows().flatten().copied().collect();
        let is_open =
            |&index: &u32| tiles[index as usize] == Tile::FLOOR && !under.contains(&size.nth_cell(index as usize));
        let mut open: Vec<u32> = (0..tiles.len() as u32).filter(is_open).collect();
        let grounds = Arc::make_mut(&mut puzzle.grounds);
        let mut pairs = Vec::new();
        for _ in 0..self.portals {
            let portal = grounds.tile_for(&Ground::of(Nature::Portal(Portal::Step)), |_| false).ok_or("the portals")?;
            pairs.extend([(portal, "the portals"); 2]);
        }
        let usual = |nature: Nature| nature.usual().map_or(Tile::FLOOR, |(_, symbol)| Tile::ground(symbol));
        for (tile, what) in pairs.into_iter().chain(std::iter::repeat_n((usual(Nature::Fire), "the fires"), self.fires))
        {
            let chosen = (!open.is_empty()).then(|| random.below(open.len())).ok_or(what)?;
            tiles[open.swap_remove(chosen) as usize] = tile;
        }
        for index in open {
            let roll = random.below(100);
            if roll < self.arrows {
                tiles[index as usize] = usual(Nature::Arrow(random.pick(&Offset::SIDES)));
            } else if roll < self.arrows + self.ice {
                tiles[index as usize] = usual(Nature::Ice);
            }
        }
        puzzle.board = Board::from_tiles(size, &tiles);
        Ok(())
    }
}
