//! The events that modes are offered.

use std::sync::Arc;

use crossterm::event::{KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::advice::Aim;
use crate::puzzle::{Cost, Move, Offset, Piece};
use crate::search::{Direction, StepSize};
use crate::tui::screen::Layout;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// A key, before the keymap has given it a meaning.
    Key(&'a Key<'a>),
    Action(Action),
    Mouse(&'a Mouse<'a>),
    Paste(&'a str),
    Message(&'a Message),
    /// Only the top mode gets this. It is closed if it passes.
    Escape,
    /// The puzzle has been edited, as the text says. Every mode gets this.
    Edited(&'a str),
    /// Another puzzle has been opened. That closes every activity, tool and page, and the other modes get this.
    Replaced,
    /// It is time to look for results from other threads. Every mode gets this.
    Poll,
}

/// A request that is meant for one mode. The other modes pass it on.
pub enum Message {
    /// For the move table: replace all the moves.
    SetMoves(Vec<Move>),
    /// For the move table: set the cost of the move under its cursor.
    SetMoveCost(Cost),
    /// For the move table: move its cursor, in a panel that is `rows` high.
    MoveTableCursor { by: Offset, rows: u16 },
    /// For the comparison: compare with this piece's moves.
    CompareWith(Arc<Piece>),
    /// For the prediction: add or remove a guess at the cursor. On a merged board it means any plane.
    ToggleGuess { is_merged: bool },
    /// For the prediction: reveal the next layer, if there are guesses to check.
    RevealGuesses,
    /// For the toolbox: suggest edits.
    Suggest(Aim),
    /// For the toolbox: crop the board to the selection, if there is one.
    CropToSelection,
}

pub struct Key<'a> {
    /// As the keymap spells it.
    pub name: &'a str,
    pub event: KeyEvent,
    /// Whether it was its hint that was clicked.
    pub is_click: bool,
    /// Whether the keymap gives it a meaning that needs no puzzle.
    pub is_general: bool,
}

/// What a key asks for, where some mode has a meaning of its own for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Direction, StepSize),
    /// To this layer, or as near to it as the search comes.
    GoTo(usize),
    Play,
    /// So many steps of playing have fallen due.
    PlayOn(usize),
    Cursor(Offset),
    Leap(Offset),
    Floor(Direction),
    Plane(Direction),
    Turn,
    Undo,
    Inspect,
    Difference,
    /// Some command is about to run.
    Other,
}

pub struct Mouse<'a> {
    pub kind: MouseEventKind,
    pub position: Position,
    pub modifiers: KeyModifiers,
    /// What was on the screen, and so what it was aimed at.
    pub layout: &'a Layout,
}

impl Mouse<'_> {
    pub fn is_press(&self) -> bool {
        matches!(self.kind, MouseEventKind::Down(_))
    }

    pub fn is_click(&self) -> bool {
        self.kind == MouseEventKind::Down(MouseButton::Left)
    }

    pub fn wheel(&self) -> Option<Direction> {
        match self.kind {
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => Some(Direction::Forward),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => Some(Direction::Back),
            _ => None,
        }
    }
}
