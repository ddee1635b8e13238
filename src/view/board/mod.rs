//! The boards on show, and the look of each of their cells.

pub mod marks;
pub mod others;
pub mod reader;
pub mod visits;
pub mod wave;
