//! The visited set holds cells, not states.

use std::sync::Arc;

use super::variation::{Harm, Mistake};
use crate::search::bits::Bits;
use crate::search::marking::Marking;
use crate::search::{Entry, Planes, Space};

pub const MISTAKE: Mistake = Mistake {
    name: "visited forgets the plane",
    lesson: |plane| {
        format!("its visited set holds only the cell and forgets the {plane}; mark the whole state as visited")
    },
    applies_to: |puzzle| Planes::of(puzzle).per_floor() > 1,
    vary: |method, space| method.marking = Box::new(ByCell(Arc::clone(space), Bits::new(space.state_count()))),
    harm: Harm::SharedMarks,
    order_matters: true,
    ..Mistake::USUAL
};

#[derive(Debug)]
struct ByCell(Arc<Space>, Bits);

impl Marking for ByCell {
    fn admit(&mut self, entry: &Entry) -> bool {
        let Self(space, visited) = self;
        visited.insert(space.puzzle().size().index(space.cell(entry.state)))
    }
}
