//! A puzzle as a document: its undo history, its file, and which of its edits are not saved yet.

mod history;
mod overrides;
pub mod pastes;
mod revision;
mod saving;
mod state;
mod store;

pub use history::UndoStep;
pub use revision::{Revision, SourceCase};
pub use saving::{SaveError, Saving};
pub use state::Document;
pub use store::{FileChange, Store, case_note};
