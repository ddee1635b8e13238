//! The mistake of marking a state as visited only when it is dequeued.

use super::variation::{Harm, Mistake};
use crate::rules::StateMap;
use crate::search::QueueEntry;
use crate::search::marking::Marking;
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "marking on dequeue",
    lesson: |_| {
        "it marks a state only when it leaves the queue, so it can be queued many times over; mark it as it is queued"
            .into()
    },
    vary: Variation::Anywhere(|method| method.marking = Box::new(OnDequeue { visited: StateMap::new(false) })),
    harm: Harm::Waste,
    why_repeated: "it still waits in the queue, and so is not marked yet",
    ..Mistake::USUAL
};

#[derive(Debug)]
struct OnDequeue {
    visited: StateMap<bool>,
}

impl Marking for OnDequeue {
    fn admit(&mut self, entry: &QueueEntry) -> bool {
        !self.visited.get(entry.state)
    }

    fn dequeue(&mut self, entry: &QueueEntry) -> usize {
        self.visited.set(entry.state, true);
        entry.distance
    }
}
