//! A mistaken search beside the true one, on one timeline.

use std::sync::Arc;

use super::{Unsuited, flood};
use crate::puzzle::{Piece, Puzzle};
use crate::search::difference::{self, Difference};
use crate::search::mistake::{Mistake, other_table};
use crate::search::{Census, Moment, Search, Timeline, Until};

/// A mistaken search is stopped once it has queued this many entries more than there are states.
const CAP: usize = 100_000;

/// What the true search is compared with.
#[derive(Clone, Debug)]
pub enum Rival {
    Mistake(Mistake),
    /// This piece's moves, in place of the puzzle's.
    Table(Arc<Piece>),
    /// The puzzle's own moves, where it is this piece's that are true.
    OwnTable(Arc<Piece>),
}

#[derive(Debug)]
pub struct Comparison {
    pub mistake: Mistake,
    /// The true search. Its states are numbered in its own way, which need not be the session's.
    pub flood: Search,
    pub wrong: Search,
    /// Of the true search, then of the mistaken one.
    pub censuses: [Census; 2],
    /// The first difference, if there is one, and then any later one that costs the answer.
    pub differences: Vec<Difference>,
}

impl Comparison {
    pub fn new(puzzle: &Puzzle, rival: &Rival) -> Result<Self, Unsuited> {
        let (mistake, true_piece, table) = match rival {
            Rival::Mistake(mistake) => (*mistake, &puzzle.piece, None),
            _ if !puzzle.piece.is_simple() => return Err(Unsuited::NoTable),
            Rival::Table(table) => (other_table::MISTAKE, &puzzle.piece, Some(table)),
            Rival::OwnTable(truth) => (other_table::MISTAKE, truth, Some(&puzzle.piece)),
        };
        let flood = flood(&Puzzle { piece: Arc::clone(true_piece), ..puzzle.clone() }, "comparing")?;
        let mut method = mistake.method(&flood.space);
        method.cap = flood.space.state_count() + CAP;
        if let Some(table) = table {
            method.graph = other_table::graph(&flood.space, table.moves.clone());
        }
        let wrong = Search::by(method, &flood.space).run_to(Until::Goal);
        let differences = difference::find(&flood, &wrong, &mistake);
        Ok(Self { censuses: [flood.census(), wrong.census()], differences, mistake, flood, wrong })
    }

    pub fn searches(&self) -> [&Search; 2] {
        [&self.flood, &self.wrong]
    }

    /// The difference that comes to light at this very moment.
    pub fn difference_at(&self, moment: Moment) -> Option<&Difference> {
        self.differences.iter().find(|difference| Moment::at(difference.layer) == moment)
    }
}

/// The finest step here is one dequeue, in each search.
impl Timeline for Comparison {
    fn last_moment(&self) -> Moment {
        Moment::at(self.flood.end().max(self.wrong.end()).layer_rounded_up())
    }

    fn dequeues(&self, layer: usize) -> usize {
        let running = self.searches().into_iter().filter(|search| Moment::at(layer) < search.end());
        running.map(|search| search.trace.turns(layer).len()).max().unwrap_or(0)
    }

    fn tries(&self, _layer: usize, _taken: usize) -> usize {
        1
    }
}
