//! The search: one graph, one loop, and one timeline.
//!
//! `rules` makes a [`Graph`] of a puzzle. `explore` runs a frontier and a marking rule over it, and leaves a
//! [`Trace`]. `timeline` reads any trace at any moment. `fast` comes to the same trace or answer sooner, for
//! the puzzles that its gate lets through. All of it gives reasons, and leaves the words to others.

mod analysis;
pub mod audit;
mod bits;
mod coverage;
mod dead_end;
pub mod difference;
mod explore;
mod fast;
mod frontier;
mod graph;
mod marking;
mod methods;
pub mod mistakes;
mod outcome;
mod paths;
mod queries;
mod rules;
mod run;
#[cfg(test)]
mod tests;
mod timeline;
mod trace;
mod tries;

pub use analysis::{Analysis, Wants};
pub use coverage::{Coverage, FEW_PLANES};
pub use dead_end::DeadEnd;
pub use explore::{GoalTest, Method};
pub use fast::wall_changes;
pub use frontier::FrontierKind;
pub use graph::Graph;
pub use outcome::{Answer, Outcome, Score};
pub use queries::{each_cost, least_cost};
pub use rules::{Edge, GridRules, MoveKind, Offered, Plane, Planes, Refusal, State, Transition};
pub use run::{Search, answer};
pub use timeline::{Direction, Moment, StepSize, Timeline, Waiting};
pub use trace::{QueueEntry, Trace, Until};
pub use tries::{Try, TryResult};
