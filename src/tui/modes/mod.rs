//! The modes, grouped by what the user is doing. Each mode has its own state, keys and hints.

pub mod editing;
pub mod explaining;
pub mod gallery;
pub mod help;
pub mod play;
pub mod script;
pub mod sharing;
mod stage;
pub mod teaching;
pub mod watching;
