//! Counts the shortest paths in the trace of a BFS.
//!
//! A shortest path goes from each layer to the next. So the number of paths from a state is the sum of the numbers from
//! its successors in the next layer. Two moves between the same two states make one path. Counts stop at `u64::MAX`.
//!
//! If the rules can list predecessors, each state adds its count to those of its predecessors instead. The sums are the
//! same, but it is much faster, because only the states on a shortest path need any work.

use std::collections::VecDeque;
use std::ops::Range;

use crate::progress;
use crate::rules::State;
use crate::search::{SLICE, Search};

/// Counting gives up once long moves, such as rides, have made it examine this many extra states.
const MAX_EXTRA_WORK: usize = 1 << 28;

/// How many shortest paths lead from a start to a goal, unless that would take too long to count.
pub fn count(search: &Search) -> Option<u64> {
    if !search.has_whole_layers() {
        return None;
    }
    let mut paths = PathsToGoal::default();
    while !paths.is_complete(search) {
        progress::stop_if_cancelled();
        paths.advance(search);
        // Only the layer that is being counted and the next one are still needed.
        let needed = search.trace.layer(search.trace.layer_of(paths.first_counted(search)) + 1).end;
        paths.counts.truncate(needed - paths.first_counted(search));
        if paths.extra_work > MAX_EXTRA_WORK {
            return None;
        }
    }
    Some(paths.total(search))
}

/// For each state, how many shortest paths lead from it to a goal. It is counted from the goal's layer back to layer 0.
#[derive(Debug, Default)]
pub struct PathsToGoal {
    /// How many entries have been counted.
    done: usize,
    /// Their counts, in the order of their indices.
    counts: VecDeque<u64>,
    /// For each entry of the layer that is being counted: the sum of its successors' counts.
    sums: Vec<u64>,
    /// The same sums for the layer before it. They are not complete yet.
    previous_sums: Vec<u64>,
    /// Whether the rules cannot list predecessors, so that each count must be a sum over successors.
    needs_successors: bool,
    /// How many states have been examined, not counting the first two for each move.
    extra_work: usize,
}

impl PathsToGoal {
    pub fn is_complete(&self, search: &Search) -> bool {
        self.first_counted(search) == 0
    }

    /// Does one slice of the counting. The search must have come to its goal.
    pub fn advance(&mut self, search: &Search) {
        let (trace, rules) = (&search.trace, &*search.rules);
        let mut work = 0;
        while work < SLICE && !self.is_complete(search) {
            let end = self.first_counted(search);
            let layer = trace.layer_of(end - 1);
            let entries = trace.layer(layer);
            let previous_layer = if layer == 0 { 0..0 } else { trace.layer(layer - 1) };
            if end == entries.end {
                self.sums = std::mem::replace(&mut self.previous_sums, vec![0; previous_layer.len()]);
            }
            let is_goal_layer = trace.arrival().is_some_and(|(_, goal_layer)| layer == goal_layer);
            for index in (entries.start..end).rev() {
                let count = if is_goal_layer {
                    u64::from(rules.is_goal(trace.state_at(index)))
                } else if self.needs_successors {
                    work += rules.move_count(trace.state_at(index));
                    self.sum(search, indices_in(search, trace.layer(layer + 1), successors(search, index)))
                } else {
                    self.sums[index - entries.start]
                };
                if count > 0 && !self.needs_successors {
                    work += self.add_to_predecessors(search, trace.state_at(index), count, previous_layer.clone());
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

    /// Adds `count` to each predecessor of `state` in `previous_layer`. Returns how many states it examined.
    fn add_to_predecessors(
        &mut self,
        search: &Search,
        state: State,
        count: u64,
        previous_layer: Range<usize>,
    ) -> usize {
        let mut examined: usize = 0;
        let mut is_in_layer = |from: State| {
            examined += 1;
            search.trace.index_of(from).is_some_and(|index| previous_layer.contains(&index))
        };
        let predecessors = search.rules.predecessors(state, &mut is_in_layer);
        self.needs_successors = predecessors.is_none();
        for index in indices_in(search, previous_layer.clone(), predecessors.unwrap_or_default()) {
            let sum = &mut self.previous_sums[index - previous_layer.start];
            *sum = sum.saturating_add(count);
        }
        self.extra_work += examined.saturating_sub(2 * search.rules.move_count(state));
        examined
    }

    fn sum(&self, search: &Search, indices: impl Iterator<Item = usize>) -> u64 {
        indices.map(|index| self.from(search, index)).fold(0, u64::saturating_add)
    }

    /// How many shortest paths lead on from the entry at `index`. It is 0 until that has been counted.
    pub fn from(&self, search: &Search, index: usize) -> u64 {
        let Some(position) = index.checked_sub(self.first_counted(search)) else { return 0 };
        self.counts.get(position).copied().unwrap_or(0)
    }

    /// The sum over the starts.
    pub fn total(&self, search: &Search) -> u64 {
        self.sum(search, search.trace.layer(0))
    }

    /// The least index that has been counted.
    fn first_counted(&self, search: &Search) -> usize {
        search.trace.arrival().map_or(0, |(_, layer)| search.trace.layer(layer).end) - self.done
    }
}

/// For each state, how many shortest paths lead to it from a start.
#[derive(Debug, Default)]
pub struct PathsFromStart {
    /// The count of each entry, by its queue index.
    counts: Vec<u64>,
    /// How many entries have added their counts to their successors'.
    done: usize,
}

impl PathsFromStart {
    pub fn is_complete(&self, search: &Search) -> bool {
        self.counts.len() == search.trace.len() && self.done == search.trace.layer(search.trace.last_layer()).start
    }

    /// Does one slice of the counting.
    pub fn advance(&mut self, search: &Search) {
        let (trace, rules) = (&search.trace, &*search.rules);
        if self.counts.is_empty() {
            self.counts = vec![0; trace.len()];
            self.counts[trace.layer(0)].fill(1);
        }
        self.counts.reserve_exact(trace.len() - self.counts.len());
        self.counts.resize(trace.len(), 0);
        let mut work = 0;
        while work < SLICE && !self.is_complete(search) {
            let successors = successors(search, self.done);
            work += 1 + rules.move_count(trace.state_at(self.done)) + successors.len();
            for next in indices_in(search, trace.layer(trace.layer_of(self.done) + 1), successors) {
                self.counts[next] = self.counts[next].saturating_add(self.counts[self.done]);
            }
            self.done += 1;
        }
    }

    /// How many shortest paths lead to the entry at `index`, once the whole layer before it has been counted.
    pub fn to(&self, search: &Search, index: usize) -> Option<u64> {
        if index < search.trace.layer(search.trace.layer_of(self.done)).end {
            self.counts.get(index).copied()
        } else {
            None
        }
    }
}

/// The successors of the entry at `index`.
fn successors(search: &Search, index: usize) -> Vec<State> {
    search.rules.options(search.trace.state_at(index)).into_iter().map(|(_, next)| next).collect()
}

/// The queue indices of those `states` that are in `layer`, without repeats.
fn indices_in(search: &Search, layer: Range<usize>, mut states: Vec<State>) -> impl Iterator<Item = usize> {
    states.sort_unstable();
    states.dedup();
    states.into_iter().filter_map(|state| search.trace.index_of(state)).filter(move |index| layer.contains(index))
}
