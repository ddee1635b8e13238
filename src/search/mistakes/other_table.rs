//! The mistake of using the wrong move table. The user chooses the wrong table.

use std::sync::Arc;

use super::variation::{Harm, Mistake};
use crate::puzzle::{Move, Piece, Puzzle};
use crate::rules::grid::GridRules;
use crate::rules::grid::moves::each_successor;
use crate::rules::{Offered, Rules, State};

pub const MISTAKE: Mistake = Mistake {
    name: "a different move table",
    lesson: |_| "its move table is not the piece's".into(),
    applies_to: |puzzle| puzzle.piece.is_simple(),
    harm: Harm::MissingMoves,
    ..Mistake::USUAL
};

/// The puzzle's rules, with these `moves` in place of its piece's.
pub fn rules(truth: &Arc<GridRules>, moves: Vec<Move>) -> Arc<dyn Rules> {
    let piece = Arc::new(Piece { moves, ..Piece::clone(&truth.puzzle().piece) });
    Arc::new(OtherTable { own: GridRules::new(&Puzzle { piece, ..truth.puzzle().clone() }), truth: Arc::clone(truth) })
}

/// Rules with the wrong moves. Those may need a different margin around the board, so `own` may number its states
/// differently from `truth`. The search sees only the numbers of `truth`.
#[derive(Debug)]
struct OtherTable {
    truth: Arc<GridRules>,
    own: GridRules,
}

fn renumbered(state: State, from: &GridRules, to: &GridRules) -> State {
    to.state(from.plane_number(state), from.cell(state))
}

impl Rules for OtherTable {
    fn starts(&self) -> Vec<State> {
        self.truth.starts()
    }

    fn is_goal(&self, state: State) -> bool {
        self.truth.is_goal(state)
    }

    fn move_count(&self, state: State) -> usize {
        self.own.move_count(renumbered(state, &self.truth, &self.own))
    }

    fn successors(&self, state: State, move_index: usize, offered: &mut Offered, found: &mut Vec<State>) {
        let Self { truth, own } = self;
        each_successor(own, renumbered(state, truth, own), move_index, offered, |next| {
            found.push(renumbered(next, own, truth))
        });
    }

    fn describe(&self, state: State) -> String {
        self.truth.describe(state)
    }

    fn is_in_time(&self, state: State, distance: usize) -> bool {
        self.truth.is_in_time(state, distance)
    }
}
