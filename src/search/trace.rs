//! What a search leaves behind: the states in the order of discovery, and where each layer begins.

use std::ops::Range;

use super::bits::Bits;
use super::{Space, State};

/// The queue's whole history. A state's index in it is its **place**.
#[derive(Debug)]
pub struct Trace {
    order: Vec<State>,
    /// The visited set, inside out. At one bit a state, it stays in the cache when `marks` cannot.
    vacancies: Bits,
    /// One more than each state's place. Zero means unseen, so the system hands out the pages
    /// only as the search reaches them.
    marks: Vec<u32>,
    /// The place where each layer begins, and then where the last one ends.
    bounds: Vec<u32>,
    exhausted: bool,
}

impl Trace {
    pub(super) fn new(space: &Space) -> Self {
        Self {
            order: Vec::with_capacity(space.puzzle().size().cell_count() * space.planes().per_floor()),
            vacancies: space.vacancies(),
            marks: vec![0; space.state_count()],
            bounds: vec![0],
            exhausted: false,
        }
    }

    /// Whether the piece can be at `state`, and has not been yet.
    #[inline]
    pub(super) fn is_vacant(&self, state: State) -> bool {
        self.vacancies.contains(state.index())
    }

    #[inline]
    pub(super) fn enqueue(&mut self, state: State) {
        self.vacancies.remove(state.index());
        // Knowing that the list never grows, the compiler keeps the search's loop in registers.
        assert!(self.order.len() < self.order.capacity(), "there is room for every state");
        self.order.push(state);
        self.marks[state.index()] = self.order.len() as u32;
    }

    /// Ends a layer here. If nothing was queued, the search is exhausted instead.
    #[inline]
    pub(super) fn close_layer(&mut self) {
        let end = self.order.len() as u32;
        self.exhausted = self.bounds.last() == Some(&end);
        // Layer 0 exists even for a puzzle with no start, so that there is always one to show.
        if !self.exhausted || self.bounds.len() == 1 {
            self.bounds.push(end);
        }
    }

    #[inline]
    pub fn has_seen(&self, state: State) -> bool {
        self.marks[state.index()] != 0
    }

    /// Whether the queue has run empty.
    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// How many states have been seen.
    pub fn seen(&self) -> usize {
        self.order.len()
    }

    #[inline]
    pub fn last_layer(&self) -> usize {
        self.bounds.len() - 2
    }

    /// The places of a layer's states. A layer that the search has not reached is empty.
    #[inline]
    pub fn places(&self, layer: usize) -> Range<usize> {
        match self.bounds.get(layer..) {
            Some(&[start, end, ..]) => start as usize..end as usize,
            _ => self.order.len()..self.order.len(),
        }
    }

    #[inline]
    pub fn layer(&self, layer: usize) -> &[State] {
        self.states(self.places(layer))
    }

    #[inline]
    pub fn states(&self, places: Range<usize>) -> &[State] {
        &self.order[places]
    }

    #[inline]
    pub fn state_at(&self, place: usize) -> State {
        self.order[place]
    }

    #[inline]
    pub fn place_of(&self, state: State) -> Option<usize> {
        (*self.marks.get(state.index())? as usize).checked_sub(1)
    }

    /// The distance of the state at `place`, which is the layer that holds it.
    pub fn distance_at(&self, place: usize) -> usize {
        self.bounds.partition_point(|&bound| bound as usize <= place) - 1
    }
}
