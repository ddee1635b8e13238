//! The way into the next layer. Nothing here branches on the bits, since no such branch could be predicted.

/// A bitboard's index, and some of its states.
pub type Bitboard = (usize, u64);

/// One bitboard of one plane.
#[derive(Clone, Copy, Debug, Default)]
pub struct BitSlot {
    /// States that exist and have not been reached.
    pub free: u64,
    /// Those of them that the next layer holds.
    pub next: u64,
}

/// Where a move may land, bitboard by bitboard.
pub trait TargetMask: Fn(usize) -> u64 {}

impl<F: Fn(usize) -> u64> TargetMask for F {}

/// The next layer, as one group of moves adds to it.
pub struct NextLayer<'a, L> {
    pub slots: &'a mut [BitSlot],
    /// The bitboards that the next layer touches. It is longer than `count`, so that a bitboard can be
    /// written down before it is known to count.
    pub indices: &'a mut [u32],
    pub count: usize,
    /// From a bitboard of the move's first plane to the same bitboard of this one.
    pub shift: usize,
    pub stride: usize,
    pub target: L,
}

impl<L: TargetMask> NextLayer<'_, L> {
    /// Adds the free states among `bits`.
    #[inline(always)]
    pub fn add(&mut self, index: usize, bits: u64) {
        let slot = &mut self.slots[index];
        let old = slot.next;
        let new = bits & slot.free & (self.target)(index);
        slot.next = old | new;
        self.indices[self.count] = index as u32;
        self.count += usize::from((old == 0) & (new != 0));
    }

    /// The same for a bitboard and those on either side of it.
    #[inline(always)]
    pub fn add_three(&mut self, index: usize, [left, middle, right]: [u64; 3]) {
        self.add(index - 1, left);
        self.add(index, middle);
        self.add(index + 1, right);
    }
}
