//! The rules of a puzzle, as a search sees them: numbered states, and the moves between them.
//!
//! [`Rules`] is all that a search knows. [`grid`] has the rules for one piece on a board, and [`pieces`] those for several.

mod changed;
pub mod graph;
pub mod grid;
mod offered;
pub mod pieces;
mod state;
mod traits;

pub use changed::{Change, Changed};
pub use offered::Offered;
pub use state::{State, StateMap};
pub use traits::{Restarts, Rules};
