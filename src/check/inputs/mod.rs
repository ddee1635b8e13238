//! The inputs that a program is tried on. Each is one that the judge could give.

mod forcing;
mod maker;
mod plan;
mod shapes;

pub use maker::{Maker, is_bare, pair};
pub use plan::Plan;
pub use shapes::Shape;
