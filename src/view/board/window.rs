//! The part of a board that is in sight, and the looks of its cells.

use std::collections::HashSet;

use crate::puzzle::{Cell, Offset};
use crate::view::{ArrowKind, Look};

/// A rectangle of blocks. Each block is `scale` × `scale` cells, so at scale 1 a block is a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub cols: usize,
    pub scale: usize,
}

impl Window {
    /// The row and column of every block, in reading order.
    pub fn blocks(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| (row, col)))
    }

    /// The row and column of the block that holds `cell`, if it is in the window.
    pub fn block_of(self, cell: Cell) -> Option<(usize, usize)> {
        let (row, col) = (cell.row.checked_sub(self.top)? / self.scale, cell.col.checked_sub(self.left)? / self.scale);
        (row < self.rows && col < self.cols).then_some((row, col))
    }

    /// The top left cell of a block.
    pub fn cell_of(self, row: usize, col: usize) -> Cell {
        Cell::at(self.top + row * self.scale, self.left + col * self.scale)
    }
}

/// An arrow from one block of a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    pub from: (usize, usize),
    pub by: Offset,
    pub kind: ArrowKind,
}

impl Arrow {
    fn shifted(self, by: Offset) -> Self {
        let (row, col) = self.from;
        Self { from: (row.wrapping_add_signed(by.rows as isize), col.wrapping_add_signed(by.cols as isize)), ..self }
    }
}

/// What is to be drawn in a window.
#[derive(Clone, Debug, Default)]
pub struct BoardCells {
    /// The look of every block, in reading order.
    pub looks: Vec<Look>,
    pub arrows: Vec<Arrow>,
    /// Whether the board has any, in the window or not.
    pub has_thin_walls: bool,
}

impl BoardCells {
    pub(super) fn push(&mut self, from: (usize, usize), look: Look, arrows: Vec<(Offset, ArrowKind)>) {
        self.looks.push(look);
        self.arrows.extend(arrows.into_iter().map(|(by, kind)| Arrow { from, by, kind }));
    }

    /// Joins the short arrows of a straight ride or slide into one long arrow.
    pub(super) fn join_arrows(&mut self, window: Window) {
        let all: HashSet<Arrow> = self.arrows.iter().copied().collect();
        let continues_another = |arrow: Arrow| {
            all.contains(&arrow)
                && arrow.by.reach() == 1
                && self.looks[arrow.from.0 * window.cols + arrow.from.1].is_passed
                && all.contains(&arrow.shifted(-arrow.by))
        };
        self.arrows.retain(|&arrow| !continues_another(arrow));
        for arrow in &mut self.arrows {
            let more = (1..).take_while(|&steps| continues_another(arrow.shifted(arrow.by.times(steps)))).count();
            arrow.by = arrow.by.times(1 + more);
        }
    }
}
