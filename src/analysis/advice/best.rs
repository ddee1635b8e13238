//! A puzzle's answer, as advice compares it.

use std::fmt;

use crate::analysis::{GridSearch, solve};
use crate::puzzle::{Algorithm, Cost, Puzzle, validate};
use crate::search::Outcome;

/// The path that a search finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub moves: usize,
    pub cost: Cost,
    pub has_costs: bool,
}

impl Best {
    /// By the puzzle's own search. `None` is no path.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.has_costs() || !puzzle.algorithm().is_sure(false) {
            return Self::found_by(&solve::finished(puzzle));
        }
        solve::answer(&puzzle.for_search(Algorithm::Bfs)).outcome.moves().map(Self::plain)
    }

    pub fn found_by(search: &GridSearch) -> Option<Self> {
        Some(Self { moves: search.distance()?, cost: search.cost()?, has_costs: search.rules.cost_scale().has_costs() })
    }

    /// Where every move costs 1.
    pub fn plain(moves: usize) -> Self {
        Self { moves, cost: Cost::of_moves(moves), has_costs: false }
    }

    /// The number that this search is judged by.
    pub fn measure(self, algorithm: Algorithm) -> Cost {
        if algorithm.counts_cost() { self.cost } else { Cost::of_moves(self.moves) }
    }

    /// An answer in the words of `solve`.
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

/// The same puzzle for the plainest search that is sure of the best path, unless it is too large for that.
pub(super) fn surely(puzzle: &Puzzle) -> Puzzle {
    Some(Puzzle { algorithm: None, ..puzzle.clone() })
        .filter(|sure| validate(sure).is_ok())
        .unwrap_or_else(|| puzzle.clone())
}
