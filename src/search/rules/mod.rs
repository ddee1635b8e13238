//! A puzzle as states and the moves between them. `moves` is the only place that says what is legal.

mod backward;
mod edge;
mod estimate;
mod fire;
mod moves;
mod offered;
mod origins;
mod plane;
mod portals;
mod space;
mod terrain;
mod transition;

pub use backward::Backward;
pub use edge::{Edge, MoveKind};
pub use estimate::Estimate;
pub use moves::Refusal;
pub use offered::Offered;
pub use plane::{Plane, Planes};
pub use space::{CompiledMove, GridRules, State};
pub use terrain::spaced_for_cache;
pub use transition::Transition;
