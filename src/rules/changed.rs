//! Any rules with one part changed, as a program with a mistake has them.

use std::sync::Arc;

use super::{Offered, Rules, State};

/// The part that is changed, and what takes its place.
pub enum Change {
    Starts(Vec<State>),
    GoalTest(Box<dyn Fn(State) -> bool + Send + Sync>),
    InTime(Box<dyn Fn(State, usize) -> bool + Send + Sync>),
    Estimate(Box<dyn Fn(State) -> u64 + Send + Sync>),
    /// Only these moves are made. The test is given a state, the index of a move, and a successor.
    Only(Box<dyn Fn(State, usize, State) -> bool + Send + Sync>),
    /// The first moves are tried in this order.
    Order(Vec<usize>),
}

#[derive(derive_more::Debug)]
pub struct Changed {
    pub original: Arc<dyn Rules>,
    #[debug(skip)]
    pub change: Change,
}

impl Changed {
    /// The index that a move has in the original rules.
    fn original_index(&self, state: State, move_index: usize) -> usize {
        let Change::Order(order) = &self.change else { return move_index };
        let count = self.original.move_count(state);
        order.iter().copied().filter(|&index| index < count).nth(move_index).unwrap_or(move_index)
    }
}

impl Rules for Changed {
    fn starts(&self) -> Vec<State> {
        match &self.change {
            Change::Starts(starts) => starts.clone(),
            _ => self.original.starts(),
        }
    }

    fn is_goal(&self, state: State) -> bool {
        match &self.change {
            Change::GoalTest(is_goal) => is_goal(state),
            _ => self.original.is_goal(state),
        }
    }

    fn move_count(&self, state: State) -> usize {
        self.original.move_count(state)
    }

    fn successors(&self, state: State, move_index: usize, offered: &mut Offered, found: &mut Vec<State>) {
        let first = found.len();
        self.original.successors(state, self.original_index(state, move_index), offered, found);
        if let Change::Only(is_allowed) = &self.change {
            found.extract_if(first.., |next| !is_allowed(state, move_index, *next)).for_each(drop);
        }
    }

    fn describe(&self, state: State) -> String {
        self.original.describe(state)
    }

    fn is_in_time(&self, state: State, distance: usize) -> bool {
        match &self.change {
            Change::InTime(is_in_time) => is_in_time(state, distance),
            _ => self.original.is_in_time(state, distance),
        }
    }

    fn scaled_cost(&self, state: State, move_index: usize, successor: State) -> u64 {
        self.original.scaled_cost(state, self.original_index(state, move_index), successor)
    }

    fn estimate(&self, state: State) -> u64 {
        match &self.change {
            Change::Estimate(estimate) => estimate(state),
            _ => self.original.estimate(state),
        }
    }
}
