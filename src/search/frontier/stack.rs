//! Newest first, and of those that one state found, the first found. That is the order of the recursive search.
//! A layer is one dive, which ends at a dead end.

use super::{Frontier, FrontierKind};
use crate::search::{Graph, QueueEntry};

#[derive(Debug, Default)]
pub struct Stack {
    places: Vec<u32>,
    /// How many at the top have come since one left, and have yet to be turned round.
    unturned: usize,
    is_dead_end: bool,
}

impl Frontier for Stack {
    fn put(&mut self, place: usize, _: &QueueEntry, _: &dyn Graph) {
        self.places.push(place as u32);
        self.unturned += 1;
        self.is_dead_end = false;
    }

    fn first(&mut self) -> Option<usize> {
        let older = self.places.len() - std::mem::take(&mut self.unturned);
        self.places[older..].reverse();
        self.places.last().map(|&place| place as usize)
    }

    fn remove_first(&mut self) {
        self.places.pop();
        self.is_dead_end = true;
    }

    fn begin_layer(&mut self) {
        self.is_dead_end = false;
    }

    fn is_layer_over(&self) -> bool {
        self.is_dead_end
    }

    fn frontier_kind(&self) -> FrontierKind {
        FrontierKind::Stack
    }
}
