//! What a search sees of a puzzle: where it begins, where it may end, and what comes of trying a move.

use std::fmt::Debug;

use super::{Refusal, Space, State};

/// The rules, or someone's idea of them. Whatever a graph does not say for itself is as the rules have it.
pub trait Graph: Debug + Send + Sync {
    fn rules(&self) -> &Space;

    fn starts(&self) -> Vec<State> {
        self.rules().starts().collect()
    }

    fn is_goal(&self, state: State) -> bool {
        self.rules().is_goal(state)
    }

    /// How many moves there are to try from `state`.
    fn moves(&self, state: State) -> usize {
        self.rules().edges(state).len()
    }

    /// Where one of those moves leads, or why it cannot be made.
    fn attempt(&self, state: State, edge: usize) -> Result<State, Refusal> {
        self.rules().attempt(state, edge)
    }
}

impl Graph for Space {
    fn rules(&self) -> &Space {
        self
    }
}
