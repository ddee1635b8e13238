//! The mistake of never marking a state as visited.

use super::variation::{Harm, Mistake};
use crate::search::QueueEntry;
use crate::search::marking::Marking;
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "no visited check",
    lesson: |_| "it queues every state that it reaches, seen or not; queue a state only the first time".into(),
    vary: Variation::Anywhere(|method| method.marking = Box::new(Never)),
    harm: Harm::Waste,
    ..Mistake::USUAL
};

#[derive(Debug)]
struct Never;

impl Marking for Never {
    fn admit(&mut self, _: &QueueEntry) -> bool {
        true
    }
}
