//! Builds the stage for each thing that can be on show. The explorer's modes and the exports call the same functions.

pub mod comparison;
mod focus;
pub mod path;
pub mod pieces;
pub mod prediction;
pub mod program;
pub mod scene;
pub mod search;
