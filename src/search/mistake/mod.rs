//! The classic mistakes in a breadth-first search, each really run, and where each first goes astray.

mod audit;
mod difference;
mod run;

use std::sync::Arc;

pub use audit::Audit;
pub use difference::Difference;
pub use run::{Habits, Run};

use super::Planes;
use crate::puzzle::{Move, Piece, Puzzle};

/// One departure from the textbook search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    NoVisitedCheck,
    MarkOnDequeue,
    Stack,
    ZeroMeansUnvisited,
    ForgetsPlane,
    LandingOnly,
    GoalIgnoresPose,
    /// Another one-cell piece's moves.
    Table(Arc<Piece>),
}

impl Mistake {
    /// Those that need nothing from the user.
    pub const CLASSIC: [Self; 7] = [
        Self::NoVisitedCheck,
        Self::MarkOnDequeue,
        Self::Stack,
        Self::ZeroMeansUnvisited,
        Self::ForgetsPlane,
        Self::LandingOnly,
        Self::GoalIgnoresPose,
    ];

    pub const fn name(&self) -> &'static str {
        match self {
            Self::NoVisitedCheck => "no visited check",
            Self::MarkOnDequeue => "marking on dequeue",
            Self::Stack => "a stack for a queue",
            Self::ZeroMeansUnvisited => "0 means unvisited",
            Self::ForgetsPlane => "visited forgets the plane",
            Self::LandingOnly => "a turn checks only the landing",
            Self::GoalIgnoresPose => "the goal ignores the pose",
            Self::Table(_) => "a different move table",
        }
    }

    /// What the faulty program does, and what it should do.
    pub const fn lesson(&self) -> &'static str {
        match self {
            Self::NoVisitedCheck => {
                "it queues every state that it reaches, seen or not; queue a state only the first time"
            }
            Self::MarkOnDequeue => {
                "it marks a state only when it leaves the queue, so it can be queued many times over; mark it as it is \
                 queued"
            }
            Self::Stack => {
                "it takes the newest state from a stack, so a first visit need not be the shortest; take the oldest, \
                 from a queue"
            }
            Self::ZeroMeansUnvisited => {
                "0 stands for both the start's distance and \"unvisited\", so a start is visited again; use -1 for \
                 unvisited"
            }
            Self::ForgetsPlane => {
                "its visited set holds only the cell and forgets the pose, budget or keys; mark the whole state as \
                 visited"
            }
            Self::LandingOnly => "it lets the piece turn through walls; check every cell that a turn sweeps over",
            Self::GoalIgnoresPose => {
                "it stops on the goal's cell however the piece lies; it must also lie as the goal does"
            }
            Self::Table(_) => "its move table is not the piece's",
        }
    }

    /// Whether `puzzle` has the rule that this mistake gets wrong.
    pub fn applies_to(&self, puzzle: &Puzzle) -> bool {
        match self {
            Self::ForgetsPlane => Planes::of(puzzle).per_floor() > 1,
            Self::LandingOnly => puzzle.piece.moves.iter().any(|step| !step.clear.is_empty()),
            Self::GoalIgnoresPose => puzzle.piece.poses.len() > 1,
            Self::Table(_) => puzzle.piece.is_simple(),
            _ => true,
        }
    }

    /// Whether it wastes time and memory, yet gives the right answer if it ever ends.
    pub const fn only_wastes(&self) -> bool {
        matches!(self, Self::NoVisitedCheck | Self::MarkOnDequeue)
    }

    /// The piece as the faulty program takes it to be, if that is not as it is.
    fn piece(&self, puzzle: &Puzzle) -> Option<Piece> {
        let moves = match self {
            Self::LandingOnly => {
                puzzle.piece.moves.iter().map(|step| Move { clear: Vec::new(), ..step.clone() }).collect()
            }
            Self::Table(table) if puzzle.piece.is_simple() => table.moves.clone(),
            _ => return None,
        };
        Some(Piece { moves, ..Piece::clone(&puzzle.piece) })
    }
}
