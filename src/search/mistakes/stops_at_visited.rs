//! The mistake of ending a ride at the first visited cell.

use std::sync::Arc;

use super::variation::{Harm, Mistake};
use crate::puzzle::{ExtraRule, Repeat};
use crate::rules::grid::{Edge, GridRules};
use crate::search::QueueEntry;
use crate::search::marking::{Marking, OnEnqueue};
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "a rider stops at a visited cell",
    lesson: |_| {
        "it ends a ride at the first visited cell, though new ones may lie beyond; skip the cell, and ride on".into()
    },
    applies_to: |puzzle| puzzle.has(ExtraRule::Rides),
    vary: Variation::OnGrid(|method, rules| {
        method.marking =
            Box::new(StopAtVisited { rules: Arc::clone(rules), marks: OnEnqueue::new(), ended: Vec::new() });
    }),
    harm: Harm::MissingMoves,
    order_matters: true,
    why_lost: Some(|from| format!("the ride from {from} ended at a visited cell on the way")),
    ..Mistake::USUAL
};

#[derive(Debug)]
struct StopAtVisited {
    rules: Arc<GridRules>,
    marks: OnEnqueue,
    /// For each move of the state that was dequeued last: `None` if it is no ride, or else whether the ride has ended.
    ended: Vec<Option<bool>>,
}

impl Marking for StopAtVisited {
    fn admit(&mut self, entry: &QueueEntry) -> bool {
        match entry.parent.and_then(|(_, edge)| self.ended[edge].as_mut()) {
            Some(has_ended) => {
                *has_ended = *has_ended || !self.marks.admit(entry);
                !*has_ended
            }
            None => self.marks.admit(entry),
        }
    }

    fn dequeue(&mut self, entry: &QueueEntry) -> usize {
        let fresh = |edge: &Edge| matches!(edge.repeat, Repeat::Ride(_)).then_some(false);
        self.ended = self.rules.edges(entry.state).iter().map(fresh).collect();
        entry.distance
    }
}
