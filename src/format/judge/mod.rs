//! The judges' problems. Each is described by a small [`file`], and one reader and one [`writer`] serve them all.

mod built_in;
pub mod case;
mod consistency;
pub(super) mod definition;
mod file;
mod model;
pub mod output;
mod positions;
mod post;
pub(super) mod read;
mod template;
mod valid_case;
pub(super) mod whole_text;
pub mod writer;

pub use built_in::{BUILT_IN, BuiltInProblem, built_in};
pub use case::NeverGiven;
pub use model::{Cases, Cells, End, Judge, Listed, Promise};
pub use output::lines;
pub use template::Field;
pub use valid_case::could_give;
pub use whole_text::Fit;
