//! How a search ends.

use std::fmt;

use crate::puzzle::Cost;
use crate::words::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A goal is this many moves away.
    Moves(usize),
    NoPath,
    /// There was no goal, and this is the greatest distance.
    Flooded(usize),
    /// The search began this many times, and so found this many regions.
    Regions(usize),
}

impl Outcome {
    pub const fn moves(self) -> Option<usize> {
        if let Self::Moves(moves) = self { Some(moves) } else { None }
    }
}

/// These words are fixed: scripts look for them.
impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Moves(moves) => out.write_str(&count(moves, "move")),
            Self::NoPath => out.write_str("no path"),
            Self::Flooded(layer) => write!(out, "flooded in {}", count(layer, "layer")),
            Self::Regions(regions) => out.write_str(&count(regions, "region")),
        }
    }
}

/// All that a judge asks about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub outcome: Outcome,
    /// After a flood, how many cells the piece never touched, walls aside.
    pub untouched: usize,
    /// The size of each region, in the order in which they were found.
    pub regions: Vec<usize>,
}

impl Answer {
    pub const fn of(outcome: Outcome) -> Self {
        Self { outcome, untouched: 0, regions: Vec::new() }
    }

    pub fn of_regions(regions: Vec<usize>) -> Self {
        Self { outcome: Outcome::Regions(regions.len()), untouched: 0, regions }
    }
}

/// The number that a search gives a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    Distance(usize),
    Cost(Cost),
}

impl Score {
    /// "distance 3", "cost 4.5".
    pub fn named(self) -> String {
        format!("{} {self}", if matches!(self, Self::Cost(_)) { "cost" } else { "distance" })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Distance(distance) => write!(out, "{distance}"),
            Self::Cost(cost) => write!(out, "{}", cost.rounded(3)),
        }
    }
}
