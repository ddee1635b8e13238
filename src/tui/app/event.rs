//! The events that modes are offered.

use std::sync::Arc;

use crossterm::event::{KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::analysis::advice::Aim;
use crate::puzzle::{Cost, Move, Offset, Piece};
use crate::search::{Direction, StepSize};
use crate::tui::screen::Layout;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// A key, before the keymap has given it a meaning.
    Key(&'a Key<'a>),
    /// What a key asks for. Each mode may carry it out in its own way.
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
#[derive(Clone)]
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
    /// For the editor: show or hide the review.
    ToggleReview,
    /// For the editor: show or hide what each wall would do.
    ToggleWhatIf,
    /// For the editor: suggest edits.
    Suggest(Aim),
    /// For the editor: crop the board to the selection, if there is one.
    CropToSelection,
}

pub struct Key<'a> {
    /// The name that the keymap uses.
    pub name: &'a str,
    pub event: KeyEvent,
    /// Whether the user clicked on the key's hint, and did not press the key.
    pub is_click: bool,
    /// Whether the key makes sense with no puzzle on the screen.
    pub is_general: bool,
}

/// What a key asks for, where some mode has a meaning of its own for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Direction, StepSize),
    /// To this layer, or as near to it as the search comes.
    GoTo(usize),
    Play,
    /// While playing, this many steps are now due.
    StepsDue(usize),
    Cursor(Offset),
    /// Moves the cursor far in this direction.
    Leap(Offset),
    Floor(Direction),
    Plane(Direction),
    /// Turns a start, a goal or the piece.
    Turn,
    Undo,
    Inspect,
    /// Goes to the first difference between two searches.
    Difference,
    /// A command of the keymap is about to run.
    Other,
}

pub struct Mouse<'a> {
    pub kind: MouseEventKind,
    pub position: Position,
    pub modifiers: KeyModifiers,
    /// The layout of the frame that the mouse was aimed at.
    pub layout: &'a Layout,
}

impl Mouse<'_> {
    pub fn is_press(&self) -> bool {
        matches!(self.kind, MouseEventKind::Down(_))
    }

    pub fn is_click(&self) -> bool {
        self.kind == MouseEventKind::Down(MouseButton::Left)
    }

    /// The panel in which the left button has been pressed, if it has.
    pub fn clicked_panel(&self) -> Option<Rect> {
        if self.is_click() { self.layout.panel_at(self.position) } else { None }
    }

    pub fn wheel(&self) -> Option<Direction> {
        match self.kind {
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => Some(Direction::Forward),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => Some(Direction::Back),
            _ => None,
        }
    }
}
