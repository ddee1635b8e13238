//! What the command line may change about a puzzle as it is read.

use std::str::FromStr;
use std::sync::Arc;

use super::Format;
use crate::puzzle::{Cell, Piece, Puzzle, Role, without_repeats};

/// How to read a puzzle, where that is not left to the file.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub format: Option<Format>,
    pub piece: Option<Arc<Piece>>,
    pub starts: Vec<Spot>,
    pub goals: Vec<Spot>,
}

/// A start or goal as it is typed: `R,C[,POSE][@FLOOR]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub cell: Cell,
    pub pose: Option<String>,
}

impl FromStr for Spot {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (place, floor) = text.rsplit_once('@').unwrap_or((text, "0"));
        let mut parts = place.splitn(3, ',').map(str::trim);
        let number = |part: Option<&str>| part?.trim().parse::<usize>().ok();
        match (number(parts.next()), number(parts.next()), number(Some(floor))) {
            (Some(row), Some(col), Some(floor)) => {
                Ok(Self { cell: Cell { floor, row, col }, pose: parts.next().map(str::to_owned) })
            }
            _ => {
                Err("write ROW,COLUMN, counted from 0, as in `2,3`, `2,3,vertical` or, on floor 1, `2,3@1`".to_owned())
            }
        }
    }
}

impl Overrides {
    /// Whether they make the puzzle differ from its file.
    pub fn change_puzzle(&self) -> bool {
        self.piece.is_some() || !self.starts.is_empty() || !self.goals.is_empty()
    }

    pub fn apply(&self, mut puzzle: Puzzle) -> Result<Puzzle, String> {
        if !self.change_puzzle() {
            return Ok(puzzle);
        }
        if let Some(piece) = &self.piece {
            puzzle.set_piece(Arc::clone(piece));
        }
        for (role, spots) in
            Role::BOTH.into_iter().zip([&self.starts, &self.goals]).filter(|(_, spots)| !spots.is_empty())
        {
            let place = |spot: &Spot| {
                let pose = spot.pose.as_deref().map_or(Ok(0), |name| puzzle.piece.pose_named(name))?;
                puzzle.place(role, spot.cell, pose)
            };
            let ends = spots
                .iter()
                .map(place)
                .collect::<Result<_, String>>()
                .map_err(|cause| format!("with --{role}, {cause}"))?;
            *puzzle.ends_mut(role) = without_repeats(ends);
        }
        puzzle.validate().map_err(|flaw| format!("with the {} as the piece, {}", puzzle.piece.name, flaw.message))?;
        Ok(puzzle)
    }
}
