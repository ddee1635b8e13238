//! The same searches with the `pathfinding` crate, as its documentation would have them written.

use pathfinding::prelude::{bfs, bfs_reach};

use crate::board::{Board, Cell};
use crate::contest::WALKER;

/// A cell, and whether the log lies horizontally or how many breaks are used.
pub type State = (Cell, u8);

pub fn distance<I: Iterator<Item = State>>(
    start: State,
    moves: impl Fn(&State) -> I,
    is_goal: impl Fn(&State) -> bool,
) -> Option<usize> {
    bfs(&start, moves, is_goal).map(|path| path.len() - 1)
}

pub fn farthest<I: Iterator<Item = State>>(start: State, moves: impl Fn(&State) -> I) -> State {
    bfs_reach(start, moves).last().unwrap_or(start)
}

fn moved((row, col): Cell, (rows, cols): (isize, isize)) -> Cell {
    (row.wrapping_add_signed(rows), col.wrapping_add_signed(cols))
}

pub fn jumps<const N: usize>(
    board: &Board,
    moves: [(isize, isize); N],
    (cell, _): State,
) -> impl Iterator<Item = State> {
    moves.into_iter().map(move |by| (moved(cell, by), 0)).filter(|&((row, col), _)| board.is_clear(row, col))
}

pub fn log(board: &Board, (middle, horizontal): State) -> impl Iterator<Item = State> {
    let is_clear = move |cell: Cell, by: (isize, isize)| {
        let (row, col) = moved(cell, by);
        board.is_clear(row, col)
    };
    let fits =
        move |&(cell, _): &State| (-1..=1).all(|arm| is_clear(cell, if horizontal == 1 { (0, arm) } else { (arm, 0) }));
    let can_turn = (-1..=1).all(|rows| (-1..=1).all(|cols| is_clear(middle, (rows, cols))));
    let slides = WALKER.into_iter().map(move |by| (moved(middle, by), horizontal)).filter(fits);
    slides.chain(can_turn.then_some((middle, 1 - horizontal)))
}

pub fn breaks(board: &Board, budget: u8, (cell, used): State) -> impl Iterator<Item = State> {
    let cells =
        WALKER.into_iter().map(move |by| moved(cell, by)).filter(|&(row, col)| row < board.rows && col < board.cols);
    cells
        .map(move |(row, col)| ((row, col), used + u8::from(!board.is_clear(row, col))))
        .filter(move |&(_, used)| used <= budget)
}
