//! Runs slow work on another thread, shows how much of it is done, and cancels it.

mod pending;
mod watched;

pub use pending::Pending;
pub use watched::{Progress, part, report, searched, stop_if_cancelled};
