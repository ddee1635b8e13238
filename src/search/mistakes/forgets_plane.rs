//! The visited set holds cells, not states.

use std::sync::Arc;

use super::variation::{Harm, Mistake};
use crate::search::bits::Bits;
use crate::search::marking::Marking;
use crate::search::{GridRules, Planes, QueueEntry};

pub const MISTAKE: Mistake = Mistake {
    name: "visited forgets the plane",
    lesson: |plane| {
        format!("its visited set holds only the cell and forgets the {plane}; mark the whole state as visited")
    },
    applies_to: |puzzle| Planes::of(puzzle).per_floor() > 1,
    vary: |method, rules| method.marking = Box::new(ByCell(Arc::clone(rules), Bits::new(rules.state_count()))),
    harm: Harm::SharedMarks,
    order_matters: true,
    ..Mistake::USUAL
};

#[derive(Debug)]
struct ByCell(Arc<GridRules>, Bits);

impl Marking for ByCell {
    fn admit(&mut self, entry: &QueueEntry) -> bool {
        let Self(rules, visited) = self;
        visited.insert(rules.puzzle().size().index(rules.cell(entry.state)))
    }
}
