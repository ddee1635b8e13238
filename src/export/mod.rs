//! Pictures of a search for slides, handouts and posts, drawn from the same scene as the screen.

mod figure;
mod gif;
mod page;
mod raster;
mod request;
mod shapes;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use figure::Tableau;
pub use request::{Export, ExportError, Output};
pub use write::save;
