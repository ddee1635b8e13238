//! The mistake of using a stack instead of a queue, so that the newest state is taken first.

use super::variation::Mistake;
use crate::search::GoalTest;
use crate::search::frontier::{Frontier, FrontierKind, Item};
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "a stack for a queue",
    lesson: |_| {
        "it takes the newest state from a stack, so a first visit need not be the shortest; take the oldest, from a \
         queue"
            .into()
    },
    vary: Variation::Anywhere(|method| {
        method.frontier = Box::new(RoundsOfStack::default());
        method.goal_test = GoalTest::WhenQueued;
    }),
    order_matters: true,
    why_longer: |from| format!("the stack went on from {from}, its newest state, while nearer ones waited"),
    ..Mistake::USUAL
};

/// A stack has no layers, so its work is shown in rounds. Round number n takes n states from the stack.
#[derive(Debug, Default)]
struct RoundsOfStack {
    indices: Vec<usize>,
    round: usize,
    left_in_round: usize,
}

impl Frontier for RoundsOfStack {
    fn add(&mut self, items: &[Item]) {
        self.indices.extend(items.iter().map(|item| item.index));
    }

    fn peek(&self) -> Option<usize> {
        self.indices.last().copied()
    }

    fn pop(&mut self) {
        self.indices.pop();
        self.left_in_round = self.left_in_round.saturating_sub(1);
    }

    fn begin_layer(&mut self) {
        self.round += 1;
        self.left_in_round = self.round;
    }

    fn is_layer_over(&self) -> bool {
        self.left_in_round == 0
    }

    fn kind(&self) -> FrontierKind {
        FrontierKind::Stack
    }

    fn empty(&self) -> Box<dyn Frontier> {
        Box::new(Self::default())
    }
}
