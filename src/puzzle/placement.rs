//! Where a piece lies on the board, as a start or as a goal.

use super::{Cell, Tile};

/// The cell of a piece's anchor, and its pose. It takes only 8 bytes, because a puzzle may have millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement([u16; 4]);

impl Placement {
    /// A number that is too large becomes `u16::MAX`, which is outside every board.
    pub fn new(cell: Cell, pose: usize) -> Self {
        Self([cell.floor, cell.row, cell.col, pose].map(|number| u16::try_from(number).unwrap_or(u16::MAX)))
    }

    pub fn cell(self) -> Cell {
        Cell::at(self.0[1].into(), self.0[2].into()).on(self.0[0].into())
    }

    pub fn pose(self) -> usize {
        self.0[3].into()
    }
}

/// Whether a placement is a start or a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}", self.name())]
pub enum Role {
    Start,
    Goal,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    /// A goal may be on a door. A start may not, because the piece has no key yet.
    pub fn may_be_on(self, tile: Tile) -> bool {
        tile != Tile::WALL && (self == Self::Goal || !tile.is_door())
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
        }
    }
}

/// The placements in their order, each only once.
pub fn without_repeats(mut placements: Vec<Placement>) -> Vec<Placement> {
    // A strictly increasing list has no repeats, and that is much faster to test.
    if !placements.is_sorted_by(|a, b| a < b) {
        let mut seen = std::collections::HashSet::new();
        placements.retain(|&placement| seen.insert(placement));
    }
    placements
}
