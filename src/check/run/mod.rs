//! Builds the program and runs it as a judge does, within limits. No process or file is left behind.

mod environment;
mod java;
mod launch;
mod leetcode;
mod process;
mod program;
mod source;

pub use program::{Ending, Limits, Program};
pub use source::is_source;
