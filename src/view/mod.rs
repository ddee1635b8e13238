//! What each cell means at one moment, and in which colours. The screen and every export draw from here.

mod board;
mod cell;
pub mod narration;
mod panels;
mod stages;

pub use board::marks::{ArrowKind, Mark, Overlay, body_marks, piece_marks, transition_marks, way_back, way_marks};
pub use board::others;
pub use board::reader::{Arrow, Drawn, Sheet, Window};
pub use board::visits::{Blank, Boards, Grouping, MOST_SIDE_BY_SIDE, Side, Visit, Visits};
pub use board::wave::{View, Wave};
pub use cell::glyphs::{Glyphs, arrow};
pub use cell::legend::{ColourLegend, Meaning, Renaming, renaming};
pub use cell::look::{Body, Label, Look, MoveKey, Occupant, Shade};
pub use cell::palette::{Paint, Palette, Rgb, Theme};
pub use cell::surface::{Blaze, Surface};
pub use panels::queue::{QueueTile, QueueView};
pub use panels::tree::{Tree, TreeNode};
pub use stages::storyboard::storyboard;
