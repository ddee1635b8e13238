//! Draws each part of the screen that is not a board.

pub mod header;
pub mod legend;
pub mod queue;
pub mod timeline;
pub mod tree;
