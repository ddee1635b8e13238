//! The words that depend on the algorithm: what a layer did, what orders the frontier, and how good the path is.

use super::costs::shown;
use crate::analysis::AnySearch;
use crate::puzzle::{Algorithm, Cost, Nature};
use crate::search::{Outcome, Search};
use crate::words::count;

/// The cost of the path that was found, unless every move costs 1.
fn path_cost(search: &Search) -> Option<Cost> {
    if search.rules.has_costs() { search.cost() } else { None }
}

/// An outcome, with its cost if costs differ from 1.
pub fn result(search: &Search, outcome: Outcome, decimals: usize) -> String {
    match path_cost(search) {
        Some(cost) => format!("cost {} in {outcome}", cost.rounded(decimals)),
        None => outcome.to_string(),
    }
}

/// What decides when the state at queue index `index` is dequeued: "distance 3", "cost 4", "cost 4 + estimate 2 = 6".
pub fn priority(search: &Search, index: usize) -> String {
    let cost = search.rules.unscaled(search.trace.scaled_cost_at(index));
    match search.estimate(search.trace.state_at(index)) {
        Some(estimate) if search.algorithm() == Algorithm::Greedy => format!("estimate {}", shown(estimate)),
        Some(estimate) => format!("cost {} + estimate {} = {}", shown(cost), shown(estimate), shown(cost + estimate)),
        None => search.score(index).named(),
    }
}

/// What a search other than plain BFS did to reach `layer`, which is not 0.
pub fn layer(search: &Search, layer: usize) -> String {
    let trace = &search.trace;
    let dequeues = trace.dequeues(layer - 1);
    if dequeues.is_empty() {
        return format!("Layer {layer}.");
    }
    let (first, last) = (trace.dequeued_at(dequeues.start), trace.dequeued_at(dequeues.end - 1));
    let name = |index: usize| search.name(trace.state_at(index));
    let found = trace.layer(layer);
    let taken = count(dequeues.len(), search.rules.noun());
    let what = match search.algorithm() {
        Algorithm::Bfs | Algorithm::Bidirectional => {
            let backward = found.clone().rev().take_while(|&index| trace.is_backward(index)).count();
            let forward = count(found.len() - backward, &format!("new {}", search.rules.noun()));
            format!("{forward} at distance {layer} from the start, and {backward} from the goal")
        }
        Algorithm::Dfs => {
            let back = search
                .trace
                .parent(first)
                .map_or(String::new(), |parent| format!("backs up to {}, and ", name(parent)));
            format!("it {back}dives to {}, where nothing is new", name(last))
        }
        Algorithm::Greedy => format!("took {taken} at {}, the nearest that waited", priority(search, last)),
        Algorithm::AStar => format!("took {taken} with the least sum, the last at {}", priority(search, last)),
        Algorithm::Dijkstra | Algorithm::ZeroOne => format!("settled {taken} at {}", priority(search, last)),
    };
    let earlier_entry = |index: usize| Some((index, trace.index_among(trace.state_at(index), index)?));
    // A layer may be the whole board, so only its beginning is searched for a lowered cost.
    if search.algorithm().counts_cost()
        && let Some((new, old)) = found.take(1000).find_map(earlier_entry)
    {
        let (name, old, new) = (name(new), search.score(old), search.score(new));
        return format!("Layer {layer}: {what}. {name} is lowered from {old} to {new}.");
    }
    format!("Layer {layer}: {what}.")
}

/// Says how far a search came before it stopped at its limit.
pub fn given_up(search: &Search) -> String {
    let stopped = format!("the search stopped at its limit, after {}", count(search.trace.len(), search.rules.noun()));
    match search.algorithm() {
        _ if !search.rules.has_goal() => stopped,
        Algorithm::Bfs => format!("{stopped}: no solution has {} or fewer", count(search.trace.last_layer(), "move")),
        _ => format!("{stopped}: it had found no solution"),
    }
}

/// Says that the goal was reached in this many moves, and whether a better path may exist.
pub fn arrival(search: &AnySearch, moves: usize) -> String {
    let has_costs = search.rules.has_costs();
    let cost = path_cost(search).map_or(String::new(), |cost| format!(" at cost {}", shown(cost)));
    let has_gems = search.puzzle().has_nature(Nature::Gem);
    let what = match (has_gems, search.puzzle().has_goal_cells()) {
        (false, _) => "The goal is reached",
        (true, true) => "The goal is reached with every gem",
        (true, false) => "Every gem is taken",
    };
    let reached = format!("{what}{cost} in {}", count(moves, "move"));
    let fewest = if has_costs { "none has fewer, but one may cost less" } else { "no path is shorter" };
    let best = if has_costs { "cheaper" } else { "shorter" };
    match (search.algorithm(), search.trace.arrival()) {
        _ if moves == 0 => format!("{reached}: the start is the goal"),
        (Algorithm::Bidirectional, Some((index, _))) => {
            format!("The waves meet at {}. {reached}: {fewest}", search.name(search.trace.state_at(index)))
        }
        (Algorithm::Dfs | Algorithm::Greedy, _) => format!("{reached}, but another path may be {best}"),
        (Algorithm::Bfs, _) if has_costs || has_gems => format!("{reached}: {fewest}"),
        (Algorithm::Bfs, _) => format!("{reached}, and in no earlier layer: {fewest}"),
        _ => format!("{reached}: nothing that waits can be {best}"),
    }
}
