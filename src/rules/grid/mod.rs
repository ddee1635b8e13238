//! The rules for one piece on a board.
//!
//! A state is a cell and a [`Plane`]. [`states`] numbers them, and [`moves`] is the only place that says what is legal.
//! [`search_rules`] gives both to the search.

mod backward;
mod edge;
mod estimate;
mod fire;
pub mod moves;
pub mod names;
mod plane;
mod portals;
mod predecessors;
mod refusal;
mod search_rules;
mod states;
mod terrain;
mod thin_walls;
mod transition;

pub use backward::Backward;
pub use edge::{CompiledMove, Edge, MoveKind};
pub use estimate::Estimate;
pub use plane::{Plane, Planes};
pub use refusal::{Refusal, attempt};
pub use states::GridRules;
pub use terrain::spaced_for_cache;
pub use transition::Transition;
