//! Remembers which successors the long moves have offered to a search already.
//!
//! A rook may have thousands of successors, and most of them were offered before by another state on the same line.
//! To offer one again is useless unless it now comes from a state of lower **rank**: a smaller distance or cost. So
//! the move skips them. The search finds the same states in the same order, but its work grows only with their number.

use super::State;
use crate::bits::Bits;

/// By default it remembers nothing, so that no successor is skipped.
#[derive(Debug, Default)]
pub struct Offered {
    /// The rank of the state whose moves are being tried. `None` means that this search wants every offer.
    rank: Option<u64>,
    highest_rank: u64,
    /// For each move of unlimited length: the states from which the rest of its line has been offered.
    whole_lines: Vec<Option<Bits>>,
    /// For each move of limited length, by state: how many steps of its line have been offered from there on.
    partial_lines: Vec<Vec<u16>>,
    /// For each group of states that all lead to each other: the lowest rank that has offered the group.
    groups: Vec<Option<u64>>,
}

/// What one move has offered along its lines.
pub enum Lines<'a> {
    Unknown,
    Whole(&'a mut Bits),
    Partial { steps: &'a mut [u16], stride: i32 },
}

impl Offered {
    /// The search calls this with the rank of each state that it dequeues.
    #[inline]
    pub fn set_rank(&mut self, rank: Option<u64>) {
        self.rank = rank;
        self.highest_rank = self.highest_rank.max(rank.unwrap_or(0));
    }

    /// The lines of one move, among so many `states`. A move of limited length gives its `stride`: what each step adds
    /// to a state's number.
    #[inline(always)]
    pub fn lines(&mut self, move_index: usize, stride: Option<i32>, states: usize) -> Lines<'_> {
        if self.rank != Some(self.highest_rank) {
            return Lines::Unknown;
        }
        if self.whole_lines.len() <= move_index {
            self.whole_lines.resize(move_index + 1, None);
            self.partial_lines.resize(move_index + 1, Vec::new());
        }
        let Some(stride) = stride else {
            return Lines::Whole(self.whole_lines[move_index].get_or_insert_with(|| Bits::new(states)));
        };
        if self.partial_lines[move_index].is_empty() {
            self.partial_lines[move_index] = vec![0; states];
        }
        Lines::Partial { steps: &mut self.partial_lines[move_index], stride }
    }

    /// Whether it is worth offering the states of this group. If so, they count as offered from now on.
    #[inline]
    pub fn claim_group(&mut self, group: usize) -> bool {
        let Some(rank) = self.rank else { return true };
        if self.groups.len() <= group {
            self.groups.resize(group + 1, None);
        }
        let is_lower = self.groups[group].is_none_or(|lowest| rank < lowest);
        if is_lower {
            self.groups[group] = Some(rank);
        }
        is_lower
    }
}

impl Lines<'_> {
    /// More steps than any line has.
    const ALL: usize = 1 << 20;

    /// How many steps from `here` on have been offered.
    #[inline(always)]
    pub fn offered_steps(&mut self, here: State) -> usize {
        match self {
            Self::Unknown => 0,
            Self::Whole(bits) => usize::from(bits.contains(here.index())) * Self::ALL,
            Self::Partial { steps, stride } => {
                // Each stretch is joined to the next one as it is passed, so that the next pass is quicker.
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

    /// Notes that the move has gone on from `here`.
    #[inline(always)]
    pub fn pass(&mut self, here: State) {
        match self {
            Self::Unknown => {}
            Self::Whole(bits) => _ = bits.insert(here.index()),
            Self::Partial { steps, .. } => steps[here.index()] = 1,
        }
    }
}
