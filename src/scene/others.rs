//! What else a board can show besides the true search: a mistaken one, a student's table, a walk by hand.

use std::collections::HashMap;

use super::{Label, Shade, Visit, Visits, Wave};
use crate::search::audit::Audit;
use crate::search::{Moment, Search, Space, State};

/// A state that should have been visited, and was not.
const ABSENT: Visit = Visit { distance: 0, shade: Shade::Bad, label: Label::None, trail: None };

/// One side of a comparison, with whatever it has got wrong so far in red.
pub struct Compared<'a> {
    pub search: &'a Search,
    pub flood: &'a Search,
    /// The space that the states asked about are numbered in.
    pub shown: &'a Space,
    pub layer: usize,
    /// How many states it has queued, and how many it has taken.
    pub seen: usize,
    pub taken: usize,
    /// A state that is marked as wrong whatever it holds, even if it is absent.
    pub suspect: Option<State>,
}

impl<'a> Compared<'a> {
    pub fn new(search: &'a Search, flood: &'a Search, shown: &'a Space, moment: Moment) -> Self {
        let own = moment.min(search.end());
        Self {
            search,
            flood,
            shown,
            layer: moment.layer,
            seen: search.seen_by(own),
            taken: search.taken_by(own),
            suspect: None,
        }
    }
}

impl Visits for Compared<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let trace = &self.search.trace;
        let state = self.flood.space.same_as(self.shown, state);
        let is_suspect = self.suspect == Some(state);
        let Some(place) = trace.place_among(state, self.seen) else { return is_suspect.then_some(ABSENT) };
        let distance = trace.distance_at(place);
        let is_repeat = trace.place_among(state, place).is_some();
        let shade = if is_suspect || is_repeat || self.flood.trace.distance_to(state) != Some(distance) {
            Shade::Bad
        } else if trace.turn_of(place) >= self.taken {
            Shade::Frontier
        } else {
            Shade::Wake(Wave::age(distance, self.layer))
        };
        Some(Visit::at(distance, shade))
    }

    fn label_width(&self) -> usize {
        Label::digits(self.search.trace.farthest(self.seen))
    }
}

/// A student's table, with the wrong cells in red.
pub struct Claims<'a> {
    pub audit: &'a Audit,
    pub space: &'a Space,
}

impl Visits for Claims<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let index = self.audit.index_of(self.space, state);
        match (self.audit.claims[index], self.audit.is_wrong[index]) {
            (Some(claim), wrong) => Some(Visit::at(claim, if wrong { Shade::Bad } else { Shade::Wake(0) })),
            (None, wrong) => wrong.then_some(ABSENT),
        }
    }

    fn label_width(&self) -> usize {
        Label::digits(self.audit.claims.iter().flatten().max().copied().unwrap_or(0))
    }
}

/// The states of a walk, each with the number of the last move that came to it.
pub struct Steps<'a> {
    space: &'a Space,
    states: &'a [State],
    last_visits: HashMap<State, usize>,
}

impl<'a> Steps<'a> {
    pub fn new(space: &'a Space, states: &'a [State]) -> Self {
        Self { space, states, last_visits: states.iter().copied().zip(0..).collect() }
    }
}

impl Visits for Steps<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let step = *self.last_visits.get(&state)?;
        let trail =
            step.checked_sub(1).map(|before| self.space.cell(state).offset_to(self.space.cell(self.states[before])));
        Some(Visit { trail, ..Visit::at(step, Shade::Track) })
    }

    fn label_width(&self) -> usize {
        Label::digits(self.states.len())
    }
}
