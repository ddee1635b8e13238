//! What each cell means at one moment, and in which colours. The screen and every export draw from here.

mod glyphs;
mod legend;
mod look;
mod marks;
pub mod narration;
pub mod others;
mod palette;
mod queue;
mod sheet;
mod storyboard;
mod surface;
mod tree;
mod visits;
mod wave;
mod writing;

pub use glyphs::{Glyphs, arrow};
pub use legend::{Legend, Meaning, Renaming, renaming};
pub use look::{Body, Label, Look, Occupant, Offer, Shade};
pub use marks::{Mark, Overlay, Purpose, body_marks, piece_marks, transition_marks, way_back, way_marks};
pub use palette::{Paint, Palette, Rgb, Theme};
pub use queue::{QueueTile, QueueView};
pub use sheet::{Drawn, Sheet, Stroke, Window};
pub use storyboard::storyboard;
pub use surface::{Blaze, Surface};
pub use tree::{Node, Tree};
pub use visits::{Blank, Grouping, MOST_SIDE_BY_SIDE, Scene, Side, Visit, Visits};
pub use wave::{View, Wave};
