//! The source of a board's numbers and shades.

use crate::analysis::AnySearch;
use crate::puzzle::{Cell, ThinWall};
use crate::rules::State;
use crate::search::Search;
use crate::view::{CellLabel, Depth, Shade};

/// At most this many planes are listed as having been reached.
pub const MAX_LISTED_PLANES: usize = 256;

/// Anything that has visited states: the true search, a mistaken one, a student's table, a walk by hand.
pub trait Visits {
    /// What is known about a state, if anything.
    fn visit(&self, state: State) -> Option<Visit>;

    /// How many characters the longest label needs. It is the same at every moment, so that stepping moves no board.
    fn label_width(&self) -> usize;

    /// The planes that it has reached, in that order. It may stop at [`MAX_LISTED_PLANES`].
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

    /// The thin wall that the label of `cell` is about.
    fn lit_wall(&self, _cell: Cell) -> Option<ThinWall> {
        None
    }

    /// Whether this is an open cell that the piece is known never to reach.
    fn is_missed(&self, _cell: Cell) -> bool {
        false
    }
}

/// The planes that hold one of the first `queued` states of a search, for [`Visits::planes`].
pub fn planes_entered(search: &AnySearch, queued: usize) -> Vec<usize> {
    let entered = search.grid().map(|(_, coverage)| coverage.planes_entered(queued));
    entered.into_iter().flatten().take(MAX_LISTED_PLANES).collect()
}

/// How one visited state is shown.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    /// Its distance or scaled cost. Of several states in one cell, the least is shown.
    pub rank: u64,
    pub depth: Option<Depth>,
    pub region: Option<usize>,
    pub shade: Shade,
    pub label: CellLabel,
    /// Its index in the path, if it is on the path.
    pub step: Option<usize>,
}

impl Visit {
    /// The state at queue index `index`, with its distance or cost, when `queued` states have been queued.
    pub fn of(search: &Search, index: usize, queued: usize, shade: Shade) -> Self {
        let (trace, label) = (&search.trace, CellLabel::of(search, index));
        let (farthest, dearest) = trace.peak(queued);
        if search.counts_regions() {
            Self { region: Some(trace.region_of(index)), ..Self::plain(shade, label) }
        } else if search.algorithm().counts_cost() {
            Self { label, ..Self::at(trace.scaled_cost_at(index), dearest, shade) }
        } else {
            Self { label, ..Self::at(trace.distance_at(index) as u64, farthest as u64, shade) }
        }
    }

    /// The same visit, as this step of the path if it is one.
    pub fn at_step(self, search: &Search, index: usize, step: Option<usize>) -> Self {
        match step {
            // The wave from the goal counts the other way, so on the path the step is shown instead.
            Some(number) if search.trace.is_backward(index) => {
                Self { label: CellLabel::Number(number as u64), step, ..self }
            }
            _ => Self { step, ..self },
        }
    }

    /// A state that has no distance and is not on the path.
    pub const fn plain(shade: Shade, label: CellLabel) -> Self {
        Self { rank: 0, depth: None, region: None, shade, label, step: None }
    }

    /// A state that shows this distance, on a board whose greatest is `farthest`.
    pub fn at(distance: u64, farthest: u64, shade: Shade) -> Self {
        let depth = Some(Depth::of(distance, farthest));
        Self { rank: distance, depth, ..Self::plain(shade, CellLabel::Number(distance)) }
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
