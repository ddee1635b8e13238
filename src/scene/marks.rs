//! What is laid over a board for a while.

use super::{Body, Occupant, Offer, Shade, Surface};
use crate::puzzle::{Cell, Cost, Offset, Placement, Tile};
use crate::search::{Passage, Search, Space, State};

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
    Offer(Offer),
    /// A move from here.
    Arrow(Offset, Purpose),
    /// A step of a ride or a slide, from a cell that it only passes over.
    Pass(Offset, Purpose),
    /// A move goes into this portal.
    Entrance,
    Selected,
    /// What an edit would put here, with its toll.
    Preview(Tile, Surface, Option<Cost>),
}

/// What an arrow stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    Step,
    /// A step of the path that lands on another sheet.
    Exit,
    Try,
    /// A move that was tried, and is blocked.
    Refusal,
}

impl Mark {
    /// On the anchor of `state`.
    pub fn on(space: &Space, state: State, overlay: Overlay) -> Self {
        Self { cell: space.cell(state), plane: Some(space.plane_number(state)), overlay }
    }

    pub fn shading(space: &Space, state: State, shade: Shade) -> Self {
        Self::on(space, state, Overlay::Shade(shade))
    }
}

/// The whole piece at `state`.
pub fn piece_marks(space: &Space, state: State) -> Vec<Mark> {
    body_marks(space, space.placement(state), space.plane_number(state), |_| Occupant::Piece)
}

/// As much of a piece at `placement` as is on the board.
pub fn body_marks(space: &Space, placement: Placement, plane: usize, occupant: impl Fn(Cell) -> Occupant) -> Vec<Mark> {
    let piece = &space.puzzle().piece;
    let mark = |&offset: &Offset| {
        let cell = space.puzzle().size().step(placement.cell(), offset)?;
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
pub fn way_marks<'a>(space: &'a Space, way_back: &'a [State]) -> impl Iterator<Item = Mark> + 'a {
    way_back.windows(2).flat_map(|pair| match space.passage(pair[1], pair[0]).filter(|_| !space.twists().is_empty()) {
        Some(passage) => passage_marks(space, &passage, passage.steps, Purpose::Try),
        None => {
            let by = Some(space.cell(pair[1]).offset_to(space.cell(pair[0]))).filter(|&by| by != Offset::ZERO);
            Vec::from_iter(by.map(|by| Mark::on(space, pair[1], Overlay::Arrow(by, Purpose::Try))))
        }
    })
}

/// The line of a move's first so many `steps`, from cell to cell. No line leads out of a portal.
pub fn passage_marks(space: &Space, passage: &Passage<'_>, steps: usize, purpose: Purpose) -> Vec<Mark> {
    let by = passage.edge.by;
    let on = |cell: Cell, overlay: Overlay| Mark { cell, ..Mark::on(space, passage.from, overlay) };
    let step = |taken: usize| match taken {
        0 => Mark::on(space, passage.from, Overlay::Arrow(by, purpose)),
        _ => on(space.cell(passage.after(space, taken)), Overlay::Pass(by, purpose)),
    };
    let entrance = passage.portal(space).filter(|_| steps == passage.steps).map(|cell| on(cell, Overlay::Entrance));
    (0..steps).filter(|_| by != Offset::ZERO).map(step).chain(entrance).collect()
}
