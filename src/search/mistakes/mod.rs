//! The classic mistakes in a breadth-first search. Each is a small variation of the general loop, and is really run.

mod always_at_back;
pub mod forgets_plane;
mod goal_ignores_pose;
mod landing_only;
pub mod marks_on_dequeue;
mod marks_on_queueing;
mod moves_before_fire;
pub mod no_visited_check;
pub mod other_table;
mod overshoots;
pub mod stack;
mod stops_at_visited;
mod stops_when_queued;
mod unburnt_burns;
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

/// Those that only a puzzle with fire or with rides can show.
pub const WITH_EXTRA_RULES: &[Mistake] =
    &[moves_before_fire::MISTAKE, unburnt_burns::MISTAKE, stops_at_visited::MISTAKE];

/// Those of the searches that count costs.
pub const WITH_COSTS: &[Mistake] =
    &[stops_when_queued::MISTAKE, marks_on_queueing::MISTAKE, always_at_back::MISTAKE, overshoots::MISTAKE];

pub fn all() -> impl Iterator<Item = Mistake> {
    [CLASSIC, WITH_EXTRA_RULES, WITH_COSTS].into_iter().flatten().copied()
}
