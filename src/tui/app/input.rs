//! What modes are offered: keys, actions and the mouse.

use crossterm::event::{KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::puzzle::Offset;
use crate::search::{Direction, StepSize};
use crate::tui::screen::Layout;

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
