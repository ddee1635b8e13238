//! Breadth-first search, and its variations.
//!
//! Read [`textbook`] first: it is the whole idea on one screen. `general` is the same loop with parts that can be
//! swapped: the `frontier` (a queue, a stack or a heap), the `marking` rule (when a state counts as visited) and the
//! goal test. It writes a [`Trace`], and a [`Snapshot`] reads that trace at any [`Moment`].
//!
//! All of that sees only [`Rules`](crate::rules::Rules) and numbered states. Two folders depend on grids: [`mistakes`]
//! has the classic mistakes, and [`fast`] has quicker loops that a reader may skip.

pub mod fast;
mod frontier;
mod general;
mod marking;
pub mod mistakes;
mod outcome;
mod run;
#[cfg(test)]
mod tests;
pub mod textbook;
mod timeline;
mod trace;

pub use frontier::FrontierKind;
pub use general::{GoalTest, Method};
pub use outcome::{Answer, Outcome, Score};
pub use run::{SLICE, Search, SearchOf};
pub use timeline::{Direction, Moment, SearchTimeline, Snapshot, StepSize, Timeline, attempts};
pub use trace::{QueueEntry, Trace, Until};
