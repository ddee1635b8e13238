//! From a picture to a frame. Drawing only reads.

mod arrange;
pub mod board;
mod camera;
mod frame;
mod header;
mod layout;
mod message;
mod pen;
mod picture;
mod queue;
mod settings;
mod skin;
mod timeline;

pub use arrange::arrange;
pub use camera::{Aim, Camera, Needs, Zoom};
pub use frame::{draw_hints, draw_picture};
pub use layout::{Hint, Layout, Scale};
pub use pen::{Pen, Row, below, fitted};
pub use picture::{Aside, PANEL_WIDTH, Panel, Picture, Plot, Stage};
pub use settings::{PlaneChoice, Settings};
pub use skin::{Skin, Tone, Words};
