//! The whole search at once, for whatever needs to know every distance.

use crate::puzzle::{Algorithm, Flaw, Puzzle};
use crate::search::{Planes, Search, Until};

const MOST_STATES: usize = 1 << 20;

/// Why a puzzle will not do for some purpose.
#[derive(Debug, thiserror::Error)]
pub enum Unsuited {
    #[error("{0} needs a start")]
    NoStart(&'static str),
    #[error("{0} needs a goal")]
    NoGoal(&'static str),
    #[error("{0} is for puzzles of up to {MOST_STATES} states, and this has {1}")]
    TooLarge(&'static str, usize),
    #[error("only a one-cell piece's table can be compared")]
    NoTable,
    #[error(transparent)]
    Refused(#[from] Flaw),
}

/// BFS, whichever search the puzzle asks for, run on past any goal.
pub fn flood(puzzle: &Puzzle, purpose: &'static str) -> Result<Search, Unsuited> {
    can_flood(puzzle, purpose).map(|()| Search::new(&puzzle.for_search(Algorithm::Bfs)).run_to(Until::Empty))
}

pub fn can_flood(puzzle: &Puzzle, purpose: &'static str) -> Result<(), Unsuited> {
    match puzzle.size().cell_count() * Planes::of(puzzle).per_floor() {
        _ if puzzle.starts.is_empty() => Err(Unsuited::NoStart(purpose)),
        states if states > MOST_STATES => Err(Unsuited::TooLarge(purpose, states)),
        _ => Ok(()),
    }
}
