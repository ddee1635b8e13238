//! Building the program, running it within bounds, and leaving nothing of it behind.

mod process;
mod program;
mod source;

pub use program::{Ending, Limits, Program};
pub use source::is_source;
