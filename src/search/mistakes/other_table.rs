//! The move table is not the piece's. Which it is, the user says.

use std::sync::Arc;

use super::variation::{Harm, Mistake};
use crate::puzzle::{Move, Piece, Puzzle};
use crate::search::{Edge, Graph, GridRules, Offered, Refusal, State};

pub const MISTAKE: Mistake = Mistake {
    name: "a different move table",
    lesson: |_| "its move table is not the piece's".into(),
    applies_to: |puzzle| puzzle.piece.is_simple(),
    harm: Harm::MissingMoves,
    ..Mistake::USUAL
};

/// The puzzle with these `moves` in place of its piece's.
pub fn graph(truth: &Arc<GridRules>, moves: Vec<Move>) -> Arc<dyn Graph> {
    let piece = Arc::new(Piece { moves, ..Piece::clone(&truth.puzzle().piece) });
    Arc::new(OtherTable { own: GridRules::new(&Puzzle { piece, ..truth.puzzle().clone() }), truth: Arc::clone(truth) })
}

/// Other moves reach differently far, and so have states numbered differently. This speaks in the true numbers.
#[derive(Debug)]
struct OtherTable {
    truth: Arc<GridRules>,
    own: GridRules,
}

impl Graph for OtherTable {
    fn rules(&self) -> &GridRules {
        &self.truth
    }

    fn edges(&self, state: State) -> &[Edge] {
        self.own.edges(self.own.same_as(&self.truth, state))
    }

    fn scaled_cost(&self, state: State, edge: usize, landing: State) -> u64 {
        self.own.scaled_cost(self.own.same_as(&self.truth, state), edge, self.own.same_as(&self.truth, landing))
    }

    fn successors<'s>(&self, state: State, edge: usize, offered: &'s mut Offered) -> &'s [State] {
        let successors = self.own.successors(self.own.same_as(&self.truth, state), edge, offered);
        successors.iter_mut().for_each(|next| *next = self.truth.same_as(&self.own, *next));
        successors
    }

    fn refusal(&self, state: State, edge: usize) -> Refusal {
        self.own.refusal(self.own.same_as(&self.truth, state), edge)
    }
}
