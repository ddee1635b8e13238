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
pub use layout::camera::{Aim, Camera, Needs, Zoom};
pub use paint::pen::{Pen, Row, below, fitted};
pub use paint::skin::{Skin, Tone, Words};
pub use parts::{legend, tree};
pub use picture::{Aside, Feature, Listing, PANEL_WIDTH, Panel, Picture, Plot, Stage};
pub use settings::Settings;
