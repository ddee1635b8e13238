//! The parents of a BFS, in half a byte for each state.
//!
//! A search is a sequence of two events: a state is enqueued, or a state is dequeued. The parent of a state is the
//! state that was dequeued last before it was enqueued. So one bit for each event is enough to find every parent.

/// How many events a block has.
const BLOCK: usize = 32;

#[derive(Debug, Default)]
pub struct ParentLog {
    blocks: Vec<Block>,
    dequeues: usize,
}

#[derive(Debug)]
struct Block {
    /// How many dequeues the earlier blocks have.
    dequeues_before: u32,
    /// A bit for each event: 1 for a dequeue, and 0 for an enqueue.
    events: u32,
}

impl ParentLog {
    /// Notes a dequeue, which comes after so many enqueues.
    #[inline]
    pub fn note_dequeue(&mut self, enqueues: usize) {
        let event = self.dequeues + enqueues;
        while self.blocks.len() <= event / BLOCK {
            self.blocks.push(Block { dequeues_before: self.dequeues as u32, events: 0 });
        }
        self.blocks[event / BLOCK].events |= 1 << (event % BLOCK);
        self.dequeues += 1;
    }

    /// The index of the parent of the state with this index. A start has none.
    pub fn parent(&self, index: usize) -> Option<usize> {
        let enqueues_before = |block: usize| block * BLOCK - self.blocks[block].dequeues_before as usize;
        // A binary search finds the last block that begins before the state is enqueued.
        let (mut first, mut end) = (0, self.blocks.len());
        while end - first > 1 {
            let middle = first.midpoint(end);
            if enqueues_before(middle) <= index { first = middle } else { end = middle }
        }
        let block = self.blocks.get(first)?;
        // Removing the block's earlier enqueues leaves this state's own as the lowest bit.
        let earlier = index - enqueues_before(first);
        let mut enqueues = !block.events;
        for _ in 0..earlier.min(BLOCK) {
            enqueues &= enqueues.wrapping_sub(1);
        }
        let earlier_events = enqueues.wrapping_sub(1) & !enqueues;
        (block.dequeues_before as usize + (block.events & earlier_events).count_ones() as usize).checked_sub(1)
    }
}
