//! The modes. Each owns its state, keys, hints, marks and sentence. `watch` lies at the bottom of the stack.

pub mod all_paths;
mod audit;
pub mod by_hand;
mod code;
mod compare;
mod drag;
pub mod gallery;
pub mod help;
mod inspector;
pub mod mistakes;
pub mod move_table;
pub mod panels;
mod pasting;
pub mod placing;
mod pointer;
pub mod predict;
pub mod presentation;
pub mod replay;
mod stage;
pub mod storyboard;
mod wall_brush;
pub mod watch;
