//! One side of the stage. A search has one side, a comparison has two, and a storyboard has one for each frame.

use crate::rules::State;
use crate::rules::grid::{GridRules, Transition};
use crate::view::{ArrowKind, Mark, Visits, piece_marks, transition_marks};

pub struct Side<'a> {
    pub name: String,
    pub visits: Box<dyn Visits + 'a>,
    /// Later marks cover earlier ones.
    pub marks: Vec<Mark>,
    /// Where the piece is, while it travels along a path.
    pub traveller: Option<State>,
    /// How many times the fire has spread.
    pub clock: usize,
}

impl<'a> Side<'a> {
    pub fn new(name: impl Into<String>, visits: impl Visits + 'a) -> Self {
        Self { name: name.into(), clock: visits.clock(), visits: Box::new(visits), marks: Vec::new(), traveller: None }
    }

    /// Shows the piece after `steps` cells of a ride or a slide, with a line behind it.
    pub fn glide(&mut self, rules: &GridRules, [from, to]: [State; 2], steps: usize) {
        if let Some(transition) = Transition::between(rules, from, to)
            && (1..=transition.steps).contains(&steps)
        {
            let here = transition.after(rules, steps);
            self.marks = transition_marks(rules, &transition, steps, ArrowKind::Step);
            self.marks.extend(piece_marks(rules, here));
            self.traveller = Some(here);
        }
    }
}
