//! The grid's rules as a search sees them.

use std::ops::Deref;
use std::sync::Arc;

use super::{Backward, GridRules, MoveKind, Transition, moves, names, predecessors};
use crate::puzzle::Cost;
use crate::rules::{Offered, Restarts, Rules, State};

/// Where a count of regions may begin: at each start, and then at each open cell in reading order.
fn scan(rules: impl Deref<Target = GridRules>) -> impl Iterator<Item = State> {
    let starts: Vec<State> = rules.puzzle().starts.iter().map(|&start| rules.start_at(start)).collect();
    let states = (0..rules.state_count() as u32).map(State);
    starts.into_iter().chain(states.filter(move |&state| moves::has_room(&rules, state)))
}

impl Rules for GridRules {
    fn starts(&self) -> Vec<State> {
        if self.puzzle().counts_regions() {
            return Vec::from_iter(scan(self).next());
        }
        self.puzzle().starts.iter().map(|&start| self.start_at(start)).collect()
    }

    fn is_goal(&self, state: State) -> bool {
        moves::is_goal(self, state)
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

    fn move_name(&self, state: State, move_index: usize) -> String {
        self.edges(state)[move_index].label.clone()
    }

    fn why_blocked(&self, state: State, move_index: usize) -> String {
        super::Refusal::of_move(self, state, move_index).to_string()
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
        let to_goal = self.estimator().from(self.cell(state));
        if self.planes().all_gems() == 0 || !self.puzzle().piece.covers_one_cell() {
            return to_goal;
        }
        // A piece of one cell needs a move for each gem that is left.
        let gems_left = (self.planes().all_gems() ^ self.plane(state).gems).count_ones();
        to_goal.max(u64::from(gems_left) * self.cost_scale().steps().min().unwrap_or(0))
    }

    fn backward(self: Arc<Self>) -> Option<Arc<dyn Rules>> {
        Some(Arc::new(Backward::new(&self)))
    }

    fn restarts(self: Arc<Self>) -> Option<Restarts> {
        if self.puzzle().counts_regions() { Some(Box::new(scan(self))) } else { None }
    }

    fn max_states(&self) -> Option<usize> {
        Some(self.state_count())
    }

    fn predecessors(&self, state: State, is_wanted: &mut dyn FnMut(State) -> bool) -> Option<Vec<State>> {
        if self.planes().has_gems_or_switches() {
            return None;
        }
        let mut found = Vec::new();
        predecessors::add(self, state, is_wanted, &mut found);
        Some(found)
    }

    fn leads_to(&self, from: State, move_index: usize, to: State) -> bool {
        let edge = &self.edges(from)[move_index];
        if edge.kind == MoveKind::Hop {
            return Transition::by(self, from, move_index, to).is_some();
        }
        // Only a forced portal takes a piece off the line of its move.
        let by = self.cell(from).offset_to(self.cell(to));
        let is_on_line = by.rows * edge.by.cols == by.cols * edge.by.rows;
        let is_behind = by.rows * edge.by.rows + by.cols * edge.by.cols < 0;
        if (!is_on_line || is_behind) && !moves::is_on_forced_portal(self, to) {
            return false;
        }
        let mut is_found = false;
        moves::each_successor(self, from, move_index, &mut Offered::default(), |next| is_found |= next == to);
        is_found
    }
}
