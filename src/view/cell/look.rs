//! The look of one cell: all that it means at one moment, before any colour or text is chosen.

use crate::puzzle::{Cost, Offset, Piece, ThinWall, Tile};
use crate::view::{CellLabel, Surface, Token};

/// What a cell has to do with the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shade {
    #[default]
    Bare,
    /// An open cell that a finished flood never reached.
    Missed,
    /// Visited in an earlier layer.
    Visited,
    /// Visited, and faded so that the path stands out.
    Faded,
    /// Visited by the search that spreads from the goal.
    Backward,
    /// In the queue, and in the current layer.
    Frontier,
    /// On a merged board: visited earlier, and now in the queue in another plane.
    Again,
    /// In the queue, and in the next layer.
    NextLayer,
    /// On another shortest path, or on the branch that a depth-first search is following.
    OtherPath,
    Path,
    /// A cell that a move passes over, and that is clear.
    PassedOver,
    /// The user's guess for the next layer.
    Maybe,
    /// Picked out by a lecturer.
    Lit,
    Good,
    Bad,
}

/// How far a state is from the start, in percent of the way to the farthest state so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depth(pub u8);

impl Depth {
    pub fn of(distance: u64, farthest: u64) -> Self {
        Self((100.0 * distance as f64 / farthest.max(1) as f64).min(100.0) as u8)
    }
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
    /// One of several pieces, or a box.
    Token(Token),
    /// The outline of a start or goal that is about to be placed, with its letter.
    Ghost(char),
    /// A cell of such an outline where the piece cannot lie.
    Blocked,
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
    /// The cell is cut into 3×3 parts. It covers the middle, and each part that leads to another of its cells.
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

/// How a thin wall is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallLook {
    Plain,
    /// An edit, or a number of the what-if view, is about this wall, whether it stands or not.
    Lit,
}

/// All that decides how one cell is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub tile: Tile,
    /// The thin wall below it, and the one to its right.
    pub thin_walls: [Option<WallLook>; 2],
    /// The number of its region, if regions are counted. That then gives it its colour.
    pub region: Option<usize>,
    /// Whether the key has been taken, or the door unlocked.
    pub is_used: bool,
    /// What it costs to enter, unless that is 1.
    pub entry_cost: Option<Cost>,
    pub surface: Surface,
    pub shade: Shade,
    /// It gives a visited cell its colour.
    pub depth: Option<Depth>,
    pub label: CellLabel,
    /// The number of an earlier step of the path on the same cell.
    pub earlier: Option<u64>,
    pub body: Option<Body>,
    /// The start or goal that the piece hides.
    pub beneath: Option<Occupant>,
    /// The one of several pieces whose goal this is.
    pub goal_of: Option<Token>,
    pub move_key: Option<MoveKey>,
    /// The direction in which a line leaves this cell. A small cell shows it as an arrow.
    pub onward: Option<Offset>,
    /// Whether a ride or a slide passes over this cell without stopping.
    pub is_passed: bool,
    /// If the path leaves or enters this board here, a sign that says how.
    pub crossing: Option<char>,
    /// Whether it is selected, or shown as an edit would leave it.
    pub is_selected: bool,
    /// Whether it is a dark square of the chessboard.
    pub odd: bool,
    /// For a block of many cells, how strongly its walls show, in percent.
    pub wall_percent: u8,
}

impl Body {
    /// The part at `offset` of an occupant that has this `shape`.
    pub fn of(occupant: Occupant, shape: &[Offset], offset: Offset) -> Self {
        let has = |rows: i32, cols: i32| shape.contains(&(offset + Offset::new(rows, cols)));
        let ninths = [-1, 0, 1].map(|rows| [-1, 0, 1].map(|cols| has(rows, cols) && has(rows, 0) && has(0, cols)));
        Self { occupant, is_anchor: offset == Offset::ZERO, is_alone: shape.len() == 1, facing: None, ninths }
    }

    /// The part at `offset` of a piece in this pose.
    pub fn in_pose(occupant: Occupant, piece: &Piece, pose: usize, offset: Offset) -> Self {
        Self { facing: piece.facing(pose), ..Self::of(occupant, &piece.poses[pose].cells, offset) }
    }

    /// The row and column of each ninth that it covers.
    pub fn ninths(self) -> impl Iterator<Item = (usize, usize)> {
        (0..9).map(|index| (index / 3, index % 3)).filter(move |&(row, col)| self.is_alone || self.ninths[row][col])
    }

    /// The sides of this cell at which the occupant ends.
    pub fn outer_sides(self) -> impl Iterator<Item = Offset> {
        Offset::SIDES.into_iter().filter(move |side| !self.ninths[(side.rows + 1) as usize][(side.cols + 1) as usize])
    }

    /// The same occupant, as if it had only one cell.
    pub fn shrunk(self) -> Self {
        Self { facing: self.facing, ..Self::alone(self.occupant) }
    }

    pub fn alone(occupant: Occupant) -> Self {
        Self::of(occupant, &[Offset::ZERO], Offset::ZERO)
    }
}

impl Look {
    pub fn occupant(&self) -> Option<Occupant> {
        self.body.map(|body| body.occupant)
    }

    pub fn token(&self) -> Option<Token> {
        if let Some(Occupant::Token(token)) = self.occupant() { Some(token) } else { None }
    }

    /// Whether this is a cell of a large piece, other than its anchor.
    pub fn is_beside_anchor(&self) -> bool {
        self.body.is_some_and(|body| !body.is_anchor)
    }

    /// The letter of the key or the door that is here. A key that has been taken shows only on the path.
    pub fn lock(&self) -> Option<char> {
        let is_gone = self.is_used && self.tile.is_key() && self.shade != Shade::Path;
        (self.tile.is_lock() && !is_gone).then(|| self.tile.symbol())
    }

    /// Whether it is a start or goal that shows its letter, and no number.
    pub fn is_lettered(&self) -> bool {
        self.end().is_some() && !self.is_beside_anchor() && matches!(self.label, CellLabel::None | CellLabel::Number(0))
    }

    pub fn light(&mut self, wall: ThinWall) {
        self.thin_walls[usize::from(wall.side().rows == 0)] = Some(WallLook::Lit);
    }

    pub fn is_open_door(&self) -> bool {
        self.is_used && self.tile.is_door()
    }

    /// The start or goal that is here, whether or not the piece is on it.
    pub fn end(&self) -> Option<Occupant> {
        self.beneath
            .or(self.occupant().filter(|here| matches!(here, Occupant::Start | Occupant::Goal | Occupant::Both)))
    }
}
