//! What makes a puzzle sound. Every reader and every edit passes through here.

use super::{Cell, Placement, Puzzle, Role, Tile, limits};

/// Why a puzzle is not sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub subject: Subject,
    pub message: String,
}

/// The part of a puzzle that a flaw is in, so that a reader can point at its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Size,
    Breaks,
    Special,
    End(Role, usize),
}

impl Puzzle {
    pub fn validate(&self) -> Result<(), Flaw> {
        let about = |subject: Subject| move |message: String| Flaw { subject, message };
        self.check_breaks().map_err(about(Subject::Breaks))?;
        self.check_special().map_err(about(Subject::Special))?;
        limits::check_states(self.size(), self.planes_per_floor()).map_err(about(Subject::Size))?;
        for role in Role::BOTH {
            for (index, end) in self.ends(role).iter().enumerate() {
                self.place(role, end.cell(), end.pose()).map_err(about(Subject::End(role, index)))?;
            }
        }
        Ok(())
    }

    /// A start or goal at `cell`, or the reason why it cannot be there.
    pub fn place(&self, role: Role, cell: Cell, pose: usize) -> Result<Placement, String> {
        let size = self.size();
        if !size.contains(cell) {
            let (cell, last) = (size.name(cell), size.name(size.last_cell()));
            return Err(format!("the {role} at {cell} is off the board, which runs from (0,0) to {last}"));
        }
        let placement = Placement::new(cell, pose);
        let shape = &self.piece.poses[pose].cells;
        for &offset in shape {
            let problem = match size.step(cell, offset) {
                None => "sticks out over the edge of the board".to_owned(),
                Some(under) if self.bears(role, under) => continue,
                Some(under) if shape.len() == 1 => format!("is on a {}", self.board.tile(under)),
                Some(under) => format!("lies on the {} at {under}", self.board.tile(under)),
            };
            return Err(format!("the {role} at {} {problem}", self.describe(placement)));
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

    fn check_breaks(&self) -> Result<(), String> {
        if self.breaks == 0 {
            Ok(())
        } else if !self.piece.covers_one_cell() {
            let name = &self.piece.name;
            Err(format!(
                "wall breaks need a piece of one cell: a broken wall stays, so the {name} would pay for it again at \
                 every move"
            ))
        } else if self.board.kinds().has_locks() {
            Err("wall breaks do not go with keys and doors: going back for a key would pay for a broken wall again"
                .to_owned())
        } else {
            Ok(())
        }
    }

    fn check_special(&self) -> Result<(), String> {
        match &self.special {
            Some(special) if !special.piece.is_simple() => Err(format!(
                "special moves come from a piece of one cell and one pose, which the {} is not",
                special.piece.name
            )),
            _ => Ok(()),
        }
    }
}

impl std::fmt::Display for Flaw {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.message)
    }
}
