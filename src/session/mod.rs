//! The open puzzles: their edits, their files, and the moment of each search that is shown. Nothing here
//! knows of a terminal.

mod comparison;
mod edit;
mod flood;
mod history;
mod open;
mod playback;
mod playlist;
mod quiz;
pub mod recovery;
mod saving;
mod store;
#[cfg(test)]
mod tests;
mod walk;

pub use comparison::{Comparison, Rival};
pub use edit::{Edit, EditError};
pub use flood::{Unsuited, can_flood, flood};
pub use history::{Case, UndoStep};
pub use open::Session;
pub use playlist::{Playlist, looks_like_puzzle};
pub use quiz::{Grade, Guess, Quiz};
pub use store::{FileChange, Store};
pub use walk::Walk;
