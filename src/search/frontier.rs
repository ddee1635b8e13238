//! The frontier: the states that have been found and wait their turn. Which goes next makes the search what it is.

use std::collections::VecDeque;
use std::fmt::Debug;

/// Holds places in the trace, and hands them out a layer at a time.
pub trait Frontier: Debug + Send {
    fn put(&mut self, place: usize);

    /// Settles what belongs to the next layer.
    fn begin_layer(&mut self);

    /// The next to be expanded, until the layer is over.
    fn take(&mut self) -> Option<usize>;

    fn is_empty(&self) -> bool;

    fn shape(&self) -> Shape;
}

/// How a frontier is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Queue,
    Stack,
}

/// Oldest first. A layer is whatever waits when it begins.
#[derive(Debug, Default)]
pub struct Queue {
    places: VecDeque<usize>,
    left_in_layer: usize,
}

impl Frontier for Queue {
    fn put(&mut self, place: usize) {
        self.places.push_back(place);
    }

    fn begin_layer(&mut self) {
        self.left_in_layer = self.places.len();
    }

    fn take(&mut self) -> Option<usize> {
        self.left_in_layer = self.left_in_layer.checked_sub(1)?;
        self.places.pop_front()
    }

    fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    fn shape(&self) -> Shape {
        Shape::Queue
    }
}
