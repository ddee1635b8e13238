//! The mistake of stopping Dijkstra's algorithm as soon as the goal is queued. That is correct only for BFS.

use super::variation::Mistake;
use crate::puzzle::Algorithm;
use crate::search::GoalTest;
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "stopping when the goal is queued",
    of: Algorithm::Dijkstra,
    lesson: |_| {
        "it stops when the goal is first queued, though a cheaper way may yet come; stop when it is first in the heap"
            .into()
    },
    applies_to: |puzzle| puzzle.has_costs(),
    vary: Variation::Anywhere(|method| method.goal_test = GoalTest::WhenQueued),
    ..Mistake::USUAL
};
