//! Pictures of a search for slides, handouts and posts, drawn from the same scene as the screen.

mod figure;
mod fonts;
mod gif;
mod homework;
mod page;
mod pdf;
mod request;
mod shapes;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use figure::{Figure, Tableau};
pub use request::{Export, ExportError, Homework, Output, Paper, Question};
