//! The moments of a search, the steps between them, and how things stand at each.
//!
//! Nothing here is stored. It is all read from the trace, so going back costs the same as going forward, and a moment
//! looks the same however it was reached.

pub mod attempts;
pub(super) mod moment;
mod snapshot;

pub use moment::{Direction, Moment, StepSize, Timeline};
pub use snapshot::{SearchTimeline, Snapshot};
