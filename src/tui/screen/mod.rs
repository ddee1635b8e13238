//! From a picture to a frame. Drawing only reads.

mod arrange;
mod board;
mod camera;
mod canvas;
pub mod cells;
mod font;
mod frame;
mod header;
mod layout;
pub mod legend;
mod lines;
mod message;
mod pen;
mod picture;
mod queue;
mod settings;
mod skin;
mod timeline;
pub mod tree;

pub use arrange::arrange;
pub use camera::{Aim, Camera, Needs, Zoom};
pub use frame::{draw_hints, draw_picture};
pub use layout::{Hint, Layout, Scale};
pub use pen::{Pen, Row, below, fitted};
pub use picture::{Aside, Feature, Listing, PANEL_WIDTH, Panel, Picture, Plot, Stage};
pub use settings::Settings;
pub use skin::{Skin, Tone, Words};
