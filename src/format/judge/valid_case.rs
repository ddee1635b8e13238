//! Decides whether a puzzle is a valid case of a judge's problem.

use super::Judge;
use super::case::{budget_of, check_limits, keeps_promise};
use crate::format::Format;
use crate::format::convert::losses;
use crate::puzzle::{Puzzle, Role, validate};

/// Whether `puzzle` is a case that the judge could give.
pub fn could_give(judge: &'static Judge, puzzle: &Puzzle) -> bool {
    let lies_on_allowed_cells = |role: Role| {
        let mut under = puzzle.placed(role).iter().flat_map(|&end| puzzle.footprint(end));
        judge.end(role).is_drawn()
            || !judge.end(role).is_placed()
            || under.all(|cell| judge.under_ends.contains(&puzzle.board.tile(cell)))
    };
    check_limits(judge, puzzle.size(), budget_of(judge, puzzle)).is_ok()
        && (judge.gem().is_none() || judge.gems.contains(&puzzle.gems().len()))
        && validate(puzzle).is_ok()
        && Role::BOTH.into_iter().all(lies_on_allowed_cells)
        && losses(Format::Judge(judge), puzzle).is_empty()
        && judge.promises.iter().all(|&promise| keeps_promise(judge, promise, puzzle))
}
