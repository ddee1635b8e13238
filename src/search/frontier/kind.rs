//! What every frontier does.

use std::fmt::Debug;

use crate::search::{Entry, Graph};

/// Holds places in the trace, and hands them out a layer at a time. A **layer** is the search's natural stride.
pub trait Frontier: Debug + Send {
    fn put(&mut self, place: usize, entry: &Entry, graph: &dyn Graph);

    /// The next to leave.
    fn first(&mut self) -> Option<usize>;

    fn remove_first(&mut self);

    /// Settles what belongs to the next layer.
    fn begin_layer(&mut self);

    /// Whether the first belongs to a later layer.
    fn is_layer_over(&self) -> bool;

    fn shape(&self) -> Shape;
}

/// How a frontier is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Queue,
    Stack,
    Deque,
    Heap,
}

impl Shape {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Queue => "queue",
            Self::Stack => "stack",
            Self::Deque => "deque",
            Self::Heap => "heap",
        }
    }
}
