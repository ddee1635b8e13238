//! Slow work on another thread: how far it has come, and stopping it.

mod pending;
mod watched;

pub use pending::Pending;
pub use watched::{Progress, part, report, searched, stop_if_cancelled};
