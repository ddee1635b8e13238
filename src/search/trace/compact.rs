//! What the compact BFS writes besides its queue: each state's index, and every parent in a quarter of a byte.
//!
//! A search is a sequence of two events: a state is enqueued, or a state is dequeued. The parent of a state is the
//! state that was dequeued last before it was enqueued. So one bit for each event is enough to find every parent.

use crate::rules::State;

/// How many events a block has.
const BLOCK: usize = 64;

/// The large tables begin as zeros, so the system hands out their memory only as the search reaches it.
#[derive(Debug, Default)]
pub struct CompactLog {
    /// For each state, 1 + its index, or 0 if it has not been queued.
    indices: Vec<u32>,
    /// Blocks with a bit for each event: 1 for a dequeue, and 0 for an enqueue.
    events: Vec<u64>,
    /// For each block so far, how many dequeues the earlier blocks have.
    dequeues_before: Vec<u32>,
}

impl CompactLog {
    /// For states whose numbers are below `bound`.
    pub fn new(bound: usize) -> Self {
        Self { indices: vec![0; bound], events: vec![0; 2 * bound / BLOCK + 1], dequeues_before: vec![0] }
    }

    /// Makes room for states whose numbers are below `bound`, where the rules number them as they are found.
    pub fn grow_to(&mut self, bound: usize) {
        if self.indices.len() < bound {
            self.indices.resize(bound.next_multiple_of(1 << 12), 0);
            self.events.resize(2 * self.indices.len() / BLOCK + 1, 0);
        }
    }

    /// Notes the dequeue of the state at `index`, which comes after so many `enqueues`.
    #[inline]
    pub fn note_dequeue(&mut self, index: usize, enqueues: usize) {
        let event = index + enqueues;
        self.events[event / BLOCK] |= 1 << (event % BLOCK);
    }

    /// Notes the states of the `queue` from the index `first` on, once so many states have been `dequeued`.
    pub fn note_enqueued(&mut self, queue: &[State], first: usize, dequeued: usize) {
        for (&state, number) in queue[first..].iter().zip(first as u32 + 1..) {
            self.indices[state.index()] = number;
        }
        for block in self.dequeues_before.len() - 1..(queue.len() + dequeued) / BLOCK {
            self.dequeues_before.push(self.dequeues_before[block] + self.events[block].count_ones());
        }
    }

    #[inline]
    pub fn index_of(&self, state: State) -> Option<usize> {
        (*self.indices.get(state.index())? as usize).checked_sub(1)
    }

    /// The index of the parent of the state with this index. A start has none.
    pub fn parent(&self, index: usize) -> Option<usize> {
        let enqueues_before = |block: usize| block * BLOCK - self.dequeues_before[block] as usize;
        // A binary search finds the last block that begins before the state is enqueued.
        let (mut block, mut end) = (0, self.dequeues_before.len());
        while end - block > 1 {
            let middle = block.midpoint(end);
            if enqueues_before(middle) <= index { block = middle } else { end = middle }
        }
        // Clearing the block's earlier enqueues leaves this state's own as the lowest bit.
        let mut enqueues = !self.events[block];
        for _ in enqueues_before(block)..index {
            enqueues &= enqueues - 1;
        }
        let event = block * BLOCK + enqueues.trailing_zeros() as usize;
        let dequeues = event - index;
        dequeues.checked_sub(1)
    }
}
