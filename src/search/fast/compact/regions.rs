//! The sizes of the regions, with no trace. The order within a region does not matter, so it floods 64 cells at a time.
//!
//! Each move must be a single step that adds a constant to a state's number, and that another move takes back.

use super::sums::where_piece_fits;
use crate::rules::grid::GridRules;

struct Flood {
    /// A bit for each state.
    unvisited: Vec<u64>,
    /// What each move adds to a state's number, as whole words and further bits.
    shifts: Vec<(isize, u32)>,
    /// Whether the piece steps to the next cell of a row, so that a run of open cells is in one region.
    steps_aside: bool,
    /// Visited states whose moves have yet to be made, as the index of a word and some of its bits.
    frontier: Vec<(usize, u64)>,
}

pub fn sizes(rules: &GridRules) -> Vec<usize> {
    let deltas = || rules.compiled[0].iter().map(|step| step.delta as isize);
    let mut flood = Flood {
        unvisited: where_piece_fits(rules).into_words(),
        shifts: deltas().map(|delta| (delta.div_euclid(64), delta.rem_euclid(64) as u32)).collect(),
        steps_aside: deltas().any(|delta| delta == 1),
        frontier: Vec::new(),
    };
    let starts = rules.puzzle().starts.iter().map(|&start| rules.start_at(start).index());
    let mut sizes: Vec<usize> =
        starts.map(|start| flood.from(start / 64, 1 << (start % 64))).filter(|&size| size > 0).collect();
    for index in 0..flood.unvisited.len() {
        let joined = if flood.unvisited[index] == 0 { 0 } else { flood.with_unvisited_neighbour(index) };
        while flood.unvisited[index] != 0 {
            // Before the first state that has a neighbour, each is a region by itself.
            let word = flood.unvisited[index];
            let first = word & joined & (word & joined).wrapping_neg();
            let single = word & first.wrapping_sub(1);
            sizes.resize(sizes.len() + single.count_ones() as usize, 1);
            flood.unvisited[index] ^= single;
            if first != 0 {
                sizes.push(flood.from(index, first));
            }
        }
    }
    sizes
}

impl Flood {
    fn with_unvisited_neighbour(&self, index: usize) -> u64 {
        let word = |offset: isize| self.unvisited.get(index.wrapping_add_signed(offset)).copied().unwrap_or(0);
        self.shifts
            .iter()
            .fold(0, |all, &(words, bits)| all | word(words) >> bits | word(words + 1) << 1 << (63 - bits))
    }

    /// Visits the region of one state. Returns its size, or 0 if it has been visited before.
    fn from(&mut self, index: usize, state: u64) -> usize {
        let mut size = 0;
        self.visit(index, state);
        while let Some((index, mut states)) = self.frontier.pop() {
            if self.steps_aside {
                states = whole_runs(states, self.unvisited[index] | states);
                self.unvisited[index] &= !states;
            }
            size += states.count_ones() as usize;
            for shift in 0..self.shifts.len() {
                let (words, bits) = self.shifts[shift];
                self.visit(index.wrapping_add_signed(words), states << bits);
                self.visit(index.wrapping_add_signed(words + 1), states >> 1 >> (63 - bits));
            }
        }
        size
    }

    #[inline(always)]
    fn visit(&mut self, index: usize, states: u64) {
        if let Some(word) = self.unvisited.get_mut(index)
            && *word & states != 0
        {
            self.frontier.push((index, *word & states));
            *word &= !states;
        }
    }
}

/// Each run of bits in `open` that holds one of `seeds`.
#[inline]
fn whole_runs(mut seeds: u64, mut open: u64) -> u64 {
    // The carry of an addition runs up to the end of each run. Downward, the reach doubles at each step.
    let upward = (open.wrapping_add(seeds) ^ open) & open;
    for reach in [1, 2, 4, 8, 16, 32] {
        seeds |= open & seeds >> reach;
        open &= open >> reach;
    }
    seeds | upward
}
