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
pub mod play;
mod pointer;
pub mod predict;
pub mod presentation;
pub mod replay;
pub mod searches;
pub mod shapes;
mod stage;
pub mod storyboard;
pub mod toolbox;
pub mod watch;
