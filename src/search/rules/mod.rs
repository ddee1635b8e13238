//! A puzzle as states and the moves between them. `moves` is the only place that says what is legal.

mod backward;
mod edge;
mod estimate;
mod fire;
mod moves;
mod origins;
mod passage;
mod plane;
mod portals;
mod space;
mod sweeps;
mod terrain;

pub use backward::Backward;
pub use edge::{Edge, Rule};
pub use estimate::Estimate;
pub use moves::Refusal;
pub use passage::Passage;
pub use plane::{Plane, Planes};
pub use space::{CompiledMove, Space, State};
pub use sweeps::Sweeps;
pub use terrain::spaced_for_cache;
