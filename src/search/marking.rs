//! The marking rule: how a search remembers where it has been.

use std::fmt::Debug;

use super::State;
use super::bits::Bits;

pub trait Marking: Debug + Send {
    /// Whether `state`, just reached at `distance`, should be queued.
    fn admit(&mut self, state: State, distance: usize) -> bool;

    /// Is told that `state`, queued at `distance`, has been taken. Gives the distance to count on from.
    fn take(&mut self, _state: State, distance: usize) -> usize {
        distance
    }
}

/// A state is marked as it is queued, so it is queued once.
#[derive(Debug)]
pub struct OnQueueing(pub Bits);

impl Marking for OnQueueing {
    fn admit(&mut self, state: State, _distance: usize) -> bool {
        self.0.insert(state.index())
    }
}
