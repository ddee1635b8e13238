//! Mirroring and turning, and rectangles of cells.

use super::{Cell, Offset, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    LeftRight,
    TopBottom,
    /// A quarter turn, clockwise.
    Turn,
}

/// Which other cells a stroke paints too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    None,
    LeftRight,
    TopBottom,
    BothWays,
    HalfTurn,
}

/// A rectangle on one floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub corner: Cell,
    pub size: Size,
}

impl Flip {
    pub const fn offset(self, Offset { rows, cols }: Offset) -> Offset {
        match self {
            Self::LeftRight => Offset::new(rows, -cols),
            Self::TopBottom => Offset::new(-rows, cols),
            Self::Turn => Offset::new(cols, -rows),
        }
    }

    /// Where a cell of a board of this size goes.
    pub const fn cell(self, size: Size, cell: Cell) -> Cell {
        match self {
            Self::LeftRight => Cell { col: size.cols - 1 - cell.col, ..cell },
            Self::TopBottom => Cell { row: size.rows - 1 - cell.row, ..cell },
            Self::Turn => Cell { row: cell.col, col: size.rows - 1 - cell.row, ..cell },
        }
    }

    pub const fn size(self, size: Size) -> Size {
        if matches!(self, Self::Turn) { Size { rows: size.cols, cols: size.rows, ..size } } else { size }
    }
}

impl Symmetry {
    pub const ALL: [Self; 5] = [Self::None, Self::LeftRight, Self::TopBottom, Self::BothWays, Self::HalfTurn];

    pub const fn name(self) -> &'static str {
        ["no mirror", "left-right", "top-bottom", "four ways", "half turn"][self as usize]
    }

    /// Each image of a stroke, as the flips that make it. The stroke itself is last, so that it lies on top.
    pub const fn images(self) -> &'static [&'static [Flip]] {
        use Flip::{LeftRight, TopBottom};
        match self {
            Self::None => &[&[]],
            Self::LeftRight => &[&[LeftRight], &[]],
            Self::TopBottom => &[&[TopBottom], &[]],
            Self::BothWays => &[&[LeftRight, TopBottom], &[LeftRight], &[TopBottom], &[]],
            Self::HalfTurn => &[&[LeftRight, TopBottom], &[]],
        }
    }

    /// A cell and its images, in reading order.
    pub fn orbit(self, size: Size, cell: Cell) -> Vec<Cell> {
        let mut cells: Vec<Cell> =
            self.images().iter().map(|flips| flips.iter().fold(cell, |cell, flip| flip.cell(size, cell))).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

impl Area {
    /// The least that holds both cells, on the floor of the second.
    pub fn between(one: Cell, other: Cell) -> Self {
        let corner = Cell { row: one.row.min(other.row), col: one.col.min(other.col), ..other };
        Self { corner, size: Size::flat(one.row.abs_diff(other.row) + 1, one.col.abs_diff(other.col) + 1) }
    }

    /// All of one floor.
    pub const fn whole(size: Size, floor: usize) -> Self {
        Self { corner: Cell::at(0, 0).on(floor), size: Size::flat(size.rows, size.cols) }
    }

    /// Where `cell` is from its corner, if it holds that.
    pub fn within(self, cell: Cell) -> Option<Cell> {
        let own = Cell::at(cell.row.checked_sub(self.corner.row)?, cell.col.checked_sub(self.corner.col)?);
        Some(own).filter(|&own| cell.floor == self.corner.floor && self.size.contains(own))
    }

    /// The cell of the board that is its `own`.
    pub const fn place(self, own: Cell) -> Cell {
        Cell { row: self.corner.row + own.row, col: self.corner.col + own.col, ..self.corner }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(move |own| self.place(own))
    }

    pub fn outline(self) -> impl Iterator<Item = Cell> {
        self.size.border().map(move |own| self.place(own))
    }

    pub fn fits_in(self, size: Size) -> bool {
        size.contains(self.place(self.size.last_cell()))
    }
}
