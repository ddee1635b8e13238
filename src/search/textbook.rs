//! Breadth-first search, as a textbook has it.
//!
//! The queue always holds states at some distance d, and then states at d + 1. So when a state is first found, no
//! shorter way to it can exist. That is why it is marked as visited at once, and never queued again.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// What a search has found.
pub struct Visited<S> {
    /// Each visited state, and the least number of moves that lead to it.
    pub distance: HashMap<S, usize>,
    /// Each visited state except the starts, and the state from which it was found.
    parent: HashMap<S, S>,
    /// The nearest goal, if any can be reached.
    pub goal: Option<S>,
}

/// Searches from `starts` until it dequeues a goal, or the queue is empty.
pub fn bfs<S: Clone + Eq + Hash>(
    starts: Vec<S>,
    mut successors: impl FnMut(&S) -> Vec<S>,
    is_goal: impl Fn(&S) -> bool,
) -> Visited<S> {
    let mut distance: HashMap<S, usize> = starts.iter().map(|start| (start.clone(), 0)).collect();
    let mut parent = HashMap::new();
    let mut queue = VecDeque::from(starts);
    while let Some(state) = queue.pop_front() {
        if is_goal(&state) {
            return Visited { distance, parent, goal: Some(state) };
        }
        for next in successors(&state) {
            if !distance.contains_key(&next) {
                distance.insert(next.clone(), distance[&state] + 1);
                parent.insert(next.clone(), state.clone());
                queue.push_back(next);
            }
        }
    }
    Visited { distance, parent, goal: None }
}

impl<S: Clone + Eq + Hash> Visited<S> {
    /// A shortest path from a start to the goal. It is found backward, by following the parents.
    pub fn path(&self) -> Option<Vec<S>> {
        let mut path = vec![self.goal.clone()?];
        while let Some(parent) = self.parent.get(&path[path.len() - 1]) {
            path.push(parent.clone());
        }
        path.reverse();
        Some(path)
    }
}
