//! The least known cost of each state.

use super::buckets::{Buckets, CostTable};
use crate::bits::Bits;
use crate::puzzle::Cell;
use crate::rules::State;
use crate::rules::grid::{Estimate, GridRules, moves};

pub struct ByState<'a> {
    rules: &'a GridRules,
    /// Each cost with its bits flipped. So "not reached" is 0, and memory that the search never reaches is not touched.
    flipped_costs: Vec<u64>,
    /// The states that have not been expanded since their cost was last lowered.
    waiting: Bits,
    goals: Bits,
    /// For queries, which search by A*.
    estimate: Option<Estimate>,
    /// For queries: the states that have been written to, which are all that the next query must clear.
    written: Vec<State>,
}

impl<'a> ByState<'a> {
    pub fn new(rules: &'a GridRules, estimate: Option<Estimate>) -> Self {
        let count = rules.state_count();
        Self {
            rules,
            flipped_costs: vec![0; count],
            waiting: Bits::new(count),
            goals: Bits::new(count),
            estimate,
            written: Vec::new(),
        }
    }

    /// Forgets the last query, and aims the estimate at the next one's goal.
    pub fn begin_again(&mut self, goal: Cell) {
        for state in self.written.drain(..) {
            self.flipped_costs[state.index()] = 0;
            self.goals.remove(state.index());
        }
        if let Some(estimate) = &mut self.estimate {
            estimate.aim_at(&[goal]);
        }
    }

    #[inline(always)]
    fn best_cost(&self, state: State) -> u64 {
        !self.flipped_costs[state.index()]
    }

    #[inline(always)]
    fn lower(&mut self, state: State, cost: u64, buckets: &mut Buckets) {
        if self.estimate.is_some() && self.best_cost(state) == u64::MAX {
            self.written.push(state);
        }
        self.flipped_costs[state.index()] = !cost;
        self.waiting.insert(state.index());
        buckets.push(state, cost + self.estimate_from(state));
    }

    #[inline(always)]
    fn estimate_from(&self, state: State) -> u64 {
        self.estimate.as_ref().map_or(0, |estimate| estimate.from(self.rules.cell(state)))
    }
}

impl CostTable for ByState<'_> {
    fn add_goal(&mut self, goal: State) {
        self.goals.insert(goal.index());
        self.written.push(goal);
    }

    fn add_start(&mut self, start: State, buckets: &mut Buckets) {
        self.lower(start, 0, buckets);
    }

    #[inline(never)]
    fn expand(&mut self, states: &[State], mut best: u64, buckets: &mut Buckets) -> u64 {
        let rules = self.rules;
        for &state in states {
            let cost = self.best_cost(state);
            if !self.waiting.contains(state.index()) || (best < u64::MAX && cost + self.estimate_from(state) >= best) {
                continue;
            }
            self.waiting.remove(state.index());
            if self.goals.contains(state.index()) {
                best = cost;
                continue;
            }
            let plane = rules.plane_rules(state);
            for step in &rules.compiled[usize::from(plane.pose)] {
                if let Some((next, step_cost)) = moves::single_step(rules, state, plane, step)
                    && cost + step_cost < self.best_cost(next)
                {
                    self.lower(next, cost + step_cost, buckets);
                }
            }
        }
        best
    }
}
