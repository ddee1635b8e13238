//! The state space, the search over it, and what can be read from its trace.

mod bfs;
mod bits;
mod census;
mod edge;
mod explain;
pub mod mistake;
mod moment;
mod paths;
mod plane;
mod space;
mod study;
mod terrain;
#[cfg(test)]
mod tests;
mod tiles;
mod trace;

use std::fmt;

pub use census::Census;
pub use edge::{Edge, Kind};
pub use explain::{Try, Verdict};
pub use moment::{Moment, Stride};
pub use plane::{Plane, Planes};
pub use space::{Refusal, Space, State};
pub use study::{Study, Wants};
pub use trace::Trace;

use crate::puzzle::Puzzle;
use crate::words::count;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A goal is this many moves away.
    Moves(usize),
    NoPath,
    /// There was no goal, and this is the last layer.
    Flooded(usize),
}

impl Outcome {
    pub const fn moves(self) -> Option<usize> {
        if let Self::Moves(moves) = self { Some(moves) } else { None }
    }
}

/// These words are fixed: scripts look for them, so "layers" has no singular.
impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Moves(moves) => out.write_str(&count(moves, "move")),
            Self::NoPath => out.write_str("no path"),
            Self::Flooded(layer) => write!(out, "flooded in {layer} layers"),
        }
    }
}

/// All that a judge asks about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub outcome: Outcome,
    /// After a flood, how many cells the piece never touched, walls aside.
    pub untouched: usize,
}

/// The answer alone, with no trace and no path.
pub fn answer(puzzle: &Puzzle) -> Answer {
    // The trace takes 8 bytes a state. Where the tiles would take more, they would be slower too.
    let states = puzzle.size().cell_count() * Planes::of(puzzle).per_floor();
    tiles::answer(puzzle, 8 * states).unwrap_or_else(|| Search::finished(puzzle).answer())
}

/// With up to this many goal states, it is quicker to look each one up than to read a layer.
const FEW_GOALS: usize = 16;

/// A search of one puzzle, as far as it has run.
#[derive(Debug)]
pub struct Search {
    pub space: Space,
    pub trace: Trace,
    /// The first goal that was queued, and its distance.
    arrival: Option<(State, usize)>,
    few_goals: Option<Vec<State>>,
}

impl Search {
    /// A search at layer 0. The puzzle must be valid.
    pub fn new(puzzle: &Puzzle) -> Self {
        let space = Space::new(puzzle);
        let goals: Vec<State> =
            puzzle.goals.iter().flat_map(|&goal| space.states_at(goal)).take(FEW_GOALS + 1).collect();
        let few_goals = (goals.len() <= FEW_GOALS).then_some(goals);
        let mut search = Self { trace: bfs::begin(&space), space, arrival: None, few_goals };
        search.look_for_goal();
        search
    }

    /// A search that has run until it is over.
    pub fn finished(puzzle: &Puzzle) -> Self {
        let mut search = Self::new(puzzle);
        search.run(usize::MAX, false);
        search
    }

    /// A search that has run on past any goal, until its queue was empty.
    pub fn flooded(puzzle: &Puzzle) -> Self {
        let mut search = Self::new(puzzle);
        search.run(usize::MAX, true);
        search
    }

    /// Runs on, by whole layers, until it is over or has seen `more` further states.
    pub fn run(&mut self, more: usize, past_goal: bool) {
        let enough = self.trace.seen().saturating_add(more);
        while !self.is_finished(past_goal) && self.trace.seen() < enough {
            bfs::expand_layer(&self.space, &mut self.trace);
            self.look_for_goal();
        }
    }

    #[inline]
    pub fn is_finished(&self, past_goal: bool) -> bool {
        self.trace.is_exhausted() || (self.arrival.is_some() && !past_goal)
    }

    /// The first goal that was queued, and its distance.
    pub fn arrival(&self) -> Option<(State, usize)> {
        self.arrival
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_finished(false).then(|| self.outcome_so_far())
    }

    /// The answer of a finished search.
    pub fn answer(&self) -> Answer {
        let outcome = self.outcome_so_far();
        let untouched = if matches!(outcome, Outcome::Flooded(_)) { Census::complete(self).untouched() } else { 0 };
        Answer { outcome, untouched }
    }

    /// The last layer of the search proper: the goal's or, failing that, the last so far.
    pub fn final_layer(&self) -> usize {
        self.arrival.map_or(self.trace.last_layer(), |(_, distance)| distance)
    }

    /// How it would have ended if it were over.
    pub fn outcome_so_far(&self) -> Outcome {
        match self.arrival {
            Some((_, distance)) => Outcome::Moves(distance),
            None if self.space.puzzle().goals.is_empty() => Outcome::Flooded(self.trace.last_layer()),
            None => Outcome::NoPath,
        }
    }

    #[inline]
    fn look_for_goal(&mut self) {
        let layer = self.trace.last_layer();
        let worth_reading = |goals: &Vec<State>| goals.iter().any(|&goal| self.trace.has_seen(goal));
        if self.arrival.is_none() && self.few_goals.as_ref().is_none_or(worth_reading) {
            let goal = self.trace.layer(layer).iter().find(|&&state| self.space.is_goal(state));
            self.arrival = goal.map(|&goal| (goal, layer));
        }
    }
}
