//! One table holds the distances and the marks, and 0 stands for both a start and "unvisited".

use super::variation::Mistake;
use crate::search::marking::Marking;
use crate::search::{GoalTest, QueueEntry};

pub const MISTAKE: Mistake = Mistake {
    name: "0 means unvisited",
    lesson: |_| {
        "0 stands for both the start's distance and \"unvisited\", so a start is visited again; use -1 for unvisited"
            .into()
    },
    vary: |method, rules| {
        method.marking = Box::new(Distances(vec![0; rules.state_count()]));
        method.goal_test = GoalTest::InLaterLayer;
    },
    order_matters: true,
    why_repeated: "its 0 is taken to mean unvisited",
    ..Mistake::USUAL
};

#[derive(Debug)]
struct Distances(Vec<usize>);

impl Marking for Distances {
    fn admit(&mut self, &QueueEntry { state, distance, .. }: &QueueEntry) -> bool {
        let is_new = self.0[state.index()] == 0;
        if is_new {
            self.0[state.index()] = distance;
        }
        is_new
    }

    fn take(&mut self, entry: &QueueEntry) -> usize {
        self.0[entry.state.index()]
    }
}
