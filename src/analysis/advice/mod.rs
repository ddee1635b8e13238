//! What a puzzle's maker is told: what each wall does, what the solution does not need, and what to try next.
//! Every word of it comes from really searching the changed puzzle, or from a shortcut that is held to that.

mod best;
mod detours;
mod review;
mod suggest;
#[cfg(test)]
mod tests;
mod what_if;

pub use best::Best;
pub use review::Review;
pub use suggest::{Aim, Suggestion, suggestions};
pub use what_if::WhatIf;
