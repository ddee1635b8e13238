//! The frontier: the states that have been found, and wait to be expanded. Its order makes the search what it is.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::fmt::Debug;

/// One entry of the trace, and what its position in a frontier may depend on.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub index: usize,
    pub scaled_cost: u64,
    pub estimate: u64,
    /// Whether the move that found it costs nothing.
    pub is_free: bool,
}

/// Holds indices of the trace, and hands them out a layer at a time. Each kind says what a layer is.
pub trait Frontier: Debug + Send {
    /// Adds all that one state has found, in the order of its moves.
    fn add(&mut self, items: &[Item]);

    /// The next to leave.
    fn peek(&self) -> Option<usize>;

    fn pop(&mut self);

    /// Decides what belongs to the next layer.
    fn begin_layer(&mut self);

    /// Whether the next to leave belongs to a later layer.
    fn is_layer_over(&self) -> bool;

    fn kind(&self) -> FrontierKind;

    /// A new frontier with the same order.
    fn empty(&self) -> Box<dyn Frontier>;
}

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

/// The oldest leaves first. A layer is all that waits when the layer begins.
#[derive(Debug, Default)]
pub struct Queue {
    indices: VecDeque<usize>,
    left_in_layer: usize,
}

impl Frontier for Queue {
    fn add(&mut self, items: &[Item]) {
        self.indices.extend(items.iter().map(|item| item.index));
    }

    fn peek(&self) -> Option<usize> {
        self.indices.front().copied()
    }

    fn pop(&mut self) {
        self.indices.pop_front();
        self.left_in_layer = self.left_in_layer.saturating_sub(1);
    }

    fn begin_layer(&mut self) {
        self.left_in_layer = self.indices.len();
    }

    fn is_layer_over(&self) -> bool {
        self.left_in_layer == 0
    }

    fn kind(&self) -> FrontierKind {
        FrontierKind::Queue
    }

    fn empty(&self) -> Box<dyn Frontier> {
        Box::new(Self::default())
    }
}

/// The successors of the newest state leave first, in the order of their moves. That is the order of recursive DFS.
/// A layer ends at a dead end.
#[derive(Debug, Default)]
pub struct Stack {
    indices: Vec<u32>,
    is_dead_end: bool,
}

impl Frontier for Stack {
    fn add(&mut self, items: &[Item]) {
        self.indices.extend(items.iter().rev().map(|item| item.index as u32));
        self.is_dead_end = items.is_empty();
    }

    fn peek(&self) -> Option<usize> {
        self.indices.last().map(|&index| index as usize)
    }

    fn pop(&mut self) {
        self.indices.pop();
    }

    fn begin_layer(&mut self) {
        self.is_dead_end = false;
    }

    fn is_layer_over(&self) -> bool {
        self.is_dead_end
    }

    fn kind(&self) -> FrontierKind {
        FrontierKind::Stack
    }

    fn empty(&self) -> Box<dyn Frontier> {
        Box::new(Self::default())
    }
}

/// What a free move finds goes to the front, and all else to the back. A layer is all the entries of one cost.
#[derive(Debug, Default)]
pub struct Deque {
    /// Each index, with its scaled cost.
    entries: VecDeque<(usize, u64)>,
    layer_cost: Option<u64>,
}

impl Frontier for Deque {
    fn add(&mut self, items: &[Item]) {
        for item in items {
            if item.is_free {
                self.entries.push_front((item.index, item.scaled_cost));
            } else {
                self.entries.push_back((item.index, item.scaled_cost));
            }
        }
    }

    fn peek(&self) -> Option<usize> {
        self.entries.front().map(|&(index, _)| index)
    }

    fn pop(&mut self) {
        self.entries.pop_front();
    }

    fn begin_layer(&mut self) {
        self.layer_cost = self.entries.front().map(|&(_, cost)| cost);
    }

    fn is_layer_over(&self) -> bool {
        self.entries.front().map(|&(_, cost)| cost) != self.layer_cost
    }

    fn kind(&self) -> FrontierKind {
        FrontierKind::Deque
    }

    fn empty(&self) -> Box<dyn Frontier> {
        Box::new(Self::default())
    }
}

/// The least priority leaves first. Among equals the least estimate does, and then the oldest. A layer is a run of
/// entries with one priority.
#[derive(Debug)]
pub struct Heap {
    priority: fn(&Item) -> u64,
    /// Each entry's priority, estimate and index.
    entries: BinaryHeap<Reverse<(u64, u64, usize)>>,
    layer_priority: Option<u64>,
}

impl Heap {
    /// For A*, and for Dijkstra's search, whose estimates are all 0.
    pub fn by_cost() -> Self {
        Self::new(|item| item.scaled_cost.saturating_add(item.estimate))
    }

    /// For the greedy search.
    pub fn by_estimate() -> Self {
        Self::new(|item| item.estimate)
    }

    fn new(priority: fn(&Item) -> u64) -> Self {
        Self { priority, entries: BinaryHeap::new(), layer_priority: None }
    }

    fn least_priority(&self) -> Option<u64> {
        self.entries.peek().map(|&Reverse((priority, ..))| priority)
    }
}

impl Frontier for Heap {
    fn add(&mut self, items: &[Item]) {
        for item in items {
            self.entries.push(Reverse(((self.priority)(item), item.estimate, item.index)));
        }
    }

    fn peek(&self) -> Option<usize> {
        self.entries.peek().map(|&Reverse((.., index))| index)
    }

    fn pop(&mut self) {
        self.entries.pop();
    }

    fn begin_layer(&mut self) {
        self.layer_priority = self.least_priority();
    }

    fn is_layer_over(&self) -> bool {
        self.least_priority() != self.layer_priority
    }

    fn kind(&self) -> FrontierKind {
        FrontierKind::Heap
    }

    fn empty(&self) -> Box<dyn Frontier> {
        Box::new(Self::new(self.priority))
    }
}
