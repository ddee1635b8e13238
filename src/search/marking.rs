//! The marking rule: how a search remembers where it has been.

use std::fmt::Debug;

use super::QueueEntry;
use crate::rules::StateMap;

pub trait Marking: Debug + Send {
    /// Whether a state that has just been reached should be queued.
    fn admit(&mut self, entry: &QueueEntry) -> bool;

    /// Notes that an entry has been dequeued. Returns its distance, as this rule remembers it.
    fn dequeue(&mut self, entry: &QueueEntry) -> usize {
        entry.distance
    }

    /// The entry's distance or cost. A long move can skip states that were already reached from an entry of equal or
    /// lower rank. With `None`, it skips nothing.
    fn rank(&self, _: &QueueEntry) -> Option<u64> {
        None
    }

    /// Whether a state's new entry replaces an earlier one that still waits in the frontier.
    fn replaces(&self) -> bool {
        false
    }
}

/// BFS marks a state as visited when it is queued, so each state is queued once.
#[derive(Debug)]
pub struct OnEnqueue {
    visited: StateMap<bool>,
}

impl OnEnqueue {
    pub fn new() -> Self {
        Self { visited: StateMap::new(false) }
    }
}

impl Marking for OnEnqueue {
    fn admit(&mut self, entry: &QueueEntry) -> bool {
        let was_visited = self.visited.set(entry.state, true);
        !was_visited
    }

    fn rank(&self, entry: &QueueEntry) -> Option<u64> {
        Some(entry.distance as u64)
    }
}

/// Dijkstra's search queues a state again whenever it finds a cheaper way to it.
#[derive(Debug)]
pub struct OnCheaperCost {
    best_cost: StateMap<u64>,
}

impl OnCheaperCost {
    pub fn new() -> Self {
        Self { best_cost: StateMap::new(u64::MAX) }
    }
}

impl Marking for OnCheaperCost {
    fn admit(&mut self, entry: &QueueEntry) -> bool {
        let is_cheaper = entry.scaled_cost < self.best_cost.get(entry.state);
        if is_cheaper {
            self.best_cost.set(entry.state, entry.scaled_cost);
        }
        is_cheaper
    }

    fn rank(&self, entry: &QueueEntry) -> Option<u64> {
        Some(entry.scaled_cost)
    }

    fn replaces(&self) -> bool {
        true
    }
}

/// DFS marks a state when it enters it. Until then, the last state that found it is its parent, as in recursion.
#[derive(Debug)]
pub struct OnEntering {
    /// For each state: [`ENTERED`], or else the index of the entry that last found it. One entry queues a state only once.
    last_parent: StateMap<u32>,
}

const ENTERED: u32 = u32::MAX;
const NOT_FOUND: u32 = u32::MAX - 1;

impl OnEntering {
    pub fn new() -> Self {
        Self { last_parent: StateMap::new(NOT_FOUND) }
    }
}

impl Marking for OnEntering {
    fn admit(&mut self, entry: &QueueEntry) -> bool {
        let Some((parent, _)) = entry.parent else { return true };
        let last_parent = self.last_parent.get(entry.state);
        let is_admitted = last_parent != ENTERED && last_parent != parent as u32;
        if is_admitted {
            self.last_parent.set(entry.state, parent as u32);
        }
        is_admitted
    }

    fn dequeue(&mut self, entry: &QueueEntry) -> usize {
        self.last_parent.set(entry.state, ENTERED);
        entry.distance
    }

    fn replaces(&self) -> bool {
        true
    }
}
