//! Oldest first. A layer is whatever waits when it begins.

use std::collections::VecDeque;

use super::{Frontier, FrontierKind};
use crate::search::{Graph, QueueEntry};

#[derive(Debug, Default)]
pub struct Queue {
    places: VecDeque<usize>,
    left_in_layer: usize,
}

impl Frontier for Queue {
    fn put(&mut self, place: usize, _: &QueueEntry, _: &dyn Graph) {
        self.places.push_back(place);
    }

    fn first(&mut self) -> Option<usize> {
        self.places.front().copied()
    }

    fn remove_first(&mut self) {
        self.places.pop_front();
        self.left_in_layer = self.left_in_layer.saturating_sub(1);
    }

    fn begin_layer(&mut self) {
        self.left_in_layer = self.places.len();
    }

    fn is_layer_over(&self) -> bool {
        self.left_in_layer == 0
    }

    fn frontier_kind(&self) -> FrontierKind {
        FrontierKind::Queue
    }
}
