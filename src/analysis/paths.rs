//! Counts the shortest paths in the trace of a BFS.
//!
//! A shortest path goes from each layer to the next. So the paths through a state are a sum over its successors in the
//! next layer. Two moves between the same two states make one path. Every count stops at `u64::MAX`.
//!
//! If the rules can list predecessors, each state adds its count to theirs instead. The sums are the same, but only the
//! states on a shortest path need any work.

use std::collections::VecDeque;
use std::ops::Range;

use crate::rules::{Offered, Rules, State};
use crate::search::{SLICE, Search};

/// Counting gives up once long moves have made it look at this many states.
const MAX_LOOKS: usize = 1 << 28;

/// How many shortest paths lead from a start to a goal, unless that would take too long to count.
pub fn count<R: Rules>(search: &Search<R>) -> Option<u64> {
    let mut paths = PathsToGoal::default();
    while !paths.is_complete(search) {
        paths.advance(search);
        // Only the layer that is being counted and the next one are still needed.
        let needed = search.trace.layer(search.trace.layer_of(paths.first(search)) + 1).end;
        paths.counts.truncate(needed - paths.first(search));
        if paths.extra_looks > MAX_LOOKS {
            return None;
        }
    }
    Some(paths.total(search))
}

/// For each state, how many shortest paths lead on from it to a goal. It is counted from the goal's layer back to layer 0.
#[derive(Debug, Default)]
pub struct PathsToGoal {
    /// How many entries have been counted.
    done: usize,
    /// Their counts, in the order of their indices.
    counts: VecDeque<u64>,
    /// For each entry of the layer that is being counted: the sum of its successors' counts.
    passed: Vec<u64>,
    /// The same sums for the layer before it. They are not complete yet.
    passed_before: Vec<u64>,
    /// Whether the rules cannot list predecessors, so that each count must be a sum over successors.
    needs_successors: bool,
    /// How many states have been looked at, beyond two for each move.
    extra_looks: usize,
}

impl PathsToGoal {
    pub fn is_complete<R: Rules>(&self, search: &Search<R>) -> bool {
        self.first(search) == 0
    }

    /// Does one slice of the counting. The search must have come to its goal.
    pub fn advance<R: Rules>(&mut self, search: &Search<R>) {
        let (trace, rules) = (&search.trace, &*search.rules);
        let mut work = 0;
        while work < SLICE && !self.is_complete(search) {
            let end = self.first(search);
            let layer = trace.layer_of(end - 1);
            let entries = trace.layer(layer);
            let before = layer.checked_sub(1).map_or(0..0, |before| trace.layer(before));
            if end == entries.end {
                self.passed = std::mem::replace(&mut self.passed_before, vec![0; before.len()]);
            }
            let is_goal_layer = trace.arrival().is_some_and(|(_, goal_layer)| layer == goal_layer);
            for index in (entries.start..end).rev() {
                let count = if is_goal_layer {
                    u64::from(rules.is_goal(trace.state_at(index)))
                } else if self.needs_successors {
                    work += rules.move_count(trace.state_at(index));
                    self.sum_over_successors(search, index, trace.layer(layer + 1))
                } else {
                    self.passed[index - entries.start]
                };
                if count > 0 && !self.needs_successors {
                    work += self.pass_back(search, trace.state_at(index), count, before.clone());
                }
                self.counts.push_front(count);
                self.done += 1;
                work += 1;
                if work >= SLICE {
                    break;
                }
            }
        }
    }

    /// Adds `count` to each predecessor of `state` in the layer `before`. Returns how many states it looked at.
    fn pass_back<R: Rules>(&mut self, search: &Search<R>, state: State, count: u64, before: Range<usize>) -> usize {
        let mut looks: usize = 0;
        let mut is_in_layer = |from: State| {
            looks += 1;
            search.trace.index_of(from).is_some_and(|index| before.contains(&index))
        };
        let predecessors = search.rules.predecessors(state, &mut is_in_layer);
        self.needs_successors = predecessors.is_none();
        for index in indices_in(search, before.clone(), &mut predecessors.unwrap_or_default()) {
            let passed = &mut self.passed_before[index - before.start];
            *passed = passed.saturating_add(count);
        }
        self.extra_looks += looks.saturating_sub(2 * search.rules.move_count(state));
        looks
    }

    fn sum_over_successors<R: Rules>(&self, search: &Search<R>, index: usize, next_layer: Range<usize>) -> u64 {
        let options = search.rules.options(search.trace.state_at(index));
        let mut successors: Vec<State> = options.into_iter().map(|(_, next)| next).collect();
        indices_in(search, next_layer, &mut successors).fold(0, |sum, next| sum.saturating_add(self.from(search, next)))
    }

    /// How many shortest paths lead on from the entry at `index`. It is 0 until that has been counted.
    pub fn from<R: Rules>(&self, search: &Search<R>, index: usize) -> u64 {
        index.checked_sub(self.first(search)).and_then(|position| self.counts.get(position)).copied().unwrap_or(0)
    }

    /// The sum over the starts.
    pub fn total<R: Rules>(&self, search: &Search<R>) -> u64 {
        search.trace.layer(0).fold(0, |sum, start| sum.saturating_add(self.from(search, start)))
    }

    /// The least index that has been counted.
    fn first<R: Rules>(&self, search: &Search<R>) -> usize {
        search.trace.arrival().map_or(0, |(_, layer)| search.trace.layer(layer).end) - self.done
    }
}

/// For each state, how many shortest paths lead to it from a start.
#[derive(Debug, Default)]
pub struct PathsFromStart {
    /// By index.
    counts: Vec<u64>,
    /// How many entries have added their counts to their successors'.
    done: usize,
}

impl PathsFromStart {
    pub fn is_complete<R: Rules>(&self, search: &Search<R>) -> bool {
        self.counts.len() == search.trace.len() && self.done == search.trace.layer(search.trace.last_layer()).start
    }

    /// Does one slice of the counting.
    pub fn advance<R: Rules>(&mut self, search: &Search<R>) {
        let (trace, rules) = (&search.trace, &*search.rules);
        if self.counts.is_empty() {
            self.counts = vec![0; trace.len()];
            self.counts[trace.layer(0)].fill(1);
        }
        self.counts.reserve_exact(trace.len() - self.counts.len());
        self.counts.resize(trace.len(), 0);
        let (mut work, mut successors) = (0, Vec::new());
        while work < SLICE && !self.is_complete(search) {
            let state = trace.state_at(self.done);
            let moves = rules.move_count(state);
            (0..moves).for_each(|index| rules.successors(state, index, &mut Offered::default(), &mut successors));
            work += 1 + moves + successors.len();
            for next in indices_in(search, trace.layer(trace.layer_of(self.done) + 1), &mut successors) {
                self.counts[next] = self.counts[next].saturating_add(self.counts[self.done]);
            }
            self.done += 1;
        }
    }

    /// How many shortest paths lead to the entry at `index`, once the whole layer before it has been counted.
    pub fn to<R: Rules>(&self, search: &Search<R>, index: usize) -> Option<u64> {
        if index < search.trace.layer(search.trace.layer_of(self.done)).end {
            self.counts.get(index).copied()
        } else {
            None
        }
    }
}

/// Empties `states`, and gives the index of each one that is in `layer`, once.
fn indices_in<'a, R>(
    search: &'a Search<R>,
    layer: Range<usize>,
    states: &'a mut Vec<State>,
) -> impl Iterator<Item = usize> + 'a {
    states.sort_unstable();
    states.dedup();
    states.drain(..).filter_map(|state| search.trace.index_of(state)).filter(move |index| layer.contains(index))
}
