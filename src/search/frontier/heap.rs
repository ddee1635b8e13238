//! The least rank first and, among equals, the oldest. A layer is a run of one rank: a contour.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Frontier, FrontierKind};
use crate::puzzle::Algorithm;
use crate::search::{Graph, QueueEntry};

#[derive(Debug)]
pub struct Heap {
    algorithm: Algorithm,
    places: BinaryHeap<Reverse<([u64; 2], usize)>>,
    layer_rank: Option<u64>,
}

impl Heap {
    pub fn of(algorithm: Algorithm) -> Self {
        Self { algorithm, places: BinaryHeap::new(), layer_rank: None }
    }

    /// A rank, and what settles a tie.
    pub fn rank(algorithm: Algorithm, entry: &QueueEntry, graph: &dyn Graph) -> [u64; 2] {
        let estimate = if algorithm.estimates() { graph.estimate(entry.state) } else { 0 };
        if algorithm == Algorithm::Greedy {
            [estimate, 0]
        } else {
            [entry.scaled_cost.saturating_add(estimate), estimate]
        }
    }

    fn least_rank(&self) -> Option<u64> {
        self.places.peek().map(|&Reverse(([rank, _], _))| rank)
    }
}

impl Frontier for Heap {
    fn put(&mut self, place: usize, entry: &QueueEntry, graph: &dyn Graph) {
        self.places.push(Reverse((Self::rank(self.algorithm, entry, graph), place)));
    }

    fn first(&mut self) -> Option<usize> {
        self.places.peek().map(|&Reverse((_, place))| place)
    }

    fn remove_first(&mut self) {
        self.places.pop();
    }

    fn begin_layer(&mut self) {
        self.layer_rank = self.least_rank();
    }

    fn is_layer_over(&self) -> bool {
        self.least_rank() != self.layer_rank
    }

    fn frontier_kind(&self) -> FrontierKind {
        FrontierKind::Heap
    }
}
