//! What each cell means at one moment, and in which colours. The screen and every export draw from here.

mod look;
pub mod narration;
mod palette;
mod sheet;
pub mod sources;
mod wave;

pub use look::{Label, Look, Mark, Shade};
pub use palette::{Palette, Rgb, Theme};
pub use sheet::{Grouping, Sheet, Window};
pub use wave::{View, Visit, Wave};

use crate::search::{Space, State};

/// Where a board's numbers and shades come from: the search, a mistaken one, a student's table, a walk.
pub trait Source {
    /// What is known of a state, if anything is.
    fn visit(&self, state: State) -> Option<Visit>;

    /// The states that must show even where one pixel stands for many cells.
    fn landmarks(&self) -> Vec<State> {
        Vec::new()
    }

    /// Whether the piece is known never to touch an open cell.
    fn is_missed(&self, _cell: crate::puzzle::Cell) -> bool {
        false
    }
}

/// A source with nothing to say: the bare board.
pub struct Blank;

impl Source for Blank {
    fn visit(&self, _: State) -> Option<Visit> {
        None
    }
}

/// The whole piece at `state`, lit.
pub fn piece_marks(space: &Space, state: State, shade: Shade) -> impl Iterator<Item = Mark> + '_ {
    let plane = Some(space.plane_number(state));
    space.puzzle().footprint(space.placement(state)).map(move |cell| Mark {
        cell,
        plane,
        shade,
        label: (cell != space.cell(state)).then_some(Label::None),
    })
}
