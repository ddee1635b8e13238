//! One search: running it a slice at a time, and reading its result.

use std::fmt::Debug;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

use super::timeline::moment::Moment;
use super::{FrontierKind, GoalTest, Method, Outcome, Score, Trace, Until};
use crate::progress;
use crate::puzzle::{Algorithm, Cost};
use crate::rules::{Rules, State};

/// About how many moves one slice of work tries. That takes a few milliseconds.
pub const SLICE: usize = 1 << 18;

/// A search, as far as it has run.
#[derive(Debug)]
pub struct Search {
    /// The true rules. The method may search changed ones.
    pub rules: Arc<dyn Rules>,
    pub trace: Trace,
    pub(super) method: Method,
    fast_loop: Option<Box<dyn FastLoop>>,
    /// What its path costs, once that has been asked.
    cost: OnceLock<Cost>,
}

/// A loop that writes the same trace as the general loop would, in less time and memory.
pub(super) trait FastLoop: Debug + Send {
    /// Tries about `max_tries` more moves, or as many as finish the layer. Returns how many it tried.
    fn advance(&mut self, trace: &mut Trace, max_tries: usize) -> usize;
}

/// A search whose rules are known to be of the type `R`. It can be used wherever a [`Search`] can.
#[derive(Debug)]
pub struct SearchOf<R> {
    pub rules: Arc<R>,
    search: Search,
}

impl<R> Deref for SearchOf<R> {
    type Target = Search;

    fn deref(&self) -> &Search {
        &self.search
    }
}

impl<R> DerefMut for SearchOf<R> {
    fn deref_mut(&mut self) -> &mut Search {
        &mut self.search
    }
}

impl<R: Rules> SearchOf<R> {
    /// A search at layer 0, on the general loop.
    pub fn by(mut method: Method, rules: &Arc<R>) -> Self {
        let mut trace = Trace::detailed(method.marking.replaces());
        method.begin(&mut trace);
        Self::new(method, trace, None, rules)
    }

    /// BFS on a fast loop, which has written layer 0 of `trace`.
    pub(super) fn by_fast_loop(fast_loop: Box<dyn FastLoop>, trace: Trace, rules: &Arc<R>) -> Self {
        Self::new(Method::of(Algorithm::Bfs, rules), trace, Some(fast_loop), rules)
    }

    fn new(method: Method, trace: Trace, fast_loop: Option<Box<dyn FastLoop>>, rules: &Arc<R>) -> Self {
        let search = Search { rules: Arc::<R>::clone(rules), trace, method, fast_loop, cost: OnceLock::new() };
        Self { rules: Arc::clone(rules), search }
    }

    pub fn run_to(mut self, until: Until) -> Self {
        self.run(until);
        self
    }
}

impl Search {
    /// Makes the search give up once it has queued this many entries, unless it has a lower limit already.
    pub fn limit_to(&mut self, max_entries: usize) {
        self.method.max_entries = self.method.max_entries.min(max_entries);
    }

    /// Whether it has stopped at its limit, before it had an answer.
    pub fn has_given_up(&self) -> bool {
        !self.has_whole_layers() && self.outcome().is_none()
    }

    /// Whether its limit has cut no layer short.
    pub fn has_whole_layers(&self) -> bool {
        self.trace.len() < self.method.max_entries
    }

    /// Whether it has come as far as it ever will.
    pub fn has_stopped(&self, until: Until) -> bool {
        self.trace.is_finished(until) || !self.has_whole_layers()
    }

    pub fn run(&mut self, until: Until) {
        while self.run_slice(until) {
            progress::searched(self.share());
        }
    }

    /// Does one slice of work. Returns whether there is more to do.
    pub fn run_slice(&mut self, until: Until) -> bool {
        let mut left = SLICE;
        while !self.has_stopped(until) {
            if left == 0 {
                return true;
            }
            let tried = match &mut self.fast_loop {
                Some(fast_loop) => fast_loop.advance(&mut self.trace, left),
                None => self.method.expand_layer(&mut self.trace, left),
            };
            left = left.saturating_sub(tried.max(1));
        }
        false
    }

    /// The share of all states that it has queued. This shows progress, and gives nothing of the answer away.
    pub fn share(&self) -> f64 {
        self.trace.len() as f64 / self.rules.max_states().unwrap_or(usize::MAX).min(self.method.max_entries) as f64
    }

    pub fn algorithm(&self) -> Algorithm {
        self.method.algorithm
    }

    pub fn counts_regions(&self) -> bool {
        self.method.restarts.is_some()
    }

    /// How many states each region has among the first `queued` entries. They come in the order in which they were found.
    pub fn region_sizes(&self, queued: usize) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + '_ {
        let trace = &self.trace;
        (0..trace.regions_among(queued)).map(move |region| {
            let entries = trace.region(region).start..trace.region(region).end.min(queued);
            if !trace.replaces() {
                return entries.len();
            }
            entries.filter(|&index| trace.index_among(trace.state_at(index), index).is_none()).count()
        })
    }

    pub fn frontier_kind(&self) -> FrontierKind {
        self.method.frontier.kind()
    }

    /// The number that a view shows for the entry at `index`.
    pub fn score(&self, index: usize) -> Score {
        self.score_of(self.trace.distance_at(index), self.trace.scaled_cost_at(index))
    }

    pub(super) fn score_of(&self, distance: usize, scaled_cost: u64) -> Score {
        if self.algorithm().counts_cost() {
            Score::Cost(self.rules.unscaled(scaled_cost))
        } else {
            Score::Distance(distance)
        }
    }

    /// The estimate for `state`, if this search uses one.
    pub fn estimate(&self, state: State) -> Option<Cost> {
        self.algorithm().estimates().then(|| self.rules.unscaled(self.method.rules.estimate(state)))
    }

    /// How many moves are tried from the entry at `index`.
    pub fn move_count(&self, index: usize) -> usize {
        self.method.rules_of(self.trace.is_backward(index)).move_count(self.trace.state_at(index))
    }

    /// A state's name in a sentence: "(2,3) vertical", "position 17".
    pub fn name(&self, state: State) -> String {
        match self.number_of(state) {
            Some(number) => format!("{} {number}", self.rules.noun()),
            None => self.rules.describe(state),
        }
    }

    /// The same in a few letters, for a tile of the queue.
    pub fn short_name(&self, state: State) -> String {
        self.number_of(state).map_or_else(|| self.rules.short_name(state), |number| format!("#{number}"))
    }

    /// If states are called by numbers: when this one was first queued, counted from 1.
    fn number_of(&self, state: State) -> Option<usize> {
        if !self.rules.has_long_names() {
            return None;
        }
        let earlier = |&index: &usize| self.trace.index_among(state, index);
        std::iter::successors(self.trace.index_of(state), earlier).last().map(|first| first + 1)
    }

    /// The name of one of the moves from the entry at `index`.
    pub fn move_name(&self, index: usize, move_index: usize) -> String {
        self.method.rules_of(self.trace.is_backward(index)).move_name(self.trace.state_at(index), move_index)
    }

    /// The index of the entry that found the one at `index`, and the index of the move.
    pub fn origin(&self, index: usize) -> Option<(usize, usize)> {
        let parent = self.trace.parent(index)?;
        // Where the move is not written down, it is the first one that leads there.
        let (from, to) = (self.trace.state_at(parent), self.trace.state_at(index));
        let first_move = || (0..self.rules.move_count(from)).find(|&index| self.rules.leads_to(from, index, to));
        Some((parent, self.trace.move_index(index).or_else(first_move)?))
    }

    /// Whether this move queued the entry at `index`. The move must lead there from the entry's parent.
    pub fn was_found_by(&self, index: usize, move_index: usize) -> bool {
        let Some(parent) = self.trace.parent(index) else { return false };
        let (from, to) = (self.trace.state_at(parent), self.trace.state_at(index));
        match self.trace.move_index(index) {
            Some(written) => written == move_index,
            None => !(0..move_index).any(|earlier| self.rules.leads_to(from, earlier, to)),
        }
    }

    /// The indices from `index` back to a start, by their parents.
    pub fn lineage(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(index), |&index| self.trace.parent(index))
    }

    /// The path that the search found, from a start to a goal. It is empty if there is none.
    pub fn path(&self) -> Vec<State> {
        let Some((goal, _)) = self.trace.arrival() else { return Vec::new() };
        let mut path: Vec<State> = self.lineage(goal).map(|index| self.trace.state_at(index)).collect();
        path.reverse();
        if let Some(meeting) = self.trace.meeting() {
            path.extend(self.lineage(meeting).map(|index| self.trace.state_at(index)));
        }
        path
    }

    /// Where the state of the entry at `index` comes in `path`, which is the search's own path or a beginning of it.
    pub fn step_in(&self, path: &[State], mut index: usize) -> Option<usize> {
        let state = self.trace.state_at(index);
        while !path.is_empty() {
            let distance = self.trace.distance_at(index);
            let step = if self.trace.is_backward(index) { self.distance()?.checked_sub(distance)? } else { distance };
            if path.get(step) == Some(&state) {
                return Some(step);
            } else if !self.trace.replaces() {
                break;
            }
            // The path may go through an earlier entry of the same state.
            index = self.trace.index_among(state, index)?;
        }
        None
    }

    /// How many moves its path has.
    pub fn distance(&self) -> Option<usize> {
        let backward_part = self.trace.meeting().map_or(0, |index| 1 + self.trace.distance_at(index));
        self.trace.arrival().map(|(index, _)| self.trace.distance_at(index) + backward_part)
    }

    /// What its path costs.
    pub fn cost(&self) -> Option<Cost> {
        let distance = self.distance()?;
        if !self.rules.has_costs() {
            return Some(Cost::of_moves(distance));
        }
        Some(*self.cost.get_or_init(|| self.rules.cost_of(&self.path())))
    }

    /// The last moment that there is to see, so far.
    pub fn last_moment(&self, until: Until) -> Moment {
        let layer = self.trace.last_layer();
        let dequeues = if self.trace.is_exhausted() { self.trace.dequeues(layer).len() } else { 0 };
        let so_far = Moment { layer, dequeues, tries: 0 };
        match (self.trace.arrival(), until) {
            (Some((_, layer)), Until::Goal) => Moment::at(layer),
            (Some((_, layer)), Until::Empty) => Moment::at(layer).max(so_far),
            (None, _) => so_far,
        }
    }

    /// The moment at which it comes to a goal or runs out of states, or else as far as it has come.
    pub fn end(&self) -> Moment {
        self.last_moment(Until::Goal)
    }

    /// The moment after so many dequeues, or the end if that comes first.
    pub fn after_dequeues(&self, count: usize) -> Moment {
        self.before_dequeue(count).min(self.end())
    }

    /// The moment before the dequeue with this number, even if that is past the goal.
    pub fn before_dequeue(&self, number: usize) -> Moment {
        let layer = self.trace.layer_of_dequeue(number);
        Moment { layer, dequeues: number - self.trace.dequeues(layer).start, tries: 0 }
    }

    /// How many states a finished search has dequeued. As in the textbook, that includes the goal, and for BFS the
    /// states that stood before the goal in the queue.
    pub fn expanded(&self) -> usize {
        let dequeued = self.trace.dequeues(self.end().layer).start + self.end().dequeues;
        match (self.trace.arrival(), self.method.goal_test) {
            (Some((index, _)), GoalTest::InLayer) => index + 1,
            (Some(_), GoalTest::WhenAtFront) => dequeued + 1,
            _ => dequeued,
        }
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.trace.is_finished(Until::Goal).then(|| self.outcome_so_far())
    }

    /// How it would have ended if it were over.
    pub fn outcome_so_far(&self) -> Outcome {
        match self.distance() {
            Some(distance) => Outcome::Moves(distance),
            None if self.counts_regions() => Outcome::Regions(self.trace.regions_among(self.trace.len())),
            None if self.rules.has_goal() => Outcome::NoPath,
            None if self.rules.has_costs() && self.algorithm().finds_cheapest() => {
                Outcome::Flooded(self.trace.last_layer())
            }
            None => Outcome::Flooded(self.trace.peak(self.trace.len()).0),
        }
    }
}
