//! What a free step finds goes to the front, and all else to the back. A layer is all of one cost.

use std::collections::VecDeque;

use super::{Frontier, Shape};
use crate::search::{Entry, Graph};

#[derive(Debug, Default)]
pub struct Deque {
    /// Each with its price.
    places: VecDeque<(u64, usize)>,
    layer_price: Option<u64>,
}

impl Frontier for Deque {
    fn put(&mut self, place: usize, entry: &Entry, _: &dyn Graph) {
        if Some(entry.price) == self.layer_price {
            self.places.push_front((entry.price, place));
        } else {
            self.places.push_back((entry.price, place));
        }
    }

    fn first(&mut self) -> Option<usize> {
        self.places.front().map(|&(_, place)| place)
    }

    fn remove_first(&mut self) {
        self.places.pop_front();
    }

    fn begin_layer(&mut self) {
        self.layer_price = self.places.front().map(|&(price, _)| price);
    }

    fn is_layer_over(&self) -> bool {
        self.places.front().map(|&(price, _)| price) != self.layer_price
    }

    fn shape(&self) -> Shape {
        Shape::Deque
    }
}
