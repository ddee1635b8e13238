//! One board on show. The layout and the mouse hold it without knowing which states it stands for.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::puzzle::{Cell, Puzzle};
use crate::rules::grid::{Plane, Planes};

/// It shows one plane, or all the planes of one floor merged. [`super::boards::Boards`] makes it and draws it.
#[derive(Clone, Debug)]
pub struct BoardView {
    /// Which of the sides it belongs to.
    pub side: usize,
    pub(super) planes: Range<usize>,
    pub(super) first: Plane,
    /// The poses whose starts and goals are shown on another board.
    pub(super) poses_elsewhere: BTreeSet<usize>,
}

impl BoardView {
    /// Whether one of its cells stands for several states.
    pub fn is_merged(&self) -> bool {
        self.planes.len() > 1
    }

    pub fn floor(&self) -> usize {
        self.first.floor
    }

    /// The plane that it shows, unless it is merged.
    pub fn plane(&self) -> Option<Plane> {
        if self.is_merged() { None } else { Some(self.first) }
    }

    /// The state that a click on `cell` means: the cell on its floor, and its plane unless the board is merged.
    /// It is `None` if `puzzle` has been edited since this board was drawn, and no longer has that state.
    pub fn clicked(&self, puzzle: &Puzzle, cell: Cell) -> Option<(Cell, Option<Plane>)> {
        let planes = Planes::of(puzzle);
        if self.planes.end > planes.count() {
            return None;
        }
        let plane = planes.get(self.planes.start);
        let cell = cell.on(plane.floor);
        puzzle.size().contains(cell).then_some((cell, self.plane().and(Some(plane))))
    }
}
