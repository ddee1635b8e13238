//! Scenes: keeping the screen as one, and going through them with a clicker.

mod editing;
mod showing;

pub use editing::{caption, captured, keep, list, toggle_highlight};
pub use showing::{begin, step};
