//! The same search for when only the answer is wanted: 64 states at a time, and no trace.
//!
//! A plane is cut into bitboards of 8×8 cells, each one `u64`. A layer is a list of bitboards, a move is a
//! shift of their bits, and no distance is ever written down.
//!
//! Here a plane takes in every floor, so that a change of floor is one more shift, and small floors
//! do not each pay for a pass of their own.

mod next_layer;
mod packing;
mod plan;
mod search;
mod spread;

pub use search::answer;
