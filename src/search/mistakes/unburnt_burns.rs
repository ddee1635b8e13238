//! The fire's table of times begins as zeros, and stays so wherever the fire never comes.

use std::sync::Arc;

use super::variation::{Harm, Mistake};
use crate::puzzle::ExtraRule;
use crate::search::{Graph, GridRules, State};

pub const MISTAKE: Mistake = Mistake {
    name: "never burning counts as burning",
    lesson: |_| {
        "a cell that the fire never reaches keeps the time 0, and so seems to burn already; begin at infinity".into()
    },
    applies_to: |puzzle| puzzle.has(ExtraRule::Fire),
    vary: |method, rules| method.graph = Arc::new(Zeros(Arc::clone(rules))),
    harm: Harm::MissingMoves,
    why_lost: Some(|_| "the fire never comes there, so its time is still 0, as if it had always burned".into()),
    ..Mistake::USUAL
};

#[derive(Debug)]
struct Zeros(Arc<GridRules>);

impl Graph for Zeros {
    fn rules(&self) -> &GridRules {
        &self.0
    }

    fn is_safe(&self, state: State, distance: usize) -> bool {
        !self.0.extra_rules().contains(&ExtraRule::Fire) || self.0.burns_at(state).unwrap_or(0) > distance
    }
}
