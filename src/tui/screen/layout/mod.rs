//! Decides where everything goes on the screen.

pub mod areas;
pub mod arrange;
mod boards;
pub mod camera;
pub mod grid;
mod message;
mod miniatures;
pub mod tree;
