//! Many searches of one board, by A*. Which moves a state has is worked out once, for them all.

use super::buckets::{Buckets, Step};
use crate::puzzle::{Cell, Cost, Placement};
use crate::search::rules::Estimate;
use crate::search::{Space, State};

/// Set in a state's moves once they are known.
const KNOWN: u16 = 1 << 15;

pub struct Queries<'a> {
    space: &'a Space,
    buckets: Buckets,
    estimate: Estimate,
    /// By state, a bit for each move that can be made.
    moves: Vec<u16>,
}

impl<'a> Queries<'a> {
    /// A move must add a constant to a state's number, as it does not where it may take a key or break a wall.
    pub(super) fn new(space: &'a Space) -> Option<Self> {
        let suits = space.most_moves() < KNOWN.ilog2() as usize && !space.has_locks() && space.puzzle().breaks == 0;
        let buckets = suits.then(|| Buckets::new(space))??;
        Some(Self { space, buckets, estimate: Estimate::new(space), moves: vec![0; space.state_count()] })
    }

    pub fn between(&mut self, start: Placement, goal: Placement) -> Option<Cost> {
        self.estimate.aim_at(&[goal.cell()]);
        let Self { space, buckets, estimate, moves } = self;
        let goals: Vec<State> = space.states_at(goal).collect();
        let steps = |state: State| {
            let known = &mut moves[state.index()];
            if *known == 0 {
                let legal = (0..space.edges(state).len()).filter(|&edge| space.attempt(state, edge).is_ok());
                *known = legal.fold(KNOWN, |bits, edge| bits | 1 << edge);
            }
            let (at, mut left) = (space.placement(state), *known ^ KNOWN);
            let (edges, compiled, cell) = (&space.edges[at.pose()], &space.compiled[at.pose()], at.cell());
            let space = &**space;
            std::iter::from_fn(move || {
                let index = (left != 0).then(|| left.trailing_zeros() as usize)?;
                left &= left - 1;
                let edge = &edges[index];
                let moved = |from: usize, by: i32| from.wrapping_add_signed(by as isize);
                let cell = Cell::at(moved(cell.row, edge.by.rows), moved(cell.col, edge.by.cols))
                    .on(moved(cell.floor, edge.floors()));
                Some(Step { next: state.plus(compiled[index].delta), price: space.price(state, index), cell })
            })
        };
        let starts = [space.start_at(start)].into_iter();
        buckets.search(space, starts, |state| goals.contains(&state), steps, |cell| estimate.from(cell))
    }
}
