//! The small grid on which a one-cell piece's moves are switched on and off.

use std::sync::Arc;

use ratatui::layout::{Position, Rect};

use crate::puzzle::{Move, Offset, Piece, limits};

/// Columns that a square of the grid takes.
pub const SQUARE: u16 = 3;

#[derive(Debug)]
pub struct MoveGrid {
    pub cursor: Offset,
    /// A table to compare with, which is edited in place of the puzzle's own.
    pub rival: Option<Arc<Piece>>,
}

impl MoveGrid {
    /// How far from the piece the grid reaches, as far as `rows` of screen allow.
    pub fn reach(piece: &Piece, rows: u16) -> i32 {
        let longest = piece.moves.iter().map(|step| step.by.reach()).max().unwrap_or(0);
        longest.max(3).min(usize::from(rows.saturating_sub(7) / 2).clamp(1, 6)) as i32
    }

    /// Where the square for `offset` is, in a panel at `area`.
    pub fn square(area: Rect, reach: i32, offset: Offset) -> Rect {
        Rect::new(
            area.x + 4 + SQUARE * (offset.cols + reach) as u16,
            area.y + 2 + (offset.rows + reach) as u16,
            SQUARE,
            1,
        )
    }

    pub fn offsets(reach: i32) -> impl Iterator<Item = Offset> {
        (-reach..=reach).flat_map(move |rows| (-reach..=reach).map(move |cols| Offset::new(rows, cols)))
    }

    pub fn offset_at(area: Rect, reach: i32, position: Position) -> Option<Offset> {
        Self::offsets(reach).find(|&offset| Self::square(area, reach, offset).contains(position))
    }
}

/// `piece` with these moves. A built-in piece that has been changed is no longer called by its name.
pub fn with_moves(piece: &Piece, moves: Vec<Move>) -> Result<Arc<Piece>, String> {
    if moves.is_empty() || moves.len() > limits::MOVES {
        return Err(format!("a piece has from 1 to {} moves", limits::MOVES));
    }
    let name = if crate::format::pieces::name_of(piece).is_some() { Piece::UNNAMED } else { &piece.name };
    Ok(Arc::new(Piece { name: name.to_owned(), poses: piece.poses.clone(), moves }))
}

/// `piece` with one move by `offset` less or, if it has none, one more.
pub fn toggled(piece: &Piece, offset: Offset) -> Result<Arc<Piece>, String> {
    let mut moves = piece.moves.clone();
    match moves.iter().rposition(|step| step.by == offset) {
        Some(index) => drop(moves.remove(index)),
        None if offset == Offset::ZERO => return Err("that is where the piece stands".to_owned()),
        None => moves.push(Move::jump(offset)),
    }
    with_moves(piece, moves)
}

/// `piece` with rows and columns exchanged in every move.
pub fn swapped(piece: &Piece) -> Result<Arc<Piece>, String> {
    let swap = |offset: &Offset| Offset::new(offset.cols, offset.rows);
    let step = |step: &Move| {
        let mut clear: Vec<Offset> = step.clear.iter().map(swap).collect();
        clear.sort_unstable();
        Move { clear, ..Move::jump(swap(&step.by)) }
    };
    with_moves(piece, piece.moves.iter().map(step).collect())
}
