//! Building the program, running it as a judge does and within bounds, and leaving nothing of it behind.

mod environment;
mod java;
mod launch;
mod process;
mod program;
mod source;

pub use program::{Ending, Limits, Program};
pub use source::is_source;
