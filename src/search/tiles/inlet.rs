//! The way into the next layer. Nothing here branches on the bits, since no such branch could be predicted.

/// A tile's index, and some of its states.
pub type Patch = (usize, u64);

/// One tile of one plane.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    /// States that exist and have not been reached.
    pub free: u64,
    /// Those of them that the next layer holds.
    pub next: u64,
}

/// Where a hop may land, tile by tile.
pub trait Landing: Fn(usize) -> u64 {}

impl<F: Fn(usize) -> u64> Landing for F {}

/// What one hop pours into.
pub struct Inlet<'a, L> {
    pub slots: &'a mut [Slot],
    /// The tiles that the next layer touches. It is longer than `count`, so that a tile can be
    /// written down before it is known to count.
    pub tiles: &'a mut [u32],
    pub count: usize,
    /// From a tile of the hop's first plane to the same tile of this one.
    pub shift: usize,
    pub stride: usize,
    pub landing: L,
}

impl<L: Landing> Inlet<'_, L> {
    /// Adds the free states among `bits`.
    #[inline(always)]
    pub fn pour(&mut self, tile: usize, bits: u64) {
        let slot = &mut self.slots[tile];
        let (old, new) = (slot.next, bits & slot.free & (self.landing)(tile));
        slot.next = old | new;
        self.tiles[self.count] = tile as u32;
        self.count += usize::from((old == 0) & (new != 0));
    }

    /// The same for a tile and those on either side of it.
    #[inline(always)]
    pub fn pour_three(&mut self, tile: usize, [left, middle, right]: [u64; 3]) {
        self.pour(tile - 1, left);
        self.pour(tile, middle);
        self.pour(tile + 1, right);
    }
}
