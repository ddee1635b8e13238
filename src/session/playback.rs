//! The search of the puzzle on screen, and the moment of it that is shown. The search runs in short slices.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::analysis::{Analysis, AnySearch, Wants};
use crate::puzzle::Puzzle;
use crate::rules::State;
use crate::rules::grid::GridRules;
use crate::search::{Direction, Moment, Outcome, SearchTimeline, Snapshot, StepSize, Timeline};

/// How many slices are done at once, so that a small puzzle is never seen half searched.
const MAX_SLICES_AT_ONCE: usize = 8;

/// A large puzzle is drawn after this time, however far its search has come.
const MAX_WAIT: Duration = Duration::from_millis(20);

#[derive(derive_more::Debug)]
pub struct Playback {
    puzzle: Puzzle,
    /// It is made when it is first needed, so that many quick edits cause only one search.
    analysis: OnceCell<Analysis>,
    /// The rules from before the last edit. The next rules reuse what has not changed.
    #[debug(skip)]
    old_rules: Cell<Option<GridRules>>,
    /// The moment that was asked for. The search may end before it, or may not have reached it yet.
    wanted: Moment,
    pub wants: Wants,
}

impl Playback {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            analysis: OnceCell::new(),
            old_rules: Cell::new(None),
            wanted: Moment::default(),
            wants: Wants::default(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn analysis(&self) -> &Analysis {
        self.analysis.get_or_init(|| {
            let mut analysis = Analysis::new(GridRules::after(self.old_rules.take(), self.puzzle()));
            // A large search continues in the background, so we wait only for the moment that is shown.
            let is_large = analysis.search.puzzle().state_count() > MAX_SLICES_AT_ONCE * analysis.states_per_slice();
            advance_briefly(&mut analysis, self.wants, if is_large { self.wanted } else { Moment::END });
            analysis
        })
    }

    pub fn search(&self) -> &AnySearch {
        &self.analysis().search
    }

    pub fn has_work(&self) -> bool {
        !self.analysis().is_complete(self.wants)
    }

    /// Does one short slice of the remaining work.
    pub fn work(&mut self) {
        self.analysis();
        if let Some(analysis) = self.analysis.get_mut() {
            analysis.advance(self.wants);
        }
    }

    /// Does as much of the work as is possible without a noticeable wait.
    pub fn work_a_little(&mut self) {
        self.analysis();
        if let Some(analysis) = self.analysis.get_mut() {
            advance_briefly(analysis, self.wants, Moment::END);
        }
    }

    /// Drops the search to free its memory, but remembers the moment.
    pub fn drop_search(&mut self) {
        if self.wanted == Moment::END && self.analysis.get().is_some() && !self.is_searching() {
            self.wanted = self.moment();
        }
        if self.wants.alternative.is_some() {
            self.wants.alternative = Some(0);
        }
        self.analysis.take();
        self.old_rules.take();
    }

    /// Starts the search again on another puzzle, at the same moment.
    pub(super) fn set_puzzle(&mut self, puzzle: Puzzle) {
        let rules = self.analysis.get().map(|analysis| Arc::clone(analysis.search.board()));
        let older_rules = self.old_rules.take();
        self.drop_search();
        self.old_rules.set(rules.and_then(Arc::into_inner).or(older_rules));
        self.puzzle = puzzle;
    }

    pub fn is_searching(&self) -> bool {
        !self.search().has_stopped(self.wants.until)
    }

    pub fn timeline(&self) -> impl Timeline + '_ {
        SearchTimeline(self.search(), self.wants.until)
    }

    /// The moment that is shown.
    pub fn moment(&self) -> Moment {
        self.timeline().nearest(self.wanted)
    }

    /// The result, once the moment shown has come to it.
    pub fn outcome(&self) -> Option<Outcome> {
        Snapshot::of(self.search(), self.moment()).outcome()
    }

    /// The path, once the moment shown has come to it.
    pub fn path(&self) -> Option<&[State]> {
        if self.outcome().is_some() { self.analysis().path(self.wants) } else { None }
    }

    pub fn is_at_end(&self) -> bool {
        !self.is_searching() && self.moment() == self.timeline().last_moment()
    }

    pub fn step(&mut self, direction: Direction, size: StepSize) {
        let from = self.moment();
        let next = self.timeline().step(from, direction, size);
        // If the search has not come that far yet, the step is remembered until it has.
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

/// Works for a short time, or until the search has reached `enough`.
fn advance_briefly(analysis: &mut Analysis, wants: Wants, enough: Moment) {
    let begun = Instant::now();
    let is_small = analysis.search.rules.max_states().is_some_and(|states| states <= analysis.states_per_slice());
    for _ in 0..MAX_SLICES_AT_ONCE {
        if Moment::at(analysis.search.trace.last_layer()) >= enough || (!is_small && begun.elapsed() > MAX_WAIT) {
            break;
        }
        analysis.advance(wants);
    }
}
