//! A puzzle as states and the moves between them. `moves` is the only place that says what is legal.

mod backward;
mod edge;
mod estimate;
mod moves;
mod plane;
mod space;
mod terrain;

pub use backward::Backward;
pub use edge::{Edge, Rule};
pub use estimate::Estimate;
pub use moves::Refusal;
pub use plane::{Plane, Planes};
pub use space::{CompiledMove, Space, State};
pub use terrain::spaced_for_cache;
