//! Modes that explain a search: its panels, its shortest paths, the replay and the storyboard.

pub mod all_paths;
pub mod panels;
pub mod replay;
pub mod storyboard;
