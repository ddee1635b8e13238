//! The mistake of accepting any pose on the goal's cell as the goal.

use std::sync::Arc;

use super::variation::Mistake;
use crate::rules::grid::Plane;
use crate::rules::{Change, Rules};
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "the goal ignores the pose",
    lesson: |_| "it stops on the goal's cell however the piece lies; it must also lie as the goal does".into(),
    applies_to: |puzzle| puzzle.piece.poses.len() > 1,
    vary: Variation::OnGrid(|method, rules| {
        let rules = Arc::clone(rules);
        method.change(Change::GoalTest(Box::new(move |state| {
            let in_pose = |pose: usize| rules.in_plane(state, Plane { pose, ..rules.plane(state) });
            (0..rules.puzzle().piece.poses.len()).any(|pose| rules.is_goal(in_pose(pose)))
        })));
    }),
    ..Mistake::USUAL
};
