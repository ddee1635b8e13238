//! The grid's rules as a search sees them.

use std::sync::Arc;

use super::{Backward, GridRules, MoveKind, Transition, moves, names};
use crate::puzzle::{Cost, Role};
use crate::rules::{Offered, Rules, State};

/// With more wanted states than this, it is quicker to list the successors than to test each wanted state.
const FEW_WANTED: usize = 16;

impl Rules for GridRules {
    fn starts(&self) -> Vec<State> {
        self.puzzle().starts.iter().map(|&start| self.start_at(start)).collect()
    }

    fn is_goal(&self, state: State) -> bool {
        self.is_end(Role::Goal, self.placement(state))
    }

    fn move_count(&self, state: State) -> usize {
        self.edges(state).len()
    }

    fn successors(&self, state: State, move_index: usize, offered: &mut Offered, found: &mut Vec<State>) {
        moves::each_successor(self, state, move_index, offered, |next| found.push(next));
    }

    fn describe(&self, state: State) -> String {
        names::describe(self, state)
    }

    fn short_name(&self, state: State) -> String {
        let cell = self.cell(state);
        format!("{},{}{}", cell.row, cell.col, names::plane_tag(self, self.plane(state)))
    }

    fn short_name_width(&self) -> usize {
        let last = self.state(self.planes().count() - 1, self.puzzle().size().last_cell());
        // Among several poses, one may need up to three letters where the last needs one.
        let poses = &self.puzzle().piece.poses;
        let longest_pose = if poses.len() > 2 { poses.iter().map(|pose| pose.name.len().min(3)).max() } else { None };
        self.short_name(last).chars().count() + longest_pose.map_or(0, |longest| longest - 1)
    }

    fn has_goal(&self) -> bool {
        self.puzzle().has_goal()
    }

    fn is_in_time(&self, state: State, distance: usize) -> bool {
        moves::is_in_time(self, state, distance)
    }

    fn has_costs(&self) -> bool {
        self.cost_scale().has_costs()
    }

    fn scaled_cost(&self, state: State, move_index: usize, successor: State) -> u64 {
        moves::scaled_cost(self, state, move_index, successor)
    }

    fn unscaled(&self, scaled_cost: u64) -> Cost {
        self.cost_scale().cost(scaled_cost)
    }

    fn cost_decimals(&self) -> usize {
        self.cost_scale().decimals()
    }

    fn estimate(&self, state: State) -> u64 {
        self.estimator().from(self.cell(state))
    }

    fn backward(self: Arc<Self>) -> Option<Arc<dyn Rules>> {
        Some(Arc::new(Backward::new(&self)))
    }

    fn most_states(&self) -> Option<usize> {
        Some(self.state_count())
    }

    fn successors_among(&self, state: State, move_index: usize, wanted: &[State], found: &mut Vec<State>) {
        if wanted.len() <= FEW_WANTED && !self.extra_rules().is_empty() {
            let edge = &self.edges(state)[move_index];
            if edge.kind == MoveKind::Hop {
                found.extend(wanted.iter().filter(|&&next| Transition::by(self, state, move_index, next).is_some()));
                return;
            }
            // Without portals, a move stays on its line.
            let is_on_line = |&next: &State| {
                let by = self.cell(state).offset_to(self.cell(next));
                by.rows * edge.by.cols == by.cols * edge.by.rows
            };
            if self.portals.letter_count() == 0 && !wanted.iter().any(is_on_line) {
                return;
            }
        }
        self.successors(state, move_index, &mut Offered::default(), found);
    }
}
