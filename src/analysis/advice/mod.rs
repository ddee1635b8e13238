//! Advice for the author of a puzzle: what each wall does, what the solution does not need, and what to try next. It
//! comes from searching the changed puzzle, or from a faster method that is tested against such searches.

mod best;
mod detours;
mod pieces;
mod review;
mod suggest;
#[cfg(test)]
mod tests;
mod what_if;

pub use best::Best;
pub use review::Review;
pub use suggest::{Aim, Proposal, Suggestion, Toggle, suggestions};
pub use what_if::WhatIf;
