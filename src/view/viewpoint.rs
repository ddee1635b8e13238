//! The input from which a stage is built: one moment of a search, and how it is looked at.

use super::{Boards, GraphShape, Grouping, Mark, Occupant, Side, ViewOptions, Wave, body_marks, stages};
use crate::analysis::AnySearch;
use crate::format::Judge;
use crate::puzzle::{Cell, NodeId, Placement, Role, ends};
use crate::rules::State;
use crate::rules::grid::{GridRules, Plane};
use crate::search::{Moment, Search};
use crate::view::graph::Graphs;

#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    pub wave: Wave<'a>,
    pub options: ViewOptions,
    pub cursor: Cell,
    /// The plane that the cursor is in.
    pub plane: Plane,
    /// In a graph, the node that the cursor is on.
    pub node: NodeId,
    /// The judge whose input the puzzle was.
    pub judge: Option<&'static Judge>,
}

/// What the user can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Cell(Cell),
    Node(NodeId),
    /// A value for [`ViewOptions::chosen`].
    Chosen(usize),
}

impl Pointer {
    /// What points at the entry with this queue index.
    pub fn to(search: &AnySearch, index: usize) -> Self {
        match search {
            AnySearch::Grid(search, _) => Self::Cell(search.rules.cell(search.trace.state_at(index))),
            AnySearch::Pieces(..) => Self::Chosen(index),
            AnySearch::Graph(..) => Self::Node(search.trace.state_at(index).0),
        }
    }
}

impl<'v> Viewpoint<'v> {
    /// The graph of these searches, if they are to be shown as one.
    pub fn graphs(&self, searches: Vec<(&'v Search, Moment)>) -> Option<Graphs<'v>> {
        let (shape, rules) = (self.options.shape, self.wave.board());
        let is_graph = self.wave.search().is_of_graph();
        if !is_graph && shape == GraphShape::Usual {
            return None;
        }
        let source = self.wave.analysis.graph().ok().filter(|source| is_graph || source.is_drawable())?;
        let cursor =
            if is_graph { State(self.node) } else { rules.state(rules.planes().number(self.plane), self.cursor) };
        Some(Graphs { shape, searches, cursor: Some(cursor), ..Graphs::of(source) })
    }

    pub fn pointer(&self) -> Pointer {
        match self.wave.search() {
            AnySearch::Grid(..) => Pointer::Cell(self.cursor),
            AnySearch::Graph(..) => Pointer::Node(self.node),
            AnySearch::Pieces(..) => Pointer::Chosen(stages::pieces::large_index(self)),
        }
    }

    /// The boards for these sides. The cursor's plane gets a board even if no side has reached it.
    pub fn boards<'a>(&self, rules: &'a GridRules, sides: Vec<Side<'a>>) -> Boards<'a> {
        let plane = rules.planes().number(self.plane);
        let grouping = if self.wave.search().grid().is_some() { self.options.grouping } else { Grouping::Merged };
        Boards { rules, sides, grouping, wanted: vec![plane], followed: plane }
    }

    /// If a large piece lacks its start or its goal, this outlines one at the cursor.
    pub fn missing_end(&self) -> Vec<Mark> {
        let puzzle = self.wave.puzzle();
        let is_setting_up =
            !puzzle.piece.is_simple() && !puzzle.has_several_pieces() && self.wave.moment == Moment::default();
        match Role::BOTH.into_iter().find(|&role| is_setting_up && puzzle.ends(role).is_empty()) {
            Some(role) if ends::covering(puzzle, Role::Start, self.cursor).is_none() => {
                self.outline(role, Placement::new(self.cursor, self.plane.pose))
            }
            _ => Vec::new(),
        }
    }

    /// The outline of a start or goal that is about to be placed. It is red where the piece cannot lie.
    pub fn outline(&self, role: Role, placement: Placement) -> Vec<Mark> {
        let rules = self.wave.board();
        let puzzle = rules.puzzle();
        let sticks_out = puzzle.footprint(placement).count() < puzzle.piece.poses[placement.pose()].cells.len();
        let plane = Plane { pose: placement.pose(), floor: placement.cell().floor, ..self.plane };
        let letter = if role == Role::Start { 's' } else { 'g' };
        let occupant = |cell: Cell| {
            if sticks_out || !ends::may_cover(puzzle, role, cell) { Occupant::Blocked } else { Occupant::Ghost(letter) }
        };
        body_marks(rules, placement, rules.planes().number(plane), occupant)
    }
}
