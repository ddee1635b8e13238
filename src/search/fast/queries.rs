//! Many searches of one board, by A*. Which moves a state has is worked out once, for them all.

use super::buckets::{Buckets, Here, Step};
use crate::puzzle::{Cell, Cost, Offset, Placement, Tile};
use crate::search::rules::Estimate;
use crate::search::{Space, State};

/// Set in a state's moves once they are known.
const KNOWN: u16 = 1 << 15;

pub struct Queries<'a> {
    space: &'a Space,
    buckets: Buckets,
    estimate: Estimate,
    table: Vec<Leap>,
    /// By state, a bit for each move of the table that can be made.
    moves: Vec<u16>,
}

struct Leap {
    delta: i32,
    price: u64,
    by: Offset,
}

impl<'a> Queries<'a> {
    /// A state must be only a cell, and all cells cost alike, as on a map.
    pub(super) fn new(space: &'a Space) -> Option<Self> {
        let is_map = space.planes().count() == 1 && !space.puzzle().board.kinds().has_ground();
        let buckets = (is_map && space.most_moves() < KNOWN.ilog2() as usize).then(|| Buckets::new(space))??;
        let floor = space.prices().of_tile(Tile::FLOOR);
        let moves = space.compiled[0].iter().zip(&space.edges[0]);
        let table =
            moves.map(|(step, edge)| Leap { delta: step.delta, price: step.price * floor, by: edge.by }).collect();
        Some(Self {
            space,
            buckets,
            estimate: Estimate::new(&space.edges, space.prices(), false),
            table,
            moves: vec![0; space.state_count()],
        })
    }

    #[inline(never)]
    pub fn between(&mut self, start: Placement, goal: Placement) -> Option<Cost> {
        self.estimate.aim_at(&[goal.cell()]);
        let (space, table, estimate) = (self.space, self.table.as_slice(), &self.estimate);
        let (moves, stride) = (self.moves.as_mut_slice(), space.terrain.row_stride() as u32);
        let steps = |here: Here<'_>| {
            let state = here.state;
            let known = &mut moves[state.index()];
            if *known == 0 {
                *known = legal_moves(space, state);
            }
            // Which moves gain cannot be predicted, so all are tested with no branch. A blocked one stays in place.
            let gains = |(index, leap): (usize, &Leap)| {
                let next = state.plus(leap.delta * i32::from(*known >> index & 1));
                u16::from(here.would_lower(next, leap.price)) << index
            };
            let mut left = table.iter().enumerate().map(gains).fold(0, |all, bit| all | bit);
            let (row, col) = (state.index() as u32 / stride, state.index() as u32 % stride);
            std::iter::from_fn(move || {
                let &Leap { delta, price, by } = table.get(left.trailing_zeros() as usize)?;
                left &= left - 1;
                let cell =
                    Cell::at(row.wrapping_add_signed(by.rows) as usize, col.wrapping_add_signed(by.cols) as usize);
                Some(Step { next: state.plus(delta), price, cell })
            })
        };
        let (starts, goal) = ([space.start_at(start)].into_iter(), space.state(0, goal.cell()));
        self.buckets.search(space, starts, |state| state == goal, steps, |cell| estimate.from(cell))
    }
}

#[cold]
fn legal_moves(space: &Space, state: State) -> u16 {
    let legal = (0..space.edges(state).len()).filter(|&edge| space.can_set_out(state, edge));
    legal.fold(KNOWN, |bits, edge| bits | 1 << edge)
}
