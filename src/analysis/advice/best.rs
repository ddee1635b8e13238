//! The length and cost of a puzzle's solution, in a form that is easy to compare.

use std::fmt;

use crate::analysis::solve;
use crate::puzzle::{Algorithm, Cost, Puzzle, validate};
use crate::search::{Outcome, Search};

/// The length and cost of the path that a search finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub moves: usize,
    pub cost: Cost,
    pub has_costs: bool,
}

impl Best {
    /// Finds the answer that the puzzle's own algorithm gives. `None` means that there is no path.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.has_costs() || !puzzle.algorithm().is_sure(false) {
            return Self::found_by(&solve::finished(puzzle));
        }
        solve::answer(&puzzle.for_search(Algorithm::Bfs)).outcome.moves().map(Self::plain)
    }

    pub fn found_by(search: &Search) -> Option<Self> {
        Some(Self { moves: search.distance()?, cost: search.cost()?, has_costs: search.rules.has_costs() })
    }

    /// The answer for a puzzle in which every move costs 1.
    pub fn plain(moves: usize) -> Self {
        Self { moves, cost: Cost::of_moves(moves), has_costs: false }
    }

    /// The number by which `algorithm` compares paths: the cost, or else the number of moves.
    pub fn measure(self, algorithm: Algorithm) -> Cost {
        if algorithm.counts_cost() { self.cost } else { Cost::of_moves(self.moves) }
    }

    /// Writes an answer in the same words as `gridwave solve`.
    pub fn words(answer: Option<Self>) -> String {
        answer.map_or(Outcome::NoPath.to_string(), |best| best.to_string())
    }
}

impl fmt::Display for Best {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_costs {
            write!(out, "cost {} in ", self.cost)?;
        }
        Outcome::Moves(self.moves).fmt(out)
    }
}

/// The same puzzle with the default algorithm, which always finds a best path. If the puzzle is too large for that
/// algorithm, it keeps its own.
pub(super) fn with_optimal_algorithm(puzzle: &Puzzle) -> Puzzle {
    let optimal = Puzzle { algorithm: None, ..puzzle.clone() };
    if validate(&optimal).is_ok() { optimal } else { puzzle.clone() }
}
