//! Decides where everything goes on the screen.

pub mod areas;
pub mod arrange;
mod boards;
pub mod camera;
pub mod grid;
mod message;
mod miniatures;
mod small_boards;
pub mod tree;
