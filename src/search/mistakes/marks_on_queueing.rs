//! The mistake of marking a state as visited when it is queued, as BFS does, in Dijkstra's algorithm.

use super::variation::Mistake;
use crate::puzzle::Algorithm;
use crate::search::marking::OnEnqueue;
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "marking on queueing",
    of: Algorithm::Dijkstra,
    lesson: |_| {
        "it marks a state as it is queued, so no cost is ever lowered; queue it again by any cheaper way".into()
    },
    applies_to: |puzzle| puzzle.has_costs(),
    vary: Variation::Anywhere(|method| method.marking = Box::new(OnEnqueue::new())),
    ..Mistake::USUAL
};
