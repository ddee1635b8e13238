//! Moves as shifts of a bitboard's bits.

use super::next_layer::{Bitboard, NextLayer, TargetMask};
use crate::puzzle::{Offset, leaps};

/// One offset, split into whole bitboards and a shift within them.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    index: (isize, isize),
    rows: u32,
    cols: u32,
    /// The bits that stay in their bitboard when shifted to the right.
    staying: u64,
}

impl Shift {
    #[inline(always)]
    pub const fn new(offset: Offset) -> Self {
        let cols = offset.cols.rem_euclid(8) as u32;
        Self {
            index: (offset.rows.div_euclid(8) as isize, offset.cols.div_euclid(8) as isize),
            rows: offset.rows.rem_euclid(8) as u32,
            cols,
            staying: 0x0101_0101_0101_0101 * (0xff >> cols),
        }
    }

    /// The 2×2 bitboards that a shifted bitboard falls on, as steps down and across.
    #[inline(always)]
    pub const fn indices(self) -> [(isize, isize); 4] {
        let (down, across) = self.index;
        [(down, across), (down, across + 1), (down + 1, across), (down + 1, across + 1)]
    }

    /// The bits that fall on each of the four bitboards of [`Self::indices`].
    #[inline(always)]
    pub const fn apply(self, bits: u64) -> [u64; 4] {
        let (left, right) = ((bits & self.staying) << self.cols, (bits & !self.staying) >> (8 - self.cols));
        let (down, spill) = (8 * self.rows, 56 - 8 * self.rows);
        [left << down, right << down, left >> 8 >> spill, right >> 8 >> spill]
    }
}

/// A set of offsets that are all applied to a bitboard together.
#[derive(Clone, Debug)]
pub enum Spread {
    Stay,
    /// `LegsAB` is the offset (A, B) with all its turns and mirror images. These shifts are known at compile time.
    Legs01,
    Legs11,
    Legs12,
    /// Any other offsets. Each shift has four parts, and for each part a position in `indices`, which says where it
    /// falls.
    Any {
        shifts: Vec<(Shift, [usize; 4])>,
        indices: Vec<(isize, isize)>,
    },
}

impl Spread {
    /// Splits `offsets` into spreads that together hold exactly those offsets.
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
        let mut indices: Vec<(isize, isize)> = shifts.iter().flat_map(|shift| shift.indices()).collect();
        indices.sort_unstable();
        indices.dedup();
        let gathered =
            |shift: Shift| (shift, shift.indices().map(|index| indices.partition_point(|&other| other < index)));
        if !shifts.is_empty() {
            spreads.push(Self::Any { shifts: shifts.into_iter().map(gathered).collect(), indices });
        }
        spreads
    }

    /// The largest number of bitboards that the moves from one bitboard can reach.
    pub fn width(&self) -> usize {
        if let Self::Any { indices, .. } = self { indices.len() } else { 9 }
    }

    /// Adds every successor of `sources` to the next layer, and returns the new count of its bitboards.
    #[inline(always)]
    pub fn run<L: TargetMask>(&self, sources: &[Bitboard], next: NextLayer<'_, L>) -> usize {
        match self {
            Self::Stay => stay(sources, next),
            Self::Legs01 => mirrored::<0, 1, L>(sources, next),
            Self::Legs11 => mirrored::<1, 1, L>(sources, next),
            Self::Legs12 => mirrored::<1, 2, L>(sources, next),
            Self::Any { shifts, indices } => any(shifts, indices, sources, next),
        }
    }
}

// Each loop is a function of its own, so that all it needs stays in registers.

#[inline(never)]
fn stay(sources: &[Bitboard], mut next: NextLayer<'_, impl TargetMask>) -> usize {
    for &(index, bits) in sources {
        next.add(index.wrapping_add(next.shift), bits);
    }
    next.count
}

#[inline(never)]
fn mirrored<const A: i32, const B: i32, L: TargetMask>(sources: &[Bitboard], next: NextLayer<'_, L>) -> usize {
    let mut next = NextLayer { ..next };
    let stride = next.stride;
    for &(index, bits) in sources {
        // The calls are written out because the compiler would not unroll a loop and make the shifts constants.
        let mut around = [[0_u64; 3]; 3];
        gather(&mut around, A, B, bits);
        gather(&mut around, A, -B, bits);
        gather(&mut around, -A, B, bits);
        gather(&mut around, -A, -B, bits);
        gather(&mut around, B, A, bits);
        gather(&mut around, B, -A, bits);
        gather(&mut around, -B, A, bits);
        gather(&mut around, -B, -A, bits);
        let [above, level, below] = around;
        let index = index.wrapping_add(next.shift);
        if A == 0 {
            next.add(index - stride, above[1]);
            next.add_three(index, level);
            next.add(index + stride, below[1]);
        } else {
            next.add_three(index - stride, above);
            next.add_three(index, level);
            next.add_three(index + stride, below);
        }
    }
    next.count
}

#[inline(always)]
fn gather(around: &mut [[u64; 3]; 3], rows: i32, cols: i32, bits: u64) {
    let shift = Shift::new(Offset::new(rows, cols));
    let (row, col) = ((shift.index.0 + 1) as usize, (shift.index.1 + 1) as usize);
    let parts = shift.apply(bits);
    around[row][col] |= parts[0];
    around[row][col + 1] |= parts[1];
    around[row + 1][col] |= parts[2];
    around[row + 1][col + 1] |= parts[3];
}

#[inline(never)]
fn any(
    shifts: &[(Shift, [usize; 4])],
    indices: &[(isize, isize)],
    sources: &[Bitboard],
    mut next: NextLayer<'_, impl TargetMask>,
) -> usize {
    let mut gathered = vec![0; indices.len()];
    for &(index, bits) in sources {
        for (shift, targets) in shifts {
            for (&target, part) in targets.iter().zip(shift.apply(bits)) {
                gathered[target] |= part;
            }
        }
        for (&(down, across), bits) in indices.iter().zip(&mut gathered) {
            let step = down * next.stride as isize + across;
            next.add(index.wrapping_add(next.shift).wrapping_add_signed(step), std::mem::take(bits));
        }
    }
    next.count
}
