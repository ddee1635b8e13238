//! Mazes: drawings with walls between their cells, and images.
//!
//! [`lines`] finds the walls and the letters in a drawing, and [`read`] makes a puzzle of them.

pub mod image;
mod lines;
mod read;
mod write;

pub use lines::{BARS, Maze, begins_drawing, check_empty_lines};
pub use read::{add_floor, ends_at_gaps, read};
pub use write::{draw, write};
