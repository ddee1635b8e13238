//! What every mistake has: its name, its lesson, and the change that it makes to the search.

use std::sync::Arc;

use crate::puzzle::{Algorithm, Puzzle, PuzzleKind};
use crate::rules::grid::GridRules;
use crate::search::Method;

/// One way in which a faulty program differs from the textbook search.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub name: &'static str,
    /// The algorithm in which this mistake is made.
    pub of: Algorithm,
    /// What the faulty program does, and what it should do. The argument names what a plane holds, such as "pose".
    pub lesson: fn(&str) -> String,
    /// Whether a puzzle can show this mistake.
    pub applies_to: fn(&Puzzle) -> bool,
    pub vary: Variation,
    pub harm: Harm,
    /// Whether its answer depends on the order of the moves.
    pub order_matters: bool,
    /// The explanation to show when the mistake queues a state twice.
    pub why_repeated: &'static str,
    /// Explains why a state was reached by a longer path. The argument is the name of its parent.
    pub why_longer: fn(&str) -> String,
    /// Explains why a move in the table was not made. The argument names the state where the move begins.
    pub why_lost: Option<fn(&str) -> String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// It wastes time and memory, yet gives the right answer if it ever ends.
    Waste,
    WrongNumbers,
    /// It misses states, because other states have set their visited marks.
    SharedMarks,
    /// It misses states, because it never makes some move.
    MissingMoves,
}

/// Changes the textbook's method into the faulty one.
#[derive(Clone, Copy, Debug)]
pub enum Variation {
    Anywhere(fn(&mut Method)),
    /// The mistake is about cells, poses or other things that only a board has.
    OnGrid(fn(&mut Method, &Arc<GridRules>)),
}

impl Mistake {
    /// The defaults for the fields that a mistake leaves out.
    pub const USUAL: Self = Self {
        name: "",
        of: Algorithm::Bfs,
        lesson: |_| String::new(),
        applies_to: |_| true,
        vary: Variation::Anywhere(|_| {}),
        harm: Harm::WrongNumbers,
        order_matters: false,
        why_repeated: "nothing checks whether it has been seen",
        why_longer: |from| format!("it is reached from {from}, a longer way round"),
        why_lost: None,
    };

    pub fn method(&self, rules: &Arc<GridRules>) -> Method {
        let mut method = Method::of(self.of, rules);
        match self.vary {
            Variation::Anywhere(vary) => vary(&mut method),
            Variation::OnGrid(vary) => vary(&mut method, rules),
        }
        method
    }

    /// Whether the mistake can be run on this puzzle at all. It may still do no harm there.
    pub fn can_run_on(&self, puzzle: &Puzzle) -> bool {
        puzzle.kind() == PuzzleKind::OnePiece || matches!(self.vary, Variation::Anywhere(_))
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
