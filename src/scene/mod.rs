//! What each cell means at one moment, and in which colours. The screen and every export draw from here.

mod look;
pub mod narration;
pub mod others;
mod palette;
mod sheet;
mod visits;
mod wave;

pub use look::{Label, Look, Mark, Shade, piece_marks};
pub use palette::{Palette, Rgb, Theme};
pub use sheet::{Grouping, Sheet, Window};
pub use visits::{Blank, Scene, Visit, Visits};
pub use wave::{View, Wave};
