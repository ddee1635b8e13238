//! What a search leaves behind: its entries in the order in which they were queued, and where each layer begins.
//!
//! An entry is named by its **index** in that order. The dequeues are numbered too, from 0.
//!
//! The general loop writes 48 bytes about each entry. That is too much for the largest boards, so the compact BFS writes
//! 8.5 bytes in a [`CompactLog`], and leaves out the [`Details`]. It can, since BFS dequeues in the order of the indices, and a state's
//! distance is its layer. A reader need not know which of the two wrote the trace.

mod compact;

use std::ops::Range;

pub use compact::CompactLog;

use crate::rules::{State, StateMap};

/// Stands for no index, and for an entry that has not been dequeued.
const NONE: u32 = u32::MAX;

/// How far a search goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Until {
    #[default]
    Goal,
    /// On past any goal, until the frontier is empty.
    Empty,
}

/// A state, as it was queued. Some searches queue a state more than once.
#[derive(Clone, Copy, Debug)]
pub struct QueueEntry {
    pub state: State,
    pub distance: usize,
    pub scaled_cost: u64,
    /// The index of the entry that found it, and the index of the move.
    pub parent: Option<(usize, usize)>,
    /// Whether it is in the wave that spreads from the goals.
    pub is_backward: bool,
}

impl QueueEntry {
    pub const fn start(state: State) -> Self {
        Self { state, distance: 0, scaled_cost: 0, parent: None, is_backward: false }
    }
}

#[derive(Debug)]
pub struct Trace {
    states: Vec<State>,
    /// Each state's latest index, where the general loop writes the trace.
    latest: StateMap<u32>,
    /// The index at which each layer begins, and then the index at which the last one ends.
    layer_starts: Vec<u32>,
    /// The index at which each region begins, except the first.
    restarts: Vec<u32>,
    is_exhausted: bool,
    /// The index of the goal that the search came to, and the layer that was then being queued.
    arrival: Option<(usize, usize)>,
    /// The general loop writes the details, and the compact BFS writes the log.
    details: Option<Details>,
    log: CompactLog,
}

#[derive(Debug, Default)]
struct Details {
    entries: Vec<Detail>,
    /// For each dequeue: the entry's index, and how many entries were waiting just before.
    dequeues: Vec<(u32, u32)>,
    /// The number of the first dequeue of each layer.
    layer_dequeues: Vec<u32>,
    /// The greatest distance and scaled cost by the end of each layer, and so far.
    peaks: Vec<(usize, u64)>,
    peak: (usize, u64),
    waiting: u32,
    /// Whether a state's new entry replaces an earlier one that still waits.
    replaces: bool,
    /// Where two waves met: the index in the backward one. The index in the forward one is the arrival.
    meeting: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
struct Detail {
    scaled_cost: u64,
    distance: u32,
    parent: u32,
    move_index: u32,
    is_backward: bool,
    /// The index of the same state's entry before this one.
    earlier: u32,
    dequeue_number: u32,
}

fn index(stored: u32) -> Option<usize> {
    (stored != NONE).then_some(stored as usize)
}

/// Writing.
impl Trace {
    /// For the general loop.
    pub(super) fn detailed(replaces: bool) -> Self {
        Self { details: Some(Details { replaces, ..Details::default() }), ..Self::compact(0, 0) }
    }

    /// For the compact BFS, with room for `capacity` states, whose numbers are below `bound`.
    pub(super) fn compact(capacity: usize, bound: usize) -> Self {
        Self {
            states: Vec::with_capacity(capacity),
            latest: StateMap::new(NONE),
            layer_starts: vec![0],
            restarts: Vec::new(),
            is_exhausted: false,
            arrival: None,
            details: None,
            log: CompactLog::new(bound),
        }
    }

    /// The compact BFS uses the list of states as its queue, and writes the log itself.
    pub(super) fn compact_queue(&mut self) -> (&mut Vec<State>, &mut CompactLog) {
        (&mut self.states, &mut self.log)
    }

    /// Returns the entry's index.
    pub(super) fn enqueue(&mut self, entry: &QueueEntry) -> usize {
        let earlier = self.latest.set(entry.state, self.states.len() as u32);
        self.states.push(entry.state);
        let details = self.details.get_or_insert_default();
        let is_waiting = |index: usize| details.entries[index].dequeue_number == NONE;
        if !(details.replaces && index(earlier).is_some_and(is_waiting)) {
            details.waiting += 1;
        }
        details.peak = (details.peak.0.max(entry.distance), details.peak.1.max(entry.scaled_cost));
        details.entries.push(Detail {
            scaled_cost: entry.scaled_cost,
            distance: entry.distance as u32,
            parent: entry.parent.map_or(NONE, |(parent, _)| parent as u32),
            move_index: entry.parent.map_or(0, |(_, move_index)| move_index as u32),
            is_backward: entry.is_backward,
            earlier,
            dequeue_number: NONE,
        });
        self.states.len() - 1
    }

    /// Returns the entry, without its parent.
    pub(super) fn dequeue(&mut self, index: usize) -> QueueEntry {
        let details = self.details.get_or_insert_default();
        details.entries[index].dequeue_number = details.dequeues.len() as u32;
        details.dequeues.push((index as u32, details.waiting));
        details.waiting -= 1;
        let Detail { scaled_cost, distance, is_backward, .. } = details.entries[index];
        QueueEntry { distance: distance as usize, scaled_cost, is_backward, ..QueueEntry::start(self.states[index]) }
    }

    /// Notes that a move leads from the entry at `index` to the visited `state`, which may be in the other wave.
    pub(super) fn meet(&mut self, index: usize, state: State) {
        let Some(other) = self.index_of(state) else { return };
        let (forward, backward) = match (self.is_backward(index), self.is_backward(other)) {
            (false, true) => (index, other),
            (true, false) => (other, index),
            _ => return,
        };
        if self.arrive(forward) {
            self.details.get_or_insert_default().meeting = Some(backward);
        }
    }

    /// Notes that the entry at `index` is a goal. Returns whether it is the first goal.
    pub(super) fn arrive(&mut self, index: usize) -> bool {
        let is_first = self.arrival.is_none();
        self.arrival.get_or_insert((index, self.layer_starts.len() - 1));
        is_first
    }

    /// Makes a layer of all that has been queued since the last one.
    #[inline]
    pub(super) fn end_layer(&mut self) {
        self.layer_starts.push(self.states.len() as u32);
        if let Some(details) = &mut self.details {
            details.layer_dequeues.push(details.dequeues.len() as u32);
            details.peaks.push(details.peak);
        }
    }

    /// Notes that the next entry begins a new region.
    pub(super) fn note_restart(&mut self) {
        self.restarts.push(self.states.len() as u32);
    }

    /// Notes that the frontier is empty.
    pub(super) fn note_exhausted(&mut self) {
        // Layer 0 exists even for a puzzle with no start, so that there is always a layer to show.
        if self.layer_starts.len() == 1 || !self.unfinished_layer().is_empty() {
            self.end_layer();
        }
        self.is_exhausted = true;
    }

    /// The indices that have been queued since the last layer ended.
    #[inline]
    pub(super) fn unfinished_layer(&self) -> Range<usize> {
        self.layer_starts[self.layer_starts.len() - 1] as usize..self.states.len()
    }
}

/// Reading.
impl Trace {
    #[inline]
    pub fn is_finished(&self, until: Until) -> bool {
        self.is_exhausted || (self.arrival.is_some() && until == Until::Goal)
    }

    /// Whether the frontier has become empty.
    pub fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    /// The index of the goal that the search came to, and the layer by which it had come there.
    pub fn arrival(&self) -> Option<(usize, usize)> {
        self.arrival
    }

    /// Where two waves met: the index in the backward one, which is one move on from the arrival.
    pub fn meeting(&self) -> Option<usize> {
        self.details.as_ref()?.meeting
    }

    /// How many entries have been queued.
    pub fn len(&self) -> usize {
        self.states.len()
    }

    #[inline]
    pub fn last_layer(&self) -> usize {
        self.layer_starts.len() - 2
    }

    /// The indices that are new when `layer` begins. A layer that the search has not reached has none.
    #[inline]
    pub fn layer(&self, layer: usize) -> Range<usize> {
        between(&self.layer_starts, layer, self.states.len())
    }

    pub fn layer_of(&self, index: usize) -> usize {
        self.layer_starts.partition_point(|&start| start as usize <= index) - 1
    }

    /// The number of the region of the entry at `index`, counted from 0. A search that counts no regions has one.
    pub fn region_of(&self, index: usize) -> usize {
        self.restarts.partition_point(|&start| start as usize <= index)
    }

    /// The indices of the entries of a region.
    pub fn region(&self, region: usize) -> Range<usize> {
        let end = |region: usize| self.restarts.get(region).map_or(self.len(), |&start| start as usize);
        region.checked_sub(1).map_or(0, end)..end(region)
    }

    /// How many regions have begun among the first `count` entries.
    pub fn regions_among(&self, count: usize) -> usize {
        count.checked_sub(1).map_or(0, |last| self.region_of(last) + 1)
    }

    #[inline]
    pub fn states(&self, indices: Range<usize>) -> &[State] {
        &self.states[indices]
    }

    #[inline]
    pub fn state_at(&self, index: usize) -> State {
        self.states[index]
    }

    /// The latest index of `state`.
    #[inline]
    pub fn index_of(&self, state: State) -> Option<usize> {
        if self.details.is_some() { index(self.latest.get(state)) } else { self.log.index_of(state) }
    }

    /// The latest index of `state` among the first `count` entries.
    pub fn index_among(&self, state: State, count: usize) -> Option<usize> {
        let mut latest = self.index_of(state)?;
        while latest >= count {
            latest = index(self.detail(latest)?.earlier)?;
        }
        Some(latest)
    }

    /// Whether a state's new entry replaces an earlier one that still waits.
    pub fn replaces(&self) -> bool {
        self.details.as_ref().is_some_and(|details| details.replaces)
    }

    /// Whether another of the first `count` entries has replaced the one at `index`.
    pub fn is_replaced(&self, index: usize, count: usize) -> bool {
        self.replaces() && self.index_among(self.states[index], count) != Some(index)
    }

    /// The index of the entry that found the one at `index`.
    pub fn parent(&self, index: usize) -> Option<usize> {
        match self.detail(index) {
            Some(detail) => self::index(detail.parent),
            None if self.region(self.region_of(index)).start == index => None,
            None => self.log.parent(index),
        }
    }

    /// The index of the move that found it, if that was written down.
    pub(super) fn move_index(&self, index: usize) -> Option<usize> {
        self.detail(index).map(|detail| detail.move_index as usize)
    }

    pub fn distance_at(&self, index: usize) -> usize {
        match (self.detail(index), self.region_of(index)) {
            (Some(detail), _) => detail.distance as usize,
            (None, 0) => self.layer_of(index),
            (None, region) => self.layer_of(index) - self.layer_of(self.region(region).start),
        }
    }

    pub fn distance_to(&self, state: State) -> Option<usize> {
        self.index_of(state).map(|index| self.distance_at(index))
    }

    /// It is meant only for a search that counts costs.
    pub fn scaled_cost_at(&self, index: usize) -> u64 {
        self.detail(index).map_or(0, |detail| detail.scaled_cost)
    }

    /// Whether the entry is in the wave that spreads from the goals.
    pub fn is_backward(&self, index: usize) -> bool {
        self.detail(index).is_some_and(|detail| detail.is_backward)
    }

    /// The greatest distance and scaled cost, by the end of the layer that holds the last of the first `count` entries.
    pub fn peak(&self, count: usize) -> (usize, u64) {
        let layer = count.checked_sub(1).map_or(0, |last| self.layer_of(last));
        self.details.as_ref().map_or((layer, 0), |details| details.peaks.get(layer).copied().unwrap_or(details.peak))
    }

    /// The numbers of the dequeues of `layer`.
    pub fn dequeues(&self, layer: usize) -> Range<usize> {
        match &self.details {
            Some(details) => between(&details.layer_dequeues, layer, details.dequeues.len()),
            None => self.layer(layer),
        }
    }

    pub fn layer_of_dequeue(&self, number: usize) -> usize {
        let starts = self.details.as_ref().map_or(&self.layer_starts, |details| &details.layer_dequeues);
        starts.partition_point(|&start| start as usize <= number).saturating_sub(1)
    }

    /// The index of the entry that the dequeue with this number takes.
    pub fn dequeued_at(&self, number: usize) -> usize {
        self.details.as_ref().map_or(number, |details| details.dequeues[number].0 as usize)
    }

    /// The number of the dequeue that takes the entry at `index`. If none does, it is greater than any real number.
    pub fn dequeue_number(&self, index: usize) -> usize {
        self.detail(index).map_or(index, |detail| detail.dequeue_number as usize)
    }

    /// How many entries wait just before the dequeue with this number, if that was written down.
    pub(super) fn waiting_before(&self, number: usize) -> Option<usize> {
        let details = self.details.as_ref()?;
        Some(details.dequeues.get(number).map_or(details.waiting, |&(_, waiting)| waiting) as usize)
    }

    fn detail(&self, index: usize) -> Option<&Detail> {
        self.details.as_ref().map(|details| &details.entries[index])
    }
}

/// From the start of `layer` to the start of the next. A start that is missing counts as `end`.
#[inline]
fn between(starts: &[u32], layer: usize, end: usize) -> Range<usize> {
    let start = |layer: usize| starts.get(layer).map_or(end, |&start| start as usize);
    start(layer)..start(layer.saturating_add(1))
}
