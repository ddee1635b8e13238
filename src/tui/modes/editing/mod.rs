//! Modes that change the puzzle: its board, its starts and goals, and its piece.

pub mod brush;
pub mod drag;
pub mod move_table;
pub mod piece_editor;
pub mod placing;
mod tool;
pub mod toolbox;
