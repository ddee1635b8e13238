//! Turns a board of floor and walls into one with the tiles of a judge's problem.

use super::random::Random;
use crate::format::Judge;
use crate::format::judge::Promise;
use crate::puzzle::{Board, Nature, Portal, Puzzle, Tile};

/// Whether the problem promises a wall all around the board.
pub fn is_walled(judge: &Judge) -> bool {
    judge.promises.contains(&Promise::Walled)
}

/// Puts the problem's own kinds of cell on the board. If it has only floor, walls, keys and doors, no random
/// number is used.
pub fn use_own_tiles(judge: &Judge, puzzle: &mut Puzzle, random: &mut Random) {
    let size = puzzle.size();
    if judge.legend.cells().any(|entry| entry.tile.is_ground()) || judge.legend.of_tile(Tile::WALL).is_none() {
        let mut tiles: Vec<Tile> = puzzle.board.rows().flatten().copied().collect();
        choose_floors(judge, &mut tiles, random);
        scatter(judge, &mut tiles, random);
        puzzle.board = Board::from_tiles(size, &tiles);
    }
    if is_walled(judge) {
        puzzle.board.paint(size.border(), Tile::WALL);
    }
}

/// Gives each open cell one of the problem's floors. If the problem has no walls, its most costly floor replaces them.
fn choose_floors(judge: &Judge, tiles: &mut [Tile], random: &mut Random) {
    let mut floors: Vec<_> = judge.legend.floors().collect();
    floors.sort_by_key(|entry| entry.meaning.ground.cost);
    let mut floors: Vec<Tile> = floors.into_iter().map(|entry| entry.tile).collect();
    let has_walls = judge.legend.of_tile(Tile::WALL).is_some();
    let wall = if has_walls { Tile::WALL } else { floors[floors.len() - 1] };
    if !has_walls && floors.len() > 1 {
        floors.pop();
    }
    for tile in tiles {
        *tile = if *tile == Tile::WALL { wall } else { random.pick(&floors) };
    }
}

/// Scatters the problem's ice, arrows, portals and fire. Each may be absent, rare or common.
fn scatter(judge: &Judge, tiles: &mut [Tile], random: &mut Random) {
    let special_cells = || judge.legend.cells().filter(|entry| entry.meaning.ground.nature != Nature::Plain);
    let portals = special_cells().filter(|entry| matches!(entry.meaning.ground.nature, Nature::Portal(_))).count();
    let mut forced = Vec::new();
    for entry in special_cells() {
        let count = match entry.meaning.ground.nature {
            Nature::Portal(_) if portals > 2 && random.below(portals) >= 2 + tiles.len() / 100 => 0,
            Nature::Portal(Portal::Forced) => 2,
            Nature::Portal(_) => random.pick(&[1, 2, 2, 2, 3, 4]),
            // Each gem doubles the states, so there are few.
            Nature::Gem => random.within(1..=4).clamp(*judge.gems.start(), *judge.gems.end()),
            Nature::Switch => random.pick(&[0, 1, 1, 2]),
            Nature::Fire => random.pick(&[0, 1, 1, 1, 2, 3]),
            _ => tiles.len() * random.pick(&[0, 10, 25, 50]) / 100 / special_cells().count(),
        };
        for _ in 0..count {
            tiles[random.below(tiles.len())] = entry.tile;
        }
        if entry.meaning.ground.nature == Nature::Portal(Portal::Forced) {
            forced.push(entry.tile);
        }
    }
    // A forced portal needs both its cells. If one was drawn over, the other is removed.
    for portal in forced {
        if tiles.iter().filter(|&&tile| tile == portal).count() != 2 {
            for tile in tiles.iter_mut().filter(|tile| **tile == portal) {
                *tile = judge.floor();
            }
        }
    }
}
