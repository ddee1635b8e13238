//! A state is marked only as it leaves the queue.

use super::variation::{Harm, Mistake};
use crate::search::QueueEntry;
use crate::search::bits::Bits;
use crate::search::marking::Marking;

pub const MISTAKE: Mistake = Mistake {
    name: "marking on dequeue",
    lesson: |_| {
        "it marks a state only when it leaves the queue, so it can be queued many times over; mark it as it is queued"
            .into()
    },
    vary: |method, rules| method.marking = Box::new(OnTaking(Bits::new(rules.state_count()))),
    harm: Harm::Waste,
    why_repeated: "it still waits in the queue, and so is not marked yet",
    ..Mistake::USUAL
};

#[derive(Debug)]
struct OnTaking(Bits);

impl Marking for OnTaking {
    fn admit(&mut self, entry: &QueueEntry) -> bool {
        !self.0.contains(entry.state.index())
    }

    fn take(&mut self, entry: &QueueEntry) -> usize {
        self.0.insert(entry.state.index());
        entry.distance
    }
}
