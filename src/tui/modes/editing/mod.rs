//! Modes that change the puzzle: its board, its starts and goals, and its piece.

pub mod drag;
pub mod editor;
pub mod graph;
pub mod move_table;
pub mod piece_editor;
pub mod placing;
mod tool;
