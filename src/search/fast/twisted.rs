//! Breadth-first search of a puzzle with twists. It saves the one loop's indirection and most of its record, and
//! makes its moves by `lanes` or, where those will not do, by the rules themselves.

use std::ops::Range;

use super::lanes::Lanes;
use crate::progress;
use crate::search::bits::Bits;
use crate::search::{Space, State, Sweeps, Trace};

#[derive(Debug)]
pub struct Twisted {
    seen: Bits,
    goals: Bits,
    sweeps: Sweeps,
    lanes: Option<Lanes>,
}

impl Twisted {
    fn new(space: &Space) -> Self {
        let [mut seen, mut goals] = [(); 2].map(|()| Bits::new(space.state_count()));
        space.starts().for_each(|start| _ = seen.insert(start.index()));
        for goal in space.puzzle().goals.iter().flat_map(|&goal| space.states_at(goal)) {
            goals.insert(goal.index());
        }
        Self { seen, goals, sweeps: Sweeps::default(), lanes: Lanes::new(space) }
    }

    /// Queues the starts: layer 0.
    pub(super) fn begin(space: &Space) -> (Self, Trace) {
        let (search, mut trace) = (Self::new(space), Trace::with_parents(space));
        space.starts().for_each(|start| trace.enqueue_from(start, 0, 0));
        search.close_layer(&mut trace);
        (search, trace)
    }

    /// The fewest moves alone, with no trace.
    pub(super) fn distance(space: &Space) -> Option<usize> {
        let mut search = Self::new(space);
        let (mut layer, mut next): (Vec<State>, _) = (space.starts().collect(), Vec::new());
        let mut distance = 0;
        while !layer.iter().any(|state| search.goals.contains(state.index())) {
            progress::heed();
            distance += 1;
            layer.drain(..).for_each(|state| search.expand(space, state, distance, |found, _| next.push(found)));
            std::mem::swap(&mut layer, &mut next);
            layer.first()?;
        }
        Some(distance)
    }

    /// Takes these states of the newest layer from the queue. Once the last has been, the next layer is left in it.
    pub fn expand_places(&mut self, space: &Space, trace: &mut Trace, places: Range<usize>, ends_layer: bool) {
        let distance = trace.last_layer() + 1;
        for place in places {
            self.expand(space, trace.state_at(place), distance, |found, edge| trace.enqueue_from(found, place, edge));
        }
        if ends_layer {
            self.close_layer(trace);
        }
    }

    /// Calls `found` with each new state that one move leads to, which is at `distance`, and the move's index.
    #[inline(always)]
    fn expand(&mut self, space: &Space, state: State, distance: usize, mut found: impl FnMut(State, usize)) {
        let Self { seen, sweeps, lanes, .. } = self;
        // What burns now will burn at any later time, so it may as well count as seen.
        let mut reach = |next: State, edge: usize| {
            if space.burns_at(next).is_none_or(|time| time > distance) {
                found(next, edge);
            }
        };
        if let Some(lanes) = lanes {
            return lanes.expand(space, state, reach);
        }
        sweeps.set_out(Some(0));
        let plane = space.rules_at(state);
        for (edge, step) in space.compiled[usize::from(plane.pose)].iter().enumerate() {
            space.each_rest(state, plane, step, sweeps, |rest| {
                if let Some(next) = space.settle(rest.at).filter(|next| seen.insert(next.index())) {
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
