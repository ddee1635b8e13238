//! What a search leaves behind: the states in the order in which they were queued, and where each layer begins.
//!
//! A state's index in that order is its **place**. The search's nth **turn** is its taking the nth state
//! from the frontier.

use std::ops::Range;

use super::{Space, State};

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
    details: Option<Details>,
}

/// What a plain BFS need not write down: its turns are its places, and its distances its layers.
#[derive(Debug, Default)]
struct Details {
    by_place: Vec<Detail>,
    /// The place that was taken at each turn.
    taken: Vec<u32>,
    /// The turn at which each layer begins.
    turn_bounds: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Detail {
    distance: u32,
    /// The place that it was reached from, and the index of the move.
    parent: Option<(u32, u16)>,
    /// The state's mark before this, which is not zero if it had been queued already.
    earlier_mark: u32,
    /// `u32::MAX` until it is taken.
    turn: u32,
}

/// Writing.
impl Trace {
    /// For a plain BFS, which calls `enqueue`.
    pub(super) fn plain(space: &Space) -> Self {
        let most = space.puzzle().size().cell_count() * space.planes().per_floor();
        Self { order: Vec::with_capacity(most), details: None, ..Self::detailed(space) }
    }

    /// For any search, which calls `record` and `take`.
    pub(super) fn detailed(space: &Space) -> Self {
        let marks = vec![0; space.state_count()];
        let details = Some(Details::default());
        Self { order: Vec::new(), marks, bounds: vec![0], exhausted: false, arrival: None, details }
    }

    #[inline]
    pub(super) fn enqueue(&mut self, state: State) {
        // Knowing that the list never grows, the compiler keeps the search's loop in registers.
        assert!(self.order.len() < self.order.capacity(), "there is room for every state");
        self.order.push(state);
        self.marks[state.index()] = self.order.len() as u32;
    }

    /// Gives the state's place.
    pub(super) fn record(&mut self, state: State, distance: usize, parent: Option<(usize, usize)>) -> usize {
        self.order.push(state);
        let earlier_mark = std::mem::replace(&mut self.marks[state.index()], self.order.len() as u32);
        let parent = parent.map(|(place, edge)| (place as u32, edge as u16));
        let detail = Detail { distance: distance as u32, parent, earlier_mark, turn: u32::MAX };
        self.details.get_or_insert_default().by_place.push(detail);
        self.order.len() - 1
    }

    pub(super) fn take(&mut self, place: usize) -> State {
        let details = self.details.get_or_insert_default();
        details.by_place[place].turn = details.taken.len() as u32;
        details.taken.push(place as u32);
        self.order[place]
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
            details.turn_bounds.push(details.taken.len() as u32);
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

    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// The place of the goal that the search came to, and the layer by which it had.
    pub fn arrival(&self) -> Option<(usize, usize)> {
        self.arrival
    }

    /// How many times a state has been queued.
    pub fn seen(&self) -> usize {
        self.order.len()
    }

    #[inline]
    pub fn last_layer(&self) -> usize {
        self.bounds.len() - 2
    }

    /// The places that are new when `layer` begins. A layer that the search has not reached has none.
    #[inline]
    pub fn places(&self, layer: usize) -> Range<usize> {
        between(&self.bounds, layer, self.order.len())
    }

    /// The turns that are taken during `layer`.
    pub fn turns(&self, layer: usize) -> Range<usize> {
        match &self.details {
            Some(details) => between(&details.turn_bounds, layer, details.taken.len()),
            None => self.places(layer),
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
    pub fn place_of(&self, state: State) -> Option<usize> {
        (*self.marks.get(state.index())? as usize).checked_sub(1)
    }

    /// The latest place of `state` among the first `seen`.
    pub fn place_among(&self, state: State, seen: usize) -> Option<usize> {
        let earlier = |&place: &usize| (self.detail(place)?.earlier_mark as usize).checked_sub(1);
        std::iter::successors(self.place_of(state), earlier).find(|&place| place < seen)
    }

    pub fn layer_of(&self, place: usize) -> usize {
        self.bounds.partition_point(|&bound| bound as usize <= place) - 1
    }

    pub fn distance_at(&self, place: usize) -> usize {
        self.detail(place).map_or_else(|| self.layer_of(place), |detail| detail.distance as usize)
    }

    pub fn distance_to(&self, state: State) -> Option<usize> {
        self.place_of(state).map(|place| self.distance_at(place))
    }

    /// The greatest distance among the first `seen` places.
    pub fn farthest(&self, seen: usize) -> usize {
        let candidates = if self.is_plain() { seen.saturating_sub(1)..seen } else { 0..seen };
        candidates.map(|place| self.distance_at(place)).max().unwrap_or(0)
    }

    pub fn taken_at(&self, turn: usize) -> usize {
        self.details.as_ref().map_or(turn, |details| details.taken[turn] as usize)
    }

    /// The turn at which `place` is taken. If it never is, that is later than any other.
    pub fn turn_of(&self, place: usize) -> usize {
        self.detail(place).map_or(place, |detail| detail.turn as usize)
    }

    /// The place and the move that `place` was reached by, if those were written down.
    pub(super) fn recorded_parent(&self, place: usize) -> Option<(usize, usize)> {
        self.detail(place)?.parent.map(|(place, edge)| (place as usize, edge.into()))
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
