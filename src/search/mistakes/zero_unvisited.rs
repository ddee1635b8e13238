//! The mistake of using 0 in the table of distances both for a start and for "not visited".

use super::variation::Mistake;
use crate::rules::StateMap;
use crate::search::marking::Marking;
use crate::search::mistakes::Variation;
use crate::search::{GoalTest, QueueEntry};

pub const MISTAKE: Mistake = Mistake {
    name: "0 means unvisited",
    lesson: |_| {
        "0 stands for both the start's distance and \"unvisited\", so a start is visited again; use -1 for unvisited"
            .into()
    },
    vary: Variation::Anywhere(|method| {
        method.marking = Box::new(DistanceTable(StateMap::new(0)));
        method.goal_test = GoalTest::InLaterLayer;
    }),
    order_matters: true,
    why_repeated: "its 0 is taken to mean unvisited",
    ..Mistake::USUAL
};

#[derive(Debug)]
struct DistanceTable(StateMap<usize>);

impl Marking for DistanceTable {
    fn admit(&mut self, entry: &QueueEntry) -> bool {
        let is_new = self.0.get(entry.state) == 0;
        if is_new {
            self.0.set(entry.state, entry.distance);
        }
        is_new
    }

    fn dequeue(&mut self, entry: &QueueEntry) -> usize {
        self.0.get(entry.state)
    }
}
