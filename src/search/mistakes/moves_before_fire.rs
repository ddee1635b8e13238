//! The mistake of moving the piece before the fire spreads.

use std::sync::Arc;

use super::variation::Mistake;
use crate::puzzle::ExtraRule;
use crate::rules::{Change, Rules};
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "moving before the fire",
    lesson: |_| "it lets the piece onto a cell in the very move in which that burns; spread the fire first".into(),
    applies_to: |puzzle| puzzle.has(ExtraRule::Fire),
    vary: Variation::OnGrid(|method, rules| {
        let rules = Arc::clone(rules);
        method.change(Change::InTime(Box::new(move |state, distance| rules.is_in_time(state, distance - 1))));
    }),
    ..Mistake::USUAL
};
