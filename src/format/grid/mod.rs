//! `grid`: a bare drawing or matrix, and the two courses' drawings, which differ only in their legends.
//!
//! A text is sorted into [`lines`] and parted into [`boards`]. Their [`layout`] says where the cells are, and
//! [`symbols`] checks that each has a meaning.

mod boards;
mod guess;
mod labels;
mod layout;
mod legends;
mod lines;
mod read;
mod symbols;

pub use legends::{Course, usual, write};
pub use read::{GridError, Likeness, read};
