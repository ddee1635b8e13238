//! Turns rows of symbols into a board. Every format is built on this.

pub mod drawing;
pub mod legend;
pub mod literal;
pub mod scanner;
pub mod symbols;
