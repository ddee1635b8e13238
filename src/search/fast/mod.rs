//! Quicker ways to the trace and the answer that the one loop gives. Each restates the rules in its own
//! terms, so the only way in is through `gate`, and the property tests hold each to the loop.

mod bfs;
mod bitboards;
mod buckets;
mod detours;
mod gate;
mod lanes;
mod queries;
mod shortcuts;
mod tolls;
mod twisted;

#[cfg(test)]
pub use gate::answer_within;
pub use gate::{Fast, answer, begin, least_cost, queries, wall_changes};
