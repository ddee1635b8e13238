//! Pictures of a search for slides, handouts and posts. They are drawn from the same stage as the screen.
//!
//! A `request` gives a stage. `figure` reads all of that stage once, `page` lays the figure out as `shapes`, and `svg`
//! writes those. PNG, GIF, PDF and HTML are made from the SVG. `text` writes a figure directly.

mod figure;
mod fonts;
mod gif;
mod homework;
mod html;
mod page;
mod pdf;
mod request;
mod shapes;
mod slides;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use figure::Figure;
pub use request::{Export, ExportError, Homework, Output, Paper, Question};
pub use slides::{body_of, lecture, of_layers};
pub use write::{as_text, write, write_figure, write_scene, write_slides};
