//! The puzzles and the pieces that come with gridwave.

pub mod library;
pub mod pieces;
