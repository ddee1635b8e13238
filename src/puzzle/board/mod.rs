//! The board: positions on it, what its cells hold, and how they are stored.

pub mod area;
pub mod flip;
pub mod geometry;
mod ground_words;
pub mod grounds;
pub mod storage;
pub mod thin_walls;
pub mod tile;
