//! What stands beside and under the boards.

pub mod queue;
pub mod tree;
