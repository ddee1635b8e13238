//! How one cell looks: what it means, what is written in it, and its colours.

pub mod glyphs;
pub mod legend;
pub mod look;
pub mod palette;
pub mod surface;
pub mod writing;
