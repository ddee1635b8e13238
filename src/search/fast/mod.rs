//! Three loops that come to the same results as the general loop, sooner. A reader may skip them.
//!
//! - [`compact`] writes the trace of a BFS on a large board or of several pieces, and counts regions.
//! - [`bitboards`] gives only the answer of a BFS.
//! - [`least_cost`] gives only the least cost.
//!
//! They restate the rules of a board in their own terms, so they are reached only through the [`gate`]. The property
//! tests hold each of them to the general loop.

mod bitboards;
mod compact;
mod gate;
mod least_cost;

pub use gate::{answer, begin, begin_pieces, has_single_steps, least_cost, queries};
#[cfg(test)]
pub use gate::{answer_within, begin_compact};
