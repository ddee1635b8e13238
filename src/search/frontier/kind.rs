//! What every frontier does.

use std::fmt::Debug;

use crate::search::{Graph, QueueEntry};

/// Holds places in the trace, and hands them out a layer at a time. A **layer** is the search's natural stride.
pub trait Frontier: Debug + Send {
    fn put(&mut self, place: usize, entry: &QueueEntry, graph: &dyn Graph);

    /// The next to leave.
    fn first(&mut self) -> Option<usize>;

    fn remove_first(&mut self);

    /// Settles what belongs to the next layer.
    fn begin_layer(&mut self);

    /// Whether the first belongs to a later layer.
    fn is_layer_over(&self) -> bool;

    fn frontier_kind(&self) -> FrontierKind;
}

/// How a frontier is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontierKind {
    Queue,
    Stack,
    Deque,
    Heap,
}

impl FrontierKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Queue => "queue",
            Self::Stack => "stack",
            Self::Deque => "deque",
            Self::Heap => "heap",
        }
    }
}
