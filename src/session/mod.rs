//! The open puzzles: their edits, their files, and the moment of each search that is shown. Nothing here
//! knows of a terminal.

mod comparison;
mod edit;
mod flood;
mod hidden;
mod history;
mod open;
mod overridden;
mod pastes;
mod playback;
mod playlist;
mod quiz;
mod records;
pub mod recovery;
mod saving;
mod scenes;
mod store;
#[cfg(test)]
mod tests;
mod walk;

pub use comparison::{Comparison, Rival};
pub use edit::{Axis, Brush, Clip, Edit, EditError, Figure, Page, Reshape, Stamp, Stroke, editable_copy};
pub use flood::{Unsuited, can_flood, flood};
pub use history::{Case, UndoStep};
pub use open::Session;
pub use playlist::{Playlist, looks_like_puzzle};
pub use quiz::{Grade, Guess, Quiz};
pub use records::{Record, Records};
pub use saving::{SaveError, Saving};
pub use store::{FileChange, Store};
pub use walk::{Stuck, Walk};
