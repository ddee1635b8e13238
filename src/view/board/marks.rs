//! What is laid over a board for a while.

use crate::puzzle::{Cell, Cost, Offset, Placement, Tile};
use crate::search::{GridRules, Search, State, Transition};
use crate::view::{Body, MoveKey, Occupant, Shade, Surface};

/// At most this much of the way to a state is drawn.
const LONGEST_WAY: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub cell: Cell,
    /// `None` for every plane.
    pub plane: Option<usize>,
    pub overlay: Overlay,
}

/// Each sort covers only its own, so that no shade or offer can break a piece apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Shade(Shade),
    Body(Body),
    MoveKey(MoveKey),
    /// A move from here.
    Arrow(Offset, ArrowKind),
    /// A step of a ride or a slide, from a cell that it only passes over.
    Pass(Offset, ArrowKind),
    /// A move goes into this portal.
    Entrance,
    Selected,
    /// What an edit would put here, with its toll.
    Preview(Tile, Surface, Option<Cost>),
}

/// What an arrow stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArrowKind {
    Step,
    /// A step of the path that lands on another sheet.
    Exit,
    Try,
    /// A move that was tried, and is blocked.
    Refusal,
}

impl Mark {
    /// On the anchor of `state`.
    pub fn on(rules: &GridRules, state: State, overlay: Overlay) -> Self {
        Self { cell: rules.cell(state), plane: Some(rules.plane_number(state)), overlay }
    }

    pub fn shading(rules: &GridRules, state: State, shade: Shade) -> Self {
        Self::on(rules, state, Overlay::Shade(shade))
    }
}

/// The whole piece at `state`.
pub fn piece_marks(rules: &GridRules, state: State) -> Vec<Mark> {
    body_marks(rules, rules.placement(state), rules.plane_number(state), |_| Occupant::Piece)
}

/// As much of a piece at `placement` as is on the board.
pub fn body_marks(
    rules: &GridRules,
    placement: Placement,
    plane: usize,
    occupant: impl Fn(Cell) -> Occupant,
) -> Vec<Mark> {
    let piece = &rules.puzzle().piece;
    let mark = |&offset: &Offset| {
        let cell = rules.puzzle().size().step(placement.cell(), offset)?;
        Some(Mark {
            cell,
            plane: Some(plane),
            overlay: Overlay::Body(Body::in_pose(occupant(cell), piece, placement.pose(), offset)),
        })
    };
    piece.poses[placement.pose()].cells.iter().filter_map(mark).collect()
}

/// The states by which the search came to `place`, the last first.
pub fn way_back(search: &Search, place: usize) -> Vec<State> {
    search.lineage(place).take(LONGEST_WAY).map(|place| search.trace.state_at(place)).collect()
}

/// An arrow for each move of such a way that goes anywhere.
pub fn way_marks<'a>(rules: &'a GridRules, way_back: &'a [State]) -> impl Iterator<Item = Mark> + 'a {
    way_back.windows(2).flat_map(|pair| {
        match rules.transition(pair[1], pair[0]).filter(|_| !rules.extra_rules().is_empty()) {
            Some(transition) => transition_marks(rules, &transition, transition.steps, ArrowKind::Try),
            None => {
                let by = Some(rules.cell(pair[1]).offset_to(rules.cell(pair[0]))).filter(|&by| by != Offset::ZERO);
                Vec::from_iter(by.map(|by| Mark::on(rules, pair[1], Overlay::Arrow(by, ArrowKind::Try))))
            }
        }
    })
}

/// The line of a move's first so many `steps`, from cell to cell. No line leads out of a portal.
pub fn transition_marks(rules: &GridRules, transition: &Transition<'_>, steps: usize, kind: ArrowKind) -> Vec<Mark> {
    let by = transition.edge.by;
    let on = |cell: Cell, overlay: Overlay| Mark { cell, ..Mark::on(rules, transition.from, overlay) };
    let step = |taken: usize| match taken {
        0 => Mark::on(rules, transition.from, Overlay::Arrow(by, kind)),
        _ => on(rules.cell(transition.after(rules, taken)), Overlay::Pass(by, kind)),
    };
    let entrance =
        transition.portal(rules).filter(|_| steps == transition.steps).map(|cell| on(cell, Overlay::Entrance));
    (0..steps).filter(|_| by != Offset::ZERO).map(step).chain(entrance).collect()
}
