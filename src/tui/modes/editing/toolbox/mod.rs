//! The toolbox: brushes, tools, a selection, and the designer's advice.

mod bench;
pub mod commands;
mod counsel;
mod palette;
mod preview;
mod selection;
