//! Reading and writing puzzles: the puzzle file, the judges' inputs, and other people's maps.

pub mod convert;
mod detect;
pub mod disk;
pub mod distance_table;
mod drawing;
mod error;
mod formats;
mod grid;
mod input;
pub mod judge;
pub mod library;
pub mod move_table;
mod movingai;
mod node;
mod overrides;
mod piece_table;
pub mod pieces;
mod problem;
mod scanner;
pub mod scenario;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
pub mod toml;

pub use error::Error;
pub use formats::Format;
pub use input::{Input, Source, check_length};
pub use judge::Judge;
pub use overrides::{Overrides, Spot};
pub use problem::Problem;
pub use text::Text;
