//! One search at one moment: what has been queued, what has been dequeued, and what waits.

use std::ops::Range;

use super::{Moment, Timeline};
use crate::puzzle::Algorithm;
use crate::search::{FrontierKind, Outcome, QueueEntry, Search, Until};

/// The moments of one search, as far as it is followed.
pub struct SearchTimeline<'a>(pub &'a Search, pub Until);

impl Timeline for SearchTimeline<'_> {
    fn last_moment(&self) -> Moment {
        self.0.last_moment(self.1)
    }

    fn dequeues(&self, layer: usize) -> usize {
        self.0.trace.dequeues(layer).len()
    }

    fn tries(&self, layer: usize, dequeues: usize) -> usize {
        let trace = &self.0.trace;
        trace.dequeues(layer).nth(dequeues).map_or(0, |number| self.0.move_count(trace.dequeued_at(number))).max(1)
    }
}

/// Some indices of the trace. The queue of a BFS may hold millions, and needs no list.
pub enum Waiting {
    Range(Range<usize>),
    Listed(Vec<usize>),
}

impl Waiting {
    pub fn len(&self) -> usize {
        match self {
            Self::Range(indices) => indices.len(),
            Self::Listed(indices) => indices.len(),
        }
    }

    pub fn get(&self, position: usize) -> usize {
        match self {
            Self::Range(indices) => indices.start + position,
            Self::Listed(indices) => indices[position],
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.len()).map(|position| self.get(position))
    }
}

pub struct Snapshot<'a> {
    search: &'a Search,
    moment: Moment,
}

impl<'a> Snapshot<'a> {
    pub fn of(search: &'a Search, moment: Moment) -> Self {
        Self { search, moment }
    }

    /// The outcome, if the search is over by now. Before that it is a secret.
    pub fn outcome(&self) -> Option<Outcome> {
        let has_begun = self.search.trace.len() > 0 || self.search.counts_regions();
        if self.moment >= self.search.end() && has_begun { self.search.outcome() } else { None }
    }

    /// The number of the move of a path that is now being tried. That is also how often any fire has spread.
    pub fn clock(&self) -> usize {
        match self.outcome() {
            Some(Outcome::Moves(moves)) if self.moment == self.search.end() => moves,
            _ if self.search.frontier_kind() == FrontierKind::Queue => self.moment.layer_rounded_up(),
            _ => self.last_dequeued().map_or(0, |(index, _)| self.search.trace.distance_at(index) + 1),
        }
    }

    /// How many entries have been dequeued, including one whose moves are being tried.
    pub fn dequeued(&self) -> usize {
        self.finished() + usize::from(self.moment.tries > 0)
    }

    /// How many entries have been queued.
    pub fn queued(&self) -> usize {
        let (search, finished) = (self.search, self.finished());
        let is_queued = |index: usize| {
            // An entry with no parent begins a new region, and is queued only once the layer is over.
            let number = search.trace.parent(index).map_or(usize::MAX, |parent| search.trace.dequeue_number(parent));
            if number == finished && self.moment.tries > 0 {
                search.origin(index).is_some_and(|(_, move_index)| move_index < self.moment.tries)
            } else {
                number < finished
            }
        };
        // Entries are queued in the order of the moves that find them, so a binary search finds the first later one.
        let Range { mut start, mut end } = search.trace.layer(self.moment.layer + 1);
        while self.moment.is_within_layer() && start < end {
            let middle = start.midpoint(end);
            if is_queued(middle) { start = middle + 1 } else { end = middle }
        }
        start
    }

    /// How many different states have been queued. An entry that was replaced does not count.
    pub fn found(&self) -> usize {
        let trace = &self.search.trace;
        if !trace.replaces() {
            return self.queued();
        }
        let is_new = |&index: &usize| trace.index_among(trace.state_at(index), index).is_none();
        self.finished() + self.frontier_size() + self.just_queued().filter(is_new).count()
    }

    /// How many entries wait, not counting the work of a dequeue that is under way.
    pub fn frontier_size(&self) -> usize {
        let finished = self.finished();
        self.search.trace.waiting_before(finished).unwrap_or_else(|| self.just_queued().start - finished)
    }

    /// The entries that wait, the oldest first.
    pub fn waiting(&self) -> Waiting {
        let (trace, dequeued, queued) = (&self.search.trace, self.dequeued(), self.queued());
        if self.search.algorithm() == Algorithm::Bfs && self.search.frontier_kind() == FrontierKind::Queue {
            return Waiting::Range(dequeued..queued);
        }
        // Most of what waits is recent, so this looks backward and stops when it has found them all.
        let is_waiting = |&index: &usize| trace.dequeue_number(index) >= dequeued && !trace.is_replaced(index, queued);
        let most = self.frontier_size() + self.just_queued().len();
        let mut indices: Vec<usize> = (0..queued).rev().filter(is_waiting).take(most).collect();
        indices.reverse();
        Waiting::Listed(indices)
    }

    /// The entries that wait, in the order in which they would leave, and how many of them are in the first layer.
    pub fn frontier(&self) -> (Waiting, usize) {
        let (Search { trace, method, .. }, waiting) = (self.search, self.waiting());
        let next_layer = trace.layer(self.moment.layer).end;
        let indices = match waiting {
            Waiting::Range(ref indices) => {
                let in_layer = next_layer.clamp(indices.start, indices.end) - indices.start;
                return (waiting, in_layer);
            }
            Waiting::Listed(indices) => indices,
        };
        // Only a frontier knows its own order. So the entries are put in a new one, and taken out again.
        let mut frontier = method.frontier.empty();
        for siblings in indices.chunk_by(|&a, &b| trace.parent(a) == trace.parent(b)) {
            let parent_cost = trace.parent(siblings[0]).map(|parent| trace.scaled_cost_at(parent));
            let item = |&index: &usize| {
                let entry =
                    QueueEntry { scaled_cost: trace.scaled_cost_at(index), ..QueueEntry::start(trace.state_at(index)) };
                method.item(index, &entry, parent_cost)
            };
            frontier.add(&siblings.iter().map(item).collect::<Vec<_>>());
        }
        frontier.begin_layer();
        let (mut order, mut in_layer) = (Vec::with_capacity(indices.len()), 0);
        while let Some(index) = frontier.peek() {
            in_layer += usize::from(match frontier.kind() {
                FrontierKind::Queue => index < next_layer,
                FrontierKind::Stack => true,
                FrontierKind::Deque | FrontierKind::Heap => !frontier.is_layer_over(),
            });
            order.push(index);
            frontier.pop();
        }
        (Waiting::Listed(order), in_layer)
    }

    /// The index of the entry that was dequeued last, and how many of its moves have been tried.
    pub fn last_dequeued(&self) -> Option<(usize, usize)> {
        let index = self.search.trace.dequeued_at(self.dequeued().checked_sub(1)?);
        Some((index, if self.moment.tries > 0 { self.moment.tries } else { self.search.move_count(index) }))
    }

    /// The same, but only while a layer is under way.
    pub fn being_expanded(&self) -> Option<(usize, usize)> {
        let Moment { layer, dequeues, tries } = self.moment;
        let is_under_way = tries > 0 || (1..self.search.trace.dequeues(layer).len()).contains(&dequeues);
        if is_under_way { self.last_dequeued() } else { None }
    }

    /// How many entries have been dequeued, and have had all their moves tried.
    fn finished(&self) -> usize {
        let dequeues = self.search.trace.dequeues(self.moment.layer);
        dequeues.end.min(dequeues.start + self.moment.dequeues)
    }

    /// The indices that the dequeue under way has queued so far.
    fn just_queued(&self) -> Range<usize> {
        Self::of(self.search, Moment { tries: 0, ..self.moment }).queued()..self.queued()
    }
}
