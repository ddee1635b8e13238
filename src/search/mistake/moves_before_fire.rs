//! The piece moves first, and the fire after it.

use std::sync::Arc;

use super::variation::Mistake;
use crate::puzzle::Twist;
use crate::search::{Graph, Space, State};

pub const MISTAKE: Mistake = Mistake {
    name: "moving before the fire",
    lesson: |_| "it lets the piece onto a cell in the very move in which that burns; spread the fire first".into(),
    applies_to: |puzzle| puzzle.has(Twist::Fire),
    vary: |method, space| method.graph = Arc::new(Late(Arc::clone(space))),
    ..Mistake::USUAL
};

#[derive(Debug)]
struct Late(Arc<Space>);

impl Graph for Late {
    fn rules(&self) -> &Space {
        &self.0
    }

    fn is_safe(&self, state: State, distance: usize) -> bool {
        self.0.is_safe(state, distance - 1)
    }
}
