//! Rectangles of cells.

use super::geometry::{Cell, Size};

/// A rectangle on one floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub corner: Cell,
    pub size: Size,
}

impl Area {
    /// The smallest area that holds both cells, on the floor of the second.
    pub fn between(one: Cell, other: Cell) -> Self {
        let corner = Cell { row: one.row.min(other.row), col: one.col.min(other.col), ..other };
        Self { corner, size: Size::flat(one.row.abs_diff(other.row) + 1, one.col.abs_diff(other.col) + 1) }
    }

    /// All of one floor.
    pub const fn whole(size: Size, floor: usize) -> Self {
        Self { corner: Cell::at(0, 0).on(floor), size: Size::flat(size.rows, size.cols) }
    }

    /// The position of `cell` counted from the area's corner, or `None` if it is outside.
    pub fn within(self, cell: Cell) -> Option<Cell> {
        let position = Cell::at(cell.row.checked_sub(self.corner.row)?, cell.col.checked_sub(self.corner.col)?);
        (cell.floor == self.corner.floor && self.size.contains(position)).then_some(position)
    }

    /// The opposite of [`Self::within`]: the cell of the board at this position in the area.
    pub const fn place(self, position: Cell) -> Cell {
        Cell { row: self.corner.row + position.row, col: self.corner.col + position.col, ..self.corner }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(move |position| self.place(position))
    }

    pub fn outline(self) -> impl Iterator<Item = Cell> {
        self.size.border().map(move |position| self.place(position))
    }

    pub fn fits_in(self, size: Size) -> bool {
        size.contains(self.place(self.size.last_cell()))
    }
}
