//! A complete BFS, for the features that need the distance of every state.

use crate::analysis::{GridSearch, solve};
use crate::puzzle::{Algorithm, ExtraRule, Flaw, Puzzle, PuzzleKind, effort, limits};

const MAX_STATES: usize = 1 << 20;
/// A mistaken search looks at every successor of every ride and portal, so their number is limited too.
const MAX_SUCCESSORS: usize = 1 << 25;

/// Why a puzzle cannot be used for some purpose.
#[derive(Debug, thiserror::Error)]
pub enum Unsuited {
    #[error("{0} needs a start")]
    NoStart(&'static str),
    #[error("{0} does not go with counting regions")]
    Regions(&'static str),
    #[error("{0} does not go with {1}")]
    Kind(&'static str, PuzzleKind),
    #[error("{0} needs a goal")]
    NoGoal(&'static str),
    #[error(transparent)]
    TooLarge(#[from] limits::Breach),
    #[error("only a one-cell piece's table can be compared")]
    NoTable,
    #[error(transparent)]
    Refused(#[from] Flaw),
}

/// Runs BFS past any goal, whichever search the puzzle asks for. The puzzle must have passed [`check_full_bfs`].
pub fn full_bfs(puzzle: &Puzzle) -> GridSearch {
    solve::exhausted(&puzzle.for_search(Algorithm::Bfs))
}

/// Checks that the puzzle has a start, and is small enough for [`full_bfs`]. `purpose` is for the error message.
pub fn check_full_bfs(puzzle: &Puzzle, purpose: &'static str) -> Result<(), Unsuited> {
    let has_long_moves = puzzle.has(ExtraRule::Rides) || puzzle.has(ExtraRule::Portals);
    let successors = if has_long_moves { effort::max_successors(puzzle) } else { 1 };
    if puzzle.counts_regions() {
        return Err(Unsuited::Regions(purpose));
    }
    if !puzzle.has_start() {
        return Err(Unsuited::NoStart(purpose));
    }
    Ok(limits::allow(purpose, puzzle.state_count(), MAX_STATES.min(MAX_SUCCESSORS / successors.max(1)))?)
}
