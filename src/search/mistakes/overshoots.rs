//! A* with an estimate that may be more than the rest of the way.

use std::sync::Arc;

use super::variation::Mistake;
use crate::puzzle::Algorithm;
use crate::search::{Graph, GridRules, State};

pub const MISTAKE: Mistake = Mistake {
    name: "an estimate that overshoots",
    of: Algorithm::AStar,
    lesson: |_| {
        "its estimate is three times too large, so a good detour looks too dear to try; never overestimate".into()
    },
    applies_to: |puzzle| !puzzle.goals.is_empty(),
    vary: |method, rules| method.graph = Arc::new(Tripled(Arc::clone(rules))),
    ..Mistake::USUAL
};

#[derive(Debug)]
struct Tripled(Arc<GridRules>);

impl Graph for Tripled {
    fn rules(&self) -> &GridRules {
        &self.0
    }

    fn estimate(&self, state: State) -> u64 {
        self.0.estimate(state).saturating_mul(3)
    }
}
