//! What the teaching modes work on: two searches side by side, and a quiz about the next layer.

mod comparison;
mod flood;
mod quiz;

pub use comparison::{Comparison, Rival};
pub use flood::{Unsuited, can_flood, flood};
pub use quiz::{Grade, Guess, Quiz};
