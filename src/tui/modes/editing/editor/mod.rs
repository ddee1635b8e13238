//! The editor: a palette of brushes and tools, a selection, and advice for the maker of a puzzle.

mod advisor;
pub mod commands;
mod mode;
pub mod new_board;
mod painter;
mod palette;
mod pieces;
mod preview;
mod selection;
mod swatch;
