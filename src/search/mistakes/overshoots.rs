//! The mistake of running A* with an estimate that can be higher than the real remaining cost.

use std::sync::Arc;

use super::variation::Mistake;
use crate::puzzle::Algorithm;
use crate::rules::{Change, Rules};

pub const MISTAKE: Mistake = Mistake {
    name: "an estimate that overshoots",
    of: Algorithm::AStar,
    lesson: |_| {
        "its estimate is three times too large, so a good detour looks too dear to try; never overestimate".into()
    },
    applies_to: |puzzle| !puzzle.goals.is_empty(),
    vary: |method, rules| {
        let rules = Arc::clone(rules);
        method.change(Change::Estimate(Box::new(move |state| rules.estimate(state).saturating_mul(3))));
    },
    ..Mistake::USUAL
};
