//! Lays a figure out as shapes.

mod board;
mod layout;
mod tree;

pub use layout::PageLayout;
