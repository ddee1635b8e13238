//! Two searches side by side: a mistaken one beside the true one, or any two in a race.

mod mode;
mod sight;

pub use mode::{open, open_at};
