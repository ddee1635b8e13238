//! The one loop: breadth-first search as in the textbook, with each part one that can be swapped.
//!
//! When a layer begins, the queue holds exactly the states at distance d. Whatever they reach that is
//! new must be at distance d + 1, since anything nearer would have been seen already. That is why the
//! first visit is the shortest, and why a state is marked as soon as it is queued.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::frontier::Frontier;
use super::marking::Marking;
use super::{Graph, Offered, QueueEntry, Trace};
use crate::puzzle::Algorithm;

/// How to search.
#[derive(Debug)]
pub struct Method {
    /// The search that this is, or is a variation on.
    pub algorithm: Algorithm,
    pub graph: Arc<dyn Graph>,
    /// The graph of a second wave, which spreads from the goals.
    pub backward: Option<Arc<dyn Graph>>,
    pub frontier: Box<dyn Frontier>,
    pub marking: Box<dyn Marking>,
    pub offered: Offered,
    pub goal_test: GoalTest,
    /// It gives up once it has queued this many.
    pub cap: usize,
}

/// When a search stops at a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalTest {
    /// When a layer holds one.
    InLayer,
    /// The same, but a start that is a goal counts only if nothing else comes of the search.
    InLaterLayer,
    WhenQueued,
    /// When one is the next to leave the frontier.
    WhenFirst,
    WhenTaken,
}

impl Method {
    /// Queues the starts: layer 0.
    pub(super) fn begin(&mut self, trace: &mut Trace) {
        let goals = self.backward.iter().flat_map(|graph| graph.starts());
        let goals: Vec<QueueEntry> =
            goals.map(|goal| QueueEntry { is_backward: true, ..QueueEntry::start(goal) }).collect();
        for entry in self.graph.starts().into_iter().map(QueueEntry::start).chain(goals) {
            self.marking.admit(&entry);
            self.frontier.put(trace.record(&entry), &entry, &*self.graph);
        }
        if self.goal_test != GoalTest::InLaterLayer {
            self.test_starts(trace);
        }
        self.close_layer(trace);
    }

    /// Takes every state of a layer from the frontier, and queues whatever is new beyond it.
    pub(super) fn expand_layer(&mut self, trace: &mut Trace) {
        self.frontier.begin_layer();
        while let Some(place) = self.first(trace) {
            if self.has_arrived(GoalTest::WhenFirst, place, trace) || self.frontier.is_layer_over() {
                break;
            }
            self.frontier.remove_first();
            trace.take(place);
            if self.has_arrived(GoalTest::WhenTaken, place, trace)
                || self.expand(place, trace).is_break()
                || trace.len() >= self.cap
            {
                break;
            }
        }
        self.close_layer(trace);
    }

    /// Tries every move from one state.
    fn expand(&mut self, place: usize, trace: &mut Trace) -> ControlFlow<()> {
        let Self { graph, backward, frontier, marking, offered, goal_test, .. } = self;
        let here = trace.entry(place);
        let graph = backward.as_deref().filter(|_| here.is_backward).unwrap_or(&**graph);
        let distance = marking.take(&here) + 1;
        offered.set_out(marking.rank(&here));
        let tests_new_states = !matches!(goal_test, GoalTest::WhenFirst | GoalTest::WhenTaken);
        let mut has_arrived = false;
        for edge in 0..graph.edges(here.state).len() {
            let successors = graph.successors(here.state, edge, offered).iter();
            for &state in successors.filter(|&&state| graph.is_safe(state, distance)) {
                let scaled_cost = here.scaled_cost.saturating_add(graph.scaled_cost(here.state, edge, state));
                let next = QueueEntry { state, distance, scaled_cost, parent: Some((place, edge)), ..here };
                if marking.admit(&next) {
                    let found = trace.record(&next);
                    frontier.put(found, &next, graph);
                    has_arrived |= tests_new_states && graph.is_goal(state) && trace.arrive(found);
                } else if backward.is_some() {
                    has_arrived |= trace.meet(place, state);
                }
            }
        }
        if has_arrived && *goal_test == GoalTest::WhenQueued {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// The next to leave the frontier, once any that have been struck out are gone.
    fn first(&mut self, trace: &Trace) -> Option<usize> {
        while trace.is_struck_out(self.frontier.first()?, trace.len()) {
            self.frontier.remove_first();
        }
        self.frontier.first()
    }

    fn has_arrived(&self, test: GoalTest, place: usize, trace: &mut Trace) -> bool {
        self.goal_test == test && self.graph.is_goal(trace.state_at(place)) && trace.arrive(place)
    }

    fn close_layer(&mut self, trace: &mut Trace) {
        if self.first(trace).is_none() {
            self.test_starts(trace);
            trace.exhaust();
        } else {
            trace.close_layer();
        }
    }

    fn test_starts(&self, trace: &mut Trace) {
        if let Some(place) = self.graph.starts().into_iter().position(|start| self.graph.is_goal(start)) {
            trace.arrive(place);
        }
    }
}
