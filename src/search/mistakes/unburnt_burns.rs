//! The mistake of filling the table of fire times with 0, so that a cell that never burns seems to burn from the start.

use std::sync::Arc;

use super::variation::{Harm, Mistake};
use crate::puzzle::ExtraRule;
use crate::rules::Change;
use crate::rules::grid::moves;
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "never burning counts as burning",
    lesson: |_| {
        "a cell that the fire never reaches keeps its first time, 0 or -1, and seems to burn already; begin at infinity"
            .into()
    },
    applies_to: |puzzle| puzzle.has(ExtraRule::Fire),
    vary: Variation::OnGrid(|method, rules| {
        let (rules, has_fire) = (Arc::clone(rules), rules.extra_rules().contains(&ExtraRule::Fire));
        let is_in_time = move |state, distance| !has_fire || moves::burns_at(&rules, state).unwrap_or(0) > distance;
        method.change(Change::InTime(Box::new(is_in_time)));
    }),
    harm: Harm::MissingMoves,
    why_lost: Some(|_| "the fire never comes there, so its time is still 0, as if it had always burned".into()),
    ..Mistake::USUAL
};
