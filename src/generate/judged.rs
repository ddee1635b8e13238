//! Makes cases that a judge could give.

use std::sync::Arc;

use super::hard;
use super::judged_tiles::{is_walled, use_own_tiles};
use super::random::Random;
use super::recipe::{BadRecipe, BoardKind, Recipe, farthest};
use crate::analysis::{Coverage, solve};
use crate::format::Judge;
use crate::format::judge::{End, Promise, case, could_give};
use crate::puzzle::{Algorithm, Cell, Offset, Placement, Puzzle, Role, Size, Tile, ends};
use crate::search::Outcome;

/// A size within the judge's limits, with no side above `max_side` unless the limits demand it.
pub fn size(judge: &Judge, max_side: usize, random: &mut Random) -> Size {
    let mut side = |range: &std::ops::RangeInclusive<usize>, max_side: usize| {
        random.within(*range.start()..=max_side.clamp(*range.start(), *range.end()))
    };
    let floors = side(&judge.floors, max_side.div_ceil(2));
    let rows = side(&judge.rows, max_side);
    let cols = side(&judge.cols, max_side);
    Size { floors, rows, cols: if judge.is_square() { rows } else { cols } }
}

/// A budget within the judge's limits. Small ones are likelier, since they are the ones that run out.
pub fn budget(judge: &Judge, size: Size, random: &mut Random) -> usize {
    let min_budget = *judge.budget.start();
    random.within(min_budget..=(min_budget + 2).min(case::max_budget(judge, size)))
}

/// A random case that follows `recipe`. The recipe's piece must be the judge's.
pub fn case(judge: &'static Judge, recipe: &Recipe, budget: usize) -> Result<Puzzle, BadRecipe> {
    case::check_limits(judge, recipe.size, budget)?;
    let mut random = Random::new(recipe.seed);
    let mut puzzle = case::blank(judge, recipe.size, budget);
    if judge.has_tiles() {
        puzzle.board = match recipe.maze_to_begin_with() {
            Some(maze) => maze.board(&mut random),
            None => recipe.board(&mut random),
        };
        use_own_tiles(judge, &mut puzzle, &mut random);
    }
    for _ in 0..100 {
        let mut trial = puzzle.clone();
        place_ends(judge, &mut trial, budget, &mut random);
        if judge.has_keys() {
            place_locks(judge, &mut trial, &mut random);
        }
        let is_hard = recipe.kind == BoardKind::Hard;
        if (is_hard || judge.promises.contains(&Promise::Path)) && judge.has_tiles() && !case::has_path(judge, &trial) {
            clear_a_path(judge, &mut trial, &mut random);
        }
        if is_hard && could_give(judge, &trial) && case::has_path(judge, &trial) {
            make_hard(judge, &mut trial, &mut random);
        }
        if could_give(judge, &trial) && (!is_hard || case::has_path(judge, &trial)) {
            return Ok(trial);
        }
    }
    Err(BadRecipe::NoValidCase(judge.id, recipe.size))
}

fn place_ends(judge: &Judge, puzzle: &mut Puzzle, budget: usize, random: &mut Random) {
    let size = puzzle.size();
    let is_all_wall = puzzle.board.rows().flatten().all(|&tile| tile == Tile::WALL);
    let counts = Role::BOTH.map(|role| match judge.end(role) {
        // A board of only walls may have no end. If the problem forbids that, the caller tries again.
        End::Any if is_all_wall && random.chance(75) => 0,
        End::Given | End::One => 1,
        End::Many if role == Role::Goal => random.pick(&[1, 1, 2]),
        End::Many | End::Any | End::Listed => random.within(1..=3),
        End::Corner { .. } | End::Edge | End::OtherEdge | End::Side(_) | End::Absent | End::Gems | End::Regions => 0,
    });
    let margin = usize::from(is_walled(judge) && size.rows.min(size.cols) > 2);
    let inside = Size { rows: size.rows - 2 * margin, cols: size.cols - 2 * margin, ..size };
    for (role, count) in Role::BOTH.into_iter().zip(counts) {
        for _ in 0..count {
            let random_cell = size.step_within(random.cell(inside), Offset::new(margin as i32, margin as i32));
            let pose = random.below(puzzle.piece.poses.len());
            // If the piece sticks out over the edge, it is moved back onto the board.
            let mut anchor = random_cell;
            for &offset in &puzzle.piece.poses[pose].cells {
                if size.step(random_cell, offset).is_none() {
                    anchor = size.step_within(anchor, -offset);
                }
            }
            puzzle.ends_mut(role).push(Placement::new(anchor, pose));
        }
        puzzle.ends_mut(role).sort_unstable();
        puzzle.ends_mut(role).dedup();
    }
    // If one symbol marks both ends, the first one in the text is the start.
    if judge.legend.entries.iter().any(|entry| entry.meaning.is_either_end) && puzzle.goals < puzzle.starts {
        std::mem::swap(&mut puzzle.starts, &mut puzzle.goals);
    }
    // If the problem allows a wall under a start or goal, that wall is sometimes kept.
    let stays_walled = judge.under_ends.contains(&Tile::WALL) && random.chance(25);
    if !stays_walled {
        case::clear_under_ends(judge, puzzle);
    }
    case::impose(judge, puzzle, budget);
}

/// Scatters keys and doors. A few doors get no key.
fn place_locks(judge: &Judge, puzzle: &mut Puzzle, random: &mut Random) {
    let size = puzzle.size();
    let known_keys = judge.legend.cells().filter(|entry| entry.tile.is_key()).count();
    let kinds = random.within(1..=(size.cell_count() / 8).clamp(1, known_keys));
    let locks: Vec<Tile> = Tile::locks().collect();
    for kind in 0..kinds {
        let doors = random.within(1..=2 + size.cell_count() / 100);
        // The first half of `locks` are the keys, and the second half are their doors.
        let mut tiles = vec![locks[kind + locks.len() / 2]; doors];
        if random.chance(90) {
            tiles.push(locks[kind]);
        }
        for tile in tiles {
            let cell = random.cell(size);
            let is_free = ends::has_no_start_or_goal(puzzle, cell);
            if is_free && judge.legend.of_tile(tile).is_some() && !(is_walled(judge) && size.is_on_border(cell)) {
                puzzle.board.set(cell, tile);
            }
        }
    }
}

/// Clears a random path from the start to the goal, wide enough for the piece.
fn clear_a_path(judge: &Judge, puzzle: &mut Puzzle, random: &mut Random) {
    let (Some(start), Some(goal)) = (puzzle.starts.first(), puzzle.goals.first()) else { return };
    let (mut here, goal) = (start.cell(), goal.cell());
    let covered = puzzle.piece.poses.iter().flat_map(|pose| &pose.cells);
    let needed_clear = puzzle.piece.moves.iter().flat_map(|step| &step.clear);
    let offsets: Vec<Offset> = covered.chain(needed_clear).copied().collect();
    let toward = |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
    let mut cells = Vec::new();
    while here != goal {
        match random.below(3) {
            0 => here.floor = toward(here.floor, goal.floor),
            1 => here.row = toward(here.row, goal.row),
            _ => here.col = toward(here.col, goal.col),
        }
        cells.extend(offsets.iter().filter_map(|&offset| puzzle.size().step(here, offset)));
    }
    puzzle.board.paint(cells, judge.floor());
    case::clear_under_ends(judge, puzzle);
}

/// Makes the answer large, by moving the goal or the walls.
fn make_hard(judge: &Judge, puzzle: &mut Puzzle, random: &mut Random) {
    if !judge.has_tiles() && judge.end(Role::Goal) == End::Given {
        puzzle.goals = Arc::default();
        puzzle.goals = Arc::new(vec![farthest(puzzle).0]);
        return;
    }
    if [Tile::FLOOR, Tile::WALL].into_iter().any(|tile| judge.legend.of_tile(tile).is_none()) {
        return;
    }
    hard::lengthen(puzzle, random, |puzzle| match solve::answer(&puzzle.for_search(Algorithm::Bfs)).outcome {
        Outcome::Moves(length) | Outcome::Flooded(length) | Outcome::Regions(length)
            if case::keeps_promise(judge, Promise::Walled, puzzle) =>
        {
            length + 1
        }
        _ => 0,
    });
    if judge.is_flood() {
        // One cell that is never reached would make the answer "impossible", so all such cells become walls.
        let flood = solve::finished(puzzle);
        let coverage = Coverage::of(&flood);
        let missed: Vec<Cell> = puzzle.size().cells().filter(|&cell| coverage.missed(puzzle, cell)).collect();
        puzzle.board.paint(missed, Tile::WALL);
    }
}
