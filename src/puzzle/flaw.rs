//! The reasons why a puzzle cannot be searched, as the user reads them.

use super::{Algorithm, Cell, Cost, ExtraRule, Role, Size, ThinWall, Tile, limits};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error(
        "wall breaks need a piece of one cell: a broken wall stays, so the {0} would pay for it again at every move"
    )]
    BreaksWithLargePiece(String),
    #[error("wall breaks do not go with {0}: a path that comes back would pay for a broken wall again")]
    BreaksWithReturns(&'static str),
    #[error("wall breaks do not go with thin walls: a break is a step into a wall, and a thin one has no cell")]
    BreaksWithThinWalls,
    #[error("fire does not go with gates: it would spread differently for each path")]
    FireWithGates,
    #[error("regions do not go with {0}: a region is cells that can all reach each other in any order")]
    RegionsWith(String),
    #[error("several pieces, or boxes, do not go with {0}")]
    PiecesWith(String),
    #[error("a graph does not go with {0}")]
    GraphWith(&'static str),
    #[error("{0} needs an estimate for each node, and `{1}` has none; a puzzle file or DOT can give them")]
    NoEstimate(Algorithm, String),
    #[error("astar could miss the cheapest path, since the estimate of `{0}` is too high: {1}")]
    Overshoots(String, String),
    #[error(transparent)]
    Node(#[from] super::BadNode),
    #[error("there are more boxes than targets: {boxes} against {targets}")]
    TooFewTargets { boxes: usize, targets: usize },
    #[error("the {role} of `{name}` overlaps another {role}, or a box or its target, at {cell}")]
    Overlap { role: Role, name: String, cell: Cell },
    /// The cell is one gem or switch too many.
    #[error("a board has at most {1} {2}, and there is one more at {0}")]
    TooMany(Cell, usize, &'static str),
    #[error("the {0} is not on the board")]
    WallOffBoard(ThinWall),
    #[error("wall breaks do not go with {0}: a wall would both stop the piece and give way to it")]
    BreaksWithRepeats(ExtraRule),
    #[error("fire does not go with {0}: the cheapest way to a cell may come too late")]
    FireWithCosts(&'static str),
    #[error("{0} cannot search with fire: it may come to a cell too late, and never try a sooner way; bfs can")]
    FireWithSearch(Algorithm),
    /// The portal, how many cells it has, and the cell that the message points at.
    #[error("a forced portal has exactly two cells, but `{}` has {}", .0.symbol(), .1)]
    Unpaired(Tile, usize, Cell),
    #[error("special moves come from a piece of one cell and one pose, which the {0} is not")]
    SpecialNotSimple(String),
    #[error("the legend gives `{}` another meaning, so {} cannot be drawn", .0.symbol(), .0)]
    Redefined(Tile),
    #[error("the costs could overflow: make the largest smaller, or give them fewer decimals")]
    Overflow,
    #[error("zero-one needs every cost to be 0 or 1, and a step here can cost {0}; dijkstra takes any costs")]
    NotZeroOne(Cost),
    #[error("bidirectional cannot run {0} backwards")]
    OneWay(String),
    #[error("{0} takes up to {1} states with these moves, and this puzzle has {2}; bfs takes more")]
    TooLargeFor(Algorithm, usize, usize),
    #[error("a puzzle with {0} takes up to {1} states with these moves, and this one has {2}")]
    TooLargeWith(ExtraRule, usize, usize),
    #[error(transparent)]
    TooLarge(#[from] limits::Breach),
    /// A start or goal cannot have its anchor at `cell`. `position` is the cell and the pose, in words.
    #[error("the {role} at {position} {reason}")]
    Misplaced { role: Role, cell: Cell, position: String, reason: BadPlacement },
}

/// Why a start or goal cannot be where it is.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub enum BadPlacement {
    #[display("is off the board, which runs from (0,0) to {}", _0.name(_0.last_cell()))]
    OffBoard(Size),
    #[display("sticks out over the edge of the board")]
    Edge,
    #[display("is on a {_0}")]
    UnderAnchor(Tile),
    #[display("lies on the {_0} at {_1}")]
    UnderFootprint(Tile, Cell),
    #[display("lies on the shut gate at {_0}")]
    OnShutGate(Cell),
    #[display("lies across the {_0}")]
    Across(ThinWall),
}

impl Flaw {
    /// The cell that is at fault, if one is.
    pub const fn cell(&self) -> Option<Cell> {
        match *self {
            Self::TooMany(cell, ..)
            | Self::Unpaired(.., cell)
            | Self::Misplaced { cell, .. }
            | Self::Overlap { cell, .. } => Some(cell),
            _ => None,
        }
    }
}
