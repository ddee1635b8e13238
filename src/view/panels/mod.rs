//! What stands beside and under the boards.

pub mod code;
pub mod counts;
pub mod inspector;
pub mod moves;
pub mod panel;
pub mod queue;
pub mod tree;
