//! Builds the stage for each thing that can be on show.

pub mod storyboard;
