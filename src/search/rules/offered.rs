//! What rides, slides and hops have covered already. With this, a search's work grows with the cells, and not
//! with their square.
//!
//! Whatever lies along a line has been offered to the search by the first move that went that way. A later move
//! can offer nothing better unless it sets out with a lower **rank**, its distance or its price. So it passes over
//! what has been covered, and the search finds the same states in the same order as if it had not.

use super::{CompiledMove, State};
use crate::puzzle::limits;
use crate::search::bits::Bits;

/// By default, it passes over nothing.
#[derive(Debug, Default)]
pub struct Offered {
    /// That of the state whose moves are being tried, if a repeated offer is of no use to this search.
    rank: Option<u64>,
    highest: u64,
    /// By move and state: whether all from there on has been covered.
    whole: Vec<Option<Bits>>,
    /// The same for rides of a limited length: for how many steps it has.
    partial: Vec<Vec<u16>>,
    /// By portal and plane, one more than the least rank that has hopped from it.
    hops: Vec<u64>,
    /// Where a move's landings are listed.
    pub(in crate::search) successors: Vec<State>,
}

/// The record for one move.
pub(super) enum Line<'a> {
    Unkept,
    Whole(&'a mut Bits),
    Partial(&'a mut [u16], i32),
}

impl Offered {
    /// Is told the rank of each state as it is taken.
    #[inline]
    pub fn set_out(&mut self, rank: Option<u64>) {
        self.rank = rank;
        self.highest = self.highest.max(rank.unwrap_or(0));
    }

    /// The record for `step`, which has this index, on a board of so many `states`.
    #[inline(always)]
    pub(super) fn line(&mut self, index: usize, step: &CompiledMove, states: usize) -> Line<'_> {
        if self.rank != Some(self.highest) {
            return Line::Unkept;
        }
        if self.whole.len() <= index {
            self.whole.resize(index + 1, None);
            self.partial.resize(index + 1, Vec::new());
        }
        if step.most == 1 || usize::from(step.most) == limits::SIDE {
            return Line::Whole(self.whole[index].get_or_insert_with(|| Bits::new(states)));
        }
        if self.partial[index].is_empty() {
            self.partial[index] = vec![0; states];
        }
        Line::Partial(&mut self.partial[index], step.stride)
    }

    /// Whether a hop from the portal with this `number`, of so many, can offer anything.
    #[inline]
    pub(super) fn is_worth_a_hop(&mut self, number: usize, count: usize) -> bool {
        let Some(rank) = self.rank else { return true };
        if self.hops.is_empty() {
            self.hops = vec![0; count];
        }
        let least = &mut self.hops[number];
        let is_lower = *least == 0 || rank + 1 < *least;
        if is_lower {
            *least = rank + 1;
        }
        is_lower
    }
}

impl Line<'_> {
    /// How many steps from `here` on have been covered.
    #[inline(always)]
    pub fn covered(&mut self, here: State) -> usize {
        match self {
            Self::Unkept => 0,
            Self::Whole(bits) => usize::from(bits.contains(here.index())) * limits::SIDE,
            Self::Partial(steps, stride) => {
                // Each stretch is joined to the next as it is passed, so that the next pass is quicker.
                let at = |far: u16| here.plus(*stride * i32::from(far)).index();
                let mut far = 0;
                while let stretch @ 1.. = steps[at(far)] {
                    steps[at(far)] += steps[at(far + stretch)];
                    far += steps[at(far)];
                }
                far.into()
            }
        }
    }

    /// Notes that a move has gone on from `here`.
    #[inline(always)]
    pub fn cover(&mut self, here: State) {
        match self {
            Self::Unkept => {}
            Self::Whole(bits) => drop(bits.insert(here.index())),
            Self::Partial(steps, _) => steps[here.index()] = 1,
        }
    }
}
