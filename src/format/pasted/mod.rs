//! Parts of a student's program that can be pasted into the explorer.

pub mod distance_table;
pub mod move_table;
