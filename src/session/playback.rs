//! Which moment of the search a session shows, and the work of getting the search that far.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Session;
use crate::search::{Analysis, Direction, GridRules, Moment, Outcome, Search, State, StepSize, Timeline, Wants};

/// How many slices are done at once, so that a small puzzle is never seen half searched.
const SLICES_AT_ONCE: usize = 8;

/// After so long, the frame of any but a small puzzle is drawn with whatever there is.
const WAIT: Duration = Duration::from_millis(20);

impl Session {
    pub fn analysis(&self) -> &Analysis {
        self.analysis.get_or_init(|| {
            let mut analysis = Analysis::over(GridRules::after(self.spare.take(), self.puzzle()));
            // A large search goes on by itself, so its frame waits only for the moment that it shows.
            let is_large = analysis.search.rules.state_count() > SLICES_AT_ONCE * analysis.search.slice();
            hurry(&mut analysis, self.wants, if is_large { self.wanted } else { Moment::END });
            analysis
        })
    }

    pub fn search(&self) -> &Search {
        &self.analysis().search
    }

    pub fn has_work(&self) -> bool {
        !self.analysis().is_complete(self.wants)
    }

    /// Does one short slice of whatever is left to work out.
    pub fn work(&mut self) {
        self.analysis();
        if let Some(analysis) = self.analysis.get_mut() {
            analysis.advance(self.wants);
        }
    }

    /// Does as much of a new wish as can be done without a wait.
    pub fn work_a_little(&mut self) {
        self.analysis();
        if let Some(analysis) = self.analysis.get_mut() {
            hurry(analysis, self.wants, Moment::END);
        }
    }

    /// Lets go of the search, and keeps the moment that it was at.
    pub fn rest(&mut self) {
        if self.wanted == Moment::END && self.analysis.get().is_some() && !self.is_searching() {
            self.wanted = self.moment();
        }
        self.wants.alternative = self.wants.alternative.map(|_| 0);
        self.analysis.take();
        self.spare.take();
    }

    /// The same before an edit, which leaves most of the space as it was.
    pub(super) fn rest_for_edit(&mut self) {
        let rules = self.analysis.get().map(|analysis| Arc::clone(&analysis.search.rules));
        let spare = self.spare.take();
        self.rest();
        self.spare.set(rules.and_then(Arc::into_inner).or(spare));
    }

    pub fn is_searching(&self) -> bool {
        !self.search().trace.is_finished(self.wants.until)
    }

    pub fn timeline(&self) -> impl Timeline + '_ {
        self.search().timeline(self.wants.until)
    }

    /// The moment that is shown.
    pub fn moment(&self) -> Moment {
        self.timeline().nearest(self.wanted)
    }

    /// The result, once the moment shown has come to it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.search().outcome_at(self.moment())
    }

    /// The path, once the moment shown has come to it.
    pub fn path(&self) -> Option<&[State]> {
        self.outcome().and(self.analysis().path(self.wants))
    }

    pub fn is_at_end(&self) -> bool {
        !self.is_searching() && self.moment() == self.timeline().last_moment()
    }

    pub fn step(&mut self, direction: Direction, stride: StepSize) {
        let from = self.moment();
        let next = self.timeline().step(from, direction, stride);
        // A step that the search is not ready for is kept in hand until it gets there.
        let must_wait = direction == Direction::Forward && next == from && self.is_searching();
        self.wanted = if must_wait { Moment::at(self.wanted.layer.saturating_add(1)) } else { next };
    }

    /// Goes to `moment`, or as near to it as the search ever comes.
    pub fn go_to(&mut self, moment: Moment) {
        self.wanted = moment;
        if self.analysis.get().is_some() && !self.is_searching() {
            self.wanted = self.moment();
        }
    }
}

/// Does what can be done without a wait, and no more once the search has come to `enough`.
fn hurry(analysis: &mut Analysis, wants: Wants, enough: Moment) {
    let (begun, is_small) = (Instant::now(), analysis.search.rules.state_count() <= analysis.search.slice());
    for _ in 0..SLICES_AT_ONCE {
        if Moment::at(analysis.search.trace.last_layer()) >= enough || (!is_small && begun.elapsed() > WAIT) {
            break;
        }
        analysis.advance(wants);
    }
}
