//! Marks: what is laid over a board's cells for a while, such as the piece, an arrow or a guess.

use crate::puzzle::{Cell, Cost, Offset, Placement, Puzzle, ThinWall, Tile};
use crate::rules::State;
use crate::rules::grid::{GridRules, Transition};
use crate::search::Search;
use crate::view::{ArrowKind, Body, MoveKey, Occupant, Shade, Surface, Token};

/// At most this many moves of the way to a state are drawn.
const LONGEST_WAY: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub cell: Cell,
    /// `None` marks the cell in every plane.
    pub plane: Option<usize>,
    pub overlay: Overlay,
}

/// An overlay replaces only an earlier one of the same kind, so a shade never hides a part of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Shade(Shade),
    Body(Body),
    /// The goal of one of several pieces.
    Goal(Token),
    MoveKey(MoveKey),
    /// A move that begins here.
    Arrow(Offset, ArrowKind),
    /// A ride or a slide that passes over this cell.
    Pass(Offset, ArrowKind),
    /// A move goes into this portal.
    Entrance,
    /// These three show only on a graph, and ignore the mark's cell.
    NodeShade(State, Shade),
    NodePiece(State),
    Edge([State; 2], ArrowKind),
    Selected,
    /// An edit would build or remove this thin wall.
    LitWall(ThinWall),
    /// What an edit would put here, and what it would cost to enter.
    Preview(Tile, Surface, Option<Cost>),
}

impl Mark {
    /// A mark on `cell`, in every plane.
    pub const fn at(cell: Cell, overlay: Overlay) -> Self {
        Self { cell, plane: None, overlay }
    }

    pub fn in_graph(overlay: Overlay) -> Self {
        Self::at(Cell::default(), overlay)
    }

    /// A mark on the cell of `state`, in its plane.
    pub fn on(rules: &GridRules, state: State, overlay: Overlay) -> Self {
        Self { cell: rules.cell(state), plane: Some(rules.plane_number(state)), overlay }
    }

    pub fn shading(rules: &GridRules, state: State, shade: Shade) -> Self {
        Self::on(rules, state, Overlay::Shade(shade))
    }
}

/// Marks the cells that a lecturer has picked out.
pub fn highlight_marks(puzzle: &Puzzle, cells: &[Cell]) -> Vec<Mark> {
    let on_board = cells.iter().filter(|&&cell| puzzle.size().contains(cell));
    on_board.map(|&cell| Mark { cell, plane: None, overlay: Overlay::Shade(Shade::Lit) }).collect()
}

/// The same for nodes.
pub fn node_highlight_marks(puzzle: &Puzzle, names: &[String]) -> Vec<Mark> {
    let nodes = names.iter().filter_map(|name| puzzle.graph.as_ref()?.find(name).ok());
    nodes.map(|node| Mark::in_graph(Overlay::NodeShade(State(node), Shade::Lit))).collect()
}

/// Marks every cell of the piece at `state`.
pub fn piece_marks(rules: &GridRules, state: State) -> Vec<Mark> {
    body_marks(rules, rules.placement(state), rules.plane_number(state), |_| Occupant::Piece)
}

/// Marks those cells of a piece at `placement` that are on the board.
pub fn body_marks(
    rules: &GridRules,
    placement: Placement,
    plane: usize,
    occupant: impl Fn(Cell) -> Occupant,
) -> Vec<Mark> {
    let piece = &rules.puzzle().piece;
    let mark = |&offset: &Offset| {
        let cell = rules.puzzle().size().step(placement.cell(), offset)?;
        let body = Body::in_pose(occupant(cell), piece, placement.pose(), offset);
        Some(Mark { cell, plane: Some(plane), overlay: Overlay::Body(body) })
    };
    piece.poses[placement.pose()].cells.iter().filter_map(mark).collect()
}

/// The state at queue index `index`, its parent, and so on back to a start.
pub fn way_back(search: &Search, index: usize) -> Vec<State> {
    search.lineage(index).take(LONGEST_WAY).map(|index| search.trace.state_at(index)).collect()
}

/// An arrow for each move of a [`way_back`] that goes to another cell.
pub fn way_marks(rules: &GridRules, way_back: &[State]) -> Vec<Mark> {
    let mut marks = Vec::new();
    for pair in way_back.windows(2) {
        let (from, to) = (pair[1], pair[0]);
        let by = rules.cell(from).offset_to(rules.cell(to));
        if !rules.extra_rules().is_empty()
            && let Some(transition) = Transition::between(rules, from, to)
        {
            marks.extend(transition_marks(rules, &transition, transition.steps, ArrowKind::Try));
        } else if by != Offset::ZERO {
            marks.push(Mark::on(rules, from, Overlay::Arrow(by, ArrowKind::Try)));
        }
    }
    marks
}

/// The arrows for the first `steps` cells of a move. The jump out of a portal has no arrow.
pub fn transition_marks(rules: &GridRules, transition: &Transition<'_>, steps: usize, kind: ArrowKind) -> Vec<Mark> {
    let by = transition.edge.by;
    let first = Mark::on(rules, transition.from, Overlay::Arrow(by, kind));
    let mut marks = Vec::new();
    if by != Offset::ZERO && steps > 0 {
        marks.push(first);
        let passed = (1..steps).map(|step| rules.cell(transition.after(rules, step)));
        marks.extend(passed.map(|cell| Mark { cell, overlay: Overlay::Pass(by, kind), ..first }));
    }
    if steps == transition.steps {
        marks.extend(transition.portal(rules).map(|cell| Mark { cell, overlay: Overlay::Entrance, ..first }));
    }
    marks
}
