//! The same moves, from where they end to where they begin. The puzzle must have no keys, no budgets and no twist
//! but arrows.

use std::sync::Arc;

use super::{Edge, Plane, Refusal, Rule, Space, State, Sweeps};
use crate::puzzle::{Placement, Role};
use crate::search::Graph;

#[derive(Debug)]
pub struct Backward {
    space: Arc<Space>,
    /// For each pose, the moves that end in it, turned round, and each one's index among its own pose's.
    edges: Vec<(Vec<Edge>, Vec<usize>)>,
}

impl Backward {
    pub fn new(space: &Arc<Space>) -> Self {
        let turned = |edge: &Edge| Edge {
            rule: if edge.floors() == 0 { edge.rule } else { Rule::Stairs(-edge.floors()) },
            label: format!("{} undone", edge.label),
            by: -edge.by,
            from: edge.to,
            to: edge.from,
            needs: Vec::new(),
            clear: Vec::new(),
            ..edge.clone()
        };
        let ending_in = |pose: usize| {
            let all = space.edges.iter().flat_map(|edges| edges.iter().zip(0..));
            all.filter(|(edge, _)| edge.to == pose).map(|(edge, index)| (turned(edge), index)).unzip()
        };
        Self { space: Arc::clone(space), edges: (0..space.edges.len()).map(ending_in).collect() }
    }

    fn attempt(&self, state: State, edge: usize) -> Result<State, Refusal> {
        let (puzzle, at) = (self.space.puzzle(), self.space.placement(state));
        let (edges, indices) = &self.edges[at.pose()];
        let turned = &edges[edge];
        let anchor = turned.cell_at(puzzle.size(), at.cell(), turned.by).ok_or(Refusal::OffBoard)?;
        for &offset in &puzzle.piece.poses[turned.to].cells {
            let cell = puzzle.size().step(anchor, offset).ok_or(Refusal::OffBoard)?;
            if !puzzle.bears(Role::Start, cell) {
                return Err(Refusal::Blocked(cell, puzzle.board.tile(cell)));
            }
        }
        let from = self.state(Placement::new(anchor, turned.to));
        if self.space.can_set_out(from, indices[edge]) {
            Ok(from)
        } else {
            Err(self.space.refusal(from, indices[edge]))
        }
    }

    fn state(&self, at: Placement) -> State {
        let plane = Plane { floor: at.cell().floor, pose: at.pose(), ..Plane::default() };
        self.space.state(self.space.planes().number(plane), at.cell())
    }
}

impl Graph for Backward {
    fn rules(&self) -> &Space {
        &self.space
    }

    fn starts(&self) -> Vec<State> {
        let puzzle = self.space.puzzle();
        let is_apart = |&&goal: &&Placement| !puzzle.starts.is_empty() && !self.space.is_end(Role::Start, goal);
        puzzle.goals.iter().filter(is_apart).map(|&goal| self.state(goal)).collect()
    }

    /// This wave ends only by meeting the other.
    fn is_goal(&self, _: State) -> bool {
        false
    }

    fn edges(&self, state: State) -> &[Edge] {
        &self.edges[self.space.placement(state).pose()].0
    }

    fn landings<'s>(&self, state: State, edge: usize, sweeps: &'s mut Sweeps) -> &'s [State] {
        sweeps.landings.clear();
        sweeps.landings.extend(self.attempt(state, edge));
        &sweeps.landings
    }

    fn refusal(&self, state: State, edge: usize) -> Refusal {
        self.attempt(state, edge).err().unwrap_or(Refusal::OffBoard)
    }

    fn price(&self, _: State, _: usize, _: State) -> u64 {
        0
    }
}
