//! The compact BFS for several pieces. It asks the rules for the successors of many states at once.

use std::sync::Arc;

use crate::rules::pieces::PiecesRules;
use crate::rules::{Rules, StateMap};
use crate::search::Trace;
use crate::search::run::FastLoop;

/// How many states have their successors numbered together.
const BATCH: usize = 64;

#[derive(Debug)]
pub struct PiecesBfs {
    rules: Arc<PiecesRules>,
    visited: StateMap<bool>,
    /// The index of the next state to dequeue.
    next: usize,
    /// The index of the first goal that has been queued.
    goal: Option<usize>,
}

impl PiecesBfs {
    /// Queues the start, which is layer 0.
    pub fn begin(rules: &Arc<PiecesRules>) -> (Self, Trace) {
        let (start, mut trace) = (rules.start(), Trace::compact(0, rules.start().index() + 1));
        let goal = rules.is_goal(start).then_some(0);
        let mut bfs = Self { rules: Arc::clone(rules), visited: StateMap::new(false), next: 0, goal };
        bfs.visited.set(start, true);
        let (queue, log) = trace.compact_queue();
        queue.push(start);
        log.note_enqueued(queue, 0, 0);
        bfs.end_layer(&mut trace);
        (bfs, trace)
    }

    fn end_layer(&self, trace: &mut Trace) {
        if trace.unfinished_layer().is_empty() {
            return trace.note_exhausted();
        }
        if let Some(goal) = self.goal {
            trace.arrive(goal);
        }
        trace.end_layer();
    }
}

impl FastLoop for PiecesBfs {
    fn advance(&mut self, trace: &mut Trace, max_tries: usize) -> usize {
        let (layer_end, first_new) = (trace.unfinished_layer().start, trace.len());
        let (queue, log) = trace.compact_queue();
        let (mut mover, mut tried) = (self.rules.mover(), 0);
        let (max_states, moves) = (self.rules.max_positions(), self.rules.move_count(self.rules.start()));
        let mut successors = Vec::new();
        while self.next < layer_end && tried < max_tries && queue.len() < max_states {
            let batch = &queue[self.next..layer_end.min(self.next + BATCH)];
            let ends: Vec<usize> = batch.iter().map(|&state| mover.make_all(state)).collect();
            successors.clear();
            mover.take_successors(&mut successors);
            log.grow_to(mover.positions_found());
            let mut first = 0;
            for end in ends {
                log.note_dequeue(self.next, queue.len());
                for &next in &successors[first..end] {
                    if !self.visited.set(next, true) {
                        if self.goal.is_none() && mover.is_solved(next) {
                            self.goal = Some(queue.len());
                        }
                        queue.push(next);
                    }
                }
                (first, self.next, tried) = (end, self.next + 1, tried + moves);
            }
        }
        log.note_enqueued(queue, first_new, self.next);
        // At the limit, a goal in the part of the layer that has been found is still the nearest one.
        if self.next == layer_end || (queue.len() >= max_states && self.goal.is_some()) {
            self.end_layer(trace);
        }
        tried
    }
}
