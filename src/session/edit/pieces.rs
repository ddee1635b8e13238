//! Edits to one of several pieces. A piece is named by its index in [`Puzzle::placed_pieces`].

use std::sync::Arc;

use super::EditError;
use super::clip::flipped_pose;
use crate::format::pieces;
use crate::puzzle::{Cell, Flaw, Flip, GoalKind, Piece, PlacedPiece, Placement, Puzzle, Role, Size, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PieceEdit {
    /// Puts a new piece here, in place of any that covers the cell.
    Add(Arc<Piece>, Cell),
    /// Moves a piece, or its goal.
    Put(usize, Role, Placement),
    Turn(usize, Role),
    /// Removes a piece, or only its goal.
    Remove(usize, Role),
    /// An empty name is none.
    Rename(usize, String),
    MoveBox(Cell, Cell),
}

/// The piece whose start covers `cell`, or else the one whose goal does.
pub fn piece_at(puzzle: &Puzzle, cell: Cell) -> Option<(usize, Role)> {
    let all = puzzle.placed_pieces();
    Role::BOTH.into_iter().find_map(|role| Some((all.iter().position(|placed| placed.covers(role, cell))?, role)))
}

impl PieceEdit {
    /// Changes the puzzle, and says what was done.
    pub(super) fn apply(&self, puzzle: &mut Puzzle) -> Result<String, EditError> {
        if puzzle.starts.len().max(puzzle.goals.len()) > 1 || puzzle.goal_kind != GoalKind::Placed {
            return Err(Flaw::PiecesWith("starts or goals that belong to no one piece".to_owned()).into());
        }
        let mut all = puzzle.placed_pieces();
        let label = match *self {
            Self::MoveBox(from, to) => return move_box(puzzle, from, to),
            Self::Add(ref piece, cell) => {
                let replaced = all.iter().position(|placed| placed.covers(Role::Start, cell));
                // A goal that was put down before any piece goes to the first piece.
                let goal = if all.is_empty() { puzzle.goals.first() } else { None };
                let goal = goal.map(|goal| Placement::new(goal.cell(), 0));
                let new = PlacedPiece { name: None, piece: Arc::clone(piece), start: Placement::new(cell, 0), goal };
                match replaced {
                    Some(index) => all[index] = PlacedPiece { name: all[index].name.take(), ..new },
                    None => add_with_letter(&mut all, new, puzzle.pieces.is_empty()),
                }
                format!("put a {} at {cell}", piece.name)
            }
            Self::Put(index, role, placement) => {
                let placed = all.get_mut(index).ok_or(EditError::NoPiece)?;
                set_end(placed, role, Placement::new(placement.cell(), placement.pose() % placed.piece.poses.len()));
                let whose = if role == Role::Goal { "the goal of " } else { "" };
                format!("put {whose}{} at {}", placed.title(), placement.cell())
            }
            Self::Turn(index, role) => turn(all.get_mut(index).ok_or(EditError::NoPiece)?, role)?,
            Self::Remove(index, _) if index >= all.len() => return Err(EditError::NoPiece),
            Self::Remove(index, Role::Start) => format!("removed {}", all.remove(index).title()),
            Self::Remove(index, Role::Goal) => {
                all[index].goal = None;
                format!("removed the goal of {}", all[index].title())
            }
            Self::Rename(_, ref name) if name.chars().count() > limits::NAME || name.contains(char::is_control) => {
                return Err(EditError::LongName);
            }
            Self::Rename(index, ref name) => {
                all.get_mut(index).ok_or(EditError::NoPiece)?.name = (!name.is_empty()).then(|| name.clone());
                if name.is_empty() {
                    "took the piece's name away".to_owned()
                } else {
                    format!("named the piece {name}")
                }
            }
        };
        set_pieces(puzzle, all);
        Ok(label)
    }
}

/// Adds a piece, named with the first free letter. `is_first_pair` gives the piece before it a letter too.
fn add_with_letter(all: &mut Vec<PlacedPiece>, new: PlacedPiece, is_first_pair: bool) {
    all.push(new);
    for index in if is_first_pair { 0 } else { all.len() - 1 }..all.len() {
        let names = ('A'..='Z').map(String::from).chain((1..).map(|number: usize| number.to_string()));
        all[index].name = names.into_iter().find(|name| all.iter().all(|other| other.name.as_ref() != Some(name)));
    }
}

/// A puzzle with only one piece has no list.
fn set_pieces(puzzle: &mut Puzzle, all: Vec<PlacedPiece>) {
    (puzzle.piece, puzzle.starts, puzzle.goals, puzzle.pieces) = match &all[..] {
        [] => (Arc::clone(&puzzle.piece), Arc::default(), Arc::default(), Arc::default()),
        [only] => {
            (Arc::clone(&only.piece), Arc::new(vec![only.start]), Arc::new(Vec::from_iter(only.goal)), Arc::default())
        }
        _ => (pieces::default(), Arc::default(), Arc::default(), Arc::new(all)),
    };
}

fn set_end(placed: &mut PlacedPiece, role: Role, placement: Placement) {
    match role {
        Role::Start => placed.start = placement,
        Role::Goal => placed.goal = Some(placement),
    }
}

/// A piece with several poses takes the next one. Any other is turned together with its moves, as a car must be.
fn turn(placed: &mut PlacedPiece, role: Role) -> Result<String, EditError> {
    let (poses, end) = (placed.piece.poses.len(), placed.end(role).ok_or(EditError::NoPiece)?);
    if poses > 1 {
        set_end(placed, role, Placement::new(end.cell(), (end.pose() + 1) % poses));
    } else {
        let turned = placed.piece.flipped(Flip::Turn);
        if turned.behaves_like(&placed.piece) {
            return Err(EditError::OnePose(placed.piece.name.clone()));
        }
        placed.piece = Arc::new(turned);
    }
    Ok(format!("turned {}", placed.title()))
}

fn move_box(puzzle: &mut Puzzle, from: Cell, to: Cell) -> Result<String, EditError> {
    let in_the_way = EditError::Taken(puzzle.grounds.title(puzzle.board.tile(to)), to);
    if puzzle.boxes().contains(&to) || puzzle.set_box(from, false).and_then(|()| puzzle.set_box(to, true)).is_none() {
        return Err(in_the_way);
    }
    Ok(format!("moved the box to {to}"))
}

/// Moves each listed piece and its goal to where `new_cell` says that its anchor goes.
pub(super) fn shift_all(puzzle: &mut Puzzle, new_cell: impl Fn(Cell) -> Option<Cell>) -> Result<(), EditError> {
    for placed in Arc::make_mut(&mut puzzle.pieces) {
        for role in Role::BOTH {
            let Some(end) = placed.end(role) else { continue };
            let cell = new_cell(end.cell()).ok_or_else(|| EditError::Displaced(role, end.cell().to_string()))?;
            set_end(placed, role, Placement::new(cell, end.pose()));
        }
    }
    Ok(())
}

/// Mirrors or turns each listed piece with the board, which had the size `old`.
pub(super) fn flip_all(puzzle: &mut Puzzle, flip: Flip, old: Size) -> Result<(), EditError> {
    for placed in Arc::make_mut(&mut puzzle.pieces) {
        let before = placed.clone();
        if before.piece.poses.len() == 1 && !before.piece.flipped(flip).behaves_like(&before.piece) {
            placed.piece = Arc::new(before.piece.flipped(flip));
        }
        for role in Role::BOTH {
            let Some(end) = before.end(role) else { continue };
            let anchor = || {
                let pose =
                    if before.piece.poses.len() == 1 { 0 } else { flipped_pose(&before.piece, end.pose(), flip)?.0 };
                let first = before.cells(role, old).map(|cell| flip.cell(old, cell)).min()?;
                Some(Placement::new(flip.size(old).step(first, -placed.piece.poses[pose].cells[0])?, pose))
            };
            let new = anchor().ok_or_else(|| EditError::NoFlippedPose(before.piece.name.clone(), role))?;
            set_end(placed, role, new);
        }
    }
    Ok(())
}
