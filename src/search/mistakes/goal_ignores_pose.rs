//! Any pose on the goal's cell will do.

use std::sync::Arc;

use super::variation::Mistake;
use crate::puzzle::{Placement, Role};
use crate::search::{Graph, GridRules, State};

pub const MISTAKE: Mistake = Mistake {
    name: "the goal ignores the pose",
    lesson: |_| "it stops on the goal's cell however the piece lies; it must also lie as the goal does".into(),
    applies_to: |puzzle| puzzle.piece.poses.len() > 1,
    vary: |method, rules| method.graph = Arc::new(AnyPose(Arc::clone(rules))),
    ..Mistake::USUAL
};

#[derive(Debug)]
struct AnyPose(Arc<GridRules>);

impl Graph for AnyPose {
    fn rules(&self) -> &GridRules {
        &self.0
    }

    fn is_goal(&self, state: State) -> bool {
        let mut poses = 0..self.0.puzzle().piece.poses.len();
        poses.any(|pose| self.0.is_end(Role::Goal, Placement::new(self.0.cell(state), pose)))
    }
}
