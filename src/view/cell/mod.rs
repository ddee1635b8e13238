//! How one cell looks: what it means, what is written in it, and its colours.
//!
//! `look` has the meaning. `writing` turns a look into text, and `paint` turns it into the colours of a `theme`.

pub mod glyphs;
pub mod label;
pub mod legend;
pub mod look;
pub mod paint;
pub mod palette;
pub mod rgb;
pub mod surface;
pub mod theme;
pub mod token;
pub mod writing;
