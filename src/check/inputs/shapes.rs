//! The boards on which a wasteful program does worst, at any size.

use std::sync::Arc;

use super::Maker;
use crate::format::Judge;
use crate::format::judge::{End, Promise};
use crate::generate::BoardKind;
use crate::puzzle::{Board, Cell, Nature, Placement, Portal, Puzzle, Role, Size, Tile, ends};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The most paths.
    Open,
    /// The widest frontier: every cell but the last is a start.
    Starts,
    /// Every cell but the ends is this ground.
    Full(Tile),
    /// The longest path.
    Corridor,
    /// The most states, since the goal is far behind walls.
    Triangle,
    Scattered,
    /// One thin way through solid wall, so that even a slow program is given the largest board.
    Sealed,
    /// No way but through wall, which gives the greatest cost.
    Solid,
}

impl Shape {
    pub fn all(judge: &Judge) -> Vec<Self> {
        let ground = |is_wanted: fn(Nature) -> bool| {
            judge.legend.cells().find(|entry| is_wanted(entry.sense.ground.nature)).map(|entry| Self::Full(entry.tile))
        };
        let grounds = [
            ground(|nature| matches!(nature, Nature::Portal(Portal::Step | Portal::Free))),
            ground(|nature| nature == Nature::Fire),
        ];
        let drawn = [Self::Corridor, Self::Triangle, Self::Scattered, Self::Sealed, Self::Solid]
            .into_iter()
            .filter(|_| judge.has_board());
        let starts = matches!(judge.end(Role::Start), End::Any | End::Many).then_some(Self::Starts);
        [Self::Open].into_iter().chain(starts).chain(grounds.into_iter().flatten()).chain(drawn).collect()
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Open => "an open board",
            Self::Starts => "a board that is all starts but for one cell",
            Self::Full(_) => "a board that is full of one symbol",
            Self::Corridor => "a winding corridor",
            Self::Triangle => "a board whose far half is wall",
            Self::Scattered => "a board with scattered walls",
            Self::Sealed => "a board that is nearly all wall",
            Self::Solid => "a board that is wall but for its ends",
        }
    }

    /// What makes a program slow on it, though not on the shapes before it.
    pub const fn suspicion(self) -> &'static str {
        match self {
            Self::Open => {
                "a state is queued many times, or `visited` or the queue is a list that is searched or copied"
            }
            Self::Starts => {
                "taking from the front of the queue is slow, as `pop(0)` on a list is; or there is one search for each start"
            }
            Self::Full(_) => "every cell with that symbol is gone through again from each of them",
            Self::Corridor => "the whole board is scanned again for each step, or the path is copied at each",
            Self::Triangle => {
                "a state is queued many times, since the mark that is tested is not the one that is set; or there is one search for each wall"
            }
            Self::Scattered | Self::Sealed | Self::Solid => {
                "there is one search for each wall, or a state is queued again whenever it is reached"
            }
        }
    }

    pub fn case(self, maker: &mut Maker, size: Size) -> Option<Puzzle> {
        let judge = maker.judge;
        // More than enough to walk straight through would only multiply the states.
        let budget = judge.most_budget(size).min(size.rows + size.cols).max(*judge.budget.start());
        if self == Self::Scattered {
            return (0..4)
                .filter_map(|_| maker.case(BoardKind::Scatter, size, 15, budget))
                .find(|case| judge.has_path(case));
        }
        let wall =
            judge.legend.of_tile(Tile::WALL).or(judge.legend.floors().max_by_key(|entry| entry.sense.ground.cost));
        let wall = wall.map_or(Tile::WALL, |entry| entry.tile);
        let has_edge = judge.end(Role::Goal) == End::Edge;
        let margin = usize::from(has_edge || judge.promises.contains(&Promise::Walled));
        let (rows, cols) = (size.rows.checked_sub(2 * margin)?, size.cols.checked_sub(2 * margin)?);
        let tile = |cell: Cell| {
            let (row, col) = (cell.row.wrapping_sub(margin), cell.col.wrapping_sub(margin));
            let is_open = match self {
                _ if row >= rows || col >= cols => has_edge && row == rows && cell.col + 1 == margin + cols,
                Self::Full(tile) if row + col > 1 && row + col + 2 < rows + cols => return tile,
                Self::Corridor => row % 2 == 0 || col == if row % 4 == 1 { cols - 1 } else { 0 },
                Self::Triangle => row * cols + col * rows < (rows - 1) * cols,
                Self::Sealed => row == 0 || col + 1 == cols,
                Self::Solid => row + col == 0 || row + col + 2 == rows + cols,
                _ => true,
            };
            if is_open { judge.floor() } else { wall }
        };
        let mut case = Puzzle {
            board: Board::from_tiles(size, &size.cells().map(tile).collect::<Vec<_>>()),
            ..judge.blank(size, budget)
        };
        let last = Cell::at(margin + rows.checked_sub(1)?, margin + cols.checked_sub(1)?).on(size.floors - 1);
        let open = Puzzle { board: Board::open(size), ..case.clone() };
        let nearest = |mut cells: Box<dyn Iterator<Item = Cell> + '_>| {
            cells.find(|&cell| ends::fits(&open, Role::Goal, Placement::new(cell, 0)))
        };
        let ends = [
            nearest(Box::new(size.cells().skip(margin * (size.cols + 1))))?,
            nearest(Box::new((0..=size.index(last)).rev().map(|index| size.nth_cell(index))))?,
        ];
        for (role, cell) in Role::BOTH
            .into_iter()
            .zip(ends)
            .filter(|&(role, _)| judge.end(role).is_drawn() || judge.end(role) == End::Given)
        {
            *case.ends_mut(role) = vec![Placement::new(cell, 0)];
        }
        if self == Self::Starts {
            case.starts = Arc::new(
                size.cells()
                    .filter(|&cell| cell != last && tile(cell) != wall)
                    .map(|cell| Placement::new(cell, 0))
                    .collect(),
            );
        }
        judge.make_room(&mut case);
        judge.impose(&mut case, budget);
        Some(case).filter(|case| judge.could_give(case))
    }
}
