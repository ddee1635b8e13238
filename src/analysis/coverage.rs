//! Where a search has been: which planes it entered, and which cells the piece touched.

use std::cell::OnceCell;

use super::GridSearch;
use crate::bits::Bits;
use crate::puzzle::{Cell, ExtraRule, Keys, Puzzle, Size, Tile};
use crate::rules::grid::GridRules;
use crate::search::Trace;

/// With more planes on a floor than this, looking in each for a cell's first state is too slow for drawing.
pub const FEW_PLANES: usize = 32;

/// The planes and cells that a trace covers. They can be counted a few states at a time.
#[derive(Debug)]
pub struct Coverage {
    size: Size,
    /// How many entries of the trace have been counted.
    counted: usize,
    /// The planes in the order in which they were entered, each with the index of its first state.
    entered: Vec<(u32, u32)>,
    is_entered: Bits,
    touched: Bits,
    /// For each cell, 1 + the queue index of its first state, or 0. It is empty if there are only a few planes.
    first_indices: Vec<u32>,
    /// How many open cells the piece has not touched.
    untouched: usize,
    /// Which doors, and which extra rules, keep the puzzle from having a path. They are remembered here, since each
    /// takes a search to find and is asked for at every frame.
    pub(super) blocking_doors: OnceCell<Keys>,
    pub(super) blocking_rules: OnceCell<Vec<ExtraRule>>,
}

impl Coverage {
    pub fn new(rules: &GridRules) -> Self {
        let size = rules.puzzle().size();
        Self {
            size,
            counted: 0,
            entered: Vec::new(),
            is_entered: Bits::new(rules.planes().count()),
            touched: Bits::new(size.cell_count()),
            first_indices: vec![0; if rules.planes().per_floor() > FEW_PLANES { size.cell_count() } else { 0 }],
            untouched: 0,
            blocking_doors: OnceCell::new(),
            blocking_rules: OnceCell::new(),
        }
    }

    /// Counts the whole trace at once.
    pub fn of(search: &GridSearch) -> Self {
        let mut coverage = Self::new(&search.rules);
        coverage.advance(search, usize::MAX);
        coverage
    }

    pub fn is_current(&self, trace: &Trace) -> bool {
        self.counted == trace.len()
    }

    /// Counts up to `more` further states.
    pub fn advance(&mut self, search: &GridSearch, more: usize) {
        let (rules, trace) = (&search.rules, &search.trace);
        let puzzle = rules.puzzle();
        if self.counted == 0 {
            self.untouched =
                puzzle.board.rows().map(|row| row.iter().filter(|&&tile| tile != Tile::WALL).count()).sum();
        }
        let end = trace.len().min(self.counted.saturating_add(more));
        for index in self.counted..end {
            let state = trace.state_at(index);
            let plane = rules.plane_number(state);
            if self.is_entered.insert(plane) {
                self.entered.push((plane as u32, index as u32));
            }
            let placement = rules.placement(state);
            if let Some(first) = self.first_indices.get_mut(self.size.index(placement.cell()))
                && *first == 0
            {
                *first = index as u32 + 1;
            }
            for cell in puzzle.footprint(placement) {
                if self.touched.insert(self.size.index(cell)) && puzzle.board.tile(cell) != Tile::WALL {
                    self.untouched -= 1;
                }
            }
        }
        self.counted = end;
    }

    /// Whether drawing the board needs [`Self::first_at`]. If so, the counting must keep up with the search.
    pub fn is_needed_for_drawing(&self) -> bool {
        !self.first_indices.is_empty()
    }

    /// The queue index of the first state at `cell`. It is known only if a floor has more than [`FEW_PLANES`] planes.
    pub fn first_at(&self, cell: Cell) -> Option<usize> {
        (*self.first_indices.get(self.size.index(cell))? as usize).checked_sub(1)
    }

    /// The planes that hold one of the first `queued` states, in the order in which they were entered.
    pub fn planes_entered(&self, queued: usize) -> impl DoubleEndedIterator<Item = usize> + '_ {
        let count = self.entered.partition_point(|&(_, index)| (index as usize) < queued);
        self.entered[..count].iter().map(|&(plane, _)| plane as usize)
    }

    /// The number of cells that are not walls and that the piece never touched.
    pub fn untouched(&self) -> usize {
        self.untouched
    }

    /// Whether `cell` is open, yet the piece never touched it.
    pub fn missed(&self, puzzle: &Puzzle, cell: Cell) -> bool {
        !self.touched.contains(self.size.index(cell)) && puzzle.board.tile(cell) != Tile::WALL
    }
}
