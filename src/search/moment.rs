//! Moments of a search, and the steps between them.
//!
//! Nothing here is stored. The queue at any moment is a stretch of the trace, so going back costs
//! the same as going forward, and a moment is the same however it was reached.

use std::ops::Range;

use super::{Outcome, Search, State};

/// A point in a search, to the single move tried. Each point has exactly one such name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub layer: usize,
    /// How many of the layer's states have been taken from the queue and finished. It equals the
    /// layer's size only when that leaves the queue empty.
    pub taken: usize,
    /// How many moves of the next state have been tried.
    pub tried: usize,
}

/// How far one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Layer,
    Dequeue,
    Move,
}

impl Moment {
    /// Later than any real moment: it stands for the end, wherever that turns out to be.
    pub const END: Self = Self::at(usize::MAX);

    /// When the queue holds exactly the states at distance `layer`.
    pub const fn at(layer: usize) -> Self {
        Self { layer, taken: 0, tried: 0 }
    }

    /// Whether it falls inside a layer's work, rather than at its beginning.
    pub fn is_within_layer(self) -> bool {
        self != Self::at(self.layer)
    }
}

impl Search {
    /// The last moment that there is to see, so far.
    pub fn last_moment(&self, past_goal: bool) -> Moment {
        let layer = self.trace.last_layer();
        match self.arrival() {
            Some((_, distance)) if !past_goal => Moment::at(distance),
            _ if self.trace.is_exhausted() => Moment { layer, taken: self.trace.layer(layer).len(), tried: 0 },
            _ => Moment::at(layer),
        }
    }

    /// The real moment nearest to `wanted`, which may come from another puzzle's search.
    pub fn nearest_moment(&self, wanted: Moment, past_goal: bool) -> Moment {
        let last = self.last_moment(past_goal);
        if wanted >= last {
            return last;
        }
        match self.trace.layer(wanted.layer).get(wanted.taken) {
            Some(&state) if wanted.tried < self.tries(state) => wanted,
            _ => Moment::at(wanted.layer),
        }
    }

    pub fn step_forward(&self, from: Moment, stride: Stride, past_goal: bool) -> Moment {
        let layer = self.trace.layer(from.layer);
        let next = match (stride, layer.get(from.taken)) {
            (Stride::Move, Some(&state)) if from.tried + 1 < self.tries(state) => {
                Moment { tried: from.tried + 1, ..from }
            }
            (Stride::Move | Stride::Dequeue, _) if from.taken + 1 < layer.len() => {
                Moment { taken: from.taken + 1, tried: 0, ..from }
            }
            _ => Moment::at(from.layer + 1),
        };
        next.min(self.last_moment(past_goal))
    }

    pub fn step_back(&self, from: Moment, stride: Stride) -> Moment {
        match stride {
            Stride::Layer if from.is_within_layer() => Moment::at(from.layer),
            Stride::Layer => Moment::at(from.layer.saturating_sub(1)),
            Stride::Dequeue if from.tried > 0 => Moment { tried: 0, ..from },
            Stride::Move if from.tried > 0 => Moment { tried: from.tried - 1, ..from },
            Stride::Dequeue | Stride::Move => {
                let Some(place) = self.head(from).checked_sub(1) else { return from };
                let layer = self.trace.distance_at(place);
                let tried = if stride == Stride::Move { self.tries(self.trace.state_at(place)) - 1 } else { 0 };
                Moment { layer, taken: place - self.trace.places(layer).start, tried }
            }
        }
    }

    /// The places of the states that wait in the queue. Its end is how many have been seen.
    pub fn queue(&self, moment: Moment) -> Range<usize> {
        let (head, next_layer) = (self.head(moment), self.trace.places(moment.layer + 1));
        // States are queued in the order of the moves that found them, so those found by now come first.
        let found_by_now =
            |&state: &State| self.parent(state, moment.layer + 1).is_some_and(|by| by < (head, moment.tried));
        let found =
            if moment.is_within_layer() { self.trace.states(next_layer).partition_point(found_by_now) } else { 0 };
        head + usize::from(moment.tried > 0)..self.trace.places(moment.layer).end + found
    }

    /// The place of the state that was last taken from the queue, and how many of its moves have been tried.
    pub fn last_taken(&self, moment: Moment) -> Option<(usize, usize)> {
        if moment.tried > 0 {
            return Some((self.head(moment), moment.tried));
        }
        let place = self.head(moment).checked_sub(1)?;
        Some((place, self.space.edges(self.trace.state_at(place)).len()))
    }

    /// The outcome, if the search is over by `moment`. Before that it is a secret.
    pub fn outcome_at(&self, moment: Moment) -> Option<Outcome> {
        self.outcome().filter(|_| moment >= self.last_moment(false) && self.trace.seen() > 0)
    }

    /// How many states have been taken from the queue and finished.
    pub fn head(&self, moment: Moment) -> usize {
        self.trace.places(moment.layer).start + moment.taken
    }

    /// How many single steps a state takes. Even one with no moves must be taken from the queue.
    fn tries(&self, state: State) -> usize {
        self.space.edges(state).len().max(1)
    }
}
