//! Reading and writing puzzles: the puzzle file, the judges' inputs, and other people's maps.
//!
//! Each format has a folder: [`toml`], [`judge`], [`grid`], [`maze`], [`games`], [`graphs`] and [`movingai`]. [`choose`] decides which one a text is in.

mod beside;
mod built_in;
mod candidate;
mod cells;
mod choose;
pub mod convert;
pub mod disk;
mod error;
mod formats;
mod found;
mod games;
mod graphs;
mod grid;
mod input;
mod input_error;
pub mod judge;
mod maze;
pub mod movingai;
mod overrides;
mod pasted;
mod refusal;
mod source;
#[cfg(test)]
mod tests;
mod text;
pub mod toml;

pub use built_in::{library, pieces};
pub use cells::legend::Legend;
pub use error::Error;
pub use formats::{Format, Reading};
pub use input::Input;
pub use input_error::InputError;
pub use judge::Judge;
pub use overrides::{EndArgument, Overrides};
pub use pasted::{distance_table, move_table};
pub use source::{Source, check_length, format_named};
pub use text::Text;
