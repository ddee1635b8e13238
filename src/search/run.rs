//! Running a search, on the one loop or by a fast path.

use std::sync::{Arc, OnceLock};

use super::fast::{self, Fast};
use super::{Answer, Census, GoalTest, Graph, Method, Outcome, Score, Shape, Space, State, Trace, Until};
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
    pub space: Arc<Space>,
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
        Self::over(Space::new(puzzle))
    }

    pub fn over(space: Space) -> Self {
        let space = Arc::new(space);
        match fast::begin(&space) {
            Some((bfs, trace)) => Self { space, trace, writer: Writer::Fast(bfs), cost: OnceLock::new() },
            None => Self::by(Method::of(space.puzzle().algorithm(), &space), &space),
        }
    }

    /// Any search at layer 0.
    pub fn by(mut method: Method, space: &Arc<Space>) -> Self {
        let mut trace = Trace::detailed(space, method.marking.replaces());
        method.begin(&mut trace);
        Self { space: Arc::clone(space), trace, writer: Writer::Loop(method), cost: OnceLock::new() }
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
        SLICE / self.space.most_moves().max(4)
    }

    /// The share of all states that it has seen, which tells nothing of the answer.
    pub fn share(&self) -> f64 {
        self.trace.seen() as f64 / self.space.state_count() as f64
    }

    /// Runs on until it is over, gives up, or has expanded about `more` states. Says whether there is more to do.
    pub fn run(&mut self, mut more: usize, until: Until) -> bool {
        let Self { space, trace, writer, .. } = self;
        while !trace.is_finished(until) {
            let seen = trace.seen();
            let expanded = match writer {
                _ if more == 0 => return true,
                Writer::Loop(method) if seen >= method.cap => break,
                Writer::Loop(method) => {
                    method.expand_layer(trace);
                    trace.seen() - seen
                }
                Writer::Fast(bfs) => bfs.expand(space, trace, more),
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

    pub fn shape(&self) -> Shape {
        self.method().map_or(Shape::Queue, |method| method.frontier.shape())
    }

    pub fn goal_test(&self) -> GoalTest {
        self.method().map_or(GoalTest::InLayer, |method| method.goal_test)
    }

    /// The graph of the wave that `place` is in. With no place, it is the forward one.
    pub fn graph(&self, place: Option<usize>) -> &dyn Graph {
        let Some(method) = self.method() else { return &*self.space };
        let is_backward = place.is_some_and(|place| self.trace.is_backward(place));
        method.backward.as_deref().filter(|_| is_backward).unwrap_or(&*method.graph)
    }

    pub fn score(&self, place: usize) -> Score {
        let entry = self.trace.entry(place);
        self.score_of(entry.distance, entry.price)
    }

    pub(super) fn score_of(&self, distance: usize, price: u64) -> Score {
        if self.algorithm().counts_cost() {
            Score::Cost(self.space.prices().cost(price))
        } else {
            Score::Distance(distance)
        }
    }

    /// The estimate for `state`, if this search uses one.
    pub fn estimate(&self, state: State) -> Option<Cost> {
        self.algorithm().estimates().then(|| self.space.prices().cost(self.graph(None).estimate(state)))
    }

    /// How many moves away the goal that it came to is.
    pub fn distance(&self) -> Option<usize> {
        let rest = self.trace.meeting().map_or(0, |place| 1 + self.trace.distance_at(place));
        self.trace.arrival().map(|(place, _)| self.trace.distance_at(place) + rest)
    }

    /// What the path that it found costs.
    pub fn cost(&self) -> Option<Cost> {
        let distance = self.distance()?;
        let prices = self.space.prices();
        let sum = || if prices.differ() { self.space.cost_of(&self.path()) } else { prices.cost(distance as u64) };
        Some(*self.cost.get_or_init(sum))
    }

    /// How many states a finished search has taken from its frontier. As in the textbook, that includes a goal
    /// that it stopped for, and any that stood before it in the queue.
    pub fn expanded(&self) -> usize {
        let taken = self.taken_by(self.end());
        match (self.trace.arrival(), self.goal_test()) {
            (Some((place, _)), GoalTest::InLayer) => place + 1,
            (Some(_), GoalTest::WhenFirst) => taken + 1,
            _ => taken,
        }
    }

    /// The most that ever waited between two dequeues of a finished search on the loop.
    pub fn largest_frontier(&self) -> usize {
        (0..=self.taken_by(self.end())).filter_map(|turn| self.trace.waiting_before(turn)).max().unwrap_or(0)
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.trace.is_finished(Until::Goal).then(|| self.outcome_so_far())
    }

    /// How it would have ended if it were over.
    pub fn outcome_so_far(&self) -> Outcome {
        match self.distance() {
            Some(distance) => Outcome::Moves(distance),
            None if self.space.puzzle().has_goal() => Outcome::NoPath,
            None if self.space.prices().differ() && self.algorithm().finds_cheapest() => {
                Outcome::Flooded(self.trace.last_layer())
            }
            None => Outcome::Flooded(self.trace.peak(self.trace.seen()).0),
        }
    }

    /// The answer of a finished search.
    pub fn answer(&self) -> Answer {
        let outcome = self.outcome_so_far();
        let untouched = if matches!(outcome, Outcome::Flooded(_)) { self.census().untouched() } else { 0 };
        Answer { outcome, untouched }
    }

    /// A count of everything in the trace.
    pub fn census(&self) -> Census {
        let mut census = Census::new(&self.space);
        census.advance(&self.space, &self.trace, usize::MAX);
        census
    }

    /// The last layer of the search proper: the goal's or, failing that, the last so far.
    pub fn final_layer(&self) -> usize {
        self.trace.arrival().map_or(self.trace.last_layer(), |(_, layer)| layer)
    }
}
