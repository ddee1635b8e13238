//! What else a board can show besides the true search: a mistaken one, a student's table, a walk by hand, and
//! what each wall does.

use std::collections::HashMap;

use crate::analysis::AnySearch;
use crate::analysis::advice::{Best, WhatIf};
use crate::analysis::audit::Audit;
use crate::puzzle::{Cell, Cost, ThinWall};
use crate::rules::State;
use crate::rules::grid::GridRules;
use crate::search::{Moment, Snapshot};
use crate::view::board::visits::planes_entered;
use crate::view::{CellLabel, Glyphs, MAX_LISTED_PLANES, Shade, Visit, Visits};

/// At most this many changes of the what-if view are read to size the labels, or to show when zoomed out.
const MAX_MEASURED: usize = 5000;
/// A state that should have been visited, and was not.
const ABSENT: Visit = Visit::plain(Shade::Bad, CellLabel::None);

/// One side of a comparison. Each state that it has got wrong so far is red.
pub struct Compared<'a> {
    search: &'a AnySearch,
    /// A search with every state's true distance or cost, if this comparison is about a mistake.
    truth: Option<&'a AnySearch>,
    /// How many states it has queued, and how many it has dequeued.
    seen: usize,
    dequeued: usize,
    /// How many times the fire has spread.
    clock: usize,
    /// The path that it found, once it is over.
    path: Vec<State>,
    /// The state at which the two searches differ. It is marked as wrong, even if it was never visited.
    pub suspect: Option<State>,
}

impl<'a> Compared<'a> {
    pub fn new(search: &'a AnySearch, truth: Option<&'a AnySearch>, moment: Moment) -> Self {
        let path = if moment == search.end() { search.path() } else { Vec::new() };
        Self {
            search,
            truth,
            seen: Snapshot::of(search, moment).queued(),
            dequeued: Snapshot::of(search, moment).dequeued(),
            clock: Snapshot::of(search, moment).clock(),
            path,
            suspect: None,
        }
    }
}

impl Visits for Compared<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let trace = &self.search.trace;
        let is_suspect = self.suspect == Some(state);
        let Some(index) = trace.index_among(state, self.seen) else { return is_suspect.then_some(ABSENT) };
        let is_waiting = trace.dequeue_number(index) >= self.dequeued;
        let is_wrong = |truth: &AnySearch| {
            let is_repeat = !trace.replaces() && trace.index_among(state, index).is_some();
            // The cost of a state that is still waiting may yet be lowered.
            let is_final = !is_waiting || !self.search.algorithm().counts_cost();
            let true_score = truth.trace.index_of(state).map(|own| truth.score(own));
            is_repeat || (is_final && true_score != Some(self.search.score(index)))
        };
        let step = self.search.step_in(&self.path, index);
        let shade = match step {
            _ if is_suspect || self.truth.is_some_and(is_wrong) => Shade::Bad,
            Some(_) => Shade::Path,
            None if is_waiting && self.path.is_empty() => Shade::Frontier,
            None if trace.is_backward(index) => Shade::Backward,
            None => Shade::Visited,
        };
        Some(Visit::of(self.search, index, self.seen, shade).at_step(self.search, index, step))
    }

    fn label_width(&self) -> usize {
        CellLabel::width(self.search, Snapshot::of(self.search, self.search.end()).queued())
    }

    fn planes(&self) -> Vec<usize> {
        planes_entered(self.search, self.seen)
    }

    fn first_at(&self, cell: Cell) -> Option<State> {
        self.search.grid()?.1.first_at(cell).map(|index| self.search.trace.state_at(index))
    }

    fn path(&self) -> &[State] {
        &self.path
    }

    fn clock(&self) -> usize {
        self.clock
    }
}

/// A student's table, with the wrong cells in red.
pub struct Claims<'a> {
    audit: &'a Audit,
    rules: &'a GridRules,
    /// The greatest number in the table.
    farthest: usize,
}

impl<'a> Claims<'a> {
    pub fn new(audit: &'a Audit, rules: &'a GridRules) -> Self {
        Self { audit, rules, farthest: audit.claims.iter().flatten().max().copied().unwrap_or(0) }
    }
}

impl Visits for Claims<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let index = self.audit.index_of(self.rules, state);
        match (self.audit.claims[index], self.audit.is_wrong[index]) {
            (Some(claim), wrong) => {
                Some(Visit::at(claim as u64, self.farthest as u64, if wrong { Shade::Bad } else { Shade::Visited }))
            }
            (None, wrong) => wrong.then_some(ABSENT),
        }
    }

    fn label_width(&self) -> usize {
        CellLabel::digits(self.farthest)
    }

    /// A table may have something wrong in any plane.
    fn planes(&self) -> Vec<usize> {
        (0..self.rules.planes().count()).take(MAX_LISTED_PLANES).collect()
    }
}

/// The states of a walk. They have no numbers, since those would be mistaken for the digits that choose a move.
pub struct Steps<'a> {
    states: &'a [State],
    last_visits: HashMap<State, usize>,
    pub shade: Shade,
}

impl<'a> Steps<'a> {
    pub fn new(states: &'a [State]) -> Self {
        Self { states, last_visits: states.iter().copied().zip(0..).collect(), shade: Shade::Path }
    }
}

impl Visits for Steps<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let step = *self.last_visits.get(&state)?;
        Some(Visit { step: Some(step), ..Visit::plain(self.shade, CellLabel::None) })
    }

    fn label_width(&self) -> usize {
        1
    }

    fn path(&self) -> &[State] {
        self.states
    }

    fn clock(&self) -> usize {
        self.states.len().saturating_sub(1)
    }
}

/// The what-if view: on each cell, what toggling it would do to the answer, once that is known.
pub struct Toggles<'a> {
    pub rules: &'a GridRules,
    pub what_if: Option<&'a WhatIf>,
}

impl Toggles<'_> {
    /// Of the thin walls below `cell` and to its right, the one whose toggling gives the best answer, and that answer.
    fn thin_change(&self, cell: Cell) -> Option<(ThinWall, Option<Best>)> {
        let change = |wall: ThinWall| Some((wall, *self.what_if?.thin_changes.get(&wall)?));
        let changes = [ThinWall::below(cell), ThinWall::right_of(cell)].into_iter().filter_map(change);
        changes.min_by_key(|(_, best)| (best.is_none(), best.map(|best| best.cost)))
    }

    fn label(&self, toggled: Option<Best>) -> CellLabel {
        let measure = |best: Best| best.measure(self.rules.puzzle().algorithm());
        let shown = |cost: Cost| cost.rounded(self.rules.cost_scale().decimals());
        match (self.what_if.and_then(|what_if| what_if.now).map(measure), toggled.map(measure)) {
            (_, None) => CellLabel::Cut,
            (None, Some(toggled)) => CellLabel::Decimal(shown(toggled)),
            (Some(now), Some(toggled)) if toggled > now => CellLabel::Longer(shown(toggled.distance_to(now))),
            (Some(now), Some(toggled)) => CellLabel::Shorter(shown(toggled.distance_to(now))),
        }
    }
}

impl Visits for Toggles<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let (cell, what_if) = (self.rules.cell(state), self.what_if?);
        let toggled =
            if what_if.thin_changes.is_empty() { *what_if.changes.get(&cell)? } else { self.thin_change(cell)?.1 };
        Some(Visit::plain(Shade::Bare, self.label(toggled)))
    }

    fn lit_wall(&self, cell: Cell) -> Option<ThinWall> {
        self.thin_change(cell).map(|(wall, _)| wall)
    }

    fn label_width(&self) -> usize {
        let changes = self
            .what_if
            .iter()
            .flat_map(|what_if| what_if.changes.values().chain(what_if.thin_changes.values()))
            .take(MAX_MEASURED);
        changes.map(|&toggled| self.label(toggled).text(Glyphs::Ascii).len()).fold(2, usize::max)
    }

    fn landmarks(&self, _: usize) -> Vec<State> {
        let cells = self.what_if.iter().flat_map(|what_if| what_if.changes.keys()).take(MAX_MEASURED);
        cells.map(|&cell| self.rules.state(self.rules.planes().on_floor(cell.floor).start, cell)).collect()
    }
}
