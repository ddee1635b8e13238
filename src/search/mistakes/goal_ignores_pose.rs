//! The mistake of accepting any pose on the goal's cell as the goal.

use std::sync::Arc;

use super::variation::Mistake;
use crate::puzzle::{Placement, Role};
use crate::rules::Change;

pub const MISTAKE: Mistake = Mistake {
    name: "the goal ignores the pose",
    lesson: |_| "it stops on the goal's cell however the piece lies; it must also lie as the goal does".into(),
    applies_to: |puzzle| puzzle.piece.poses.len() > 1 && puzzle.gems().is_empty(),
    vary: |method, rules| {
        let rules = Arc::clone(rules);
        method.change(Change::GoalTest(Box::new(move |state| {
            let mut poses = 0..rules.puzzle().piece.poses.len();
            poses.any(|pose| rules.is_end(Role::Goal, Placement::new(rules.cell(state), pose)))
        })));
    },
    ..Mistake::USUAL
};
