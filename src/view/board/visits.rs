//! The source of a board's numbers and shades.

use crate::analysis::GridSearch;
use crate::puzzle::Cell;
use crate::rules::State;
use crate::view::{CellLabel, Shade};

/// At most this many planes or floors are shown side by side.
pub const MAX_SIDE_BY_SIDE: usize = 6;

/// Anything that has visited states: the true search, a mistaken one, a student's table, a walk by hand.
pub trait Visits {
    /// What is known about a state, if anything.
    fn visit(&self, state: State) -> Option<Visit>;

    /// How many characters the longest label needs.
    fn label_width(&self) -> usize;

    /// The planes that it has reached. It may stop at one more than [`MAX_SIDE_BY_SIDE`].
    fn planes(&self) -> Vec<usize> {
        Vec::new()
    }

    /// The first state that it visited at `cell`. This is asked when there are too many planes to try them all.
    fn first_at(&self, _cell: Cell) -> Option<State> {
        None
    }

    /// The path that is drawn as a line.
    fn path(&self) -> &[State] {
        &[]
    }

    /// How many times the fire has spread.
    fn clock(&self) -> usize {
        0
    }

    /// Whether its labels are arrows to each state's parent.
    fn points_back(&self) -> bool {
        false
    }

    /// The states that must show even when one block stands for `scale` × `scale` cells.
    fn landmarks(&self, _scale: usize) -> Vec<State> {
        Vec::new()
    }

    /// Whether this is an open cell that the piece is known never to reach.
    fn is_missed(&self, _cell: Cell) -> bool {
        false
    }
}

/// How one visited state is shown.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    /// The layer whose colour it has.
    pub layer: Option<usize>,
    pub shade: Shade,
    pub label: CellLabel,
    /// Its index in the path, if it is on the path.
    pub step: Option<usize>,
}

impl Visit {
    /// The state at queue index `index`, labelled with its distance or cost.
    pub fn of(search: &GridSearch, index: usize, shade: Shade, step: Option<usize>) -> Self {
        let (label, layer) = CellLabel::of(search, index);
        let label = match step {
            // The wave from the goal counts the other way, so on the path the step is shown instead.
            Some(step) if search.trace.is_backward(index) => CellLabel::Number(step as u64),
            _ => label,
        };
        Self { layer: Some(layer), shade, label, step }
    }

    /// A state that has no layer and is not on the path.
    pub const fn plain(shade: Shade, label: CellLabel) -> Self {
        Self { layer: None, shade, label, step: None }
    }

    /// A state that shows this distance.
    pub fn at(distance: usize, shade: Shade) -> Self {
        Self { layer: Some(distance), ..Self::plain(shade, CellLabel::Number(distance as u64)) }
    }
}

/// No visits at all. Cells still keep room for labels of this width.
pub struct Blank(pub usize);

impl Visits for Blank {
    fn visit(&self, _: State) -> Option<Visit> {
        None
    }

    fn label_width(&self) -> usize {
        self.0
    }
}
