//! Single cases of a judge's problem: making them, making them smaller, and describing them.

mod maker;
mod shrink;
mod traits;

pub use maker::{Maker, is_bare, pair};
pub use shrink::shrink_while;
pub use traits::{Trait, traits};
