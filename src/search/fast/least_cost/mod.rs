//! The least cost alone: Dijkstra's search with a ring of buckets in place of a heap, and no trace.
//!
//! A bucket holds the states whose cost, plus any estimate, lies in one narrow **band**. They are expanded in any order,
//! and a state that is reached more cheaply just goes in again. The answer is exact once no band that is left could hold
//! a cheaper goal.
//!
//! There is one loop, and two tables for it: [`by_cell`] where that is enough, and otherwise [`by_state`].

mod buckets;
mod by_cell;
mod by_state;

use self::buckets::{Buckets, CostTable};
use self::by_cell::ByCell;
use self::by_state::ByState;
use crate::puzzle::{Cost, Placement};
use crate::rules::grid::{Estimate, GridRules};
use crate::rules::{Rules, State};

/// From the puzzle's starts to its goals. It is `None` if the costs are too far apart for buckets.
pub fn of(rules: &GridRules) -> Option<Option<Cost>> {
    let goals = rules.puzzle().goals.iter().flat_map(|&goal| rules.states_at(goal));
    let least = match ByCell::new(rules) {
        Some(mut table) => search(&mut table, &mut Buckets::new(rules, 1)?, &rules.starts(), goals),
        None => {
            let mut buckets = Buckets::for_states(rules)?;
            search(&mut ByState::new(rules, None), &mut buckets, &rules.starts(), goals)
        }
    };
    Some(least.map(|least| rules.unscaled(least)))
}

/// Many searches of one board, by A*. They share their tables.
pub struct Queries<'a> {
    rules: &'a GridRules,
    table: ByState<'a>,
    buckets: Buckets,
}

impl<'a> Queries<'a> {
    pub fn new(rules: &'a GridRules) -> Option<Self> {
        let buckets = Buckets::for_states(rules)?;
        let estimate = Estimate::new(&rules.edges, rules.cost_scale(), false);
        Some(Self { rules, table: ByState::new(rules, Some(estimate)), buckets })
    }

    pub fn between(&mut self, start: Placement, goal: Placement) -> Option<Cost> {
        self.table.begin_again(goal.cell());
        let starts = [self.rules.start_at(start)];
        let least = search(&mut self.table, &mut self.buckets, &starts, self.rules.states_at(goal));
        least.map(|least| self.rules.unscaled(least))
    }
}

/// The loop.
fn search(
    table: &mut impl CostTable,
    buckets: &mut Buckets,
    starts: &[State],
    goals: impl Iterator<Item = State>,
) -> Option<u64> {
    goals.for_each(|goal| table.add_goal(goal));
    buckets.clear();
    for &start in starts {
        table.add_start(start, buckets);
    }
    let (mut best, mut states) = (u64::MAX, Vec::new());
    while buckets.take_cheapest(&mut states) && buckets.least_cost() < best {
        best = table.expand(&states, best, buckets);
    }
    (best < u64::MAX).then_some(best)
}
