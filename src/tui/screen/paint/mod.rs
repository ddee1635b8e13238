//! The tools for drawing: styles, text, pixels and large digits.

pub mod canvas;
pub mod font;
pub mod pen;
pub mod skin;
