//! What a view may ask of any search: its moments, the steps between them, and how things stand at each.
//!
//! Nothing here is stored. It is all read from the trace, so going back costs the same as going forward,
//! and a moment is the same however it was reached.

use std::ops::Range;

use super::frontier::Heap;
use super::{FrontierKind, Outcome, Search, Until};
use crate::puzzle::Algorithm;

/// A point in a search, to the single move tried. Each point has exactly one such name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub layer: usize,
    /// How many of the layer's states have been taken from the frontier and finished. It equals the
    /// layer's size only when that leaves the frontier empty.
    pub taken: usize,
    /// How many moves of the next state have been tried.
    pub tried: usize,
}

/// How far one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepSize {
    Layer,
    Dequeue,
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

impl Direction {
    /// The neighbour of `index` among `count`, if there is one.
    pub fn beside(self, index: usize, count: usize) -> Option<usize> {
        if self == Self::Forward { Some(index + 1).filter(|&next| next < count) } else { index.checked_sub(1) }
    }

    /// The same, where the last is next to the first.
    pub fn around(self, index: usize, count: usize) -> usize {
        self.beside(index, count).unwrap_or(if self == Self::Forward { 0 } else { count.saturating_sub(1) })
    }
}

impl Moment {
    /// Later than any real moment: it stands for the end, wherever that turns out to be.
    pub const END: Self = Self::at(usize::MAX);

    /// When `layer` begins.
    pub const fn at(layer: usize) -> Self {
        Self { layer, taken: 0, tried: 0 }
    }

    /// Whether it falls inside a layer's work, rather than at its beginning.
    pub fn is_within_layer(self) -> bool {
        self != Self::at(self.layer)
    }

    /// The first layer that begins no earlier.
    pub fn layer_rounded_up(self) -> usize {
        self.layer + usize::from(self.is_within_layer())
    }
}

/// A row of moments to step along: one search's, or those of two side by side.
pub trait Timeline {
    /// The last moment that there is to see, so far.
    fn last_moment(&self) -> Moment;

    /// How many states are taken during `layer`.
    fn dequeues(&self, layer: usize) -> usize;

    /// How many single steps one of those takes. It is at least one.
    fn tries(&self, layer: usize, taken: usize) -> usize;

    /// The real moment nearest to `wanted`, which may come from another puzzle's search.
    fn nearest(&self, wanted: Moment) -> Moment {
        let Moment { layer, taken, tried } = wanted;
        if wanted >= self.last_moment() {
            self.last_moment()
        } else if taken < self.dequeues(layer) && tried < self.tries(layer, taken) {
            wanted
        } else {
            Moment::at(layer)
        }
    }

    fn step(&self, from: Moment, direction: Direction, stride: StepSize) -> Moment {
        let Moment { layer, taken, tried } = from;
        let end_of = |layer: usize, taken: usize| {
            let tried = if stride == StepSize::Move { self.tries(layer, taken) - 1 } else { 0 };
            Moment { layer, taken, tried }
        };
        match (direction, stride) {
            (Direction::Forward, _) if from >= self.last_moment() => from,
            (Direction::Forward, StepSize::Move) if tried + 1 < self.tries(layer, taken) => {
                Moment { tried: tried + 1, ..from }
            }
            (Direction::Forward, StepSize::Move | StepSize::Dequeue) if taken + 1 < self.dequeues(layer) => {
                Moment { layer, taken: taken + 1, tried: 0 }
            }
            (Direction::Forward, _) => Moment::at(layer + 1).min(self.last_moment()),
            (Direction::Back, StepSize::Layer) => Moment::at(from.layer_rounded_up().saturating_sub(1)),
            (Direction::Back, StepSize::Move) if tried > 0 => Moment { tried: tried - 1, ..from },
            (Direction::Back, _) if tried > 0 => Moment { tried: 0, ..from },
            (Direction::Back, _) if taken > 0 => end_of(layer, taken - 1),
            (Direction::Back, _) if layer > 0 => end_of(layer - 1, self.dequeues(layer - 1).max(1) - 1),
            (Direction::Back, _) => from,
        }
    }
}

/// A search, and how far it is followed.
impl Timeline for (&Search, Until) {
    fn last_moment(&self) -> Moment {
        let (search, until) = *self;
        let layer = search.trace.last_layer();
        let taken = if search.trace.is_exhausted() { self.dequeues(layer) } else { 0 };
        let so_far = Moment { layer, taken, tried: 0 };
        match (search.trace.arrival(), until) {
            (Some((_, layer)), Until::Goal) => Moment::at(layer),
            (Some((_, layer)), Until::Empty) => Moment::at(layer).max(so_far),
            (None, _) => so_far,
        }
    }

    fn dequeues(&self, layer: usize) -> usize {
        self.0.trace.dequeues(layer).len()
    }

    fn tries(&self, layer: usize, taken: usize) -> usize {
        let trace = &self.0.trace;
        trace.dequeues(layer).nth(taken).map_or(0, |turn| self.0.moves_from(trace.dequeued_at(turn))).max(1)
    }
}

/// Some places, in order. A plain BFS's may be millions, and need no list.
pub enum Waiting {
    Stretch(Range<usize>),
    Listed(Vec<usize>),
}

impl Waiting {
    pub fn len(&self) -> usize {
        match self {
            Self::Stretch(places) => places.len(),
            Self::Listed(places) => places.len(),
        }
    }

    /// How many come before `place`.
    pub fn count_before(&self, place: usize) -> usize {
        match self {
            Self::Stretch(places) => place.clamp(places.start, places.end) - places.start,
            Self::Listed(places) => places.partition_point(|&other| other < place),
        }
    }

    pub fn get(&self, rank: usize) -> usize {
        match self {
            Self::Stretch(places) => places.start + rank,
            Self::Listed(places) => places[rank],
        }
    }
}

impl Search {
    pub fn timeline(&self, until: Until) -> impl Timeline + '_ {
        (self, until)
    }

    /// The moment at which the search proper is over, or as far as it has come.
    pub fn end(&self) -> Moment {
        self.timeline(Until::Goal).last_moment()
    }

    /// The outcome, if the search is over by `moment`. Before that it is a secret.
    pub fn outcome_at(&self, moment: Moment) -> Option<Outcome> {
        if moment >= self.end() && self.trace.len() > 0 { self.outcome() } else { None }
    }

    /// How many times the fire has spread by `moment`: once before each of the moves that are being tried.
    pub fn clock(&self, moment: Moment) -> usize {
        match self.outcome_at(moment).and_then(Outcome::moves).filter(|_| moment == self.end()) {
            Some(moves) => moves,
            None if self.frontier_kind() == FrontierKind::Queue => moment.layer_rounded_up(),
            None => self.last_dequeued(moment).map_or(0, |(place, _)| self.trace.distance_at(place) + 1),
        }
    }

    /// How many states have left the frontier by `moment`, the one whose moves are being tried included.
    pub fn dequeued_by(&self, moment: Moment) -> usize {
        self.finished_by(moment) + usize::from(moment.tried > 0)
    }

    /// How many have been queued by `moment`.
    pub fn queued_by(&self, moment: Moment) -> usize {
        let Range { mut start, mut end } = self.trace.layer(moment.layer + 1);
        // States are queued in the order of the moves that found them, so those found by now come first.
        let now = (self.finished_by(moment), moment.tried);
        while moment.is_within_layer() && start < end {
            let middle = start.midpoint(end);
            match self.parent(middle) {
                Some((parent, edge)) if (self.trace.dequeue_number(parent), edge) < now => start = middle + 1,
                _ => end = middle,
            }
        }
        start
    }

    /// How many states have been queued by `moment`, each counted once however often it was struck out.
    pub fn found_by(&self, moment: Moment) -> usize {
        if !self.trace.replaces() {
            return self.queued_by(moment);
        }
        let recent = self.queued_by(Moment { tried: 0, ..moment })..self.queued_by(moment);
        let is_new = |&place: &usize| self.trace.index_among(self.trace.state_at(place), place).is_none();
        self.finished_by(moment) + self.frontier_size(moment) + recent.filter(is_new).count()
    }

    /// What waits in the frontier at `moment`, the oldest first.
    pub fn waiting(&self, moment: Moment) -> Waiting {
        let taken = self.dequeued_by(moment);
        let seen = self.queued_by(moment);
        if self.trace.is_plain() {
            Waiting::Stretch(taken..seen)
        } else {
            // Most of what waits is recent, so the search for it goes backwards and stops when it has all.
            let is_waiting =
                |&place: &usize| self.trace.dequeue_number(place) >= taken && !self.trace.is_struck_out(place, seen);
            let most = self.frontier_size(moment) + seen - self.queued_by(Moment { tried: 0, ..moment });
            let mut places: Vec<usize> = (0..seen).rev().filter(is_waiting).take(most).collect();
            places.reverse();
            Waiting::Listed(places)
        }
    }

    /// How many wait in the frontier at `moment`, less any moves of a dequeue that is under way.
    pub fn frontier_size(&self, moment: Moment) -> usize {
        let finished = self.finished_by(moment);
        self.trace.waiting_before(finished).unwrap_or_else(|| self.queued_by(Moment { tried: 0, ..moment }) - finished)
    }

    /// Of two places that wait, the one with the lesser rank leaves first. Those of a layer share its first part.
    pub fn rank(&self, place: usize) -> [u64; 3] {
        let entry = self.trace.entry(place);
        let (oldest_first, newest_first) = (place as u64, u64::MAX - place as u64);
        let parent = entry.parent.map(|(parent, _)| parent);
        match self.frontier_kind() {
            FrontierKind::Queue => [self.trace.layer_of(place) as u64, oldest_first, 0],
            FrontierKind::Stack if self.algorithm() == Algorithm::Dfs => [
                0,
                parent.map_or(u64::MAX, |parent| u64::MAX - 1 - self.trace.dequeue_number(parent) as u64),
                oldest_first,
            ],
            FrontierKind::Stack => [0, newest_first, 0],
            FrontierKind::Deque
                if parent.is_some_and(|parent| self.trace.entry(parent).scaled_cost == entry.scaled_cost) =>
            {
                [entry.scaled_cost, 0, newest_first]
            }
            FrontierKind::Deque => [entry.scaled_cost, 1, oldest_first],
            FrontierKind::Heap => {
                let [rank, tie] = Heap::rank(self.algorithm(), &entry, self.graph(None));
                [rank, tie, oldest_first]
            }
        }
    }

    /// As [`last_dequeued`](Self::last_taken), but only while a layer is under way.
    pub fn at_work(&self, moment: Moment) -> Option<(usize, usize)> {
        let is_under_way = moment.tried > 0 || (1..self.trace.dequeues(moment.layer).len()).contains(&moment.taken);
        self.last_dequeued(moment).filter(|_| is_under_way)
    }

    /// The place of the state that was last taken, and how many of its moves have been tried.
    pub fn last_dequeued(&self, moment: Moment) -> Option<(usize, usize)> {
        let place = self.trace.dequeued_at(self.dequeued_by(moment).checked_sub(1)?);
        Some((place, if moment.tried > 0 { moment.tried } else { self.moves_from(place) }))
    }

    /// The moment at which so many states have been taken and finished, or the end if that comes first.
    pub fn after_dequeues(&self, turns: usize) -> Moment {
        let layer = self.trace.layer_of_dequeue(turns);
        Moment { layer, taken: turns - self.trace.dequeues(layer).start, tried: 0 }.min(self.end())
    }

    fn moves_from(&self, place: usize) -> usize {
        self.graph(Some(place)).edges(self.trace.state_at(place)).len()
    }

    fn finished_by(&self, moment: Moment) -> usize {
        let turns = self.trace.dequeues(moment.layer);
        turns.end.min(turns.start + moment.taken)
    }
}
