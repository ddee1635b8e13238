//! Reading and writing puzzles: the puzzle file, the judges' inputs, and other people's maps.

mod answers;
mod choose;
pub mod convert;
pub mod disk;
pub mod distance_table;
mod drawing;
mod error;
mod formats;
mod found;
mod grid;
mod input;
pub mod judge;
mod legend;
mod legend_words;
pub mod library;
mod literal;
pub mod move_table;
pub mod movingai;
mod node;
mod overrides;
mod piece_table;
pub mod pieces;
mod problem;
mod prose;
mod quoted;
mod refusal;
mod scanner;
pub mod scenario;
mod stated_rules;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
pub mod toml;

pub use error::Error;
pub use formats::{Format, Reading};
pub use input::{Input, Source, check_length};
pub use judge::Judge;
pub use legend::Legend;
pub use overrides::{Overrides, Spot};
pub use problem::Problem;
pub use text::Text;
