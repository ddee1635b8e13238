//! Mirroring and rotating a board.

use crate::puzzle::{Cell, Offset, Size, ThinWall, ThinWalls};

/// One way to mirror or rotate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    LeftRight,
    TopBottom,
    /// A quarter turn, clockwise.
    Turn,
}

/// Which mirror images of a cell are painted together with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    None,
    LeftRight,
    TopBottom,
    BothWays,
    HalfTurn,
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
        match self {
            Self::None => "no mirror",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::BothWays => "four ways",
            Self::HalfTurn => "half turn",
        }
    }

    /// For each mirror image, the flips that make it. The original is last, so that it is painted on top.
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

    /// A thin wall and its mirror images, in reading order.
    pub fn with_mirror_walls(self, size: Size, wall: ThinWall) -> Vec<ThinWall> {
        let image =
            |flips: &&[Flip]| wall.moved(|cell| Some(flips.iter().fold(cell, |cell, flip| flip.cell(size, cell))));
        self.images().iter().filter_map(image).collect::<ThinWalls>().iter().collect()
    }

    /// A cell and its mirror images, in reading order.
    pub fn with_mirror_images(self, size: Size, cell: Cell) -> Vec<Cell> {
        let mut cells: Vec<Cell> =
            self.images().iter().map(|flips| flips.iter().fold(cell, |cell, flip| flip.cell(size, cell))).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
