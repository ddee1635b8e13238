//! What a free step finds goes to the front, and all else to the back. A layer is all of one cost.

use std::collections::VecDeque;

use super::{Frontier, FrontierKind};
use crate::search::{Graph, QueueEntry};

#[derive(Debug, Default)]
pub struct Deque {
    /// Each with its price.
    places: VecDeque<(u64, usize)>,
    layer_price: Option<u64>,
}

impl Frontier for Deque {
    fn put(&mut self, place: usize, entry: &QueueEntry, _: &dyn Graph) {
        if Some(entry.scaled_cost) == self.layer_price {
            self.places.push_front((entry.scaled_cost, place));
        } else {
            self.places.push_back((entry.scaled_cost, place));
        }
    }

    fn first(&mut self) -> Option<usize> {
        self.places.front().map(|&(_, place)| place)
    }

    fn remove_first(&mut self) {
        self.places.pop_front();
    }

    fn begin_layer(&mut self) {
        self.layer_price = self.places.front().map(|&(scaled_cost, _)| scaled_cost);
    }

    fn is_layer_over(&self) -> bool {
        self.places.front().map(|&(scaled_cost, _)| scaled_cost) != self.layer_price
    }

    fn frontier_kind(&self) -> FrontierKind {
        FrontierKind::Deque
    }
}
