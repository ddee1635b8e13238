//! Makes cases that a judge could give.

use std::sync::Arc;

use super::furnish::{furnish, is_walled};
use super::{BadRecipe, BoardKind, Random, Recipe, farthest, hard};
use crate::format::Judge;
use crate::format::judge::{End, Promise};
use crate::puzzle::{Algorithm, Cell, Offset, Placement, Puzzle, Role, Size, Tile, ends};
use crate::search::{Outcome, answer};

/// A size within the judge's limits, with no side above `most` unless the limits demand it.
pub fn size(judge: &Judge, most: usize, random: &mut Random) -> Size {
    let mut side = |range: &std::ops::RangeInclusive<usize>, most: usize| {
        random.within(*range.start()..=most.clamp(*range.start(), *range.end()))
    };
    let floors = side(&judge.floors, most.div_ceil(2));
    let rows = side(&judge.rows, most);
    let cols = side(&judge.cols, most);
    Size { floors, rows, cols: if judge.is_square() { rows } else { cols } }
}

/// A budget within the judge's limits. Small ones are likelier, since they are the ones that run out.
pub fn budget(judge: &Judge, size: Size, random: &mut Random) -> usize {
    let least = *judge.budget.start();
    random.within(least..=(least + 2).min(judge.most_budget(size)))
}

/// A case to `recipe`, whose piece must be the judge's.
pub fn case(judge: &'static Judge, recipe: &Recipe, budget: usize) -> Result<Puzzle, BadRecipe> {
    judge.check_limits(recipe.size, budget)?;
    let mut random = Random::new(recipe.seed);
    let mut puzzle = judge.blank(recipe.size, budget);
    if judge.has_board() {
        puzzle.board = recipe.head_start().as_ref().unwrap_or(recipe).board(&mut random);
        furnish(judge, &mut puzzle, &mut random);
    }
    for _ in 0..100 {
        let mut trial = puzzle.clone();
        place_ends(judge, &mut trial, budget, &mut random);
        if judge.has_keys() {
            place_locks(judge, &mut trial, &mut random);
        }
        let has_path = |puzzle: &Puzzle| judge.has_path(puzzle);
        if (judge.promises.contains(&Promise::Path) || recipe.kind == BoardKind::Hard)
            && judge.has_board()
            && !has_path(&trial)
        {
            carve(judge, &mut trial, &mut random);
        }
        if recipe.kind == BoardKind::Hard && judge.could_give(&trial) && has_path(&trial) {
            harden(judge, &mut trial, &mut random);
        }
        if judge.could_give(&trial) && (recipe.kind != BoardKind::Hard || has_path(&trial)) {
            return Ok(trial);
        }
    }
    Err(BadRecipe::NoValidCase(judge.id, recipe.size))
}

fn place_ends(judge: &Judge, puzzle: &mut Puzzle, budget: usize, random: &mut Random) {
    let size = puzzle.size();
    let is_all_wall = puzzle.board.rows().flatten().all(|&tile| tile == Tile::WALL);
    let counts = Role::BOTH.map(|role| match judge.end(role) {
        // If the statement rules such a board out, a later try gives it an end.
        End::Any if is_all_wall && random.chance(75) => 0,
        End::Given | End::One => 1,
        End::Many if role == Role::Goal => random.pick(&[1, 1, 2]),
        End::Many | End::Any => random.within(1..=3),
        End::Corner { .. } | End::Edge | End::OtherEdge | End::Side(_) | End::Absent => 0,
    });
    let margin = usize::from(is_walled(judge) && size.rows.min(size.cols) > 2);
    let inside = Size { rows: size.rows - 2 * margin, cols: size.cols - 2 * margin, ..size };
    for (role, count) in Role::BOTH.into_iter().zip(counts) {
        for _ in 0..count {
            let end = Placement::new(
                size.step_within(random.cell(inside), Offset::new(margin as i32, margin as i32)),
                random.below(puzzle.piece.poses.len()),
            );
            // The piece's arms are tucked in from the edge, so that most draws fit.
            let arms = puzzle.piece.poses[end.pose()].cells.iter().filter(|&&arm| size.step(end.cell(), arm).is_none());
            let end = Placement::new(arms.fold(end.cell(), |cell, &arm| size.step_within(cell, -arm)), end.pose());
            puzzle.ends_mut(role).push(end);
        }
        puzzle.ends_mut(role).sort_unstable();
        puzzle.ends_mut(role).dedup();
    }
    if judge.legend.entries.iter().any(|entry| entry.sense.is_either_end) && puzzle.goals < puzzle.starts {
        std::mem::swap(&mut puzzle.starts, &mut puzzle.goals);
    }
    // Where a corner may be a wall, it is now and then left so.
    let stays_walled = judge.under_ends.contains(&Tile::WALL) && random.chance(25);
    if !stays_walled {
        judge.make_room(puzzle);
    }
    judge.impose(puzzle, budget);
}

fn place_locks(judge: &Judge, puzzle: &mut Puzzle, random: &mut Random) {
    let size = puzzle.size();
    let kinds = random
        .within(1..=(size.cell_count() / 8).clamp(1, judge.legend.cells().filter(|entry| entry.tile.is_key()).count()));
    let locks: Vec<Tile> = Tile::locks().collect();
    for kind in 0..kinds {
        let doors = random.within(1..=2 + size.cell_count() / 100);
        let key = random.chance(90).then_some(locks[kind]);
        for tile in std::iter::repeat_n(locks[kind + locks.len() / 2], doors).chain(key) {
            let cell = random.cell(size);
            let is_free = ends::is_free(puzzle, cell);
            if is_free && judge.legend.of_tile(tile).is_some() && !(is_walled(judge) && size.is_on_border(cell)) {
                puzzle.board.set(cell, tile);
            }
        }
    }
}

/// Clears a wandering way from the start to the goal, wide enough for the piece.
fn carve(judge: &Judge, puzzle: &mut Puzzle, random: &mut Random) {
    let (Some(start), Some(goal)) = (puzzle.starts.first(), puzzle.goals.first()) else { return };
    let (mut here, goal) = (start.cell(), goal.cell());
    let covered = puzzle.piece.poses.iter().flat_map(|pose| &pose.cells);
    let swept = puzzle.piece.moves.iter().flat_map(|step| &step.clear);
    let arms: Vec<Offset> = covered.chain(swept).copied().collect();
    let toward = |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
    let mut way = Vec::new();
    while here != goal {
        match random.below(3) {
            0 => here.floor = toward(here.floor, goal.floor),
            1 => here.row = toward(here.row, goal.row),
            _ => here.col = toward(here.col, goal.col),
        }
        way.extend(arms.iter().filter_map(|&arm| puzzle.size().step(here, arm)));
    }
    puzzle.board.paint(way, judge.floor());
    judge.make_room(puzzle);
}

fn harden(judge: &Judge, puzzle: &mut Puzzle, random: &mut Random) {
    if !judge.has_board() && judge.end(Role::Goal) == End::Given {
        puzzle.goals = Arc::default();
        puzzle.goals = Arc::new(vec![farthest(puzzle).0]);
        return;
    }
    if [Tile::FLOOR, Tile::WALL].into_iter().any(|tile| judge.legend.of_tile(tile).is_none()) {
        return;
    }
    hard::lengthen(puzzle, random, |puzzle| match answer(&puzzle.for_search(Algorithm::Bfs)).outcome {
        Outcome::Moves(length) | Outcome::Flooded(length) if judge.keeps(Promise::Walled, puzzle) => length + 1,
        _ => 0,
    });
    if judge.is_flood() {
        // Tomatoes that can never ripen would make the answer a plain -1.
        let flood = crate::search::Search::finished(puzzle);
        let coverage = flood.coverage();
        let missed: Vec<Cell> = puzzle.size().cells().filter(|&cell| coverage.missed(puzzle, cell)).collect();
        puzzle.board.paint(missed, Tile::WALL);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::judge::{BUILT_IN, BuiltIn};
    use crate::format::{Format, Input, Overrides, Source};
    use crate::generate::Scattering;

    #[test]
    fn every_kind_of_case_is_a_valid_input_of_its_judge() {
        for (judge, seed) in
            BUILT_IN.iter().map(BuiltIn::judge).flat_map(|judge| (0..12).map(move |seed| (judge, seed)))
        {
            let mut random = Random::new(seed);
            let size = size(judge, 7, &mut random);
            let kind = BoardKind::ALL[seed as usize % 4];
            let recipe = Recipe { kind, size, piece: judge.piece(), walls: None, ground: Scattering::default(), seed };
            let Ok(puzzle) = case(judge, &recipe, budget(judge, size, &mut random)) else {
                assert!(
                    size.cell_count() == 1 || (is_walled(judge) && size.cell_count() == 9),
                    "{} {recipe:?}",
                    judge.id
                );
                continue;
            };
            let overrides = Overrides { format: Some(Format::Judge(judge)), ..Overrides::default() };
            let text = judge.write(std::slice::from_ref(&puzzle));
            let input = Input::parse(Source::Named("text"), text.into(), &overrides).unwrap();
            let read = input.case(0).unwrap();
            assert_eq!(read, Puzzle { grounds: read.grounds.clone(), ..puzzle.clone() }, "{}", judge.id);
            assert_eq!(judge.reply(&read, 0), judge.reply(&puzzle, 0));
        }
    }
}
