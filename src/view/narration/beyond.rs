//! What the searches beside BFS have done in a layer, and how they end.

use super::costs::shown;
use crate::analysis::GridSearch;
use crate::puzzle::Algorithm;
use crate::rules::Rules;
use crate::search::Outcome;
use crate::words::count;

/// An outcome, with its cost if costs differ from 1.
pub fn result(search: &GridSearch, outcome: Outcome, decimals: usize) -> String {
    match search.cost().filter(|_| search.rules.cost_scale().differ()) {
        Some(cost) => format!("cost {} in {outcome}", cost.rounded(decimals)),
        None => outcome.to_string(),
    }
}

/// What ranks the state at `place`: "distance 3", "cost 4", "cost 4 + estimate 2 = 6".
pub fn priority(search: &GridSearch, place: usize) -> String {
    let cost = search.rules.cost_scale().cost(search.trace.scaled_cost_at(place));
    match search.estimate(search.trace.state_at(place)) {
        Some(estimate) if search.algorithm() == Algorithm::Greedy => format!("estimate {}", shown(estimate)),
        Some(estimate) => format!("cost {} + estimate {} = {}", shown(cost), shown(estimate), shown(cost + estimate)),
        None => search.score(place).named(),
    }
}

/// What was done on the way to `layer`, which is not 0.
pub fn layer(search: &GridSearch, layer: usize) -> String {
    let GridSearch { rules, trace, .. } = search;
    let turns = trace.dequeues(layer - 1);
    let Some([first, last]) =
        (!turns.is_empty()).then(|| [turns.start, turns.end - 1].map(|turn| trace.dequeued_at(turn)))
    else {
        return format!("Layer {layer}.");
    };
    let name = |place: usize| rules.describe(trace.state_at(place));
    let found = trace.layer(layer);
    let taken = count(turns.len(), "state");
    let what = match search.algorithm() {
        Algorithm::Bfs | Algorithm::Bidirectional => {
            let backward = found.clone().rev().take_while(|&place| trace.is_backward(place)).count();
            format!(
                "{} at distance {layer} from the start, and {backward} from the goal",
                count(found.len() - backward, "new state")
            )
        }
        Algorithm::Dfs => {
            let back =
                search.origin(first).map_or(String::new(), |(parent, _)| format!("backs up to {}, and ", name(parent)));
            format!("it {back}dives to {}, where nothing is new", name(last))
        }
        Algorithm::Greedy => format!("took {taken} at {}, the nearest that waited", priority(search, last)),
        Algorithm::AStar => format!("took {taken} with the least sum, the last at {}", priority(search, last)),
        Algorithm::Dijkstra | Algorithm::ZeroOne => format!("settled {taken} at {}", priority(search, last)),
    };
    let earlier = |place: usize| Some((place, trace.index_among(trace.state_at(place), place)?));
    // A layer may be the whole board, and a frame waits for this.
    let lowered = found.take(1000).filter(|_| search.algorithm().counts_cost()).find_map(earlier);
    let lowered = lowered.map_or(String::new(), |(place, old)| {
        format!(" {} is lowered from {} to {}.", name(place), search.score(old), search.score(place))
    });
    format!("Layer {layer}: {what}.{lowered}")
}

/// How a search has come to the goal in so many moves, and what can be said of its path.
pub fn arrival(search: &GridSearch, moves: usize) -> String {
    let has_costs = search.rules.cost_scale().differ();
    let cost = search.cost().filter(|_| has_costs).map_or(String::new(), |cost| format!(" at cost {}", shown(cost)));
    let reached = format!("The goal is reached{cost} in {}", count(moves, "move"));
    let fewest = if has_costs { "none has fewer, but one may cost less" } else { "no path is shorter" };
    let best = if has_costs { "cheaper" } else { "shorter" };
    match (search.algorithm(), search.trace.arrival()) {
        _ if moves == 0 => format!("{reached}: the start is the goal"),
        (Algorithm::Bidirectional, Some((place, _))) => {
            format!("The waves meet at {}. {reached}: {fewest}", search.rules.describe(search.trace.state_at(place)))
        }
        (Algorithm::Dfs | Algorithm::Greedy, _) => format!("{reached}, but another path may be {best}"),
        (Algorithm::Bfs, _) if has_costs => format!("{reached}: {fewest}"),
        (Algorithm::Bfs, _) => format!("{reached}, and in no earlier layer: {fewest}"),
        _ => format!("{reached}: nothing that waits can be {best}"),
    }
}
