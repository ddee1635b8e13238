//! The same moves, from where they end to where they begin. The puzzle must have no keys, no budgets and no twist
//! but arrows.

use std::sync::Arc;

use super::{Edge, GridRules, MoveKind, Offered, Plane, Refusal, State};
use crate::puzzle::{Placement, Role, ends};
use crate::search::Graph;

#[derive(Debug)]
pub struct Backward {
    rules: Arc<GridRules>,
    /// For each pose, the moves that end in it, turned round, and each one's index among its own pose's.
    edges: Vec<(Vec<Edge>, Vec<usize>)>,
}

impl Backward {
    pub fn new(rules: &Arc<GridRules>) -> Self {
        let turned = |edge: &Edge| Edge {
            rule: if edge.floors() == 0 { edge.rule } else { MoveKind::Stairs(-edge.floors()) },
            label: format!("{} undone", edge.label),
            by: -edge.by,
            from: edge.to,
            to: edge.from,
            needs: Vec::new(),
            clear: Vec::new(),
            ..edge.clone()
        };
        let ending_in = |pose: usize| {
            let all = rules.edges.iter().flat_map(|edges| edges.iter().zip(0..));
            all.filter(|(edge, _)| edge.to == pose).map(|(edge, index)| (turned(edge), index)).unzip()
        };
        Self { rules: Arc::clone(rules), edges: (0..rules.edges.len()).map(ending_in).collect() }
    }

    fn attempt(&self, state: State, edge: usize) -> Result<State, Refusal> {
        let (puzzle, at) = (self.rules.puzzle(), self.rules.placement(state));
        let (edges, indices) = &self.edges[at.pose()];
        let turned = &edges[edge];
        let anchor = turned.cell_at(puzzle.size(), at.cell(), turned.by).ok_or(Refusal::OffBoard)?;
        for &offset in &puzzle.piece.poses[turned.to].cells {
            let cell = puzzle.size().step(anchor, offset).ok_or(Refusal::OffBoard)?;
            if !ends::may_cover(puzzle, Role::Start, cell) {
                return Err(Refusal::Blocked(cell, puzzle.board.tile(cell)));
            }
        }
        let from = self.state(Placement::new(anchor, turned.to));
        if self.rules.can_set_out(from, indices[edge]) {
            Ok(from)
        } else {
            Err(self.rules.refusal(from, indices[edge]))
        }
    }

    fn state(&self, at: Placement) -> State {
        let plane = Plane { floor: at.cell().floor, pose: at.pose(), ..Plane::default() };
        self.rules.state(self.rules.planes().number(plane), at.cell())
    }
}

impl Graph for Backward {
    fn rules(&self) -> &GridRules {
        &self.rules
    }

    fn starts(&self) -> Vec<State> {
        let puzzle = self.rules.puzzle();
        let is_apart = |&&goal: &&Placement| !puzzle.starts.is_empty() && !self.rules.is_end(Role::Start, goal);
        puzzle.goals.iter().filter(is_apart).map(|&goal| self.state(goal)).collect()
    }

    /// This wave ends only by meeting the other.
    fn is_goal(&self, _: State) -> bool {
        false
    }

    fn edges(&self, state: State) -> &[Edge] {
        &self.edges[self.rules.placement(state).pose()].0
    }

    fn successors<'s>(&self, state: State, edge: usize, offered: &'s mut Offered) -> &'s [State] {
        offered.successors.clear();
        offered.successors.extend(self.attempt(state, edge));
        &offered.successors
    }

    fn refusal(&self, state: State, edge: usize) -> Refusal {
        self.attempt(state, edge).err().unwrap_or(Refusal::OffBoard)
    }

    fn scaled_cost(&self, _: State, _: usize, _: State) -> u64 {
        0
    }
}
