//! The whole search at once, for whatever needs to know every distance.

use crate::analysis::{GridSearch, solve};
use crate::puzzle::{Algorithm, ExtraRule, Flaw, Puzzle, effort, limits};

const MOST_STATES: usize = 1 << 20;
/// A mistaken search looks at every landing of every ride and hop.
const MOST_LANDINGS: usize = 1 << 25;

/// Why a puzzle will not do for some purpose.
#[derive(Debug, thiserror::Error)]
pub enum Unsuited {
    #[error("{0} needs a start")]
    NoStart(&'static str),
    #[error("{0} needs a goal")]
    NoGoal(&'static str),
    #[error(transparent)]
    TooLarge(#[from] limits::Breach),
    #[error("only a one-cell piece's table can be compared")]
    NoTable,
    #[error(transparent)]
    Refused(#[from] Flaw),
}

/// BFS, whichever search the puzzle asks for, run on past any goal. It must have passed [`can_flood`].
pub fn flood(puzzle: &Puzzle) -> GridSearch {
    solve::exhausted(&puzzle.for_search(Algorithm::Bfs))
}

pub fn can_flood(puzzle: &Puzzle, purpose: &'static str) -> Result<(), Unsuited> {
    let successors = if puzzle.has(ExtraRule::Rides) || puzzle.has(ExtraRule::Portals) {
        effort::most_successors(puzzle)
    } else {
        1
    };
    if puzzle.starts.is_empty() {
        return Err(Unsuited::NoStart(purpose));
    }
    Ok(limits::allow(purpose, puzzle.state_count(), MOST_STATES.min(MOST_LANDINGS / successors.max(1)))?)
}
