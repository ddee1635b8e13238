//! Playing a puzzle: no distances and no answer until it is solved.

mod board;
mod game;
mod pieces;
mod steering;
mod victory;

pub use game::{open, try_out};
