//! What every mistake has: its name, its lesson, and the change that it makes to the search.

use std::sync::Arc;

use crate::puzzle::{Algorithm, Puzzle};
use crate::rules::grid::GridRules;
use crate::search::Method;

/// One departure from the textbook search.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub name: &'static str,
    /// The search that it is a mistake in.
    pub of: Algorithm,
    /// What the faulty program does, and what it should do. The argument names what a plane holds, such as "pose".
    pub lesson: fn(&str) -> String,
    /// Whether a puzzle has the rule that it gets wrong.
    pub applies_to: fn(&Puzzle) -> bool,
    /// Changes the textbook's method into the faulty one.
    pub vary: fn(&mut Method, &Arc<GridRules>),
    pub harm: Harm,
    /// Whether its answer depends on the order of the moves.
    pub order_matters: bool,
    /// Why it queues a state twice, if it does.
    pub why_repeated: &'static str,
    /// Why it comes a longer way round, from the state with this name, if it does.
    pub why_longer: fn(&str) -> String,
    /// Why it misses a move from the state with this name, if the move is in its table.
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

impl Mistake {
    /// The defaults for the fields that a mistake leaves out.
    pub const USUAL: Self = Self {
        name: "",
        of: Algorithm::Bfs,
        lesson: |_| String::new(),
        applies_to: |_| true,
        vary: |_, _| {},
        harm: Harm::WrongNumbers,
        order_matters: false,
        why_repeated: "nothing checks whether it has been seen",
        why_longer: |from| format!("it is reached from {from}, a longer way round"),
        why_lost: None,
    };

    pub fn method(&self, rules: &Arc<GridRules>) -> Method {
        let mut method = Method::of(self.of, rules);
        (self.vary)(&mut method, rules);
        method
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
