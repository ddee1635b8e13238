//! Finds a hard board by hill climbing: change a few walls, and keep the change unless the path gets shorter.

use super::random::Random;
use crate::progress;
use crate::puzzle::{Cell, Puzzle, Tile, ends, validate};
use crate::rules::grid::Planes;

/// About how many states all the trial searches may visit. It counts work, not time, so that a seed
/// gives the same board on any machine.
const MAX_VISITED_STATES: usize = 8_000_000;

/// Rearranges the walls so as to raise `length`. The starts and goals stay where they are.
pub fn lengthen(puzzle: &mut Puzzle, random: &mut Random, length: impl Fn(&Puzzle) -> usize) {
    let size = puzzle.size();
    let states = size.cell_count() * Planes::of(puzzle).per_floor();
    let trials = (MAX_VISITED_STATES / (states + 500)).min(20 * size.cell_count());
    let mut best = length(puzzle);
    for done in 0..trials {
        progress::report(0.4 + 0.5 * done as f64 / trials as f64);
        let mut trial = puzzle.clone();
        let from = random.cell(size);
        // A large board allows only a few trials, so most of them draw a whole line of wall.
        let is_line = trials < 2 * size.cell_count() && random.chance(70);
        let is_vertical = random.chance(50);
        let mut to = from;
        if is_line && is_vertical {
            to.row = random.below(size.rows);
        } else if is_line {
            to.col = random.below(size.cols);
        }
        let tile = if is_line || trial.board.tile(from) == Tile::FLOOR { Tile::WALL } else { Tile::FLOOR };
        let is_plain = |&cell: &Cell| matches!(puzzle.board.tile(cell), Tile::FLOOR | Tile::WALL);
        trial.board.paint(from.line_to(to).into_iter().filter(is_plain), tile);
        ends::find_exits(&mut trial);
        if validate(&trial).is_err() {
            continue;
        }
        let new_length = length(&trial);
        if new_length >= best {
            (*puzzle, best) = (trial, new_length);
        }
    }
}
