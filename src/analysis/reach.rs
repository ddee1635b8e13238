//! When each kind of piece first comes to each cell, in a search of several pieces.

use super::PiecesSearch;
use crate::puzzle::{Cell, Size};
use crate::rules::pieces::PiecesRules;
use crate::search::Trace;

/// It can be counted a few states at a time.
#[derive(Debug)]
pub struct Reach {
    size: Size,
    /// How many entries of the trace have been counted.
    counted: usize,
    /// For each kind and each cell, the queue index of the first position in which that kind covers the cell.
    first_indices: Vec<Vec<Option<u32>>>,
}

impl Reach {
    pub fn new(rules: &PiecesRules) -> Self {
        let size = rules.puzzle().size();
        Self { size, counted: 0, first_indices: vec![vec![None; size.cell_count()]; rules.kinds().len()] }
    }

    pub fn is_current(&self, trace: &Trace) -> bool {
        self.counted == trace.len()
    }

    /// Counts up to `more` further states.
    pub fn advance(&mut self, search: &PiecesSearch, more: usize) {
        let indices = self.counted..search.trace.len().min(self.counted.saturating_add(more));
        search.rules.each_covered_cell(search.trace.states(indices.clone()), |index, kind, cell| {
            self.first_indices[kind][cell].get_or_insert((indices.start + index) as u32);
        });
        self.counted = indices.end;
    }

    /// The queue index of the first position in which a piece of this kind covers `cell`.
    pub fn first_at(&self, kind: usize, cell: Cell) -> Option<usize> {
        self.first_indices[kind][self.size.index(cell)].map(|index| index as usize)
    }
}
