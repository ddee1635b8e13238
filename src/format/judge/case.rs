//! Makes a puzzle follow the rules of a judge's problem, and checks the problem's limits and promises.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{End, Field, Judge, Promise};
use crate::analysis::solve;
use crate::puzzle::{
    Algorithm, Board, Cell, GoalKind, Placement, Puzzle, Repeat, Role, Size, Special, Tile, ends, without_repeats,
};
use crate::search::Outcome;

/// Why a judge would never give some size or budget.
#[derive(Debug, thiserror::Error)]
pub enum NeverGiven {
    #[error("{judge} has {} to {} {noun}, not {number}", range.start(), range.end())]
    OutOfRange { judge: &'static str, range: RangeInclusive<usize>, noun: &'static str, number: usize },
    #[error("{0} has square boards, not {1}")]
    NotSquare(&'static str, Size),
}

/// An open board under this problem's rules.
pub fn blank(judge: &Judge, size: Size, budget: usize) -> Puzzle {
    let mut puzzle = Puzzle::new(Board::open(size), judge.piece());
    if judge.legend.cells().any(|entry| entry.tile.is_ground()) {
        puzzle.grounds = Arc::new(judge.legend.grounds.clone());
    }
    if judge.floor() != Tile::FLOOR {
        puzzle.board.paint(size.cells(), judge.floor());
    }
    impose(judge, &mut puzzle, budget);
    puzzle
}

/// Applies the problem's rules to `puzzle`: its K, and any starts, goals and poses that the input does not give.
pub fn impose(judge: &Judge, puzzle: &mut Puzzle, budget: usize) {
    puzzle.breaks = if judge.has(Field::Breaks) { budget } else { judge.breaks };
    puzzle.special =
        judge.special.clone().map(|own| if judge.has(Field::Jumps) { Special { budget, ..own } } else { own });
    if judge.has(Field::Ride) {
        puzzle.piece = judge.piece();
        for step in &mut Arc::make_mut(&mut puzzle.piece).moves {
            if matches!(step.repeat, Repeat::Ride(_)) {
                step.repeat = Repeat::up_to(budget);
            }
        }
    }
    let last = puzzle.size().last_cell();
    for role in Role::BOTH {
        match judge.end(role) {
            End::Corner { is_bottom, is_right } => {
                let floor = if role == Role::Goal { last.floor } else { 0 };
                let cell = Cell::at(last.row * usize::from(is_bottom), last.col * usize::from(is_right)).on(floor);
                // An end on a wall is left out. Then there is no path, which is also the judge's answer.
                let is_walled = judge.under_ends.contains(&Tile::WALL) && puzzle.board.tile(cell) == Tile::WALL;
                *puzzle.ends_mut(role) = if is_walled { Vec::new() } else { vec![Placement::new(cell, 0)] };
            }
            End::OtherEdge | End::Side(_) => {
                let size = puzzle.size();
                let is_end = |&cell: &Cell| match judge.end(role) {
                    End::Side(way) => size.step(cell, way).is_none(),
                    _ => puzzle.starts.iter().all(|start| start.cell() != cell),
                };
                let ends = size.border().filter(is_end).map(|cell| Placement::new(cell, 0));
                let mut ends: Vec<Placement> = ends.filter(|&end| ends::fits(puzzle, role, end)).collect();
                ends.sort_unstable();
                *puzzle.ends_mut(role) = without_repeats(ends);
            }
            End::Regions => puzzle.reset_goal(GoalKind::Regions),
            // With no gem to take, the piece is at its goal already.
            End::Gems if puzzle.gems().is_empty() => puzzle.goals = Arc::clone(&puzzle.starts),
            End::Gems => puzzle.goals = Arc::default(),
            End::Edge => {
                puzzle.goal_kind = GoalKind::Edge;
                ends::find_exits(puzzle);
                continue;
            }
            _ => {}
        }
        set_poses(judge, puzzle, role);
    }
}

/// If the input does not give an end's pose, uses the problem's fixed pose, or else every pose that fits.
fn set_poses(judge: &Judge, puzzle: &mut Puzzle, role: Role) {
    let is_pose_given = judge.has(Field::Pose(role)) || (judge.end(role).is_drawn() && !judge.piece.covers_one_cell());
    if is_pose_given || judge.piece.poses.len() == 1 {
        return;
    }
    let poses = judge.poses[role as usize].map_or(0..judge.piece.poses.len(), |pose| pose..pose + 1);
    let placements_at = |end: &Placement| {
        let all: Vec<Placement> = poses.clone().map(|pose| Placement::new(end.cell(), pose)).collect();
        let fitting: Vec<Placement> = all.iter().copied().filter(|&end| ends::fits(puzzle, role, end)).collect();
        if fitting.is_empty() { all } else { fitting }
    };
    *puzzle.ends_mut(role) = without_repeats(puzzle.ends(role).iter().flat_map(placements_at).collect());
}

/// Changes the tiles under each start and goal to ones that the problem allows there.
pub fn clear_under_ends(judge: &Judge, puzzle: &mut Puzzle) {
    for role in Role::BOTH.into_iter().filter(|&role| judge.end(role).is_placed()) {
        let drawn_tile =
            if judge.end(role).is_drawn() { judge.legend.of_role(role).map(|entry| entry.tile) } else { None };
        let is_allowed = |tile: Tile| match drawn_tile {
            Some(drawn_tile) => tile == drawn_tile,
            None => tile != Tile::WALL && judge.under_ends.contains(&tile),
        };
        let under = puzzle.placed(role).iter().flat_map(|&end| puzzle.footprint(end));
        let under: Vec<Cell> = under.filter(|&cell| !is_allowed(puzzle.board.tile(cell))).collect();
        let usual = judge.under_ends.iter().copied().find(|&tile| tile != Tile::WALL);
        puzzle.board.paint(under, drawn_tile.or(usual).unwrap_or_default());
    }
    ends::find_exits(puzzle);
}

/// Returns the K of a case: its number of wall breaks or jumps, or its longest ride.
pub fn budget_of(judge: &Judge, puzzle: &Puzzle) -> usize {
    if !judge.has(Field::Ride) {
        return puzzle.budget();
    }
    let rides =
        puzzle.piece.moves.iter().map(|step| if let Repeat::Ride(max_steps) = step.repeat { max_steps } else { 1 });
    rides.max().unwrap_or(1)
}

/// Whether the puzzle has a start and a goal. A problem with no goal needs neither.
pub fn has_ends(judge: &Judge, puzzle: &Puzzle) -> bool {
    judge.is_flood() || judge.counts_regions() || (!puzzle.starts.is_empty() && puzzle.has_goal())
}

pub fn has_path(judge: &Judge, puzzle: &Puzzle) -> bool {
    has_ends(judge, puzzle) && solve::answer(&puzzle.for_search(Algorithm::Bfs)).outcome != Outcome::NoPath
}

/// Whether `puzzle` keeps this promise. It is true if the problem does not make the promise.
pub fn keeps_promise(judge: &Judge, promise: Promise, puzzle: &Puzzle) -> bool {
    if !judge.promises.contains(&promise) {
        return true;
    }
    let size = puzzle.size();
    match promise {
        Promise::Path => has_path(judge, puzzle),
        Promise::Apart => puzzle.starts.iter().all(|start| puzzle.goals.iter().all(|goal| goal.cell() != start.cell())),
        Promise::Walled => size.border().all(|cell| puzzle.board.tile(cell) == Tile::WALL),
        Promise::Square => size.rows == size.cols,
        Promise::OpenCell => puzzle.board.rows().flatten().any(|&tile| tile != Tile::WALL),
        Promise::OpenStart => !puzzle.starts.is_empty(),
        Promise::SmallBudget => budget_of(judge, puzzle) <= size.cell_count(),
    }
}

/// The largest K that goes with a board of this size. It is never below the smallest K.
pub fn max_budget(judge: &Judge, size: Size) -> usize {
    if judge.promises.contains(&Promise::SmallBudget) {
        size.cell_count().clamp(*judge.budget.start(), *judge.budget.end())
    } else {
        *judge.budget.end()
    }
}

/// Refuses a size or budget that the judge would never give.
pub fn check_limits(judge: &Judge, size: Size, budget: usize) -> Result<(), NeverGiven> {
    let limits = [
        (size.rows, &judge.rows, "rows"),
        (size.cols, &judge.cols, "columns"),
        (size.floors, &judge.floors, "floors"),
        (budget, &(*judge.budget.start()..=max_budget(judge, size)), "for K"),
    ];
    if let Some((number, range, noun)) = limits.into_iter().find(|(number, range, _)| !range.contains(number)) {
        return Err(NeverGiven::OutOfRange { judge: judge.id, range: range.clone(), noun, number });
    }
    if judge.is_square() && size.rows != size.cols { Err(NeverGiven::NotSquare(judge.id, size)) } else { Ok(()) }
}
