//! Lays a figure out as shapes. `layout` decides where each part goes, and the other files each draw one part.

mod board;
mod graph;
mod layout;
mod parts;
mod small_boards;
mod thin_path;
mod tree;

pub use layout::PageLayout;
