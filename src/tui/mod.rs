//! The explorer: the only part of gridwave that knows of a terminal. Each folder uses only those before it.
//!
//! - `screen` lays out and draws a `Picture`, and knows nothing of who made it.
//! - `app` holds the open puzzles and the stack of modes, and passes events down that stack.
//! - `commands` are what keys do whatever the mode: edit, open, save.
//! - `modes` each own their state, keys, hints, marks and sentence.
//! - `keymap` is the one table of keys, and `terminal` the loop that feeds the app.

mod app;
mod commands;
mod keymap;
mod modes;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;

pub use commands::reading::ReadingQuestion;
pub use keymap::Opening;
pub use modes::teaching::program::Findings;
pub use screen::Skin;
pub use terminal::explore;
