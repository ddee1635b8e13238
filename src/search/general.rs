//! The general loop: the textbook's search, with parts that can be swapped.
//!
//! It differs from [`textbook`](super::textbook) in three ways. It writes down all that it does, so that a view can show
//! any moment. It can pause, so that the keyboard still works while a large search runs. And a BFS stops
//! when it has queued the goal's layer, which gives the same answer a little sooner.
//!
//! The frontier says where a layer ends, since that differs from one kind of search to another.

use std::sync::Arc;

use super::frontier::{Deque, Frontier, Heap, Item, Queue, Stack};
use super::marking::{Marking, OnCheaperCost, OnEnqueue, OnEntering};
use super::{QueueEntry, Trace};
use crate::puzzle::Algorithm;
use crate::rules::{Change, Changed, Offered, Restarts, Rules};

/// The parts of one search.
#[derive(derive_more::Debug)]
pub struct Method {
    /// The search that this is, or that it is a variation of.
    pub algorithm: Algorithm,
    pub rules: Arc<dyn Rules>,
    /// The rules of a second search, which spreads from the goals.
    pub backward: Option<Arc<dyn Rules>>,
    /// Where a count of regions has yet to look for an unvisited state.
    #[debug(skip)]
    pub(super) restarts: Option<Restarts>,
    pub frontier: Box<dyn Frontier>,
    pub marking: Box<dyn Marking>,
    pub goal_test: GoalTest,
    /// The search gives up once it has queued this many entries.
    pub max_entries: usize,
    /// Whether it has paused in the middle of a layer.
    is_paused: bool,
    /// A speed-up for long moves. A first reading can ignore it, and the rank that it is given.
    offered: Offered,
}

/// When a search stops at a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalTest {
    /// When a whole layer has been queued, and it holds a goal.
    InLayer,
    /// The same, but a start that is a goal counts only if the search finds no other. This is one of the classic
    /// mistakes.
    InLaterLayer,
    WhenQueued,
    /// When a goal is the next to be dequeued.
    WhenAtFront,
    WhenDequeued,
}

impl Method {
    /// Each search is a choice of a frontier, a marking rule and a goal test.
    pub fn of<R: Rules>(algorithm: Algorithm, rules: &Arc<R>) -> Self {
        use Algorithm::{AStar, Bfs, Bidirectional, Dfs, Dijkstra, Greedy, ZeroOne};
        let frontier: Box<dyn Frontier> = match algorithm {
            Bfs | Bidirectional => Box::new(Queue::default()),
            Dfs => Box::new(Stack::default()),
            ZeroOne => Box::new(Deque::default()),
            Dijkstra | AStar => Box::new(Heap::by_cost()),
            Greedy => Box::new(Heap::by_estimate()),
        };
        let marking: Box<dyn Marking> = match algorithm {
            Bfs | Bidirectional | Greedy => Box::new(OnEnqueue::new()),
            Dfs => Box::new(OnEntering::new()),
            ZeroOne | Dijkstra | AStar => Box::new(OnCheaperCost::new()),
        };
        // Two waves grow a layer at a time, the forward one first. So the path where they first touch is a shortest one.
        let (backward, goal_test) = match algorithm {
            Bfs => (None, GoalTest::InLayer),
            Bidirectional => (Arc::clone(rules).backward(), GoalTest::WhenQueued),
            _ => (None, GoalTest::WhenAtFront),
        };
        let (restarts, rules) = (Arc::clone(rules).restarts(), Arc::<R>::clone(rules));
        Self {
            algorithm,
            rules,
            backward,
            restarts,
            frontier,
            marking,
            goal_test,
            max_entries: usize::MAX,
            is_paused: false,
            offered: Offered::default(),
        }
    }

    /// Changes one part of the rules that it searches.
    pub fn change(&mut self, change: Change) {
        self.rules = Arc::new(Changed { original: Arc::clone(&self.rules), change });
    }

    /// The rules of the forward wave, or of the backward one.
    pub fn rules_of(&self, is_backward: bool) -> &Arc<dyn Rules> {
        match &self.backward {
            Some(backward) if is_backward => backward,
            _ => &self.rules,
        }
    }

    /// What the frontier needs to know of the entry at `index`.
    pub(super) fn item(&self, index: usize, entry: &QueueEntry, parent_cost: Option<u64>) -> Item {
        let estimate = if self.algorithm.estimates() { self.rules.estimate(entry.state) } else { 0 };
        Item { index, scaled_cost: entry.scaled_cost, estimate, is_free: parent_cost == Some(entry.scaled_cost) }
    }

    /// Queues the starts, which are layer 0.
    pub(super) fn begin(&mut self, trace: &mut Trace) {
        let mut starts: Vec<QueueEntry> = self.rules.starts().into_iter().map(QueueEntry::start).collect();
        if let Some(backward) = &self.backward {
            let goals = backward.starts().into_iter().map(QueueEntry::start);
            starts.extend(goals.map(|goal| QueueEntry { is_backward: true, ..goal }));
        }
        self.add_starts(&starts, trace);
        if self.goal_test != GoalTest::InLaterLayer {
            self.test_starts(trace);
        }
        self.end_layer(trace);
    }

    /// Dequeues every state of one layer, and queues their new successors. Returns how many moves it tried.
    /// It pauses after about `max_tries` moves, and the next call goes on with the same layer.
    pub(super) fn expand_layer(&mut self, trace: &mut Trace, max_tries: usize) -> usize {
        let (mut successors, mut items, mut tried) = (Vec::new(), Vec::new(), 0);
        if !std::mem::take(&mut self.is_paused) {
            self.frontier.begin_layer();
        }
        while let Some(index) = self.peek(trace) {
            if self.record_if_goal(GoalTest::WhenAtFront, index, trace) || self.frontier.is_layer_over() {
                break;
            }
            self.frontier.pop();
            let here = trace.dequeue(index);
            if self.record_if_goal(GoalTest::WhenDequeued, index, trace) {
                break;
            }
            // The marking rule gives the distance, since a mistaken one may have overwritten it.
            let distance = self.marking.dequeue(&here) + 1;
            self.offered.set_rank(self.marking.rank(&here));
            let rules = Arc::clone(self.rules_of(here.is_backward));
            let had_arrived = trace.arrival().is_some();
            for move_index in 0..rules.move_count(here.state) {
                tried += 1;
                rules.successors(here.state, move_index, &mut self.offered, &mut successors);
                for state in successors.drain(..).filter(|&state| rules.is_in_time(state, distance)) {
                    let scaled_cost = here.scaled_cost.saturating_add(rules.scaled_cost(here.state, move_index, state));
                    let next = QueueEntry { state, distance, scaled_cost, parent: Some((index, move_index)), ..here };
                    if self.marking.admit(&next) {
                        let found = trace.enqueue(&next);
                        items.push(self.item(found, &next, Some(here.scaled_cost)));
                        if self.tests_new_states() && rules.is_goal(state) {
                            trace.arrive(found);
                        }
                    } else if self.backward.is_some() {
                        trace.meet(index, state);
                    }
                }
            }
            self.frontier.add(&items);
            items.clear();
            let has_just_arrived = !had_arrived && trace.arrival().is_some();
            if (has_just_arrived && self.goal_test == GoalTest::WhenQueued) || trace.len() >= self.max_entries {
                break;
            }
            // A layer that holds the goal is finished at once, since the search then counts as over.
            if tried >= max_tries && trace.arrival().is_none_or(|(_, layer)| layer <= trace.last_layer()) {
                self.is_paused = true;
                return tried;
            }
        }
        self.end_layer(trace);
        tried
    }

    fn add_starts(&mut self, starts: &[QueueEntry], trace: &mut Trace) {
        let mut items = Vec::new();
        for entry in starts {
            self.marking.admit(entry);
            items.push(self.item(trace.enqueue(entry), entry, None));
        }
        self.frontier.add(&items);
    }

    /// The index of the next entry to be dequeued. Entries that a later one has replaced are thrown away.
    fn peek(&mut self, trace: &Trace) -> Option<usize> {
        while trace.is_replaced(self.frontier.peek()?, trace.len()) {
            self.frontier.pop();
        }
        self.frontier.peek()
    }

    fn tests_new_states(&self) -> bool {
        !matches!(self.goal_test, GoalTest::WhenAtFront | GoalTest::WhenDequeued)
    }

    /// If the search tests for the goal at this point, records any goal. Returns whether that was the first.
    fn record_if_goal(&self, test: GoalTest, index: usize, trace: &mut Trace) -> bool {
        self.goal_test == test && self.rules.is_goal(trace.state_at(index)) && trace.arrive(index)
    }

    fn end_layer(&mut self, trace: &mut Trace) {
        if self.peek(trace).is_none()
            && let Some(restarts) = &mut self.restarts
            && let Some(state) = restarts.find(|&state| trace.index_of(state).is_none())
        {
            trace.note_restart();
            self.offered = Offered::default();
            self.add_starts(&[QueueEntry::start(state)], trace);
        }
        if self.peek(trace).is_some() {
            trace.end_layer();
        } else {
            self.test_starts(trace);
            trace.note_exhausted();
        }
    }

    fn test_starts(&self, trace: &mut Trace) {
        if let Some(index) = self.rules.starts().into_iter().position(|start| self.rules.is_goal(start)) {
            trace.arrive(index);
        }
    }
}
