//! Many searches of one board, by A*. Which moves a state has is worked out once, for them all.

use super::buckets::{Buckets, Here, Step};
use crate::puzzle::{Cell, Cost, Offset, Placement, Tile};
use crate::search::rules::Estimate;
use crate::search::{GridRules, State};

/// Set in a state's moves once they are known.
const KNOWN: u16 = 1 << 15;

pub struct Queries<'a> {
    rules: &'a GridRules,
    buckets: Buckets,
    estimate: Estimate,
    table: Vec<Leap>,
    /// By state, a bit for each move of the table that can be made.
    moves: Vec<u16>,
}

struct Leap {
    delta: i32,
    scaled_cost: u64,
    by: Offset,
}

impl<'a> Queries<'a> {
    /// A state must be only a cell, and all cells cost alike, as on a map.
    pub(super) fn new(rules: &'a GridRules) -> Option<Self> {
        let is_map = rules.planes().count() == 1 && !rules.puzzle().board.kinds().has_ground();
        let buckets = (is_map && rules.most_moves() < KNOWN.ilog2() as usize).then(|| Buckets::new(rules))??;
        let floor = rules.cost_scale().of_tile(Tile::FLOOR);
        let moves = rules.compiled[0].iter().zip(&rules.edges[0]);
        let table = moves
            .map(|(step, edge)| Leap { delta: step.delta, scaled_cost: step.scaled_cost * floor, by: edge.by })
            .collect();
        Some(Self {
            rules,
            buckets,
            estimate: Estimate::new(&rules.edges, rules.cost_scale(), false),
            table,
            moves: vec![0; rules.state_count()],
        })
    }

    #[inline(never)]
    pub fn between(&mut self, start: Placement, goal: Placement) -> Option<Cost> {
        self.estimate.aim_at(&[goal.cell()]);
        let (rules, table, estimate) = (self.rules, self.table.as_slice(), &self.estimate);
        let (moves, stride) = (self.moves.as_mut_slice(), rules.terrain.row_stride() as u32);
        let steps = |here: Here<'_>| {
            let state = here.state;
            let known = &mut moves[state.index()];
            if *known == 0 {
                *known = legal_moves(rules, state);
            }
            // Which moves gain cannot be predicted, so all are tested with no branch. A blocked one stays in place.
            let gains = |(index, leap): (usize, &Leap)| {
                let next = state.plus(leap.delta * i32::from(*known >> index & 1));
                u16::from(here.would_lower(next, leap.scaled_cost)) << index
            };
            let mut left = table.iter().enumerate().map(gains).fold(0, |all, bit| all | bit);
            let (row, col) = (state.index() as u32 / stride, state.index() as u32 % stride);
            std::iter::from_fn(move || {
                let &Leap { delta, scaled_cost, by } = table.get(left.trailing_zeros() as usize)?;
                left &= left - 1;
                let cell =
                    Cell::at(row.wrapping_add_signed(by.rows) as usize, col.wrapping_add_signed(by.cols) as usize);
                Some(Step { next: state.plus(delta), scaled_cost, cell })
            })
        };
        let (starts, goal) = ([rules.start_at(start)].into_iter(), rules.state(0, goal.cell()));
        self.buckets.search(rules, starts, |state| state == goal, steps, |cell| estimate.from(cell))
    }
}

#[cold]
fn legal_moves(rules: &GridRules, state: State) -> u16 {
    let legal = (0..rules.edges(state).len()).filter(|&edge| rules.can_set_out(state, edge));
    legal.fold(KNOWN, |bits, edge| bits | 1 << edge)
}
