//! The Baekjoon Online Judge's problems. Each is a line of data; one reader and one writer serve all.

pub(super) mod read;
mod write;

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::drawing::Legend;
use super::pieces;
use crate::puzzle::{Board, Cell, Piece, Puzzle, Role, Size, Special};
use crate::search::{Answer, Outcome};

/// One problem's input format, rules and output.
#[derive(Debug, PartialEq, Eq)]
pub struct Judge {
    pub id: &'static str,
    pub about: &'static str,
    pub cases: Cases,
    /// The numbers that begin a case, line by line.
    pub header: &'static [&'static [Field]],
    pub body: Option<Body>,
    pub piece: &'static str,
    pub ends: Ends,
    /// Wall breaks, where the header does not give them.
    pub breaks: usize,
    pub prints: Prints,
    pub unreachable: &'static str,
    /// Whether the statement promises that there is a path.
    pub promises_path: bool,
    /// Whether so many problems have this shape that it never tells which is meant.
    pub common_shape: bool,
    pub sides: RangeInclusive<usize>,
    pub floors: RangeInclusive<usize>,
    pub budget: RangeInclusive<usize>,
}

/// How many cases an input has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cases {
    One,
    /// The first line says.
    Counted,
    /// A header of zeros ends them.
    UntilZeros,
}

/// One number of a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Field {
    #[display("the board's side")]
    Side,
    #[display("the number of rows")]
    Rows,
    #[display("the number of columns")]
    Cols,
    #[display("the number of floors")]
    Floors,
    #[display("the number of wall breaks")]
    Breaks,
    #[display("the number of jumps")]
    Jumps,
    #[display("the {_0}'s row")]
    Row(Role),
    #[display("the {_0}'s column")]
    Col(Role),
}

/// How the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    pub legend: Legend,
    pub spaced: bool,
    pub blank_after_floor: bool,
}

/// Where the start and the goal come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    InHeader,
    /// The top left and the bottom right.
    Corners,
    /// One start and one goal, drawn.
    Drawn,
    /// One start and any number of goals, drawn.
    DrawnWithExits,
    /// Any number of starts, drawn, and no goal.
    Sources,
}

/// What a judge prints for a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prints {
    Moves,
    /// Cells, both ends included.
    Cells,
    Escape,
}

/// Why a judge would never give some size or budget.
#[derive(Debug, thiserror::Error)]
pub enum NeverGiven {
    #[error("{judge} has {} to {} {noun}, not {number}", range.start(), range.end())]
    OutOfRange { judge: &'static str, range: RangeInclusive<usize>, noun: &'static str, number: usize },
    #[error("{0} has square boards, not {1}")]
    NotSquare(&'static str, Size),
}

use Field::{Breaks, Col, Cols, Floors, Jumps, Row, Rows, Side};

const fn packed(symbols: &'static str, meanings: &'static str) -> Option<Body> {
    Some(Body { legend: Legend::new(symbols, meanings), spaced: false, blank_after_floor: false })
}

const fn spaced(symbols: &'static str, meanings: &'static str) -> Option<Body> {
    Some(Body { legend: Legend::new(symbols, meanings), spaced: true, blank_after_floor: false })
}

/// What the problems have in common, unless they say otherwise.
const USUAL: Judge = Judge {
    id: "",
    about: "",
    cases: Cases::One,
    header: &[&[Rows, Cols]],
    body: packed("01", ".#"),
    piece: "walker",
    ends: Ends::Corners,
    breaks: 0,
    prints: Prints::Moves,
    unreachable: "-1",
    promises_path: false,
    common_shape: false,
    sides: 1..=1000,
    floors: 1..=1,
    budget: 0..=0,
};

pub static JUDGES: [Judge; 10] = [
    Judge {
        id: "boj-7562",
        about: "knight",
        cases: Cases::Counted,
        header: &[&[Side], &[Row(Role::Start), Col(Role::Start)], &[Row(Role::Goal), Col(Role::Goal)]],
        body: None,
        piece: "knight",
        ends: Ends::InHeader,
        promises_path: true,
        sides: 4..=300,
        ..USUAL
    },
    Judge {
        id: "boj-1938",
        about: "log",
        header: &[&[Side]],
        body: packed("01BE", ".#SG"),
        piece: "log",
        ends: Ends::Drawn,
        unreachable: "0",
        sides: 4..=50,
        ..USUAL
    },
    Judge {
        id: "boj-2178",
        about: "maze, 1 is floor",
        body: packed("10", ".#"),
        prints: Prints::Cells,
        promises_path: true,
        common_shape: true,
        sides: 2..=100,
        ..USUAL
    },
    Judge {
        id: "boj-7576",
        about: "tomatoes",
        header: &[&[Cols, Rows]],
        body: spaced("01-", ".S#"),
        ends: Ends::Sources,
        sides: 2..=1000,
        ..USUAL
    },
    Judge {
        id: "boj-7569",
        about: "tomatoes in 3-D",
        header: &[&[Cols, Rows, Floors]],
        body: spaced("01-", ".S#"),
        ends: Ends::Sources,
        sides: 2..=100,
        floors: 1..=100,
        ..USUAL
    },
    Judge {
        id: "boj-6593",
        about: "building",
        cases: Cases::UntilZeros,
        header: &[&[Floors, Rows, Cols]],
        body: Some(Body { legend: Legend::new(".#SE", ".#SG"), spaced: false, blank_after_floor: true }),
        ends: Ends::Drawn,
        prints: Prints::Escape,
        unreachable: "Trapped!",
        sides: 1..=30,
        floors: 1..=30,
        ..USUAL
    },
    Judge {
        id: "boj-2206",
        about: "break a wall, 0 is floor",
        breaks: 1,
        prints: Prints::Cells,
        common_shape: true,
        budget: 1..=1,
        ..USUAL
    },
    Judge {
        id: "boj-14442",
        about: "break K walls",
        header: &[&[Rows, Cols, Breaks]],
        prints: Prints::Cells,
        budget: 1..=10,
        ..USUAL
    },
    Judge {
        id: "boj-1600",
        about: "monkey",
        header: &[&[Jumps], &[Cols, Rows]],
        body: spaced("01", ".#"),
        sides: 1..=200,
        budget: 0..=30,
        ..USUAL
    },
    Judge {
        id: "boj-1194",
        about: "keys",
        body: packed(".#01abcdefABCDEF", ".#SGabcdefABCDEF"),
        ends: Ends::DrawnWithExits,
        sides: 1..=50,
        ..USUAL
    },
];

impl Judge {
    pub fn has(&self, field: Field) -> bool {
        self.header.iter().any(|line| line.contains(&field))
    }

    pub fn has_keys(&self) -> bool {
        self.body.is_some_and(|body| body.legend.symbol_for(b'a').is_some())
    }

    pub fn piece(&self) -> Arc<Piece> {
        pieces::named(self.piece).expect("a test reads a sample of every judge")
    }

    /// Gives `puzzle` this problem's kind of budget, and the ends that its rules imply.
    pub fn impose(&self, puzzle: &mut Puzzle, budget: usize) {
        puzzle.breaks = if self.has(Breaks) { budget } else { self.breaks };
        puzzle.special = self.has(Jumps).then(|| Special { piece: pieces::jumper(), budget });
        if self.ends == Ends::Corners {
            puzzle.set_ends(Cell::default(), puzzle.size().last_cell());
        }
    }

    /// An open board under this problem's rules.
    pub fn blank(&self, size: Size, budget: usize) -> Puzzle {
        let mut puzzle = Puzzle::new(Board::open(size), self.piece());
        self.impose(&mut puzzle, budget);
        puzzle
    }

    /// The line that the judge expects for one case.
    pub fn say(&self, answer: Answer) -> String {
        match answer.outcome {
            Outcome::Moves(moves) => self.say_moves(moves),
            Outcome::Flooded(layer) if answer.untouched == 0 => self.say_moves(layer),
            Outcome::Flooded(_) | Outcome::NoPath => self.unreachable.to_owned(),
        }
    }

    pub fn say_moves(&self, moves: usize) -> String {
        match self.prints {
            Prints::Moves => moves.to_string(),
            Prints::Cells => (moves + 1).to_string(),
            Prints::Escape => format!("Escaped in {moves} minute(s)."),
        }
    }

    /// Refuses a size or budget that the judge would never give.
    pub fn check_limits(&self, size: Size, budget: usize) -> Result<(), NeverGiven> {
        let limits = [
            (size.rows, &self.sides, "rows"),
            (size.cols, &self.sides, "columns"),
            (size.floors, &self.floors, "floors"),
            (budget, &self.budget, "for K"),
        ];
        if let Some((number, range, noun)) = limits.into_iter().find(|(number, range, _)| !range.contains(number)) {
            return Err(NeverGiven::OutOfRange { judge: self.id, range: range.clone(), noun, number });
        }
        if self.has(Side) && size.rows != size.cols { Err(NeverGiven::NotSquare(self.id, size)) } else { Ok(()) }
    }
}
