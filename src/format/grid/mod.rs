//! `grid`: a bare drawing or matrix, and the two courses' drawings, which differ only in their legends.
//!
//! [`lines`] finds the rows of a text, and [`boards`] splits them into boards. [`layout`] finds the cells, and
//! [`symbols`] checks that each has a meaning.

mod boards;
mod error;
mod guess;
mod labels;
mod layout;
mod legends;
mod lines;
mod read;
mod symbols;

pub use error::{GridError, Likeness};
pub use legends::{Course, usual, write};
pub use read::read;
