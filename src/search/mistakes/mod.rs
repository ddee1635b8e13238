//! The classic mistakes in a search. Each one is a small change to the textbook search, and is really run.

mod always_at_back;
mod checks_only_the_end;
pub mod forgets_plane;
mod goal_ignores_pose;
pub mod marks_on_dequeue;
mod marks_on_queueing;
mod moves_before_fire;
pub mod no_visited_check;
pub mod other_table;
mod overshoots;
pub mod stack;
mod stops_at_visited;
mod stops_when_queued;
pub mod unburnt_burns;
mod variation;
mod zero_unvisited;

pub use variation::{Harm, Mistake, Variation};

/// The basic mistakes in BFS, in the order of the menu.
pub const CLASSIC: &[Mistake] = &[
    no_visited_check::MISTAKE,
    marks_on_dequeue::MISTAKE,
    stack::MISTAKE,
    zero_unvisited::MISTAKE,
    forgets_plane::MISTAKE,
    checks_only_the_end::MISTAKE,
    goal_ignores_pose::MISTAKE,
];

/// The mistakes that only a puzzle with fire or with rides can show.
pub const WITH_EXTRA_RULES: &[Mistake] =
    &[moves_before_fire::MISTAKE, unburnt_burns::MISTAKE, stops_at_visited::MISTAKE];

/// The mistakes in the algorithms that count costs.
pub const WITH_COSTS: &[Mistake] =
    &[stops_when_queued::MISTAKE, marks_on_queueing::MISTAKE, always_at_back::MISTAKE, overshoots::MISTAKE];

pub fn all() -> impl Iterator<Item = Mistake> {
    [CLASSIC, WITH_EXTRA_RULES, WITH_COSTS].into_iter().flatten().copied()
}
