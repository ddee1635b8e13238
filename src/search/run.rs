//! Running a search, on the one loop or by a fast path.

use std::sync::{Arc, OnceLock};

use super::fast::{self, Fast};
use super::{Answer, Coverage, FrontierKind, GoalTest, Graph, GridRules, Method, Outcome, Score, State, Trace, Until};
use crate::progress;
use crate::puzzle::{Algorithm, Cost, Puzzle};

/// About how many moves one slice of work tries.
pub(super) const SLICE: usize = 1 << 18;

/// The answer alone, with no trace and no path.
pub fn answer(puzzle: &Puzzle) -> Answer {
    fast::answer(puzzle).unwrap_or_else(|| Search::finished(puzzle).answer())
}

/// A search of one puzzle, as far as it has run.
#[derive(Debug)]
pub struct Search {
    pub rules: Arc<GridRules>,
    pub trace: Trace,
    writer: Writer,
    /// What its path costs, once that has been asked.
    cost: OnceLock<Cost>,
}

/// What writes the trace.
#[derive(Debug)]
enum Writer {
    Loop(Method),
    Fast(Fast),
}

impl Search {
    /// The puzzle's own search at layer 0. The puzzle must be valid.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::over(GridRules::new(puzzle))
    }

    pub fn over(rules: GridRules) -> Self {
        let rules = Arc::new(rules);
        match fast::begin(&rules) {
            Some((bfs, trace)) => Self { rules, trace, writer: Writer::Fast(bfs), cost: OnceLock::new() },
            None => Self::by(Method::of(rules.puzzle().algorithm(), &rules), &rules),
        }
    }

    /// Any search at layer 0.
    pub fn by(mut method: Method, rules: &Arc<GridRules>) -> Self {
        let mut trace = Trace::detailed(rules, method.marking.replaces());
        method.begin(&mut trace);
        Self { rules: Arc::clone(rules), trace, writer: Writer::Loop(method), cost: OnceLock::new() }
    }

    /// The puzzle's own search, run until it is over.
    pub fn finished(puzzle: &Puzzle) -> Self {
        Self::new(puzzle).run_to(Until::Goal)
    }

    pub fn run_to(mut self, until: Until) -> Self {
        let slice = self.slice();
        while self.run(slice, until) {
            progress::searched(self.share());
        }
        self
    }

    /// How many states can be expanded in a few milliseconds.
    pub fn slice(&self) -> usize {
        SLICE / self.rules.most_moves().max(4)
    }

    /// The share of all states that it has seen, which tells nothing of the answer.
    pub fn share(&self) -> f64 {
        self.trace.len() as f64 / self.rules.state_count() as f64
    }

    /// Runs on until it is over, gives up, or has expanded about `more` states. Says whether there is more to do.
    pub fn run(&mut self, mut more: usize, until: Until) -> bool {
        let Self { rules, trace, writer, .. } = self;
        while !trace.is_finished(until) {
            let seen = trace.len();
            let expanded = match writer {
                _ if more == 0 => return true,
                Writer::Loop(method) if seen >= method.cap => break,
                Writer::Loop(method) => {
                    method.expand_layer(trace);
                    trace.len() - seen
                }
                Writer::Fast(bfs) => bfs.expand(rules, trace, more),
            };
            more = more.saturating_sub(expanded.max(1));
        }
        false
    }

    fn method(&self) -> Option<&Method> {
        if let Writer::Loop(method) = &self.writer { Some(method) } else { None }
    }

    pub fn algorithm(&self) -> Algorithm {
        self.method().map_or(Algorithm::Bfs, |method| method.algorithm)
    }

    pub fn frontier_kind(&self) -> FrontierKind {
        self.method().map_or(FrontierKind::Queue, |method| method.frontier.frontier_kind())
    }

    pub fn goal_test(&self) -> GoalTest {
        self.method().map_or(GoalTest::InLayer, |method| method.goal_test)
    }

    /// The graph of the wave that `place` is in. With no place, it is the forward one.
    pub fn graph(&self, place: Option<usize>) -> &dyn Graph {
        let Some(method) = self.method() else { return &*self.rules };
        let is_backward = place.is_some_and(|place| self.trace.is_backward(place));
        method.backward.as_deref().filter(|_| is_backward).unwrap_or(&*method.graph)
    }

    pub fn score(&self, place: usize) -> Score {
        let entry = self.trace.entry(place);
        self.score_of(entry.distance, entry.scaled_cost)
    }

    pub(super) fn score_of(&self, distance: usize, scaled_cost: u64) -> Score {
        if self.algorithm().counts_cost() {
            Score::Cost(self.rules.cost_scale().cost(scaled_cost))
        } else {
            Score::Distance(distance)
        }
    }

    /// The estimate for `state`, if this search uses one.
    pub fn estimate(&self, state: State) -> Option<Cost> {
        self.algorithm().estimates().then(|| self.rules.cost_scale().cost(self.graph(None).estimate(state)))
    }

    /// How many moves away the goal that it came to is.
    pub fn distance(&self) -> Option<usize> {
        let rest = self.trace.meeting().map_or(0, |place| 1 + self.trace.distance_at(place));
        self.trace.arrival().map(|(place, _)| self.trace.distance_at(place) + rest)
    }

    /// What the path that it found costs.
    pub fn cost(&self) -> Option<Cost> {
        let distance = self.distance()?;
        let cost_scale = self.rules.cost_scale();
        let sum =
            || if cost_scale.differ() { self.rules.cost_of(&self.path()) } else { cost_scale.cost(distance as u64) };
        Some(*self.cost.get_or_init(sum))
    }

    /// How many states a finished search has taken from its frontier. As in the textbook, that includes a goal
    /// that it stopped for, and any that stood before it in the queue.
    pub fn expanded(&self) -> usize {
        let taken = self.dequeued_by(self.end());
        match (self.trace.arrival(), self.goal_test()) {
            (Some((place, _)), GoalTest::InLayer) => place + 1,
            (Some(_), GoalTest::WhenFirst) => taken + 1,
            _ => taken,
        }
    }

    /// The most that ever waited between two dequeues of a finished search on the loop.
    pub fn largest_frontier(&self) -> usize {
        (0..=self.dequeued_by(self.end())).filter_map(|turn| self.trace.waiting_before(turn)).max().unwrap_or(0)
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.trace.is_finished(Until::Goal).then(|| self.outcome_so_far())
    }

    /// How it would have ended if it were over.
    pub fn outcome_so_far(&self) -> Outcome {
        match self.distance() {
            Some(distance) => Outcome::Moves(distance),
            None if self.rules.puzzle().has_goal() => Outcome::NoPath,
            None if self.rules.cost_scale().differ() && self.algorithm().finds_cheapest() => {
                Outcome::Flooded(self.trace.last_layer())
            }
            None => Outcome::Flooded(self.trace.peak(self.trace.len()).0),
        }
    }

    /// The answer of a finished search.
    pub fn answer(&self) -> Answer {
        let outcome = self.outcome_so_far();
        let untouched = if matches!(outcome, Outcome::Flooded(_)) { self.coverage().untouched() } else { 0 };
        Answer { outcome, untouched }
    }

    /// A count of everything in the trace.
    pub fn coverage(&self) -> Coverage {
        let mut coverage = Coverage::new(&self.rules);
        coverage.advance(&self.rules, &self.trace, usize::MAX);
        coverage
    }

    /// The last layer of the search proper: the goal's or, failing that, the last so far.
    pub fn final_layer(&self) -> usize {
        self.trace.arrival().map_or(self.trace.last_layer(), |(_, layer)| layer)
    }
}
