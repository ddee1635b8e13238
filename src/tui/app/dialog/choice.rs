//! One line of a dialog's list, and what happens when it is chosen.

use std::rc::Rc;

use anyhow::Result;

use crate::tui::app::{App, Binding};
use crate::view::Look;

/// What is done when a dialog is accepted. It is given the typed text.
pub type OnAccept = Rc<dyn Fn(&mut App, &str) -> Result<()>>;

pub struct Choice {
    pub label: String,
    /// Shown to the right: a key, or a few words.
    pub detail: String,
    /// A key that picks it at once, if the dialog has no text field.
    pub key: Option<char>,
    /// Keys of the keymap that pick it too.
    pub(super) shortcuts: &'static [&'static str],
    /// Whether Tab types its label.
    pub(super) completes: bool,
    /// A small board that shows while it is selected.
    pub preview: Vec<Vec<Look>>,
    pub(super) on_choice: OnChoice,
}

pub enum OnChoice {
    Run(OnAccept),
    /// It changes what is typed, and leaves the dialog open.
    Retype(Box<dyn Fn(&str) -> String>),
}

impl Choice {
    pub fn new(label: impl Into<String>, command: impl Fn(&mut App) -> Result<()> + 'static) -> Self {
        let on_choice = OnChoice::Run(Rc::new(move |app, _| command(app)));
        Self {
            label: label.into(),
            detail: String::new(),
            key: None,
            shortcuts: &[],
            completes: false,
            preview: Vec::new(),
            on_choice,
        }
    }

    /// A choice that only closes the dialog.
    pub fn nothing(label: &str) -> Self {
        Self::new(label, |_| Ok(()))
    }

    /// A choice that does what a key does. The dialog closes even if that fails.
    pub fn of(binding: &'static Binding) -> Self {
        let perform = |app: &mut App| {
            let result = app.perform(binding);
            app.report(result);
            Ok(())
        };
        Self { shortcuts: binding.keys, ..Self::new(binding.name, perform).detail(binding.keys.join(", ")) }
    }

    /// For a dialog in which those keys mean something else.
    pub fn without_shortcuts(self) -> Self {
        Self { shortcuts: &[], ..self.detail("") }
    }

    pub fn retyping(label: String, retype: impl Fn(&str) -> String + 'static) -> Self {
        Self { on_choice: OnChoice::Retype(Box::new(retype)), ..Self::nothing(&label) }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn key(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn completing(self) -> Self {
        Self { completes: true, ..self }
    }
}
