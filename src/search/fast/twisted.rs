//! Breadth-first search of a puzzle with twists. It saves the one loop's indirection and most of its record, and
//! makes its moves by `lanes` or, where those will not do, by the rules themselves.

use std::ops::Range;

use super::lanes::Lanes;
use crate::progress;
use crate::search::bits::Bits;
use crate::search::{GridRules, Offered, State, Trace};

#[derive(Debug)]
pub struct Twisted {
    seen: Bits,
    goals: Bits,
    offered: Offered,
    lanes: Option<Lanes>,
}

impl Twisted {
    fn new(rules: &GridRules) -> Self {
        let [mut seen, mut goals] = [(); 2].map(|()| Bits::new(rules.state_count()));
        rules.starts().for_each(|start| _ = seen.insert(start.index()));
        for goal in rules.puzzle().goals.iter().flat_map(|&goal| rules.states_at(goal)) {
            goals.insert(goal.index());
        }
        Self { seen, goals, offered: Offered::default(), lanes: Lanes::new(rules) }
    }

    /// Queues the starts: layer 0.
    pub(super) fn begin(rules: &GridRules) -> (Self, Trace) {
        let (search, mut trace) = (Self::new(rules), Trace::with_parents(rules));
        rules.starts().for_each(|start| trace.enqueue_from(start, 0, 0));
        search.close_layer(&mut trace);
        (search, trace)
    }

    /// The fewest moves alone, with no trace.
    pub(super) fn distance(rules: &GridRules) -> Option<usize> {
        let mut search = Self::new(rules);
        let (mut layer, mut next): (Vec<State>, _) = (rules.starts().collect(), Vec::new());
        let mut distance = 0;
        while !layer.iter().any(|state| search.goals.contains(state.index())) {
            progress::stop_if_cancelled();
            distance += 1;
            layer.drain(..).for_each(|state| search.expand(rules, state, distance, |found, _| next.push(found)));
            std::mem::swap(&mut layer, &mut next);
            layer.first()?;
        }
        Some(distance)
    }

    /// Takes these states of the newest layer from the queue. Once the last has been, the next layer is left in it.
    pub fn expand_places(&mut self, rules: &GridRules, trace: &mut Trace, places: Range<usize>, ends_layer: bool) {
        let distance = trace.last_layer() + 1;
        for place in places {
            self.expand(rules, trace.state_at(place), distance, |found, edge| trace.enqueue_from(found, place, edge));
        }
        if ends_layer {
            self.close_layer(trace);
        }
    }

    /// Calls `found` with each new state that one move leads to, which is at `distance`, and the move's index.
    #[inline(always)]
    fn expand(&mut self, rules: &GridRules, state: State, distance: usize, mut found: impl FnMut(State, usize)) {
        let Self { seen, offered, lanes, .. } = self;
        // What burns now will burn at any later time, so it may as well count as seen.
        let mut reach = |next: State, edge: usize| {
            if rules.burns_at(next).is_none_or(|time| time > distance) {
                found(next, edge);
            }
        };
        if let Some(lanes) = lanes {
            return lanes.expand(rules, state, reach);
        }
        offered.set_out(Some(0));
        let plane = rules.rules_at(state);
        for (edge, step) in rules.compiled[usize::from(plane.pose)].iter().enumerate() {
            rules.each_rest(state, plane, step, offered, |rest| {
                if let Some(next) = rules.settle(rest.at).filter(|next| seen.insert(next.index())) {
                    reach(next, edge);
                }
            });
        }
    }

    fn close_layer(&self, trace: &mut Trace) {
        let mut new = trace.open_layer();
        if new.is_empty() {
            return trace.exhaust();
        }
        if let Some(goal) = new.find(|&place| self.goals.contains(trace.state_at(place).index())) {
            trace.arrive(goal);
        }
        trace.close_layer();
    }
}
