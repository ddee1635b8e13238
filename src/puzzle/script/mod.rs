//! The scenes of a prepared talk, which a puzzle file can hold.

mod captions;
mod changes;
mod scene;

pub use captions::{captioned_moments, captions};
pub use changes::{BadScene, changes_between, puzzle_in};
pub use scene::{Scene, SceneChanges, Shown};
