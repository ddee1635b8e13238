//! The move table is not the piece's. Which it is, the user says.

use std::sync::Arc;

use super::variation::{Harm, Mistake};
use crate::puzzle::{Move, Piece, Puzzle};
use crate::search::{Edge, Graph, Refusal, Space, State, Sweeps};

pub const MISTAKE: Mistake = Mistake {
    name: "a different move table",
    lesson: |_| "its move table is not the piece's".into(),
    applies_to: |puzzle| puzzle.piece.is_simple(),
    harm: Harm::MissingMoves,
    ..Mistake::USUAL
};

/// The puzzle with these `moves` in place of its piece's.
pub fn graph(truth: &Arc<Space>, moves: Vec<Move>) -> Arc<dyn Graph> {
    let piece = Arc::new(Piece { moves, ..Piece::clone(&truth.puzzle().piece) });
    Arc::new(OtherTable { own: Space::new(&Puzzle { piece, ..truth.puzzle().clone() }), truth: Arc::clone(truth) })
}

/// Other moves reach differently far, and so have states numbered differently. This speaks in the true numbers.
#[derive(Debug)]
struct OtherTable {
    truth: Arc<Space>,
    own: Space,
}

impl Graph for OtherTable {
    fn rules(&self) -> &Space {
        &self.truth
    }

    fn edges(&self, state: State) -> &[Edge] {
        self.own.edges(self.own.same_as(&self.truth, state))
    }

    fn price(&self, state: State, edge: usize, landing: State) -> u64 {
        self.own.price(self.own.same_as(&self.truth, state), edge, self.own.same_as(&self.truth, landing))
    }

    fn landings<'s>(&self, state: State, edge: usize, sweeps: &'s mut Sweeps) -> &'s [State] {
        let landings = self.own.landings(self.own.same_as(&self.truth, state), edge, sweeps);
        landings.iter_mut().for_each(|next| *next = self.truth.same_as(&self.own, *next));
        landings
    }

    fn refusal(&self, state: State, edge: usize) -> Refusal {
        self.own.refusal(self.own.same_as(&self.truth, state), edge)
    }
}
