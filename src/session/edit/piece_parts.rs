//! Edits to a piece's shape: the cells of each pose, and the turns between poses.

use super::EditError;
use crate::format::pieces;
use crate::puzzle::{Flaw, Flip, Move, Offset, Piece, Pose, limits};

/// A part of a piece that can be drawn on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PiecePart {
    Pose(usize),
    /// The move with this index, which changes the pose.
    Turn(usize),
}

impl PiecePart {
    pub fn all(piece: &Piece) -> Vec<Self> {
        let turns = (0..piece.moves.len()).filter(|&index| piece.moves[index].to.is_some());
        (0..piece.poses.len()).map(Self::Pose).chain(turns.map(Self::Turn)).collect()
    }

    /// The poses before and after a turn. For a pose, both are that pose.
    pub fn poses(self, piece: &Piece) -> [usize; 2] {
        match self {
            Self::Pose(pose) => [pose; 2],
            Self::Turn(index) => [piece.moves[index].from, piece.moves[index].to].map(Option::unwrap_or_default),
        }
    }

    /// The piece with one cell of this part switched on or off.
    pub fn toggled(self, piece: &Piece, cell: Offset) -> Result<Piece, EditError> {
        let mut piece = editable_copy(piece);
        if cell == Offset::ZERO {
            return Err(EditError::Anchor);
        }
        let cells = match self {
            Self::Pose(pose) => &mut piece.poses[pose].cells,
            Self::Turn(index) => &mut piece.moves[index].clear,
        };
        match cells.binary_search(&cell) {
            Ok(index) => drop(cells.remove(index)),
            Err(index) => cells.insert(index, cell),
        }
        limits::check_count(cells.len(), limits::SHAPE, "cells in a shape").map_err(Flaw::from)?;
        Ok(piece)
    }

    /// Adds the pose that is a quarter turn after this one, with a turn to it and a turn back. Returns the piece and
    /// the pose's index.
    pub fn with_next_pose(self, piece: &Piece) -> Result<(Piece, usize), EditError> {
        let [_, from] = self.poses(piece);
        let mut piece = editable_copy(piece);
        let mut cells: Vec<Offset> = piece.poses[from].cells.iter().map(|&cell| Flip::Turn.offset(cell)).collect();
        cells.sort_unstable();
        let known = (0..piece.poses.len()).find(|&other| other != from && piece.poses[other].cells == cells);
        let to = known.unwrap_or(piece.poses.len());
        if known.is_none() {
            let name = (to + 1..).map(|number| format!("pose {number}")).find(|name| piece.pose_named(name).is_err());
            piece.poses.push(Pose { name: name.unwrap_or_default(), cells });
        }
        for (name, from, to) in [("CW", from, to), ("CCW", to, from)] {
            if !piece.moves.iter().any(|step| (step.from, step.to, step.by) == (Some(from), Some(to), Offset::ZERO)) {
                piece.moves.push(Move {
                    name: Some(name.to_owned()),
                    from: Some(from),
                    to: Some(to),
                    ..Move::default()
                });
            }
        }
        limits::check_count(piece.poses.len(), limits::POSES, "poses").map_err(Flaw::from)?;
        limits::check_count(piece.moves.len(), limits::MOVES, "moves").map_err(Flaw::from)?;
        Ok((piece, to))
    }

    /// The piece without this turn, or without this pose and the moves to and from it.
    pub fn removed(self, piece: &Piece) -> Result<Piece, EditError> {
        let mut piece = editable_copy(piece);
        match self {
            Self::Turn(index) => drop(piece.moves.remove(index)),
            Self::Pose(removed) => {
                piece.poses.remove(removed);
                piece.moves.retain(|step| step.from != Some(removed) && step.to != Some(removed));
                let poses = piece.moves.iter_mut().flat_map(|step| [&mut step.from, &mut step.to]).flatten();
                for pose in poses.filter(|pose| **pose > removed) {
                    *pose -= 1;
                }
            }
        }
        if piece.poses.is_empty() || piece.moves.is_empty() { Err(EditError::LastPoseOrMove) } else { Ok(piece) }
    }

    /// The piece with this pose, or this turn, called something else.
    pub fn renamed(self, piece: &Piece, name: &str) -> Result<Piece, EditError> {
        let mut piece = editable_copy(piece);
        let is_taken = |pose: usize| piece.pose_named(name).is_ok_and(|other| other != pose);
        if !(1..=limits::NAME).contains(&name.chars().count()) {
            return Err(EditError::BadName);
        }
        match self {
            Self::Pose(pose) if is_taken(pose) => return Err(EditError::BadName),
            Self::Pose(pose) => piece.poses[pose].name = name.to_owned(),
            Self::Turn(index) => piece.moves[index].name = Some(name.to_owned()),
        }
        Ok(piece)
    }
}

/// A copy of the piece, to be changed. A built-in piece loses its name, which would no longer be true.
pub fn editable_copy(piece: &Piece) -> Piece {
    let name = if pieces::name_of(piece).is_some() { Piece::UNNAMED } else { &piece.name };
    Piece { name: name.to_owned(), ..piece.clone() }
}
