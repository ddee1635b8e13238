//! A state is marked only as it leaves the queue.

use super::variation::{Harm, Mistake};
use crate::search::Entry;
use crate::search::bits::Bits;
use crate::search::marking::Marking;

pub const MISTAKE: Mistake = Mistake {
    name: "marking on dequeue",
    lesson: |_| {
        "it marks a state only when it leaves the queue, so it can be queued many times over; mark it as it is queued"
            .into()
    },
    vary: |method, space| method.marking = Box::new(OnTaking(Bits::new(space.state_count()))),
    harm: Harm::Waste,
    why_repeated: "it still waits in the queue, and so is not marked yet",
    ..Mistake::USUAL
};

#[derive(Debug)]
struct OnTaking(Bits);

impl Marking for OnTaking {
    fn admit(&mut self, entry: &Entry) -> bool {
        !self.0.contains(entry.state.index())
    }

    fn take(&mut self, entry: &Entry) -> usize {
        self.0.insert(entry.state.index());
        entry.distance
    }
}
