//! What a search leaves behind: the states in the order in which they were queued, and where each layer begins.
//!
//! A state's index in that order is its **place**. The search's nth **turn** is its taking the nth state
//! from the frontier.

use std::ops::Range;

use super::{GridRules, State};

/// How far a search goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Until {
    #[default]
    Goal,
    /// On past any goal, until the frontier is empty.
    Empty,
}

/// The frontier's whole history.
#[derive(Debug)]
pub struct Trace {
    order: Vec<State>,
    /// One more than each state's latest place. Zero means unseen, so the system hands out the pages
    /// only as the search reaches them.
    marks: Vec<u32>,
    /// The place where each layer begins, and then where the last one ends.
    bounds: Vec<u32>,
    exhausted: bool,
    /// The place of the goal that the search came to, and the layer by which it had.
    arrival: Option<(usize, usize)>,
    /// By place, the parent and the move, where they are written down with no other details.
    parents: Option<(Vec<u32>, Vec<u16>)>,
    details: Option<Details>,
}

/// One queueing of a state.
#[derive(Clone, Copy, Debug)]
pub struct QueueEntry {
    pub state: State,
    pub distance: usize,
    pub scaled_cost: u64,
    /// The place that it was reached from, and the index of the move.
    pub parent: Option<(usize, usize)>,
    /// Whether it is in the wave that spreads from the goals.
    pub is_backward: bool,
}

impl QueueEntry {
    pub const fn start(state: State) -> Self {
        Self { state, distance: 0, scaled_cost: 0, parent: None, is_backward: false }
    }
}

/// What a plain BFS need not write down: its turns are its places, and its distances its layers.
#[derive(Debug, Default)]
struct Details {
    by_place: Vec<Detail>,
    /// For each turn, the place that was taken, and how many waited before it was.
    turns: Vec<[u32; 2]>,
    /// The turn at which each layer begins, and the greatest distance and price by then.
    turn_bounds: Vec<u32>,
    peaks: Vec<(usize, u64)>,
    peak: (usize, u64),
    waiting: u32,
    /// Whether a state's later entry strikes out an earlier one that still waits.
    replaces: bool,
    /// Where two waves met, the backward one's place. The forward one's is the arrival.
    meeting: Option<usize>,
}

/// Stands for no place, and for no turn yet.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Detail {
    scaled_cost: u64,
    distance: u32,
    parent: u32,
    edge: u16,
    is_backward: bool,
    /// The state's mark before this, which is not zero if it had been queued already.
    earlier_mark: u32,
    turn: u32,
}

/// Writing.
impl Trace {
    /// For a plain BFS, which calls `enqueue`.
    pub(super) fn plain(rules: &GridRules) -> Self {
        let most = rules.puzzle().size().cell_count() * rules.planes().per_floor();
        Self { order: Vec::with_capacity(most), details: None, ..Self::detailed(rules, false) }
    }

    /// For a BFS whose parents would be slow to derive, which calls `enqueue_from`.
    pub(super) fn with_parents(rules: &GridRules) -> Self {
        let most = rules.puzzle().state_count();
        Self { parents: Some((Vec::with_capacity(most), Vec::with_capacity(most))), ..Self::plain(rules) }
    }

    /// For any search, which calls `record` and `take`.
    pub(super) fn detailed(rules: &GridRules, replaces: bool) -> Self {
        let marks = vec![0; rules.state_count()];
        let details = Some(Details { replaces, ..Details::default() });
        Self { order: Vec::new(), marks, bounds: vec![0], exhausted: false, arrival: None, parents: None, details }
    }

    #[inline]
    pub(super) fn enqueue(&mut self, state: State) {
        // Knowing that the list never grows, the compiler keeps the search's loop in registers.
        assert!(self.order.len() < self.order.capacity(), "there is room for every state");
        self.order.push(state);
        self.marks[state.index()] = self.order.len() as u32;
    }

    #[inline]
    pub(super) fn enqueue_from(&mut self, state: State, parent: usize, edge: usize) {
        self.enqueue(state);
        if let Some((parents, edges)) = &mut self.parents {
            parents.push(parent as u32);
            edges.push(edge as u16);
        }
    }

    /// Gives the entry's place.
    pub(super) fn record(
        &mut self,
        &QueueEntry { state, distance, scaled_cost, parent, is_backward }: &QueueEntry,
    ) -> usize {
        self.order.push(state);
        let earlier_mark = std::mem::replace(&mut self.marks[state.index()], self.order.len() as u32);
        let (parent, edge) = parent.map_or((NONE, 0), |(place, edge)| (place as u32, edge as u16));
        let details = self.details.get_or_insert_default();
        let strikes_one =
            details.replaces && earlier_mark > 0 && details.by_place[earlier_mark as usize - 1].turn == NONE;
        details.waiting += u32::from(!strikes_one);
        details.peak = (details.peak.0.max(distance), details.peak.1.max(scaled_cost));
        let distance = distance as u32;
        details.by_place.push(Detail { scaled_cost, distance, parent, edge, is_backward, earlier_mark, turn: NONE });
        self.order.len() - 1
    }

    pub(super) fn take(&mut self, place: usize) {
        let details = self.details.get_or_insert_default();
        details.by_place[place].turn = details.turns.len() as u32;
        details.turns.push([place as u32, details.waiting]);
        details.waiting -= 1;
    }

    /// Notes that a move from `place` leads to `state`, which has been seen. Says whether that is the first
    /// time that two waves touch.
    pub(super) fn meet(&mut self, place: usize, state: State) -> bool {
        let is_backward = self.is_backward(place);
        let Some(other) = self.index_of(state).filter(|&other| self.is_backward(other) != is_backward) else {
            return false;
        };
        let [forward, backward] = if is_backward { [other, place] } else { [place, other] };
        let is_first = self.arrive(forward);
        if is_first {
            self.details.get_or_insert_default().meeting = Some(backward);
        }
        is_first
    }

    /// Notes that `place`, in the layer that is not yet closed, is a goal. Says whether it is the first.
    pub(super) fn arrive(&mut self, place: usize) -> bool {
        let is_first = self.arrival.is_none();
        self.arrival.get_or_insert((place, self.bounds.len() - 1));
        is_first
    }

    /// Makes a layer of all that has been queued since the last.
    #[inline]
    pub(super) fn close_layer(&mut self) {
        self.bounds.push(self.order.len() as u32);
        if let Some(details) = &mut self.details {
            details.turn_bounds.push(details.turns.len() as u32);
            details.peaks.push(details.peak);
        }
    }

    /// Notes that the frontier is empty.
    pub(super) fn exhaust(&mut self) {
        // Layer 0 exists even for a puzzle with no start, so that there is always one to show.
        if self.bounds.len() == 1 || !self.open_layer().is_empty() {
            self.close_layer();
        }
        self.exhausted = true;
    }

    /// The places that have been queued since the last layer was closed.
    #[inline]
    pub(super) fn open_layer(&self) -> Range<usize> {
        self.bounds[self.bounds.len() - 1] as usize..self.order.len()
    }
}

/// Reading.
impl Trace {
    #[inline]
    pub fn is_finished(&self, until: Until) -> bool {
        self.exhausted || (self.arrival.is_some() && until == Until::Goal)
    }

    pub fn is_plain(&self) -> bool {
        self.details.is_none()
    }

    /// The parent and the move of a place that is not a start's, if they were written down.
    pub fn written_parent(&self, place: usize) -> Option<(usize, usize)> {
        match &self.parents {
            Some((parents, edges)) => Some((parents[place] as usize, edges[place].into())),
            None => self.detail(place).map(|detail| (detail.parent as usize, detail.edge.into())),
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// The place of the goal that the search came to, and the layer by which it had.
    pub fn arrival(&self) -> Option<(usize, usize)> {
        self.arrival
    }

    /// Where two waves met, the place in the backward one that is one move on from the arrival.
    pub fn meeting(&self) -> Option<usize> {
        self.details.as_ref()?.meeting
    }

    /// Whether `place` is in the wave that spreads from the goals.
    pub fn is_backward(&self, place: usize) -> bool {
        self.detail(place).is_some_and(|detail| detail.is_backward)
    }

    pub fn replaces(&self) -> bool {
        self.details.as_ref().is_some_and(|details| details.replaces)
    }

    /// Whether one of the first `seen` entries has taken the place of this one.
    pub fn is_struck_out(&self, place: usize, seen: usize) -> bool {
        self.replaces() && self.index_among(self.order[place], seen) != Some(place)
    }

    /// How many times a state has been queued.
    pub fn len(&self) -> usize {
        self.order.len()
    }

    #[inline]
    pub fn last_layer(&self) -> usize {
        self.bounds.len() - 2
    }

    /// The places that are new when `layer` begins. A layer that the search has not reached has none.
    #[inline]
    pub fn layer(&self, layer: usize) -> Range<usize> {
        between(&self.bounds, layer, self.order.len())
    }

    /// The turns that are taken during `layer`.
    pub fn dequeues(&self, layer: usize) -> Range<usize> {
        match &self.details {
            Some(details) => between(&details.turn_bounds, layer, details.turns.len()),
            None => self.layer(layer),
        }
    }

    #[inline]
    pub fn states(&self, places: Range<usize>) -> &[State] {
        &self.order[places]
    }

    #[inline]
    pub fn state_at(&self, place: usize) -> State {
        self.order[place]
    }

    /// The latest place of `state`.
    #[inline]
    pub fn index_of(&self, state: State) -> Option<usize> {
        (*self.marks.get(state.index())? as usize).checked_sub(1)
    }

    /// The latest place of `state` among the first `seen`.
    pub fn index_among(&self, state: State, seen: usize) -> Option<usize> {
        let earlier = |&place: &usize| (self.detail(place)?.earlier_mark as usize).checked_sub(1);
        std::iter::successors(self.index_of(state), earlier).find(|&place| place < seen)
    }

    pub fn layer_of(&self, place: usize) -> usize {
        self.bounds.partition_point(|&bound| bound as usize <= place) - 1
    }

    pub fn distance_at(&self, place: usize) -> usize {
        self.detail(place).map_or_else(|| self.layer_of(place), |detail| detail.distance as usize)
    }

    pub fn distance_to(&self, state: State) -> Option<usize> {
        self.index_of(state).map(|place| self.distance_at(place))
    }

    /// The greatest distance and price, by the end of the layer that holds the last of the first `seen` places.
    pub fn peak(&self, seen: usize) -> (usize, u64) {
        let layer = seen.checked_sub(1).map_or(0, |last| self.layer_of(last));
        self.details.as_ref().map_or((layer, 0), |details| details.peaks.get(layer).copied().unwrap_or(details.peak))
    }

    /// How many wait in the frontier before a turn, if that was written down.
    pub fn waiting_before(&self, turn: usize) -> Option<usize> {
        let details = self.details.as_ref()?;
        Some(details.turns.get(turn).map_or(details.waiting, |&[_, waiting]| waiting) as usize)
    }

    pub fn layer_of_dequeue(&self, turn: usize) -> usize {
        let bounds = self.details.as_ref().map_or(&self.bounds, |details| &details.turn_bounds);
        bounds.partition_point(|&bound| bound as usize <= turn).saturating_sub(1)
    }

    pub fn dequeued_at(&self, turn: usize) -> usize {
        self.details.as_ref().map_or(turn, |details| details.turns[turn][0] as usize)
    }

    /// The turn at which `place` is taken. If it never is, that is later than any other.
    pub fn dequeue_number(&self, place: usize) -> usize {
        self.detail(place).map_or(place, |detail| detail.turn as usize)
    }

    /// As much of an entry as was written down. A plain BFS's has no parent and no price.
    pub fn entry(&self, place: usize) -> QueueEntry {
        let state = self.order[place];
        match self.detail(place) {
            Some(&Detail { scaled_cost, distance, parent, edge, is_backward, .. }) => {
                let parent = (parent != NONE).then_some((parent as usize, edge.into()));
                QueueEntry { state, distance: distance as usize, scaled_cost, parent, is_backward }
            }
            None => QueueEntry { distance: self.layer_of(place), ..QueueEntry::start(state) },
        }
    }

    fn detail(&self, place: usize) -> Option<&Detail> {
        self.details.as_ref().map(|details| &details.by_place[place])
    }
}

/// From the `layer`th bound to the next. Any that is missing is `end`.
#[inline]
fn between(bounds: &[u32], layer: usize, end: usize) -> Range<usize> {
    let bound = |index: usize| bounds.get(index).map_or(end, |&bound| bound as usize);
    bound(layer)..bound(layer.saturating_add(1))
}
