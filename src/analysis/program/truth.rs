//! The true search, cell by cell. A program may keep the rest of a state in any form, so only cells are compared.

use std::collections::HashMap;

use crate::analysis::{AnySearch, solve};
use crate::puzzle::{Algorithm, Cell, Puzzle};
use crate::rules::{Rules, State};

#[derive(Debug)]
pub struct Truth {
    /// A BFS that has gone on past the goal.
    pub search: AnySearch,
    /// The states at each cell that can be reached, the nearest first.
    states: HashMap<Cell, Vec<State>>,
    /// The cells to which a move leads from any of those states.
    next_cells: HashMap<Cell, Vec<Cell>>,
}

impl Truth {
    pub fn of(case: &Puzzle) -> Self {
        let search = solve::exhausted(&case.for_search(Algorithm::Bfs));
        let (mut states, mut next_cells): (HashMap<_, Vec<_>>, HashMap<_, Vec<_>>) = Default::default();
        for &state in search.trace.states(0..search.trace.len()) {
            let (rules, cell) = (&search.rules, search.rules.cell(state));
            states.entry(cell).or_default().push(state);
            let known = next_cells.entry(cell).or_default();
            for (_, next) in rules.options(state) {
                if !known.contains(&rules.cell(next)) {
                    known.push(rules.cell(next));
                }
            }
        }
        Self { search: AnySearch::from(search).covered(), states, next_cells }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.search.puzzle()
    }

    pub fn states_at(&self, cell: Cell) -> &[State] {
        self.states.get(&cell).map_or(&[], Vec::as_slice)
    }

    /// The least distance of any state at `cell`.
    pub fn distance(&self, cell: Cell) -> Option<usize> {
        self.search.trace.distance_to(*self.states_at(cell).first()?)
    }

    /// In a count of regions, a search may begin at any open cell.
    pub fn is_start(&self, cell: Cell) -> bool {
        self.distance(cell).is_some_and(|distance| distance == 0 || self.puzzle().counts_regions())
    }

    pub fn has_move(&self, from: Cell, to: Cell) -> bool {
        self.next_cells.get(&from).is_some_and(|cells| cells.contains(&to))
    }

    pub fn planes_per_cell(&self) -> usize {
        self.search.board().planes().per_floor()
    }

    /// Whether a program for this puzzle has to count moves.
    pub fn counts_moves(&self) -> bool {
        !self.puzzle().counts_regions() && !self.puzzle().has_costs()
    }
}
