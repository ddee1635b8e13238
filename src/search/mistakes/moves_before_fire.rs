//! The piece moves first, and the fire after it.

use std::sync::Arc;

use super::variation::Mistake;
use crate::puzzle::ExtraRule;
use crate::search::{Graph, GridRules, State};

pub const MISTAKE: Mistake = Mistake {
    name: "moving before the fire",
    lesson: |_| "it lets the piece onto a cell in the very move in which that burns; spread the fire first".into(),
    applies_to: |puzzle| puzzle.has(ExtraRule::Fire),
    vary: |method, rules| method.graph = Arc::new(Late(Arc::clone(rules))),
    ..Mistake::USUAL
};

#[derive(Debug)]
struct Late(Arc<GridRules>);

impl Graph for Late {
    fn rules(&self) -> &GridRules {
        &self.0
    }

    fn is_safe(&self, state: State, distance: usize) -> bool {
        self.0.is_safe(state, distance - 1)
    }
}
