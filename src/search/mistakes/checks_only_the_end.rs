//! The mistake of testing only the cells where a move ends, and not the cells that it passes over.

use super::other_table;
use super::variation::Mistake;
use crate::puzzle::Move;
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "a turn checks only the landing",
    lesson: |_| "it lets the piece turn through walls; check every cell that a turn sweeps over".into(),
    applies_to: |puzzle| puzzle.piece.moves.iter().any(|step| !step.clear.is_empty()),
    vary: Variation::OnGrid(|method, rules| {
        let unchecked = |step: &Move| Move { clear: Vec::new(), ..step.clone() };
        method.rules = other_table::rules(rules, rules.puzzle().piece.moves.iter().map(unchecked).collect());
    }),
    ..Mistake::USUAL
};
