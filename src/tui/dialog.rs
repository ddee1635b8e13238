//! One kind of dialog serves as question, menu and prompt: some text, perhaps a field, and choices.

use crossterm::event::{Event, KeyEvent};
use ratatui::layout::{Position, Rect};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::app::{Command, Leave};
use crate::export::Output as Picture;
use crate::puzzle::Cue;
use crate::words::wrap;

const WIDTH: u16 = 66;

/// What a dialog's field is for.
#[derive(Clone, Debug)]
pub enum Question {
    Command,
    Open,
    SaveAs(Option<Leave>),
    Export(Picture),
    Piece,
    Size,
    Title,
    Caption(Cue),
    Breaks,
    Jumps,
    JumpsLike,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    /// Shown to the right: a key, or a few words.
    pub detail: String,
    /// A key that picks it at once, where the dialog has no field.
    pub key: Option<char>,
    pub command: Command,
}

impl Choice {
    pub fn new(label: impl Into<String>, detail: impl Into<String>, command: Command) -> Self {
        Self { label: label.into(), detail: detail.into(), key: None, command }
    }

    pub fn keyed(key: char, label: impl Into<String>, command: Command) -> Self {
        Self { key: Some(key), ..Self::new(label, "", command) }
    }
}

#[derive(Debug)]
pub struct Field {
    pub question: Question,
    pub input: Input,
    /// Whether the text is still the one offered, which typing replaces.
    pub offered: bool,
}

#[derive(Debug, Default)]
pub struct Dialog {
    pub title: String,
    pub text: String,
    pub field: Option<Field>,
    pub choices: Vec<Choice>,
    /// With none selected, Enter submits the field.
    pub selected: Option<usize>,
    /// Why the last answer would not do.
    pub error: String,
    /// Where it opens, if not in the middle.
    pub beside: Option<Position>,
}

/// Where a dialog's parts are.
#[derive(Debug)]
pub struct Areas {
    pub frame: Rect,
    pub text: Rect,
    pub field: Rect,
    pub error: Rect,
    pub choices: Rect,
    /// The index of the first choice that shows.
    pub first: usize,
}

impl Dialog {
    pub fn menu(title: &str, text: impl Into<String>, choices: Vec<Choice>) -> Self {
        Self { title: title.to_owned(), text: text.into(), choices, selected: Some(0), ..Self::default() }
    }

    /// A yes-or-no question. Enter gives the answer that loses nothing.
    pub fn confirm(title: &str, text: String, yes: (&str, Command), no: &str) -> Self {
        Self {
            selected: Some(1),
            ..Self::menu(title, text, vec![Choice::keyed('y', yes.0, yes.1), Choice::keyed('n', no, Command::Nothing)])
        }
    }

    pub fn prompt(title: &str, text: &str, question: Question, offer: String) -> Self {
        let field = Field { question, offered: !offer.is_empty(), input: Input::new(crate::words::one_line(&offer)) };
        Self { title: title.to_owned(), text: text.to_owned(), field: Some(field), ..Self::default() }
    }

    pub fn typed(&self) -> &str {
        self.field.as_ref().map_or("", |field| field.input.value().trim())
    }

    pub fn set_typed(&mut self, text: String) {
        if let Some(field) = &mut self.field {
            (field.input, field.offered) = (Input::new(text), false);
        }
    }

    /// Passes a key to the field.
    pub fn type_key(&mut self, key: KeyEvent) {
        let Some(field) = &mut self.field else { return };
        if key.code.as_char().is_some_and(char::is_control) {
            return;
        }
        if std::mem::take(&mut field.offered)
            && key.code.as_char().is_some()
            && !key.modifiers.contains(crossterm::event::KeyModifiers::CONTROL)
        {
            field.input.reset();
        }
        field.input.handle_event(&Event::Key(key));
        self.error.clear();
    }

    pub fn select_next(&mut self, forward: bool) {
        let count = self.choices.len();
        self.selected = match self.selected {
            _ if count == 0 => None,
            Some(index) => Some((index + if forward { 1 } else { count - 1 }) % count),
            None => Some(if forward { 0 } else { count - 1 }),
        };
    }

    pub fn areas(&self, screen: Rect) -> Areas {
        // The last row is for the hints.
        let screen = Rect { height: screen.height.saturating_sub(1), ..screen };
        let width = if self.beside.is_some() { 40 } else { WIDTH }.min(screen.width);
        let lines = |text: &str| wrap(text, width.saturating_sub(4).into()).len().min(5) as u16;
        let (text, field, error) = (lines(&self.text), u16::from(self.field.is_some()), lines(&self.error));
        let gap = u16::from(text + field > 0 && !self.choices.is_empty());
        let above = text + field + error + gap;
        let shown = (self.choices.len().min(16) as u16).min(screen.height.saturating_sub(above + 3));
        let height = (above + shown + 2).min(screen.height);
        // A list that narrows as one types keeps its top still.
        let top = (screen.height - height).min(if self.field.is_some() {
            screen.height.saturating_sub(20) / 3 + 2
        } else {
            (screen.height - height) * 2 / 5
        });
        let corner = self.beside.unwrap_or(Position::new((screen.width - width) / 2, top));
        let frame = Rect::new(corner.x, corner.y, width, height).clamp(screen);
        let part = |from: u16, rows: u16| {
            Rect::new(frame.x + 2, frame.y + 1 + from, width.saturating_sub(4), rows).intersection(frame)
        };
        Areas {
            frame,
            text: part(0, text),
            field: part(text, field),
            error: part(text + field, error),
            choices: part(above, shown),
            first: (self.selected.unwrap_or(0) + 1).saturating_sub(shown.into()),
        }
    }
}
