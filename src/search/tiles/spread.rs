//! Moves as shifts of a tile's bits.

use crate::puzzle::{Offset, leaps};

/// One offset, split into whole tiles and a shift within them.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    tile: (isize, isize),
    rows: u32,
    cols: u32,
    /// The bits that stay in their tile when shifted to the right.
    staying: u64,
}

impl Shift {
    #[inline(always)]
    pub const fn new(offset: Offset) -> Self {
        let cols = offset.cols.rem_euclid(8) as u32;
        Self {
            tile: (offset.rows.div_euclid(8) as isize, offset.cols.div_euclid(8) as isize),
            rows: offset.rows.rem_euclid(8) as u32,
            cols,
            staying: 0x0101_0101_0101_0101 * (0xff >> cols),
        }
    }

    /// The 2×2 tiles that a shifted tile falls on, as steps down and across.
    #[inline(always)]
    pub const fn tiles(self) -> [(isize, isize); 4] {
        let (down, across) = self.tile;
        [(down, across), (down, across + 1), (down + 1, across), (down + 1, across + 1)]
    }

    /// The bits that fall on each of those.
    #[inline(always)]
    pub const fn apply(self, bits: u64) -> [u64; 4] {
        let (left, right) = ((bits & self.staying) << self.cols, (bits & !self.staying) >> (8 - self.cols));
        let (down, spill) = (8 * self.rows, 56 - 8 * self.rows);
        [left << down, right << down, left >> 8 >> spill, right >> 8 >> spill]
    }
}

/// A set of offsets, made all at once.
#[derive(Clone, Debug)]
pub enum Spread {
    Stay,
    /// Every mirror image of an offset with these legs. Their shifts are known at compile time.
    Legs01,
    Legs11,
    Legs12,
    /// Any others. Each shift's four parts are gathered by the tile that they fall on.
    Any {
        shifts: Vec<(Shift, [usize; 4])>,
        tiles: Vec<(isize, isize)>,
    },
}

impl Spread {
    /// Spreads that together make exactly `offsets`.
    pub fn covering(mut offsets: Vec<Offset>) -> Vec<Self> {
        let mut spreads = Vec::new();
        for (spread, a, b) in [(Self::Stay, 0, 0), (Self::Legs01, 0, 1), (Self::Legs11, 1, 1), (Self::Legs12, 1, 2)] {
            let family = leaps(a, b);
            if family.iter().all(|offset| offsets.contains(offset)) {
                offsets.retain(|offset| !family.contains(offset));
                spreads.push(spread);
            }
        }
        let shifts: Vec<Shift> = offsets.into_iter().map(Shift::new).collect();
        let mut tiles: Vec<(isize, isize)> = shifts.iter().flat_map(|shift| shift.tiles()).collect();
        tiles.sort_unstable();
        tiles.dedup();
        let gathered = |shift: Shift| (shift, shift.tiles().map(|tile| tiles.partition_point(|&other| other < tile)));
        spreads.extend(
            (!shifts.is_empty())
                .then(|| Self::Any { shifts: shifts.into_iter().map(gathered).collect(), tiles: tiles.clone() }),
        );
        spreads
    }

    /// At most how many tiles one tile spreads to.
    pub fn width(&self) -> usize {
        if let Self::Any { tiles, .. } = self { tiles.len() } else { 9 }
    }

    /// Calls `land` with every tile that `sources` spread to, and the bits that fall on it.
    #[inline(always)]
    pub fn run(&self, sources: impl Iterator<Item = (usize, u64)>, stride: usize, mut land: impl FnMut(usize, u64)) {
        match self {
            Self::Stay => sources.for_each(|(tile, bits)| land(tile, bits)),
            Self::Legs01 => mirrored::<0, 1>(sources, stride, land),
            Self::Legs11 => mirrored::<1, 1>(sources, stride, land),
            Self::Legs12 => mirrored::<1, 2>(sources, stride, land),
            Self::Any { shifts, tiles } => {
                let mut gathered = vec![0; tiles.len()];
                for (tile, bits) in sources {
                    for (shift, targets) in shifts {
                        targets.iter().zip(shift.apply(bits)).for_each(|(&target, part)| gathered[target] |= part);
                    }
                    for (&(down, across), bits) in tiles.iter().zip(&mut gathered) {
                        land(tile.wrapping_add_signed(down * stride as isize + across), std::mem::take(bits));
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn mirrored<const A: i32, const B: i32>(
    sources: impl Iterator<Item = (usize, u64)>,
    stride: usize,
    mut land: impl FnMut(usize, u64),
) {
    for (tile, bits) in sources {
        let mut around = [[0_u64; 3]; 3];
        for (rows, cols) in [(A, B), (A, -B), (-A, B), (-A, -B), (B, A), (B, -A), (-B, A), (-B, -A)] {
            gather(&mut around, Shift::new(Offset::new(rows, cols)), bits);
        }
        let [above, level, below] = around;
        land(tile, level[1]);
        land(tile - 1, level[0]);
        land(tile + 1, level[2]);
        land(tile - stride, above[1]);
        land(tile + stride, below[1]);
        if A > 0 {
            land(tile - stride - 1, above[0]);
            land(tile - stride + 1, above[2]);
            land(tile + stride - 1, below[0]);
            land(tile + stride + 1, below[2]);
        }
    }
}

#[inline(always)]
fn gather(around: &mut [[u64; 3]; 3], shift: Shift, bits: u64) {
    let (row, col) = ((shift.tile.0 + 1) as usize, (shift.tile.1 + 1) as usize);
    let parts = shift.apply(bits);
    around[row][col] |= parts[0];
    around[row][col + 1] |= parts[1];
    around[row + 1][col] |= parts[2];
    around[row + 1][col + 1] |= parts[3];
}
