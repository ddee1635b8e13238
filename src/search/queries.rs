//! Least costs, with no trace and no path where a fast path can give them.

use std::sync::Arc;

use super::{GridRules, Search, fast};
use crate::puzzle::{Algorithm, Cost, Placement, Puzzle};

/// From a start to a goal, whichever search the puzzle asks for.
pub fn least_cost(puzzle: &Puzzle) -> Option<Cost> {
    let algorithm = if puzzle.has_costs() { Algorithm::Dijkstra } else { Algorithm::Bfs };
    fast::least_cost(puzzle).unwrap_or_else(|| Search::finished(&puzzle.for_search(algorithm)).cost())
}

/// The cost of the path that the puzzle's search finds from each start to its goal. Each must fit.
pub fn each_cost<E>(
    puzzle: &Puzzle,
    queries: &[[Placement; 2]],
    mut found: impl FnMut(Option<Cost>) -> Result<(), E>,
) -> Result<(), E> {
    let rules = GridRules::new(puzzle);
    let mut quick = puzzle.algorithm().finds_cheapest().then(|| fast::queries(&rules)).flatten();
    queries.iter().try_for_each(|&[start, goal]| {
        let alone = || Puzzle {
            starts: Arc::new(vec![start]),
            goals: Arc::new(vec![goal]),
            goal_is_edge: false,
            ..puzzle.clone()
        };
        found(match &mut quick {
            Some(quick) => quick.between(start, goal),
            None => Search::finished(&alone()).cost(),
        })
    })
}
