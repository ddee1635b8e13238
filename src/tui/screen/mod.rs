//! From a picture to a frame. Drawing only reads.

mod board;
mod frame;
mod layout;
mod paint;
mod parts;
mod picture;
mod settings;

pub use board::cells;
pub use frame::{draw_hints, draw_picture};
pub use layout::areas::{Hint, Layout, Scale};
pub use layout::arrange::arrange;
pub use layout::camera::{Aim, Camera, Zoom};
pub use layout::grid::Needs;
pub use paint::pen::{Pen, below, fitted};
pub use paint::skin::Skin;
pub use parts::{legend, tree};
pub use picture::{Picture, ToolPanel};
pub use settings::Settings;

pub use crate::view::{Row, Tone, Words};
