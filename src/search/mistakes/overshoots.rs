//! The mistake of running A* with an estimate that can be higher than the real remaining cost.

use std::sync::Arc;

use super::variation::Mistake;
use crate::puzzle::{Algorithm, validate};
use crate::rules::Change;
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "an estimate that overshoots",
    of: Algorithm::AStar,
    lesson: |_| {
        "its estimate is three times too large, so a good detour looks too dear to try; never overestimate".into()
    },
    applies_to: |puzzle| puzzle.has_goal_cells() && validate(&puzzle.for_search(Algorithm::AStar)).is_ok(),
    vary: Variation::Anywhere(|method| {
        let rules = Arc::clone(&method.rules);
        method.change(Change::Estimate(Box::new(move |state| rules.estimate(state).saturating_mul(3))));
    }),
    ..Mistake::USUAL
};
