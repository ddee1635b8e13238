//! Where a search has been: which planes it entered, and which cells the piece touched.

use std::cell::OnceCell;

use super::bits::Bits;
use super::{GridRules, Trace};
use crate::puzzle::{Cell, ExtraRule, Keys, Puzzle, Size, Tile};

/// With more planes to a floor, looking through them all for a cell's first state may be too slow for a frame.
pub const FEW_PLANES: usize = 32;

/// A count of a trace, taken a stretch at a time.
#[derive(Debug)]
pub struct Coverage {
    size: Size,
    counted: usize,
    /// The planes in the order in which they were entered, each with the place of its first state.
    entered: Vec<(u32, u32)>,
    is_entered: Bits,
    touched: Bits,
    /// For each cell, one more than the place of its first state, if there are more than a few planes.
    firsts: Vec<u32>,
    /// Cells that are not walls, less those touched. Counting them is the first stretch's work.
    untouched: usize,
    /// Which doors, and which twists, keep it from having a path. Each takes a
    /// search, and is asked at every frame.
    pub(super) doors_to_blame: OnceCell<Keys>,
    pub(super) extra_rules_to_blame: OnceCell<Vec<ExtraRule>>,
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
            firsts: vec![0; if rules.planes().per_floor() > FEW_PLANES { size.cell_count() } else { 0 }],
            untouched: 0,
            doors_to_blame: OnceCell::new(),
            extra_rules_to_blame: OnceCell::new(),
        }
    }

    pub fn is_current(&self, trace: &Trace) -> bool {
        self.counted == trace.len()
    }

    /// Counts up to `more` further states.
    pub fn advance(&mut self, rules: &GridRules, trace: &Trace, more: usize) {
        let puzzle = rules.puzzle();
        if self.counted == 0 {
            self.untouched =
                puzzle.board.rows().map(|row| row.iter().filter(|&&tile| tile != Tile::WALL).count()).sum();
        }
        let end = trace.len().min(self.counted.saturating_add(more));
        for place in self.counted..end {
            let state = trace.state_at(place);
            let plane = rules.plane_number(state);
            if self.is_entered.insert(plane) {
                self.entered.push((plane as u32, place as u32));
            }
            let placement = rules.placement(state);
            if let Some(first @ 0) = self.firsts.get_mut(self.size.index(placement.cell())) {
                *first = place as u32 + 1;
            }
            for cell in puzzle.footprint(placement) {
                if self.touched.insert(self.size.index(cell)) && puzzle.board.tile(cell) != Tile::WALL {
                    self.untouched -= 1;
                }
            }
        }
        self.counted = end;
    }

    /// Whether a board cannot be drawn without it, so that it must keep up with the search.
    pub fn is_needed_at_once(&self) -> bool {
        !self.firsts.is_empty()
    }

    /// The place of the first state at `cell`, if there are more than [`FEW_PLANES`].
    pub fn first_at(&self, cell: Cell) -> Option<usize> {
        (*self.firsts.get(self.size.index(cell))? as usize).checked_sub(1)
    }

    /// The planes that hold one of the first `seen` states.
    pub fn planes_entered(&self, seen: usize) -> impl Iterator<Item = usize> + '_ {
        self.entered.iter().take_while(move |&&(_, place)| (place as usize) < seen).map(|&(plane, _)| plane as usize)
    }

    /// How many cells the piece never touched, walls aside.
    pub fn untouched(&self) -> usize {
        self.untouched
    }

    /// Whether `cell` is open, yet the piece never touched it.
    pub fn missed(&self, puzzle: &Puzzle, cell: Cell) -> bool {
        !self.touched.contains(self.size.index(cell)) && puzzle.board.tile(cell) != Tile::WALL
    }
}
