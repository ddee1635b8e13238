//! The newest state is taken, not the oldest.

use super::variation::Mistake;
use crate::search::frontier::{Frontier, FrontierKind};
use crate::search::{GoalTest, Graph, QueueEntry};

pub const MISTAKE: Mistake = Mistake {
    name: "a stack for a queue",
    lesson: |_| {
        "it takes the newest state from a stack, so a first visit need not be the shortest; take the oldest, from a \
         queue"
            .into()
    },
    vary: |method, _| {
        method.frontier = Box::new(Stack::default());
        method.goal_test = GoalTest::WhenQueued;
    },
    order_matters: true,
    why_longer: |from| format!("the stack went on from {from}, its newest state, while nearer ones waited"),
    ..Mistake::USUAL
};

/// A stack has no layers, so its work is cut into rounds that grow as a wave would.
#[derive(Debug, Default)]
struct Stack {
    places: Vec<usize>,
    round: usize,
    left_in_round: usize,
}

impl Frontier for Stack {
    fn put(&mut self, place: usize, _: &QueueEntry, _: &dyn Graph) {
        self.places.push(place);
    }

    fn begin_layer(&mut self) {
        self.round += 1;
        self.left_in_round = self.round;
    }

    fn first(&mut self) -> Option<usize> {
        self.places.last().copied()
    }

    fn remove_first(&mut self) {
        self.places.pop();
        self.left_in_round -= 1;
    }

    fn is_layer_over(&self) -> bool {
        self.left_in_round == 0
    }

    fn frontier_kind(&self) -> FrontierKind {
        FrontierKind::Stack
    }
}
