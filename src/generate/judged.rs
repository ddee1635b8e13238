//! Makes cases that a judge could give.

use std::sync::Arc;

use super::{BadRecipe, Kind, Random, Recipe, farthest, hard};
use crate::format::Judge;
use crate::format::judge::{Ends, Field};
use crate::puzzle::{Cell, Offset, Placement, Puzzle, Role, Size, Tile};
use crate::search::{Outcome, answer};

/// A size within the judge's limits, with no side above `most` unless the limits demand it.
pub fn size(judge: &Judge, most: usize, random: &mut Random) -> Size {
    let mut side = |range: &std::ops::RangeInclusive<usize>, most: usize| {
        random.within(*range.start()..=most.clamp(*range.start(), *range.end()))
    };
    let floors = side(&judge.floors, most.div_ceil(2));
    let rows = side(&judge.sides, most);
    let cols = side(&judge.sides, most);
    Size { floors, rows, cols: if judge.has(Field::Side) { rows } else { cols } }
}

/// A budget within the judge's limits. Small ones are likelier, since they are the ones that run out.
pub fn budget(judge: &Judge, random: &mut Random) -> usize {
    let least = *judge.budget.start();
    random.within(least..=(least + 2).min(*judge.budget.end()))
}

/// A case to `recipe`, whose piece must be the judge's.
pub fn case(judge: &'static Judge, recipe: &Recipe, budget: usize) -> Result<Puzzle, BadRecipe> {
    judge.check_limits(recipe.size, budget)?;
    let mut random = Random::new(recipe.seed);
    let mut puzzle = judge.blank(recipe.size, budget);
    if judge.body.is_some() {
        puzzle.board = recipe.head_start().as_ref().unwrap_or(recipe).board(&mut random);
    }
    for _ in 0..100 {
        let mut trial = puzzle.clone();
        place_ends(judge, &mut trial, &mut random);
        if judge.has_keys() {
            place_locks(&mut trial, &mut random);
        }
        let has_path = |puzzle: &Puzzle| answer(puzzle).outcome != Outcome::NoPath;
        if (judge.promises_path || recipe.kind == Kind::Hard) && judge.body.is_some() && !has_path(&trial) {
            carve(&mut trial, &mut random);
        }
        if recipe.kind == Kind::Hard && judge.admits(&trial) && has_path(&trial) {
            harden(judge, &mut trial, &mut random);
        }
        if judge.admits(&trial) && (recipe.kind != Kind::Hard || has_path(&trial)) {
            return Ok(trial);
        }
    }
    Err(BadRecipe::NoValidCase(judge.id, recipe.size))
}

fn place_ends(judge: &Judge, puzzle: &mut Puzzle, random: &mut Random) {
    let size = puzzle.size();
    let counts = match judge.ends {
        Ends::Corners => [0, 0],
        Ends::InHeader | Ends::Drawn => [1, 1],
        Ends::DrawnWithExits => [1, random.pick(&[1, 1, 2])],
        Ends::Sources => [random.within(1..=3), 0],
    };
    for (role, count) in Role::BOTH.into_iter().zip(counts) {
        for _ in 0..count {
            let end = Placement::new(random.cell(size), random.below(puzzle.piece.poses.len()));
            // The piece's arms are tucked in from the edge, so that most draws fit.
            let arms = puzzle.piece.poses[end.pose()].cells.iter().filter(|&&arm| size.step(end.cell(), arm).is_none());
            let end = Placement::new(arms.fold(end.cell(), |cell, &arm| size.step_within(cell, -arm)), end.pose());
            puzzle.ends_mut(role).push(end);
        }
        puzzle.ends_mut(role).sort_unstable();
        puzzle.ends_mut(role).dedup();
    }
    puzzle.clear_under_ends();
}

fn place_locks(puzzle: &mut Puzzle, random: &mut Random) {
    let size = puzzle.size();
    let kinds = random.within(1..=(size.cell_count() / 8).clamp(1, 6));
    let locks: Vec<Tile> = Tile::locks().collect();
    for kind in 0..kinds {
        let doors = random.within(1..=2 + size.cell_count() / 100);
        let key = random.chance(90).then_some(locks[kind]);
        for tile in std::iter::repeat_n(locks[kind + locks.len() / 2], doors).chain(key) {
            let cell = random.cell(size);
            if Role::BOTH.into_iter().all(|role| puzzle.end_over(role, cell).is_none()) {
                puzzle.board.set(cell, tile);
            }
        }
    }
}

/// Clears a wandering way from the start to the goal, wide enough for the piece.
fn carve(puzzle: &mut Puzzle, random: &mut Random) {
    let mut here = puzzle.starts[0].cell();
    let goal = puzzle.goals[0].cell();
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
    puzzle.board.paint(way, Tile::FLOOR);
}

fn harden(judge: &Judge, puzzle: &mut Puzzle, random: &mut Random) {
    if judge.body.is_none() {
        puzzle.goals = Arc::default();
        puzzle.goals = Arc::new(vec![farthest(puzzle).0]);
        return;
    }
    hard::lengthen(puzzle, random, |puzzle| match answer(puzzle).outcome {
        Outcome::Moves(length) | Outcome::Flooded(length) => length + 1,
        Outcome::NoPath => 0,
    });
    if judge.ends == Ends::Sources {
        // Tomatoes that can never ripen would make the answer a plain -1.
        let flood = crate::search::Search::finished(puzzle);
        let census = flood.census();
        let missed: Vec<Cell> = puzzle.size().cells().filter(|&cell| census.missed(puzzle, cell)).collect();
        puzzle.board.paint(missed, Tile::WALL);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::judge::JUDGES;
    use crate::format::{Format, Input, Overrides, Source};
    use crate::generate::Scattering;

    #[test]
    fn every_kind_of_case_is_a_valid_input_of_its_judge() {
        for (judge, seed) in JUDGES.iter().flat_map(|judge| (0..12).map(move |seed| (judge, seed))) {
            let mut random = Random::new(seed);
            let size = size(judge, 7, &mut random);
            let kind = Kind::ALL[seed as usize % 4];
            let recipe = Recipe { kind, size, piece: judge.piece(), walls: None, ground: Scattering::default(), seed };
            let Ok(puzzle) = case(judge, &recipe, budget(judge, &mut random)) else {
                assert_eq!(size.cell_count(), 1, "{} {recipe:?}", judge.id);
                continue;
            };
            let overrides = Overrides { format: Some(Format::Judge(judge)), ..Overrides::default() };
            let text = judge.write(std::slice::from_ref(&puzzle));
            let input = Input::parse(Source::Named("text"), text.into(), &overrides).unwrap();
            assert_eq!(input.case(0).unwrap(), puzzle);
        }
    }
}
