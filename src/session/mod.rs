//! The open puzzles: their edits, their files, and the moment of each search that is shown. Nothing here
//! knows of a terminal.
//!
//! A [`Playlist`] holds [`Session`]s. Each session joins a [`Document`] and the [`Playback`] of its search.

mod document;
mod edit;
mod open;
mod play;
mod playback;
mod playlist;
mod recent_files;
pub mod recovery;
mod scenes;
#[cfg(test)]
mod tests;

pub use document::{Document, FileChange, SaveError, Saving, SourceCase, Store, UndoStep, pastes};
pub use edit::{
    Axis, Brush, BrushShape, BrushStroke, Clip, Edit, EditError, GraphEdit, PieceEdit, PiecePart, PlacedClip, Reshape,
    editable_copy, piece_at,
};
pub use open::Session;
pub use play::{BestResult, BestResults, Walk};
pub use playback::Playback;
pub use playlist::{Playlist, looks_like_puzzle, sources_of};
pub use recent_files::RecentFiles;
pub use scenes::keep_scene;
