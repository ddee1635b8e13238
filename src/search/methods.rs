//! Every search, as breadth-first search with something changed.

use std::sync::Arc;

use super::frontier::{Deque, Frontier, Heap, Queue, Stack};
use super::marking::{Lowering, Marking, OnEntering, OnQueueing};
use super::rules::Backward;
use super::{GoalTest, Graph, GridRules, Method, Offered};
use crate::puzzle::Algorithm;

impl Method {
    /// The puzzle must suit the search.
    pub fn of(algorithm: Algorithm, rules: &Arc<GridRules>) -> Self {
        use Algorithm::{AStar, Bfs, Bidirectional, Dfs, Dijkstra, Greedy, ZeroOne};
        let frontier: Box<dyn Frontier> = match algorithm {
            Bfs | Bidirectional => Box::new(Queue::default()),
            Dfs => Box::new(Stack::default()),
            ZeroOne => Box::new(Deque::default()),
            Dijkstra | AStar | Greedy => Box::new(Heap::of(algorithm)),
        };
        let marking: Box<dyn Marking> = match algorithm {
            Bfs | Bidirectional | Greedy => Box::new(OnQueueing::new(rules)),
            Dfs => Box::new(OnEntering::new(rules)),
            ZeroOne | Dijkstra | AStar => Box::new(Lowering::new(rules)),
        };
        // The two waves take turns by layers, the forward one first. So had there been a shorter path than the
        // one where they first touch, they would have touched on that already.
        let (backward, goal_test) = match algorithm {
            Bfs => (None, GoalTest::InLayer),
            Bidirectional => (Some(Arc::new(Backward::new(rules)) as Arc<dyn Graph>), GoalTest::WhenQueued),
            _ => (None, GoalTest::WhenFirst),
        };
        Self {
            algorithm,
            graph: Arc::<GridRules>::clone(rules),
            backward,
            frontier,
            marking,
            offered: Offered::default(),
            goal_test,
            cap: usize::MAX,
        }
    }
}
