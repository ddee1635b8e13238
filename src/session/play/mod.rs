//! Solving a puzzle by hand, and the player's best results.

mod best_results;
mod routes;
mod walk;

pub use best_results::{BestResult, BestResults};
pub use walk::Walk;
