//! Worksheets and their keys.

mod questions;
mod rules;
mod variants;

pub use questions::sheets;
