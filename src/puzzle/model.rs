//! The puzzle itself, and the placements of its piece.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::scene::Scene;
use super::{Algorithm, Board, Cell, Grounds, Offset, Piece, Size};

/// A shortest-move puzzle. It may be half made: the start and the goal can be missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub title: String,
    pub notes: String,
    pub captions: BTreeMap<Cue, String>,
    pub scenes: Arc<Vec<Scene>>,
    pub board: Board,
    pub grounds: Arc<Grounds>,
    /// The search that was asked for, if any was.
    pub algorithm: Option<Algorithm>,
    pub piece: Arc<Piece>,
    /// How many times the piece may step into a wall.
    pub breaks: usize,
    pub special: Option<Special>,
    pub starts: Arc<Vec<Placement>>,
    pub goals: Arc<Vec<Placement>>,
    /// Whether the goals are the whole border. They are then listed by [`Self::find_exits`].
    pub goal_is_edge: bool,
}

/// A second move table that may be used only so many times.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Special {
    /// A one-cell piece whose moves are borrowed.
    pub piece: Arc<Piece>,
    pub budget: usize,
}

/// When a caption appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Layer(usize),
    End,
}

/// A piece set down: its anchor and its pose. It is small, since a puzzle may have millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement([u16; 4]);

impl Placement {
    /// Numbers past every limit become the largest, which no board contains.
    pub fn new(cell: Cell, pose: usize) -> Self {
        Self([cell.floor, cell.row, cell.col, pose].map(|number| u16::try_from(number).unwrap_or(u16::MAX)))
    }

    pub fn cell(self) -> Cell {
        Cell::at(self.0[1].into(), self.0[2].into()).on(self.0[0].into())
    }

    pub fn pose(self) -> usize {
        self.0[3].into()
    }
}

/// The two ends of a journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}", self.name())]
pub enum Role {
    Start,
    Goal,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
        }
    }
}

impl Puzzle {
    /// A puzzle with no start, no goal and no budgets.
    pub fn new(board: Board, piece: Arc<Piece>) -> Self {
        Self {
            title: String::new(),
            notes: String::new(),
            captions: BTreeMap::new(),
            scenes: Arc::default(),
            board,
            grounds: Arc::default(),
            algorithm: None,
            piece,
            breaks: 0,
            special: None,
            starts: Arc::default(),
            goals: Arc::default(),
            goal_is_edge: false,
        }
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The same puzzle, for this search.
    pub fn for_search(&self, algorithm: Algorithm) -> Self {
        Self { algorithm: Some(algorithm), ..self.clone() }
    }

    pub fn ends(&self, role: Role) -> &[Placement] {
        match role {
            Role::Start => &self.starts,
            Role::Goal => &self.goals,
        }
    }

    pub fn ends_mut(&mut self, role: Role) -> &mut Vec<Placement> {
        Arc::make_mut(match role {
            Role::Start => &mut self.starts,
            Role::Goal => &mut self.goals,
        })
    }

    /// Makes these the only start and the only goal, in the piece's first pose.
    pub fn set_ends(&mut self, start: Cell, goal: Cell) {
        self.starts = Arc::new(vec![Placement::new(start, 0)]);
        self.goals = Arc::new(vec![Placement::new(goal, 0)]);
        self.goal_is_edge = false;
    }

    /// Whether the two differ only in their words.
    pub fn is_searched_like(&self, other: &Self) -> bool {
        self.wordless() == other.wordless()
    }

    pub fn wordless(&self) -> Self {
        Self {
            title: String::new(),
            notes: String::new(),
            captions: BTreeMap::new(),
            scenes: Arc::default(),
            ..self.clone()
        }
    }

    /// How many special moves may be made.
    pub fn special_budget(&self) -> usize {
        self.special.as_ref().map_or(0, |special| special.budget)
    }

    /// The wall breaks and the special moves together: a judge's K, since none has both.
    pub fn budget(&self) -> usize {
        self.breaks + self.special_budget()
    }

    /// The cells that the piece covers at `placement`, as far as they are on the board.
    pub fn footprint(&self, placement: Placement) -> impl Iterator<Item = Cell> + '_ {
        let cells = self.piece.poses[placement.pose()].cells.iter();
        cells.filter_map(move |&offset| self.size().step(placement.cell(), offset))
    }

    /// Every placement whose footprint covers `cell`, those anchored there first.
    pub fn placements_over(&self, cell: Cell) -> impl Iterator<Item = Placement> + '_ {
        let poses = || self.piece.poses.iter().enumerate();
        let anchored = poses().map(move |(pose, _)| Placement::new(cell, pose));
        let around = poses().flat_map(move |(pose, shape)| {
            let arms = shape.cells.iter().filter(|&&offset| offset != Offset::ZERO);
            arms.filter_map(move |&offset| Some(Placement::new(self.size().step(cell, -offset)?, pose)))
        });
        anchored.chain(around)
    }

    /// The starts or goals that were put down one by one, as the edge's were not.
    pub fn placed(&self, role: Role) -> &[Placement] {
        if role == Role::Goal && self.goal_is_edge { &[] } else { self.ends(role) }
    }

    /// The index of the one of those that covers `cell`.
    pub fn end_over(&self, role: Role, cell: Cell) -> Option<usize> {
        self.placements_over(cell).find_map(|placement| self.placed(role).iter().position(|&end| end == placement))
    }

    /// A placement in words: "(1,0) vertical".
    pub fn describe(&self, placement: Placement) -> String {
        let cell = self.size().name(placement.cell());
        self.piece.pose_name(placement.pose()).map(|pose| format!("{cell} {pose}")).unwrap_or(cell)
    }

    /// Changes the piece and keeps the anchors. A start or goal keeps its pose if the new piece has
    /// one of that name, and otherwise takes the first.
    pub fn set_piece(&mut self, piece: Arc<Piece>) {
        let same: Vec<usize> = self.piece.poses.iter().map(|old| piece.pose_named(&old.name).unwrap_or(0)).collect();
        self.piece = piece;
        for role in Role::BOTH {
            let reposed = self.ends(role).iter().map(|end| Placement::new(end.cell(), same[end.pose()]));
            *self.ends_mut(role) = without_repeats(reposed.collect());
        }
    }
}

/// The placements in their order, each only once.
pub fn without_repeats(mut placements: Vec<Placement>) -> Vec<Placement> {
    if !placements.is_sorted_by(|a, b| a < b) {
        let mut seen = std::collections::HashSet::new();
        placements.retain(|&placement| seen.insert(placement));
    }
    placements
}
