//! Where a board's numbers and shades come from.

use super::{Label, Mark, Shade};
use crate::puzzle::{Cell, Offset};
use crate::search::{Space, State};

/// The search, a mistaken one, a student's table, a walk.
pub trait Visits {
    /// What is known of a state, if anything is.
    fn visit(&self, state: State) -> Option<Visit>;

    /// How many columns the longest label takes.
    fn label_width(&self) -> usize;

    /// The states that must show even where one pixel stands for many cells.
    fn landmarks(&self) -> Vec<State> {
        Vec::new()
    }

    /// Whether the piece is known never to touch an open cell.
    fn is_missed(&self, _cell: Cell) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub distance: usize,
    pub shade: Shade,
    pub label: Label,
    pub trail: Option<Offset>,
}

impl Visit {
    /// A state that shows its distance.
    pub fn at(distance: usize, shade: Shade) -> Self {
        Self { distance, shade, label: Label::Number(distance as u64), trail: None }
    }
}

/// The bare board, with room for labels of this width.
pub struct Blank(pub usize);

impl Visits for Blank {
    fn visit(&self, _: State) -> Option<Visit> {
        None
    }

    fn label_width(&self) -> usize {
        self.0
    }
}

/// Visits that are drawn on boards of their own, and what those are called.
pub type Side<'a> = (String, Box<dyn Visits + 'a>);

/// All that the boards show.
pub struct Scene<'a> {
    pub space: &'a Space,
    pub sides: Vec<Side<'a>>,
    /// Later marks cover earlier ones.
    pub marks: Vec<Mark>,
    /// Where the piece itself is, while it travels.
    pub traveller: Option<State>,
}

impl<'a> Scene<'a> {
    pub fn of(space: &'a Space, visits: impl Visits + 'a) -> Self {
        Self { space, sides: vec![(String::new(), Box::new(visits))], marks: Vec::new(), traveller: None }
    }

    pub fn label_width(&self) -> usize {
        self.sides.iter().map(|(_, visits)| visits.label_width()).max().unwrap_or(1)
    }
}
