//! The best route to a goal from each state of a walk. On a large puzzle they are found on another thread.

use std::sync::Arc;

use crate::analysis::GridSearch;
use crate::progress::{self, Pending};
use crate::puzzle::{Algorithm, Cost, effort};
use crate::rules::grid::GridRules;
use crate::rules::{Change, Rules, State};
use crate::search::{Method, Until};

#[derive(Debug)]
pub struct BestRoutes {
    rules: Arc<GridRules>,
    /// One for each state of the walk, as far as they are known. It is `None` if no goal can be reached.
    routes: Vec<Option<Route>>,
    /// The search for the next route, while it runs.
    pending: Option<Pending<Option<Route>>>,
    is_quick: bool,
}

#[derive(Clone, Debug)]
struct Route {
    /// The cost of the walk so far, plus the cost of this route.
    total_cost: Cost,
    /// The route is this path from `first` on. So the states along a best path can all share it.
    path: Arc<[State]>,
    first: usize,
}

impl BestRoutes {
    pub(super) fn new(rules: Arc<GridRules>) -> Self {
        Self { is_quick: effort::is_quick(rules.puzzle()), rules, routes: Vec::new(), pending: None }
    }

    pub(super) fn is_searching(&self) -> bool {
        self.pending.is_some()
    }

    /// How far the search has come, while one runs.
    pub fn progress(&self) -> Option<f64> {
        self.pending.as_ref()?.fraction()
    }

    /// The least cost from the start, if that is known. Where all moves cost the same, it is the fewest moves.
    pub fn least_cost(&self) -> Option<Cost> {
        self.total_cost(0)
    }

    /// How many moves must be taken back before a goal can be reached again, or `None` if it never could be. While a
    /// search runs, the answer is 0.
    pub fn moves_to_undo(&self) -> Option<usize> {
        if self.is_searching() { Some(0) } else { self.routes.iter().rev().position(Option::is_some) }
    }

    /// The number of the first move that was not on a best route, counted from 1.
    pub fn first_bad_move(&self) -> Option<usize> {
        (1..self.routes.len())
            .find(|&moves| self.routes[moves].is_none() || self.total_cost(moves) != self.least_cost())
    }

    /// The best route from the state after this many moves. It includes that state.
    pub(super) fn after(&self, moves: usize) -> &[State] {
        self.routes[moves].as_ref().map_or(&[], |route| &route.path[route.first..])
    }

    /// Forgets the routes of the states that are no longer in the walk.
    pub(super) fn truncate(&mut self, states: usize) {
        if self.routes.len() >= states {
            self.routes.truncate(states);
            self.pending = None;
        }
    }

    /// Finds as many of the missing routes as it can without waiting. Returns whether any were missing.
    pub(super) fn update(&mut self, states: &[State], costs: &[Cost]) -> bool {
        let were_missing = self.routes.len() < states.len();
        while let Some(&here) = states.get(self.routes.len()) {
            let route = match self.routes.last() {
                // Once no goal can be reached, no move changes that.
                Some(None) => None,
                // A move along the last route needs no new search.
                Some(Some(last))
                    if last.path.get(last.first + 1) == Some(&here) && !self.rules.cost_scale().has_costs() =>
                {
                    Some(Route { first: last.first + 1, ..last.clone() })
                }
                _ => {
                    let (rules, moves) = (Arc::clone(&self.rules), self.routes.len());
                    let spent = costs[moves];
                    let search = move || find_route(rules, here, moves, spent);
                    let pending =
                        self.pending.get_or_insert_with(|| Pending::start_or_run_now(self.is_quick, None, search));
                    pending.poll();
                    let Some(route) = pending.result.take() else { break };
                    route
                }
            };
            self.routes.push(route);
            self.pending = None;
        }
        were_missing
    }

    fn total_cost(&self, moves: usize) -> Option<Cost> {
        Some(self.routes.get(moves)?.as_ref()?.total_cost)
    }
}

/// Searches from `here`, which the piece reached after `moves` moves. Any fire has spread for that long already.
fn find_route(rules: Arc<GridRules>, here: State, moves: usize, spent: Cost) -> Option<Route> {
    let own_rules = Arc::clone(&rules);
    let algorithm = if rules.cost_scale().has_costs() { Algorithm::Dijkstra } else { Algorithm::Bfs };
    let mut method = Method::of(algorithm, &rules);
    method.change(Change::Starts(vec![here]));
    method.change(Change::InTime(Box::new(move |state, distance| own_rules.is_in_time(state, moves + distance))));
    let search = progress::part(0.0..1.0, || GridSearch::by(method, &rules).run_to(Until::Goal));
    Some(Route { total_cost: spent + search.cost()?, path: search.path().into(), first: 0 })
}
