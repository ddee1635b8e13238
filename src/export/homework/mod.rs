//! Worksheets and their keys.

mod questions;
mod rules;
mod sheets;
mod variants;

pub use sheets::{Block, Sheet, sheets};
