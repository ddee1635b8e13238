//! The classic mistakes in a breadth-first search. Each is a small variation on the one loop, and is really run.

pub mod forgets_plane;
mod goal_ignores_pose;
mod landing_only;
pub mod marks_on_dequeue;
pub mod no_visited_check;
pub mod other_table;
pub mod stack;
mod variation;
mod zero_unvisited;

pub use variation::{Harm, Mistake};

/// Those that need nothing from the user, in the order of the menu.
pub const CLASSIC: &[Mistake] = &[
    no_visited_check::MISTAKE,
    marks_on_dequeue::MISTAKE,
    stack::MISTAKE,
    zero_unvisited::MISTAKE,
    forgets_plane::MISTAKE,
    landing_only::MISTAKE,
    goal_ignores_pose::MISTAKE,
];
