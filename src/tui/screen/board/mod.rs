//! Draws the boards.

pub mod cells;
pub mod lines;
pub mod surround;
