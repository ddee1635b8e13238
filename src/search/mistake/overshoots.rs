//! A* with an estimate that may be more than the rest of the way.

use std::sync::Arc;

use super::variation::Mistake;
use crate::puzzle::Algorithm;
use crate::search::{Graph, Space, State};

pub const MISTAKE: Mistake = Mistake {
    name: "an estimate that overshoots",
    of: Algorithm::AStar,
    lesson: |_| {
        "its estimate is three times too large, so a good detour looks too dear to try; never overestimate".into()
    },
    applies_to: |puzzle| !puzzle.goals.is_empty(),
    vary: |method, space| method.graph = Arc::new(Tripled(Arc::clone(space))),
    ..Mistake::USUAL
};

#[derive(Debug)]
struct Tripled(Arc<Space>);

impl Graph for Tripled {
    fn rules(&self) -> &Space {
        &self.0
    }

    fn estimate(&self, state: State) -> u64 {
        self.0.estimate(state).saturating_mul(3)
    }
}
