//! The moves in reverse, for the wave that a bidirectional search sends out from the goals.
//!
//! The puzzle must have no keys, gems, switches or budgets, and no extra rule but arrows.

use std::sync::Arc;

use super::{Edge, GridRules, MoveKind, Refusal, names, refusal};
use crate::puzzle::{Placement, Role, ends};
use crate::rules::{Offered, Rules, State};

#[derive(Debug)]
pub struct Backward {
    rules: Arc<GridRules>,
    /// For each pose, the moves that end in it. Each is reversed, and comes with its index as a forward move.
    edges: Vec<Vec<(Edge, usize)>>,
}

impl Backward {
    pub fn new(rules: &Arc<GridRules>) -> Self {
        let mut edges = vec![Vec::new(); rules.edges.len()];
        for (edge, forward_index) in rules.edges.iter().flat_map(|edges| edges.iter().zip(0..)) {
            let reversed = Edge {
                kind: if edge.floors() == 0 { edge.kind } else { MoveKind::Stairs(-edge.floors()) },
                label: format!("{} undone", edge.label),
                by: -edge.by,
                from: edge.to,
                to: edge.from,
                needs: Vec::new(),
                clear: Vec::new(),
                ..edge.clone()
            };
            edges[edge.to].push((reversed, forward_index));
        }
        Self { rules: Arc::clone(rules), edges }
    }

    pub fn edge(&self, state: State, move_index: usize) -> &Edge {
        &self.edges[self.rules.placement(state).pose()][move_index].0
    }

    /// The state from which this move leads to `state`. The forward rules decide whether it does.
    pub fn attempt(&self, state: State, move_index: usize) -> Result<State, Refusal> {
        let (puzzle, at) = (self.rules.puzzle(), self.rules.placement(state));
        let (reversed, forward_index) = &self.edges[at.pose()][move_index];
        let anchor = reversed.cell_at(puzzle.size(), at.cell(), reversed.by).ok_or(Refusal::OffBoard)?;
        for &offset in &puzzle.piece.poses[reversed.to].cells {
            let cell = puzzle.size().step(anchor, offset).ok_or(Refusal::OffBoard)?;
            if !ends::may_cover(puzzle, Role::Start, cell) {
                return Err(Refusal::Blocked(cell, puzzle.board.tile(cell)));
            }
        }
        let placement = Placement::new(anchor, reversed.to);
        if let Some(wall) = ends::thin_wall_under(puzzle, placement) {
            return Err(Refusal::ThinWall(wall));
        }
        let from = self.rules.start_at(placement);
        refusal::attempt(&self.rules, from, *forward_index).and(Ok(from))
    }
}

impl Rules for Backward {
    fn starts(&self) -> Vec<State> {
        let puzzle = self.rules.puzzle();
        if puzzle.starts.is_empty() {
            return Vec::new();
        }
        let goals = puzzle.goals.iter().filter(|&&goal| !self.rules.is_end(Role::Start, goal));
        goals.map(|&goal| self.rules.start_at(goal)).collect()
    }

    /// This wave ends only by meeting the other.
    fn is_goal(&self, _: State) -> bool {
        false
    }

    fn move_count(&self, state: State) -> usize {
        self.edges[self.rules.placement(state).pose()].len()
    }

    fn successors(&self, state: State, move_index: usize, _: &mut Offered, found: &mut Vec<State>) {
        found.extend(self.attempt(state, move_index));
    }

    fn describe(&self, state: State) -> String {
        names::describe(&self.rules, state)
    }

    fn move_name(&self, state: State, move_index: usize) -> String {
        self.edge(state, move_index).label.clone()
    }

    fn scaled_cost(&self, _: State, _: usize, _: State) -> u64 {
        0
    }
}
