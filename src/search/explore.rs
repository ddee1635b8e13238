//! The one loop: breadth-first search as in the textbook, with each part one that can be swapped.
//!
//! When a layer begins, the queue holds exactly the states at distance d. Whatever they reach that is
//! new must be at distance d + 1, since anything nearer would have been seen already. That is why the
//! first visit is the shortest, and why a state is marked as soon as it is queued.

use std::sync::Arc;

use super::bits::Bits;
use super::frontier::{Frontier, Queue};
use super::marking::{Marking, OnQueueing};
use super::{Graph, Space, Trace};

/// How to search.
#[derive(Debug)]
pub struct Method {
    pub graph: Arc<dyn Graph>,
    pub frontier: Box<dyn Frontier>,
    pub marking: Box<dyn Marking>,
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
    WhenTaken,
}

impl Method {
    pub fn textbook(space: &Arc<Space>) -> Self {
        Self {
            graph: Arc::<Space>::clone(space),
            frontier: Box::new(Queue::default()),
            marking: Box::new(OnQueueing(Bits::new(space.state_count()))),
            goal_test: GoalTest::InLayer,
            cap: usize::MAX,
        }
    }

    /// Queues the starts: layer 0.
    pub(super) fn begin(&mut self, trace: &mut Trace) {
        for start in self.graph.starts() {
            self.marking.admit(start, 0);
            self.frontier.put(trace.record(start, 0, None));
        }
        if self.goal_test != GoalTest::InLaterLayer {
            self.test_starts(trace);
        }
        self.close_layer(trace);
    }

    /// Takes every state of a layer from the frontier, and queues whatever is new beyond it.
    pub(super) fn expand_layer(&mut self, trace: &mut Trace) {
        let Self { graph, frontier, marking, goal_test, cap } = self;
        frontier.begin_layer();
        while let Some(place) = frontier.take() {
            let state = trace.take(place);
            if *goal_test == GoalTest::WhenTaken && graph.is_goal(state) && trace.arrive(place) {
                break;
            }
            let distance = marking.take(state, trace.distance_at(place)) + 1;
            let mut has_arrived = false;
            for edge in 0..graph.moves(state) {
                if let Ok(next) = graph.attempt(state, edge)
                    && marking.admit(next, distance)
                {
                    let found = trace.record(next, distance, Some((place, edge)));
                    frontier.put(found);
                    has_arrived |= *goal_test != GoalTest::WhenTaken && graph.is_goal(next) && trace.arrive(found);
                }
            }
            if (has_arrived && *goal_test == GoalTest::WhenQueued) || trace.seen() >= *cap {
                break;
            }
        }
        self.close_layer(trace);
    }

    fn close_layer(&self, trace: &mut Trace) {
        if self.frontier.is_empty() {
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
