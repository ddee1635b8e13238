//! What makes a puzzle sound. Every reader and every edit passes through here.

use super::{Cell, Placement, Puzzle, Role, Size, Tile, limits};

/// Why a puzzle is not sound.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error(
        "wall breaks need a piece of one cell: a broken wall stays, so the {0} would pay for it again at every move"
    )]
    BreaksWithLargePiece(String),
    #[error("wall breaks do not go with keys and doors: going back for a key would pay for a broken wall again")]
    BreaksWithLocks,
    #[error("special moves come from a piece of one cell and one pose, which the {0} is not")]
    SpecialNotSimple(String),
    #[error(transparent)]
    TooLarge(#[from] limits::Breach),
    /// A start or goal cannot have its anchor at `cell`. `place` is its placement in words.
    #[error("the {role} at {place} {obstacle}")]
    Misplaced { role: Role, cell: Cell, place: String, obstacle: Obstacle },
}

/// What keeps a start or goal from its place.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Obstacle {
    #[display("is off the board, which runs from (0,0) to {}", _0.name(_0.last_cell()))]
    OffBoard(Size),
    #[display("sticks out over the edge of the board")]
    Edge,
    #[display("is on a {_0}")]
    UnderAnchor(Tile),
    #[display("lies on the {_0} at {_1}")]
    UnderFootprint(Tile, Cell),
}

impl Puzzle {
    pub fn validate(&self) -> Result<(), Flaw> {
        if self.breaks > 0 && !self.piece.covers_one_cell() {
            return Err(Flaw::BreaksWithLargePiece(self.piece.name.clone()));
        }
        if self.breaks > 0 && self.board.kinds().has_locks() {
            return Err(Flaw::BreaksWithLocks);
        }
        if let Some(special) = self.special.as_ref().filter(|special| !special.piece.is_simple()) {
            return Err(Flaw::SpecialNotSimple(special.piece.name.clone()));
        }
        limits::check_states(self.size(), self.planes_per_floor())?;
        for role in Role::BOTH {
            for end in self.ends(role) {
                self.place(role, end.cell(), end.pose())?;
            }
        }
        Ok(())
    }

    /// A start or goal at `cell`, or the reason why it cannot be there.
    pub fn place(&self, role: Role, cell: Cell, pose: usize) -> Result<Placement, Flaw> {
        let size = self.size();
        if !size.contains(cell) {
            return Err(Flaw::Misplaced { role, cell, place: size.name(cell), obstacle: Obstacle::OffBoard(size) });
        }
        let placement = Placement::new(cell, pose);
        let shape = &self.piece.poses[pose].cells;
        for &offset in shape {
            let obstacle = match size.step(cell, offset) {
                None => Obstacle::Edge,
                Some(under) if self.bears(role, under) => continue,
                Some(under) if shape.len() == 1 => Obstacle::UnderAnchor(self.board.tile(under)),
                Some(under) => Obstacle::UnderFootprint(self.board.tile(under), under),
            };
            return Err(Flaw::Misplaced { role, cell, place: self.describe(placement), obstacle });
        }
        Ok(placement)
    }

    /// Whether a start or goal may be at `placement`.
    pub fn fits(&self, role: Role, placement: Placement) -> bool {
        let mut cells = self.piece.poses[placement.pose()].cells.iter();
        cells.all(|&offset| self.size().step(placement.cell(), offset).is_some_and(|under| self.bears(role, under)))
    }

    /// Whether a start or goal may cover `cell`. A goal may be on a door; a start has no key yet.
    pub fn bears(&self, role: Role, cell: Cell) -> bool {
        let tile = self.board.tile(cell);
        tile != Tile::WALL && (role == Role::Goal || !tile.is_door())
    }

    fn planes_per_floor(&self) -> u128 {
        let key_sets = 1_u128 << self.board.kinds().keys().letters().count();
        let budgets = (self.breaks as u128 + 1).saturating_mul(self.special_budget() as u128 + 1);
        budgets.saturating_mul(key_sets * self.piece.poses.len() as u128)
    }
}
