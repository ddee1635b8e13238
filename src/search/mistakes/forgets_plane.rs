//! The mistake of keeping cells in the visited set instead of whole states.

use std::collections::HashSet;
use std::sync::Arc;

use super::variation::{Harm, Mistake};
use crate::puzzle::Cell;
use crate::rules::grid::{GridRules, Planes};
use crate::search::QueueEntry;
use crate::search::marking::Marking;
use crate::search::mistakes::Variation;

pub const MISTAKE: Mistake = Mistake {
    name: "visited forgets the plane",
    lesson: |plane| {
        format!("its visited set holds only the cell and forgets the {plane}; mark the whole state as visited")
    },
    applies_to: |puzzle| Planes::of(puzzle).per_floor() > 1,
    vary: Variation::OnGrid(|method, rules| {
        method.marking = Box::new(VisitedCells { rules: Arc::clone(rules), visited: HashSet::new() })
    }),
    harm: Harm::SharedMarks,
    order_matters: true,
    ..Mistake::USUAL
};

#[derive(Debug)]
struct VisitedCells {
    rules: Arc<GridRules>,
    visited: HashSet<Cell>,
}

impl Marking for VisitedCells {
    fn admit(&mut self, entry: &QueueEntry) -> bool {
        self.visited.insert(self.rules.cell(entry.state))
    }
}
