//! Adds states to the next layer. This code has no branch on the bits, because the processor could not predict it.

/// A bitboard's index, and some of its states.
pub type Bitboard = (usize, u64);

/// One bitboard of one plane.
#[derive(Clone, Copy, Debug, Default)]
pub struct BitSlot {
    /// States that exist and have not been reached.
    pub free: u64,
    /// The states of `free` that are in the next layer.
    pub next: u64,
}

/// A function from a bitboard's index to the cells of that bitboard on which a move may end.
pub trait TargetMask: Fn(usize) -> u64 {}

impl<F: Fn(usize) -> u64> TargetMask for F {}

/// The next layer, as one group of moves adds to it.
pub struct NextLayer<'a, L> {
    pub slots: &'a mut [BitSlot],
    /// The indices of the bitboards in the next layer. Only the first `count` are valid. There is spare room, so that
    /// an index can be written before it is known whether to keep it.
    pub indices: &'a mut [u32],
    pub count: usize,
    /// What to add to a bitboard's index to go from the move's first plane to this plane.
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

    /// Calls [`Self::add`] for a bitboard and for its left and right neighbours.
    #[inline(always)]
    pub fn add_three(&mut self, index: usize, [left, middle, right]: [u64; 3]) {
        self.add(index - 1, left);
        self.add(index, middle);
        self.add(index + 1, right);
    }
}
