//! The best route to a goal from each state of a walk. On a large puzzle they are found on another thread.

use std::sync::Arc;

use crate::analysis::{GridSearch, solve};
use crate::progress::{self, Pending};
use crate::puzzle::{Algorithm, Cost, effort};
use crate::rules::grid::GridRules;
use crate::rules::pieces::{PiecesRules, has_wrong_parity};
use crate::rules::{Change, Rules, State};
use crate::search::{Method, Until};

/// How many positions of several pieces each search tries, before the next one has its turn.
const SEARCHES: [(Algorithm, usize); 2] = [(Algorithm::Bfs, 1 << 22), (Algorithm::AStar, 1 << 20)];

#[derive(Debug)]
pub struct BestRoutes {
    board: Arc<GridRules>,
    pieces: Option<Arc<PiecesRules>>,
    /// One for each state of the walk, as far as they have been searched for.
    outlooks: Vec<Outlook>,
    /// The search for the next route, while it runs.
    pending: Option<Pending<Outlook>>,
}

#[derive(Debug)]
enum Outlook {
    Route(Route),
    /// No goal can be reached.
    Lost,
    /// There are too many positions to tell.
    Unknown,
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
    pub(super) fn new(board: Arc<GridRules>, pieces: Option<Arc<PiecesRules>>) -> Self {
        Self { board, pieces, outlooks: Vec::new(), pending: None }
    }

    pub fn is_searching(&self) -> bool {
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

    /// Whether there were too many positions to find the best route after this many moves.
    pub fn is_unknown(&self, moves: usize) -> bool {
        matches!(self.outlooks.get(moves), Some(Outlook::Unknown))
    }

    /// How many moves must be taken back before a goal can be reached again, or `None` if it never could be.
    /// While that is not known, the answer is 0.
    pub fn moves_to_undo(&self) -> Option<usize> {
        if self.is_searching() {
            Some(0)
        } else {
            self.outlooks.iter().rev().position(|own| !matches!(own, Outlook::Lost))
        }
    }

    /// The number of the first move that was not on a best route, counted from 1, if that is known.
    pub fn first_bad_move(&self) -> Option<usize> {
        let least = self.least_cost()?;
        (1..self.outlooks.len())
            .find(|&moves| self.total_cost(moves) != Some(least))
            .filter(|&bad| !self.is_unknown(bad))
    }

    /// The best route from the state after this many moves. It includes that state.
    pub(super) fn after(&self, moves: usize) -> &[State] {
        self.route(moves).map_or(&[], |route| &route.path[route.first..])
    }

    /// Forgets the routes of the states that are no longer in the walk.
    pub(super) fn truncate(&mut self, states: usize) {
        if self.outlooks.len() >= states {
            self.outlooks.truncate(states);
            self.pending = None;
        }
    }

    /// Finds as many of the missing routes as it can without waiting. Returns whether any were missing.
    pub(super) fn update(&mut self, states: &[State], costs: &[Cost]) -> bool {
        let were_missing = self.outlooks.len() < states.len();
        while let Some(&here) = states.get(self.outlooks.len()) {
            let moves = self.outlooks.len();
            let outlook = match self.outlooks.last() {
                // Once no goal can be reached, no move changes that.
                Some(Outlook::Lost) => Outlook::Lost,
                // A move along the last route needs no new search.
                Some(Outlook::Route(last))
                    if last.path.get(last.first + 1) == Some(&here) && !self.board.has_costs() =>
                {
                    Outlook::Route(Route { first: last.first + 1, ..last.clone() })
                }
                // Such searches are slow, so only the newest position gets one.
                Some(Outlook::Unknown) if moves + 1 < states.len() => Outlook::Unknown,
                _ => {
                    let (board, pieces, spent) = (Arc::clone(&self.board), self.pieces.clone(), costs[moves]);
                    let search = move || match pieces {
                        Some(pieces) => search_pieces(&pieces, here, spent),
                        None => search_grid(&board, here, moves, spent),
                    };
                    let is_quick = effort::is_quick(self.board.puzzle());
                    let pending = self.pending.get_or_insert_with(|| Pending::start_or_run_now(is_quick, None, search));
                    pending.poll();
                    let Some(outlook) = pending.result.take() else { break };
                    outlook
                }
            };
            self.outlooks.push(outlook);
            self.pending = None;
        }
        were_missing
    }

    fn route(&self, moves: usize) -> Option<&Route> {
        if let Outlook::Route(route) = self.outlooks.get(moves)? { Some(route) } else { None }
    }

    fn total_cost(&self, moves: usize) -> Option<Cost> {
        self.route(moves).map(|route| route.total_cost)
    }
}

fn outlook(path: Vec<State>, spent: Cost, rest: Option<Cost>) -> Outlook {
    rest.map_or(Outlook::Lost, |rest| Outlook::Route(Route { total_cost: spent + rest, path: path.into(), first: 0 }))
}

/// Searches from `here`, which the piece reached after `moves` moves. Any fire has spread for that long already.
fn search_grid(rules: &Arc<GridRules>, here: State, moves: usize, spent: Cost) -> Outlook {
    let own_rules = Arc::clone(rules);
    let mut method = Method::of(if rules.has_costs() { Algorithm::Dijkstra } else { Algorithm::Bfs }, rules);
    method.change(Change::Starts(vec![here]));
    method.change(Change::InTime(Box::new(move |state, distance| own_rules.is_in_time(state, moves + distance))));
    let search = progress::part(0.0..1.0, || GridSearch::by(method, rules).run_to(Until::Goal));
    outlook(search.path(), spent, search.cost())
}

/// Each search numbers the positions afresh, so that their memory is freed when it ends.
fn search_pieces(rules: &PiecesRules, here: State, spent: Cost) -> Outlook {
    if has_wrong_parity(rules.puzzle()) {
        return Outlook::Lost;
    }
    for (algorithm, limit) in SEARCHES {
        let mut search = solve::begin_pieces(&Arc::new(rules.starting_at(here)), algorithm);
        search.limit_to(limit);
        progress::part(0.0..1.0, || search.run(Until::Goal));
        if !search.has_given_up() {
            let path = search.path().into_iter().map(|state| rules.renumbered(&search.rules, state));
            return outlook(path.collect(), spent, search.cost());
        }
    }
    Outlook::Unknown
}
