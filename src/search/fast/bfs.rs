//! Breadth-first search with nothing to spare.
//!
//! The trace is the queue and its history in one: states are pushed at its end and never removed, and
//! "taking" one is only reading the next.
//!
//! Walls, and all beyond the edge, count as visited from the start. So one question, "is it
//! vacant?", covers "is it on the board, is it clear, and is it new?".

use std::ops::Range;

use super::shortcuts::{self, Shortcuts};
use crate::search::bits::Bits;
use crate::search::{GridRules, State, Trace};

/// With up to this many goal states, it is quicker to look each one up than to read a layer.
const FEW_GOALS: usize = 16;

#[derive(Debug)]
pub struct Bfs {
    /// The visited set, inside out, and each plane's moves. At one bit a state, the set stays in the cache when the
    /// trace cannot. They are made at the first move, so that the frame after an edit need not wait for them.
    tables: Option<(Bits, Vec<Shortcuts>)>,
    few_goals: Option<Vec<State>>,
}

impl Bfs {
    /// Queues the starts: layer 0.
    pub(super) fn begin(rules: &GridRules) -> (Self, Trace) {
        let goals = rules.puzzle().goals.iter().flat_map(|&goal| rules.states_at(goal));
        let few_goals = Some(goals.take(FEW_GOALS + 1).collect::<Vec<_>>()).filter(|goals| goals.len() <= FEW_GOALS);
        let bfs = Self { tables: None, few_goals };
        let mut trace = Trace::plain(rules);
        for start in rules.starts() {
            trace.enqueue(start);
        }
        bfs.close_layer(rules, &mut trace);
        (bfs, trace)
    }

    /// Takes these states of the newest layer from the queue. Once the last has been, the next layer is left in it.
    pub fn expand(&mut self, rules: &GridRules, trace: &mut Trace, places: Range<usize>, ends_layer: bool) {
        let (vacancies, shortcuts) = self.tables.get_or_insert_with(|| {
            let mut vacancies = shortcuts::vacancies(rules);
            rules.starts().for_each(|start| vacancies.remove(start.index()));
            (vacancies, Shortcuts::by_plane(rules))
        });
        expand(rules, shortcuts, vacancies, trace, places);
        if ends_layer {
            self.close_layer(rules, trace);
        }
    }

    #[inline]
    fn close_layer(&self, rules: &GridRules, trace: &mut Trace) {
        let mut new = trace.open_layer();
        if new.is_empty() {
            return trace.exhaust();
        }
        let has_seen_one = |goals: &Vec<State>| goals.iter().any(|&goal| trace.index_of(goal).is_some());
        if trace.arrival().is_none()
            && self.few_goals.as_ref().is_none_or(has_seen_one)
            && let Some(goal) = new.find(|&place| rules.is_goal(trace.state_at(place)))
        {
            trace.arrive(goal);
        }
        trace.close_layer();
    }
}

/// It is a function of its own so that the compiler knows its arguments apart, and keeps them in registers.
#[inline(never)]
fn expand(rules: &GridRules, shortcuts: &[Shortcuts], vacancies: &mut Bits, trace: &mut Trace, places: Range<usize>) {
    for place in places {
        let state = trace.state_at(place);
        shortcuts[rules.plane_number(state)].each_neighbour(rules, state, |next| {
            if vacancies.contains(next.index()) {
                vacancies.remove(next.index());
                trace.enqueue(next);
            }
        });
    }
}
