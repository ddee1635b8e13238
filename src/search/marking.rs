//! The marking rule: how a search remembers where it has been.

use std::fmt::Debug;

use super::bits::Bits;
use super::{GridRules, QueueEntry};

pub trait Marking: Debug + Send {
    /// Whether a state that has just been reached should be queued.
    fn admit(&mut self, entry: &QueueEntry) -> bool;

    /// Is told that an entry has been taken. Gives the distance to count on from.
    fn take(&mut self, entry: &QueueEntry) -> usize {
        entry.distance
    }

    /// A number such that it never admits a state that was offered before from an entry with no greater a number.
    /// With one, rides and hops need not make the same offers twice.
    fn rank(&self, _: &QueueEntry) -> Option<u64> {
        None
    }

    /// Whether queueing a state again strikes out any entry for it that still waits.
    fn replaces(&self) -> bool {
        false
    }
}

/// A state is marked as it is queued, so it is queued once.
#[derive(Debug)]
pub struct OnQueueing(Bits);

impl OnQueueing {
    pub fn new(rules: &GridRules) -> Self {
        Self(Bits::new(rules.state_count()))
    }
}

impl Marking for OnQueueing {
    fn admit(&mut self, entry: &QueueEntry) -> bool {
        self.0.insert(entry.state.index())
    }

    /// A later offer can matter only if it is sooner, and so ahead of the fire.
    fn rank(&self, entry: &QueueEntry) -> Option<u64> {
        Some(entry.distance as u64)
    }
}

/// A state is queued again whenever a cheaper way to it is found.
#[derive(Debug)]
pub struct Lowering {
    /// By state, how far its least price is below the greatest number. So 0 is unseen.
    savings: Vec<u64>,
}

impl Lowering {
    pub fn new(rules: &GridRules) -> Self {
        Self { savings: vec![0; rules.state_count()] }
    }
}

impl Marking for Lowering {
    fn admit(&mut self, entry: &QueueEntry) -> bool {
        let (best, saving) = (&mut self.savings[entry.state.index()], u64::MAX - entry.scaled_cost);
        saving > std::mem::replace(best, saving.max(*best))
    }

    fn rank(&self, entry: &QueueEntry) -> Option<u64> {
        Some(entry.scaled_cost)
    }

    fn replaces(&self) -> bool {
        true
    }
}

/// A state is marked as it is taken. Until then it belongs to the last state that found it, as in recursion.
#[derive(Debug)]
pub struct OnEntering {
    /// By state, one more than the place that last found it, or `ENTERED`.
    finders: Vec<u32>,
}

const ENTERED: u32 = u32::MAX;

impl OnEntering {
    pub fn new(rules: &GridRules) -> Self {
        Self { finders: vec![0; rules.state_count()] }
    }
}

impl Marking for OnEntering {
    fn admit(&mut self, entry: &QueueEntry) -> bool {
        let (last, finder) = (&mut self.finders[entry.state.index()], entry.parent.map_or(0, |(place, _)| place + 1));
        *last != ENTERED && std::mem::replace(last, finder as u32) != finder as u32
    }

    fn take(&mut self, entry: &QueueEntry) -> usize {
        self.finders[entry.state.index()] = ENTERED;
        entry.distance
    }

    fn replaces(&self) -> bool {
        true
    }
}
