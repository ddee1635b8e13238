//! The edits that can be made to a puzzle. Each gives a sound puzzle, or the reason why not.

mod change;
mod clip;
mod error;
mod reshape;
mod shapes;
mod stroke;

pub use change::Edit;
pub use clip::{Clip, Stamp};
pub use error::EditError;
pub use reshape::{Axis, Reshape};
pub use shapes::{Page, editable_copy};
pub use stroke::{Brush, Figure, Stroke};
