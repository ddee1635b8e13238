//! What a search sees of a puzzle: where it begins, where it may end, and what comes of trying a move.

use std::fmt::Debug;

use super::{Edge, Refusal, Space, State};

/// The rules, or someone's idea of them. Whatever a graph does not say for itself is as the rules have it.
pub trait Graph: Debug + Send + Sync {
    fn rules(&self) -> &Space;

    fn starts(&self) -> Vec<State> {
        self.rules().starts().collect()
    }

    fn is_goal(&self, state: State) -> bool {
        self.rules().is_goal(state)
    }

    /// The moves to try from `state`.
    fn edges(&self, state: State) -> &[Edge] {
        self.rules().edges(state)
    }

    /// Where one of those moves leads, or why it cannot be made.
    fn attempt(&self, state: State, edge: usize) -> Result<State, Refusal> {
        self.rules().attempt(state, edge)
    }

    /// The price of a move that can be made.
    fn price(&self, state: State, edge: usize) -> u64 {
        self.rules().price(state, edge)
    }

    /// A price that the way from `state` to a goal cannot be less than.
    fn estimate(&self, state: State) -> u64 {
        self.rules().estimate(state)
    }
}

impl Graph for Space {
    fn rules(&self) -> &Space {
        self
    }
}
