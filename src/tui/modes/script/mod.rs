//! Scenes: keeping the screen as one, going through them with a clicker, and making pages of them.

mod deck;
mod editing;
mod showing;

pub use deck::{figures, pages};
pub use editing::{caption, captured, keep, list, toggle_highlight};
pub use showing::{begin, step};
