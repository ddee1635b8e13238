//! One byte for each cell. That is enough where a state is only a cell, and only the cells differ in cost.
//!
//! Every way into a cell then costs the same, so the first way that is found is the cheapest, just as in BFS. No sum need
//! be stored, since a state's cost is the number of its bucket.

use super::buckets::{Buckets, CostTable};
use crate::bits::Bits;
use crate::puzzle::Tile;
use crate::rules::State;
use crate::rules::grid::GridRules;

/// Stands for a wall, the margin, or a visited cell.
const CLOSED: u8 = u8::MAX;
/// How many states are expanded before their successors go into the buckets.
const BATCH: usize = 256;

pub struct ByCell {
    /// What it costs to enter each cell, by its index in the terrain.
    entry_costs: Vec<u8>,
    to_terrain: i32,
    /// What each move adds to a state's number.
    deltas: Vec<i32>,
    goals: Bits,
    found: Vec<(State, u8)>,
}

impl ByCell {
    /// `None` if a byte for each cell is not enough.
    pub fn new(rules: &GridRules) -> Option<Self> {
        let (moves, scale) = (&rules.compiled[0], rules.cost_scale());
        let move_cost = moves.first()?.scaled_cost;
        let moves_are_alike =
            moves.iter().all(|step| step.scaled_cost == move_cost && step.changes_cell && step.needs.is_empty());
        let is_a_cell = rules.planes().count() == 1 && !rules.puzzle().board.kinds().has_locks();
        if !moves_are_alike || !is_a_cell || scale.steps().any(|cost| cost >= CLOSED.into()) {
            return None;
        }
        let mut by_code = [CLOSED; 256];
        for tile in [Tile::FLOOR].into_iter().chain(rules.puzzle().board.grounds()) {
            by_code[tile.code()] = (move_cost * scale.of_tile(tile)) as u8;
        }
        Some(Self {
            entry_costs: rules.terrain.tiles().iter().map(|tile| by_code[tile.code()]).collect(),
            to_terrain: rules.by_plane[0].to_terrain,
            deltas: moves.iter().map(|step| step.delta).collect(),
            goals: Bits::new(rules.state_count()),
            found: vec![(State(0), 0); BATCH * moves.len()],
        })
    }
}

impl CostTable for ByCell {
    fn add_goal(&mut self, goal: State) {
        self.goals.insert(goal.index());
    }

    fn add_start(&mut self, start: State, buckets: &mut Buckets) {
        self.entry_costs[start.plus(self.to_terrain).index()] = CLOSED;
        buckets.push(start, 0);
    }

    #[inline(never)]
    fn expand(&mut self, states: &[State], best: u64, buckets: &mut Buckets) -> u64 {
        let cost = buckets.least_cost();
        if states.iter().any(|state| self.goals.contains(state.index())) {
            return cost;
        }
        let (entry_costs, found) = (self.entry_costs.as_mut_slice(), self.found.as_mut_slice());
        for batch in states.chunks(BATCH) {
            // The processor cannot predict whether a successor is new. So each is written down with no branch, and the
            // next one overwrites it unless it is new.
            let mut count = 0;
            for &state in batch {
                for &delta in &self.deltas {
                    let next = state.plus(delta);
                    let entry_cost = std::mem::replace(&mut entry_costs[next.plus(self.to_terrain).index()], CLOSED);
                    found[count] = (next, entry_cost);
                    count += usize::from(entry_cost != CLOSED);
                }
            }
            for &(next, entry_cost) in &found[..count] {
                buckets.push(next, cost + u64::from(entry_cost));
            }
        }
        best
    }
}
