//! One cell, as it is to be shown.

use crate::puzzle::{Cost, Offset, Piece, Tile};
use crate::search::{Score, Search};
use crate::view::Surface;

/// What a cell has to do with the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shade {
    #[default]
    Bare,
    /// Open, but never reached by a flood.
    Missed,
    /// In an earlier layer.
    Wake,
    /// The same, stepping back for the path to stand out.
    Faded,
    /// Done with, in the wave that spreads from the goal.
    Backward,
    /// In the queue, at the layer's own distance.
    Frontier,
    /// On a merged board: first seen earlier, and now in the queue in another plane.
    Again,
    /// In the queue, one further.
    Fresh,
    /// On some shortest path.
    Corridor,
    Path,
    /// Must be clear for a move, and is.
    Swept,
    /// Might be next: a guess.
    Maybe,
    /// Picked out by a lecturer.
    Lit,
    Good,
    Bad,
}

/// What is written in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Label {
    #[default]
    None,
    Number(u64),
    /// A cost that is not whole.
    Decimal(Cost),
    /// A cost and an estimate.
    Sum(Cost, Cost),
    /// By how much toggling the cell would make the answer longer, or shorter; or that it would cut the path.
    Longer(Cost),
    Shorter(Cost),
    Cut,
    /// Points back along a move, which is zero for a turn or a change of floor.
    Back(Offset),
}

/// What lies on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Start,
    Goal,
    /// A start and a goal at once.
    Both,
    /// The piece itself, or the state whose moves are being tried.
    Piece,
    /// The outline of a start or goal that is about to be put down, where it fits and where it does not.
    Ghost(char),
    Misfit,
}

/// One cell's part of an occupant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    pub occupant: Occupant,
    pub is_anchor: bool,
    /// Whether it covers this cell only.
    pub is_alone: bool,
    /// The way that it faces, if it does.
    pub facing: Option<Offset>,
    /// Which ninths of the cell it covers: the middle, and each side and corner over which it goes on.
    ninths: [[bool; 3]; 3],
}

/// The key that makes a move to here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveKey {
    pub key: char,
    pub is_chosen: bool,
}

/// What an arrow stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArrowKind {
    /// A step of the path.
    Step,
    /// A step of the path that ends on another board.
    Exit,
    /// A move that was tried.
    Try,
    /// A move that was tried, and is blocked.
    Refusal,
}

/// All that decides how one cell is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub tile: Tile,
    /// Whether the key has been taken, or the door unlocked.
    pub spent: bool,
    /// What it costs to enter, if it is ground.
    pub toll: Option<Cost>,
    pub surface: Surface,
    pub shade: Shade,
    /// The distance that gives it its layer's colour.
    pub layer: Option<usize>,
    pub label: Label,
    /// The number of an earlier step of the path on the same cell.
    pub earlier: Option<u64>,
    pub body: Option<Body>,
    /// The start or goal that the piece hides.
    pub beneath: Option<Occupant>,
    pub offer: Option<MoveKey>,
    /// The way that a line goes on from here, for where there is no room for the line.
    pub onward: Option<Offset>,
    /// Whether that line only passes over it.
    pub is_passed: bool,
    /// Where the path leaves or enters this plane: a sign for how.
    pub crossing: Option<char>,
    /// Whether it is selected, or shown as an edit would leave it.
    pub is_selected: bool,
    /// Whether it is a dark square of the chessboard.
    pub odd: bool,
    /// For a block of many cells, how strongly its walls show, in percent.
    pub walled: u8,
}

impl Body {
    /// The part at `offset` of an occupant that has this `shape`.
    pub fn of(occupant: Occupant, shape: &[Offset], offset: Offset) -> Self {
        let has = |rows: i32, cols: i32| shape.contains(&(offset + Offset::new(rows, cols)));
        let ninths = [-1, 0, 1].map(|rows| [-1, 0, 1].map(|cols| has(rows, cols) && has(rows, 0) && has(0, cols)));
        Self { occupant, is_anchor: offset == Offset::ZERO, is_alone: shape.len() == 1, facing: None, ninths }
    }

    /// The same, of a piece in this pose.
    pub fn in_pose(occupant: Occupant, piece: &Piece, pose: usize, offset: Offset) -> Self {
        Self { facing: piece.facing(pose), ..Self::of(occupant, &piece.poses[pose].cells, offset) }
    }

    /// The row and column of each ninth that it covers.
    pub fn ninths(self) -> impl Iterator<Item = (usize, usize)> {
        (0..9).map(|index| (index / 3, index % 3)).filter(move |&(row, col)| self.is_alone || self.ninths[row][col])
    }

    pub fn alone(occupant: Occupant) -> Self {
        Self::of(occupant, &[Offset::ZERO], Offset::ZERO)
    }
}

impl Look {
    pub fn occupant(&self) -> Option<Occupant> {
        self.body.map(|body| body.occupant)
    }

    /// The start or goal that is here, whether or not the piece is on it.
    pub fn end(&self) -> Option<Occupant> {
        self.beneath
            .or(self.occupant().filter(|here| matches!(here, Occupant::Start | Occupant::Goal | Occupant::Both)))
    }
}

impl Label {
    /// The number of the state at `place`, and the layer whose colour goes with it.
    pub fn of(search: &Search, place: usize) -> (Self, usize) {
        match search.score(place) {
            Score::Distance(distance) => (Self::Number(distance as u64), distance),
            Score::Cost(cost) => {
                let (cost, whole) = (cost.rounded(search.rules.cost_scale().decimals()), cost.whole_part());
                let label = if cost == cost.rounded(0) { Self::Number(cost.whole_part()) } else { Self::Decimal(cost) };
                (label, whole as usize)
            }
        }
    }

    /// Columns for the longest number among the first `seen` places.
    pub fn width(search: &Search, seen: usize) -> usize {
        let (distance, scaled_cost) = search.trace.peak(seen);
        if !search.algorithm().counts_cost() {
            // Once two waves have met, the path's steps count past the distances of either.
            let has_met = search.trace.meeting().is_some() && seen == search.trace.len();
            return Self::digits(search.distance().filter(|_| has_met).unwrap_or(0).max(distance));
        }
        let cost_scale = search.rules.cost_scale();
        let decimals = cost_scale.decimals();
        Self::digits(cost_scale.cost(scaled_cost).whole_part() as usize) + decimals + usize::from(decimals > 0)
    }

    pub fn digits(number: usize) -> usize {
        number.max(1).ilog10() as usize + 1
    }
}
