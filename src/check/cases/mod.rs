//! Single cases of a judge's problem: making them, making them smaller, and describing them.

mod features;
mod maker;
mod shrink;

pub use features::{Feature, features};
pub use maker::{CaseMaker, has_only_start_and_goal, open_case};
pub use shrink::shrink_while;
