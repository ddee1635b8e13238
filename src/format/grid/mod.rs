//! `grid`: a bare drawing or matrix, and the two courses' drawings, which differ only in their legends.

mod cells;
mod guess;
mod legends;
mod read;

pub use guess::Guess;
pub use legends::{Course, usual, write};
pub use read::{Grids, has_shape, read};
