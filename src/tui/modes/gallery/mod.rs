//! The gallery: the first screen, with the built-in puzzles under a few tabs.

mod page;
mod preview;
mod tabs;

pub use page::Gallery;
