//! The gallery: a few ways in, and the built-in puzzles behind each.

mod page;
mod tabs;

pub use page::Gallery;
