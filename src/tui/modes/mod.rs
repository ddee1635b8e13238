//! The modes. Each owns its state, keys, hints, marks and sentence. `watch` lies at the bottom of the stack.

pub mod all_paths;
mod audit;
pub mod brush;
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
pub mod searches;
mod stage;
pub mod storyboard;
pub mod watch;
