//! Lays figures out as shapes. `layout`, `slide` and `sheet` decide where each part goes, and the other files each
//! draw one part.

mod board;
mod graph;
pub mod layout;
mod parts;
pub mod sheet;
pub mod slide;
mod small_boards;
mod thin_path;
mod tree;
