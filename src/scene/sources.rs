//! What else a board can show besides the true search: a mistaken one, a student's table, a walk by hand.

use super::{Shade, Source, Visit};
use crate::search::mistake::{Audit, Run};
use crate::search::{Moment, Search, Space, State};

/// A state that should have been visited, and was not.
const ABSENT: Visit = Visit { distance: 0, shade: Shade::Bad, label: super::Label::None, trail: None };

/// One side of a comparison, with whatever it has got wrong so far in red.
pub struct RunAt<'a> {
    pub run: &'a Run,
    pub flood: &'a Search,
    /// The space that the states asked about are numbered in.
    pub shown: &'a Space,
    pub moment: Moment,
    /// A state that is marked as wrong whatever it holds, even if it is absent.
    pub suspect: Option<State>,
}

impl Source for RunAt<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let (state, taken) = (self.flood.space.same_as(self.shown, state), self.run.taken_at(self.moment));
        let is_suspect = self.suspect == Some(state);
        let Some((index, entry)) = self.run.last_entry_of(state, self.run.queued(taken).len()) else {
            return is_suspect.then_some(ABSENT);
        };
        let (distance, trace) = (entry.distance as usize, &self.flood.trace);
        let is_repeat = self.run.last_entry_of(state, index).is_some();
        let shade = match trace.place_of(state).map(|place| trace.distance_at(place)) {
            truth if truth != Some(distance) || is_repeat || is_suspect => Shade::Bad,
            _ if self.run.is_waiting(index, taken) => Shade::Frontier,
            _ => Shade::Wake((255 * (distance + 1) / self.moment.layer.max(distance + 1)) as u8),
        };
        Some(Visit::at(distance, shade))
    }
}

/// A student's table, with the wrong cells in red.
pub struct Claims<'a> {
    pub audit: &'a Audit,
    pub space: &'a Space,
}

impl Source for Claims<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let index = self.audit.index_of(self.space, state);
        match (self.audit.claims[index], self.audit.is_wrong[index]) {
            (Some(claim), wrong) => Some(Visit::at(claim, if wrong { Shade::Bad } else { Shade::Wake(0) })),
            (None, true) => Some(ABSENT),
            (None, false) => None,
        }
    }
}

/// The states of a walk, each with the number of the last move that came to it.
pub struct Steps<'a> {
    space: &'a Space,
    states: &'a [State],
    last_visits: std::collections::HashMap<State, usize>,
}

impl<'a> Steps<'a> {
    pub fn new(space: &'a Space, states: &'a [State]) -> Self {
        Self { space, states, last_visits: states.iter().copied().zip(0..).collect() }
    }
}

impl Source for Steps<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let step = *self.last_visits.get(&state)?;
        let trail =
            step.checked_sub(1).map(|before| self.space.cell(state).offset_to(self.space.cell(self.states[before])));
        Some(Visit { trail, ..Visit::at(step, Shade::Track) })
    }
}
