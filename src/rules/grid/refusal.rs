//! Why a move cannot be made.

use std::fmt;

use super::GridRules;
use super::moves::{self, Blocker};
use super::thin_walls::Crossing;
use crate::puzzle::{Cell, Offset, ThinWall, Tile};
use crate::rules::{Offered, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffBoard,
    /// A wall or a locked door is in the way.
    Blocked(Cell, Tile),
    ThinWall(ThinWall),
    ShutGate(Cell),
    /// The move would press a switch that shuts a gate under the piece.
    GateShutsOnPiece,
    /// No special move is left.
    Spent,
    /// The piece stands on this arrow, and the move does not go the arrow's way.
    Against(Cell),
    /// The portal has no other cell where the piece fits.
    NoTwin,
    /// This cell burns from the move with this number on.
    Burns(Cell, usize),
}

/// The nearest successor of a move, or why it has none. Fire is not considered.
pub fn attempt(rules: &GridRules, state: State, move_index: usize) -> Result<State, Refusal> {
    let mut nearest = None;
    moves::each_successor(rules, state, move_index, &mut Offered::default(), |next| nearest = nearest.or(Some(next)));
    nearest.ok_or_else(|| Refusal::of_move(rules, state, move_index))
}

impl Refusal {
    /// The reason for a move that has no successor.
    pub fn of_move(rules: &GridRules, state: State, move_index: usize) -> Self {
        let plane = rules.plane_rules(state);
        let step = &rules.compiled[usize::from(plane.pose)][move_index];
        match moves::first_step(rules, state, plane, step) {
            Err(blocker) if !step.is_hop => Self::of_blocker(rules, state, move_index, blocker),
            _ => {
                let mut has_stop = false;
                moves::each_stop(rules, state, move_index, &mut Offered::default(), |stop| {
                    has_stop |= !moves::is_on_forced_portal(rules, stop.at);
                });
                if has_stop { Self::GateShutsOnPiece } else { Self::NoTwin }
            }
        }
    }

    /// The fire that keeps the move with the number `time` from ending at `state`, if any does.
    pub fn of_fire(rules: &GridRules, state: State, time: usize) -> Option<Self> {
        let first = moves::burns_at(rules, state).filter(|&first| first <= time)?;
        let cell =
            rules.puzzle().footprint(rules.placement(state)).find(|&cell| rules.fire_time(cell) == Some(first))?;
        Some(Self::Burns(cell, first))
    }

    pub(super) fn of_blocker(rules: &GridRules, state: State, move_index: usize, blocker: Blocker) -> Self {
        let edge = &rules.edges(state)[move_index];
        let cell_at = |offset: Offset| edge.cell_at(rules.puzzle().size(), rules.cell(state), offset);
        let offset = match blocker {
            Blocker::NoSpecialMoves => return Self::Spent,
            Blocker::Arrow => return Self::Against(rules.cell(state)),
            Blocker::Target => edge.by,
            Blocker::Needed(index) => edge.needs[index],
            Blocker::ThinWall(Crossing { from, by }) => {
                // Of a diagonal's two ways, this names the wall on the one that goes up or down first.
                let [start, corner, end] = [from, from + Offset::new(by.rows, 0), from + by].map(cell_at);
                let wall = |one: Option<Cell>, other: Option<Cell>| rules.puzzle().thin_walls.between(one?, other?);
                return wall(start, corner).or(wall(corner, end)).map_or(Self::OffBoard, Self::ThinWall);
            }
        };
        match cell_at(offset) {
            Some(cell) if rules.puzzle().board.tile(cell).is_ground() => Self::ShutGate(cell),
            Some(cell) => Self::Blocked(cell, rules.puzzle().board.tile(cell)),
            None => Self::OffBoard,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard => out.write_str("off the board"),
            Self::Blocked(cell, tile) => write!(out, "{tile} at {cell}"),
            Self::ThinWall(wall) => wall.fmt(out),
            Self::ShutGate(cell) => write!(out, "shut gate at {cell}"),
            Self::GateShutsOnPiece => out.write_str("a gate would shut on it"),
            Self::Spent => out.write_str("no jumps left"),
            Self::Against(cell) => write!(out, "against the arrow at {cell}"),
            Self::NoTwin => out.write_str("no twin with room"),
            Self::Burns(cell, 0) => write!(out, "{cell} is on fire"),
            Self::Burns(cell, time) => write!(out, "{cell} burns at move {time}"),
        }
    }
}
