//! The puzzle file: gridwave's own format, in TOML.

mod board;
mod find;
mod graph;
mod legend;
pub(super) mod node;
pub(super) mod piece_table;
mod pieces;
mod quoting;
mod read;
mod scenes;
mod update;
mod write;

pub(super) use find::{find, is_puzzle_file};
pub use quoting::is_c1;
pub use read::read;
pub use update::{Unsavable, update};
#[cfg(test)]
pub use write::table_of;
pub use write::{definition, write};

pub(super) use legend::{GROUND_KEYS, ground, meaning};
pub use node::excess;
pub(super) use read::piece;
