//! What a search sees of a puzzle: where it begins, where it may end, and what comes of trying a move.

use std::fmt::Debug;

use super::{Edge, GridRules, Offered, Refusal, State};

/// The rules, or someone's idea of them. Whatever a graph does not say for itself is as the rules have it.
pub trait Graph: Debug + Send + Sync {
    fn rules(&self) -> &GridRules;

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

    /// Where one of those moves may end, but for what `offered` has covered. Most have one landing, or none.
    fn successors<'s>(&self, state: State, edge: usize, offered: &'s mut Offered) -> &'s [State] {
        self.rules().successors(state, edge, offered)
    }

    /// Why a move that has none cannot be made.
    fn refusal(&self, state: State, edge: usize) -> Refusal {
        self.rules().refusal(state, edge)
    }

    /// Whether a path's move number `distance` may end at `state`, for the fire.
    fn is_safe(&self, state: State, distance: usize) -> bool {
        self.rules().burns_at(state).is_none_or(|time| time > distance)
    }

    /// The price of a move to one of its landings.
    fn scaled_cost(&self, state: State, edge: usize, landing: State) -> u64 {
        self.rules().scaled_cost(state, edge, landing)
    }

    /// A price that the way from `state` to a goal cannot be less than.
    fn estimate(&self, state: State) -> u64 {
        self.rules().estimate(state)
    }
}

impl Graph for GridRules {
    fn rules(&self) -> &GridRules {
        self
    }
}
