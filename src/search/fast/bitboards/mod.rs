//! A BFS that gives only the answer. It handles 64 states at a time, and keeps no trace.
//!
//! A plane is cut into bitboards of 8×8 cells, each one `u64`. A layer is a list of bitboards, a move is a
//! shift of their bits, and no distance is ever written down.
//!
//! In this module one plane holds all the floors. So a change of floor is just another shift, and small floors do not
//! each need a separate pass.

mod next_layer;
mod packing;
mod plan;
mod search;
mod spread;

pub use search::answer;
