//! The toolbox: brushes, tools, a selection, and the designer's advice.

mod advisor;
pub mod commands;
mod mode;
mod picker;
mod preview;
mod selection;
