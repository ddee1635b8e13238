//! Positions on a board, and the steps between them.

use std::fmt;

use derive_more::{Add, Display, Neg};

/// A position on a board, counted from 0 at the top left of floor 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("({row},{col})")]
pub struct Cell {
    pub floor: usize,
    pub row: usize,
    pub col: usize,
}

impl Cell {
    /// A cell of floor 0.
    pub const fn at(row: usize, col: usize) -> Self {
        Self { floor: 0, row, col }
    }

    /// The same row and column of another floor.
    pub const fn on(self, floor: usize) -> Self {
        Self { floor, ..self }
    }

    /// The step that leads from here to `other`. Floors are ignored.
    pub fn offset_to(self, other: Self) -> Offset {
        Offset::new(other.row as i32 - self.row as i32, other.col as i32 - self.col as i32)
    }

    /// The cells of a straight line to `end`, both ends included. Each shares a side with the
    /// one before it, so that not even a diagonal move can pass through a wall that is drawn along the line.
    pub fn line_to(self, end: Self) -> Vec<Self> {
        let (rows, cols) = (self.row.abs_diff(end.row), self.col.abs_diff(end.col));
        let toward = |from: usize, to: usize, by: usize| if to > from { from + by } else { from - by };
        let (mut down, mut across) = (0, 0);
        let mut line = vec![self];
        while (down, across) != (rows, cols) {
            if (2 * across + 1) * rows < (2 * down + 1) * cols {
                across += 1;
            } else {
                down += 1;
            }
            line.push(Self::at(toward(self.row, end.row, down), toward(self.col, end.col, across)).on(self.floor));
        }
        line
    }
}

/// A step: a number of rows down, and a number of columns to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Add, Neg, Display)]
#[display("({rows},{cols})")]
pub struct Offset {
    pub rows: i32,
    pub cols: i32,
}

impl Offset {
    pub const ZERO: Self = Self::new(0, 0);
    /// Up, down, left and right.
    pub const SIDES: [Self; 4] = [Self::new(-1, 0), Self::new(1, 0), Self::new(0, -1), Self::new(0, 1)];

    pub const fn new(rows: i32, cols: i32) -> Self {
        Self { rows, cols }
    }

    /// This step, made `count` times.
    pub const fn times(self, count: usize) -> Self {
        Self::new(self.rows * count as i32, self.cols * count as i32)
    }

    /// How many rows or columns it crosses, whichever is more.
    pub fn reach(self) -> usize {
        self.rows.unsigned_abs().max(self.cols.unsigned_abs()) as usize
    }
}

/// How large a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub floors: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    /// The size of a board with one floor.
    pub const fn flat(rows: usize, cols: usize) -> Self {
        Self { floors: 1, rows, cols }
    }

    pub fn cell_count(self) -> usize {
        self.floors * self.rows * self.cols
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.floor < self.floors && cell.row < self.rows && cell.col < self.cols
    }

    /// The outermost cells of every floor, in reading order.
    pub fn border(self) -> impl Iterator<Item = Cell> {
        (0..self.floors * self.rows).flat_map(move |index| {
            let (floor, row) = (index / self.rows, index % self.rows);
            let gap = if row == 0 || row + 1 == self.rows { 1 } else { (self.cols - 1).max(1) };
            (0..self.cols).step_by(gap).map(move |col| Cell { floor, row, col })
        })
    }

    pub fn is_on_border(self, cell: Cell) -> bool {
        cell.row == 0 || cell.col == 0 || cell.row + 1 == self.rows || cell.col + 1 == self.cols
    }

    /// The cell that `offset` leads to from `cell`, unless it is off the board.
    pub fn step(self, cell: Cell, offset: Offset) -> Option<Cell> {
        let row = cell.row.checked_add_signed(offset.rows as isize)?;
        let col = cell.col.checked_add_signed(offset.cols as isize)?;
        let next = Cell { row, col, ..cell };
        self.contains(next).then_some(next)
    }

    /// The cell of the board that is nearest to where `offset` leads from `cell`.
    pub fn step_within(self, cell: Cell, offset: Offset) -> Cell {
        Cell {
            floor: cell.floor.min(self.floors - 1),
            row: cell.row.saturating_add_signed(offset.rows as isize).min(self.rows - 1),
            col: cell.col.saturating_add_signed(offset.cols as isize).min(self.cols - 1),
        }
    }

    /// The bottom right cell of the last floor.
    pub fn last_cell(self) -> Cell {
        Cell::at(self.rows - 1, self.cols - 1).on(self.floors - 1)
    }

    /// How many cells come before `cell` in reading order.
    pub fn index(self, cell: Cell) -> usize {
        (cell.floor * self.rows + cell.row) * self.cols + cell.col
    }

    /// The cell that comes `index`th in reading order.
    pub fn nth_cell(self, index: usize) -> Cell {
        Cell::at(index / self.cols % self.rows, index % self.cols).on(index / self.cols / self.rows)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count()).map(move |index| self.nth_cell(index))
    }

    /// A cell in words, with its floor where there are several.
    pub fn name(self, cell: Cell) -> String {
        if self.floors > 1 || cell.floor > 0 { format!("{cell} on floor {}", cell.floor) } else { cell.to_string() }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}×{}", self.rows, self.cols)?;
        if self.floors > 1 { write!(out, ", {} floors", self.floors) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_no_gaps_in_any_direction() {
        let from = Cell::at(3, 3);
        for to in Size::flat(9, 9).cells() {
            let line = from.line_to(to);
            assert_eq!((line[0], line[line.len() - 1]), (from, to));
            assert!(line.windows(2).all(|pair| Offset::SIDES.contains(&pair[0].offset_to(pair[1]))));
        }
    }
}
