//! Searches a puzzle: with a fast loop if one supports its rules, and otherwise with the general loop.

use std::sync::Arc;

use super::{AnySearch, Coverage, GridSearch, PiecesSearch};
use crate::puzzle::{Algorithm, Cost, GoalKind, Placement, Puzzle, PuzzleKind};
use crate::rules::grid::GridRules;
use crate::rules::pieces::PiecesRules;
use crate::search::{Answer, Method, Outcome, SearchOf, Until, fast};

/// The search that the puzzle chooses, at layer 0.
pub fn begin(rules: GridRules) -> GridSearch {
    let rules = Arc::new(rules);
    fast::begin(&rules).unwrap_or_else(|| SearchOf::by(Method::of(rules.puzzle().algorithm(), &rules), &rules))
}

/// The search that the puzzle chooses, run until it is over. The puzzle must be valid.
pub fn finished(puzzle: &Puzzle) -> GridSearch {
    begin(GridRules::new(puzzle)).run_to(Until::Goal)
}

/// The search that the puzzle chooses, run on past any goal until its frontier is empty.
pub fn exhausted(puzzle: &Puzzle) -> GridSearch {
    begin(GridRules::new(puzzle)).run_to(Until::Empty)
}

/// A search of several pieces, at layer 0. It gives up at the limit, and then has no outcome.
pub fn begin_pieces(rules: &Arc<PiecesRules>, algorithm: Algorithm) -> PiecesSearch {
    let (mut search, limit) = match algorithm {
        Algorithm::Bfs => (fast::begin_pieces(rules), rules.max_positions()),
        _ => (SearchOf::by(Method::of(algorithm, rules), rules), rules.max_positions() / 4),
    };
    search.limit_to(limit);
    search
}

/// The answer alone, with no path. This is much quicker.
pub fn answer(puzzle: &Puzzle) -> Answer {
    if puzzle.kind() != PuzzleKind::OnePiece {
        return AnySearch::finished(puzzle).answer();
    }
    fast::answer(puzzle).unwrap_or_else(|| answer_of(&finished(puzzle)))
}

/// The answer of a finished search.
pub fn answer_of(search: &GridSearch) -> Answer {
    let outcome = search.outcome_so_far();
    match outcome {
        Outcome::Flooded(_) => Answer { untouched: Coverage::of(search).untouched(), ..Answer::of(outcome) },
        Outcome::Regions(_) => Answer::of_regions(search.region_sizes(search.trace.len()).collect()),
        Outcome::Moves(_) | Outcome::NoPath => Answer::of(outcome),
    }
}

/// The least cost from a start to a goal, whichever search the puzzle asks for.
pub fn least_cost(puzzle: &Puzzle) -> Option<Cost> {
    if !puzzle.has_costs() {
        return answer(&puzzle.for_search(Algorithm::Bfs)).outcome.moves().map(Cost::of_moves);
    }
    fast::least_cost(puzzle).unwrap_or_else(|| AnySearch::finished(&puzzle.for_search(Algorithm::Dijkstra)).cost())
}

/// For each query, the cost of the path that the puzzle's search finds from its start to its goal. Both must fit.
pub fn each_cost<E>(
    puzzle: &Puzzle,
    queries: &[[Placement; 2]],
    mut found: impl FnMut(Option<Cost>) -> Result<(), E>,
) -> Result<(), E> {
    let rules = GridRules::new(puzzle);
    let mut fast_queries = if puzzle.algorithm().finds_cheapest() { fast::queries(&rules) } else { None };
    for &[start, goal] in queries {
        found(match &mut fast_queries {
            Some(fast_queries) => fast_queries.between(start, goal),
            None => {
                let (starts, goals) = (Arc::new(vec![start]), Arc::new(vec![goal]));
                finished(&Puzzle { starts, goals, goal_kind: GoalKind::Placed, ..puzzle.clone() }).cost()
            }
        })?;
    }
    Ok(())
}
