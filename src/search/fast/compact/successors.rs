//! Finding the unvisited successors of a state.

use crate::bits::Bits;
use crate::rules::grid::{GridRules, moves};
use crate::rules::{Offered, Rules, State};

/// A visited set, together with a way to make moves.
pub trait Unvisited {
    /// Whether it is used for puzzles that may have fire.
    const KNOWS_FIRE: bool = true;

    /// Marks each unvisited successor of `state` as visited, and calls `found` with it, in the order of the moves.
    fn visit_successors(&mut self, rules: &GridRules, state: State, found: impl FnMut(State));
}

/// Asks the rules. This is the slowest way, and it works for every puzzle.
#[derive(Debug)]
pub struct ByRules {
    visited: Bits,
    offered: Offered,
}

impl ByRules {
    pub fn new(rules: &GridRules) -> Self {
        let mut visited = Bits::new(rules.state_count());
        for start in rules.starts() {
            visited.insert(start.index());
        }
        // BFS dequeues in the order of distance, so no later offer is ever better than an earlier one.
        let mut offered = Offered::default();
        offered.set_rank(Some(0));
        Self { visited, offered }
    }
    /// Marks `state` as visited. Returns whether it was unvisited.
    pub fn visit(&mut self, state: State) -> bool {
        self.visited.insert(state.index())
    }
}

impl Unvisited for ByRules {
    #[inline(always)]
    fn visit_successors(&mut self, rules: &GridRules, state: State, mut found: impl FnMut(State)) {
        for move_index in 0..rules.edges(state).len() {
            moves::each_successor(rules, state, move_index, &mut self.offered, |next| {
                if self.visited.insert(next.index()) {
                    found(next);
                }
            });
        }
    }
}
