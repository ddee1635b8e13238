//! Makes puzzles from a seed. The same seed gives the same puzzle, in every release.
//!
//! So the order in which random numbers are drawn must never change.

mod ground;
mod hard;
pub mod judged;
mod judged_tiles;
mod random;
mod recipe;
#[cfg(test)]
mod tests;
mod walls;

pub use ground::Scattering;
pub use random::Random;
pub use recipe::{BoardKind, Recipe};
