//! Turns a picture into a frame of the terminal. Drawing changes nothing but the frame.
//!
//! A `picture` is the stage and what the explorer adds to it. `layout` gives each part its room, and `frame` then draws
//! each `board` and the other `parts`, with the tools in `paint`.

mod board;
mod frame;
pub mod graph;
mod layout;
mod paint;
mod parts;
mod picture;
mod settings;

pub use board::cells;
pub use frame::{draw_hints, draw_message, draw_picture};
pub use layout::areas::{Hint, Layout, Scale};
pub use layout::arrange::arrange;
pub use layout::camera::{Camera, CameraAim, Zoom};
pub use layout::grid::Needs;
pub use paint::pen::{Pen, below};
pub use paint::skin::Skin;
pub use parts::{legend, tree};
pub use picture::{Picture, ToolPanel};
pub use settings::Settings;

pub use crate::view::{Tone, Words};
