//! The edits that can be made to a puzzle. Each gives a valid puzzle, or the reason why it cannot be made.

mod change;
mod clip;
mod error;
mod graph;
mod piece_parts;
mod pieces;
mod reshape;
mod stroke;

pub use change::Edit;
pub use clip::{Clip, PlacedClip};
pub use error::EditError;
pub use graph::GraphEdit;
pub use piece_parts::{PiecePart, editable_copy};
pub use pieces::{PieceEdit, piece_at};
pub use reshape::{Axis, Reshape};
pub use stroke::{Brush, BrushShape, BrushStroke};
