//! Turns a board of floor and walls into one with a problem's own cells.

use super::Random;
use crate::format::Judge;
use crate::format::judge::Promise;
use crate::puzzle::{Board, Nature, Portal, Puzzle, Tile};

pub fn is_walled(judge: &Judge) -> bool {
    judge.promises.contains(&Promise::Walled)
}

/// A problem that has only floor, walls and locks takes nothing from `random`.
pub fn furnish(judge: &Judge, puzzle: &mut Puzzle, random: &mut Random) {
    let size = puzzle.size();
    if judge.legend.cells().any(|entry| entry.tile.is_ground()) || judge.legend.of_tile(Tile::WALL).is_none() {
        let mut tiles: Vec<Tile> = puzzle.board.rows().flatten().copied().collect();
        scaled_cost(judge, &mut tiles, random);
        scatter(judge, &mut tiles, random);
        puzzle.board = Board::from_tiles(size, &tiles);
    }
    if is_walled(judge) {
        puzzle.board.paint(size.border(), Tile::WALL);
    }
}

/// With no walls in the legend, the dearest cell stands for them.
fn scaled_cost(judge: &Judge, tiles: &mut [Tile], random: &mut Random) {
    let mut floors: Vec<_> = judge.legend.floors().collect();
    floors.sort_by_key(|entry| entry.sense.ground.cost);
    let mut floors: Vec<Tile> = floors.into_iter().map(|entry| entry.tile).collect();
    let has_walls = judge.legend.of_tile(Tile::WALL).is_some();
    let wall = if has_walls { Tile::WALL } else { floors[floors.len() - 1] };
    if !has_walls && floors.len() > 1 {
        floors.pop();
    }
    tiles.iter_mut().for_each(|tile| *tile = if *tile == Tile::WALL { wall } else { random.pick(&floors) });
}

/// Each sort of ground may be absent, rare or common.
fn scatter(judge: &Judge, tiles: &mut [Tile], random: &mut Random) {
    let natures = || judge.legend.cells().filter(|entry| entry.sense.ground.nature != Nature::Plain);
    let portals = natures().filter(|entry| matches!(entry.sense.ground.nature, Nature::Portal(_))).count();
    let mut forced = Vec::new();
    for entry in natures() {
        let count = match entry.sense.ground.nature {
            Nature::Portal(_) if portals > 2 && random.below(portals) >= 2 + tiles.len() / 100 => 0,
            Nature::Portal(Portal::Forced) => 2,
            Nature::Portal(_) => random.pick(&[1, 2, 2, 2, 3, 4]),
            Nature::Fire => random.pick(&[0, 1, 1, 1, 2, 3]),
            _ => tiles.len() * random.pick(&[0, 10, 25, 50]) / 100 / natures().count(),
        };
        for _ in 0..count {
            tiles[random.below(tiles.len())] = entry.tile;
        }
        forced.extend((entry.sense.ground.nature == Nature::Portal(Portal::Forced)).then_some(entry.tile));
    }
    // One that has been drawn over has no twin.
    for portal in forced {
        if tiles.iter().filter(|&&tile| tile == portal).count() != 2 {
            tiles.iter_mut().filter(|tile| **tile == portal).for_each(|tile| *tile = judge.floor());
        }
    }
}
