//! Running a search, on the one loop or by a fast path.

use std::sync::Arc;

use super::fast::{self, Bfs};
use super::{Answer, Census, Method, Outcome, Shape, Space, Trace, Until};
use crate::puzzle::Puzzle;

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
}

/// What writes the trace.
#[derive(Debug)]
enum Writer {
    Loop(Method),
    Fast(Bfs),
}

impl Search {
    /// BFS at layer 0. The puzzle must be valid.
    pub fn new(puzzle: &Puzzle) -> Self {
        let space = Arc::new(Space::new(puzzle));
        match fast::begin(&space) {
            Some((bfs, trace)) => Self { space, trace, writer: Writer::Fast(bfs) },
            None => Self::by(Method::textbook(&space), &space),
        }
    }

    /// Any search at layer 0.
    pub fn by(mut method: Method, space: &Arc<Space>) -> Self {
        let mut trace = Trace::detailed(space);
        method.begin(&mut trace);
        Self { space: Arc::clone(space), trace, writer: Writer::Loop(method) }
    }

    /// BFS that has run until it is over.
    pub fn finished(puzzle: &Puzzle) -> Self {
        Self::new(puzzle).run_to(Until::Goal)
    }

    pub fn run_to(mut self, until: Until) -> Self {
        self.run(usize::MAX, until);
        self
    }

    /// Runs on, by whole layers, until it is over, gives up, or has seen `more` further states.
    pub fn run(&mut self, more: usize, until: Until) {
        let Self { space, trace, writer } = self;
        let enough = trace.seen().saturating_add(more);
        while !trace.is_finished(until) && trace.seen() < enough {
            match writer {
                Writer::Loop(method) if trace.seen() >= method.cap => break,
                Writer::Loop(method) => method.expand_layer(trace),
                Writer::Fast(bfs) => bfs.expand_layer(space, trace),
            }
        }
    }

    pub fn shape(&self) -> Shape {
        if let Writer::Loop(method) = &self.writer { method.frontier.shape() } else { Shape::Queue }
    }

    /// How many moves away the goal that it came to is.
    pub fn distance(&self) -> Option<usize> {
        self.trace.arrival().map(|(place, _)| self.trace.distance_at(place))
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.trace.is_finished(Until::Goal).then(|| self.outcome_so_far())
    }

    /// How it would have ended if it were over.
    pub fn outcome_so_far(&self) -> Outcome {
        match self.distance() {
            Some(distance) => Outcome::Moves(distance),
            None if self.space.puzzle().goals.is_empty() => Outcome::Flooded(self.trace.farthest(self.trace.seen())),
            None => Outcome::NoPath,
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
