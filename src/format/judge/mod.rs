//! The judges' problems. Each is a small file; one reader and one writer serve all.

mod built_in;
mod cases;
mod file;
mod input;
mod model;
mod post;
pub(super) mod read;
mod reply;
mod soundness;
mod template;
mod write;

pub use built_in::{BUILT_IN, BuiltIn, built_in};
pub use cases::NeverGiven;
pub use input::Fit;
pub use model::{Cases, Cells, End, Judge, Promise};
pub use reply::lines;
pub use template::Field;
