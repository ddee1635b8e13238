//! The least cost alone, with a ring of buckets in place of a heap, and no trace.
//!
//! A bucket holds the states whose rank, the price plus any estimate, lies in one narrow band. Within a band
//! they come in any order, and one that is reached more cheaply simply goes in again. So the answer is exact
//! once no band that is left could hold a cheaper goal.

use crate::puzzle::{Cell, Cost};
use crate::search::bits::Bits;
use crate::search::{GridRules, State};

/// So many bands to the cheapest step that is not free, where prices are that fine.
const BANDS: u64 = 32;
/// With prices further apart than this many buckets, most would lie empty.
const MOST_BUCKETS: u64 = 2048;

/// A move that can be made. Its cell is needed only for an estimate.
pub(super) struct Step {
    pub next: State,
    pub scaled_cost: u64,
    pub cell: Cell,
}

/// The state that is being expanded.
#[derive(Clone, Copy)]
pub(super) struct Here<'a> {
    pub state: State,
    saving: u64,
    savings: &'a [u64],
}

impl Here<'_> {
    #[inline(always)]
    pub fn would_lower(self, next: State, scaled_cost: u64) -> bool {
        self.saving - scaled_cost > self.savings[next.index()]
    }
}

pub(super) struct Buckets {
    /// By state, how far its least price is below `ceiling`. Each search has a ceiling so far above the last
    /// one's that all which that wrote reads as unseen, and nothing need be cleared.
    savings: Vec<u64>,
    ceiling: u64,
    /// More than any path's price.
    bound: u64,
    /// Each state, with the low half of its saving when it went in.
    ring: Vec<Vec<(State, u32)>>,
    band_bits: u32,
}

impl Buckets {
    pub(super) fn new(rules: &GridRules) -> Option<Self> {
        let cost_scale = rules.cost_scale();
        let band_bits =
            (cost_scale.steps().filter(|&scaled_cost| scaled_cost > 0).min().unwrap_or(1) / BANDS).max(1).ilog2();
        let dearest = cost_scale.steps().max().unwrap_or(0);
        let buckets = (2 * (dearest >> band_bits) + 3).next_power_of_two();
        let bound = dearest.checked_mul(rules.state_count() as u64 + 1).filter(|&bound| bound < 1 << 62)? + 1;
        (buckets <= MOST_BUCKETS).then(|| Self {
            savings: vec![0; rules.state_count()],
            ceiling: 0,
            bound,
            ring: vec![Vec::new(); buckets as usize],
            band_bits,
        })
    }

    /// From the puzzle's starts to its goals.
    pub(super) fn least(&mut self, rules: &GridRules) -> Option<Cost> {
        let mut goals = Bits::new(rules.state_count());
        for goal in rules.puzzle().goals.iter().flat_map(|&goal| rules.states_at(goal)) {
            goals.insert(goal.index());
        }
        let steps = |here: Here<'_>| {
            rules.plain_priced(here.state).map(|(next, scaled_cost)| Step { next, scaled_cost, cell: Cell::default() })
        };
        self.search(rules, rules.starts(), |state| goals.contains(state.index()), steps, |_| 0)
    }

    /// `left` is the estimate. The starts must all have the same.
    #[inline(always)]
    pub(super) fn search<Steps: Iterator<Item = Step>>(
        &mut self,
        rules: &GridRules,
        starts: impl Iterator<Item = State>,
        is_goal: impl Fn(State) -> bool,
        mut steps: impl FnMut(Here<'_>) -> Steps,
        left: impl Fn(Cell) -> u64,
    ) -> Option<Cost> {
        if self.ceiling > 1 << 63 {
            self.savings.fill(0);
            self.ceiling = 0;
        }
        self.ceiling += self.bound;
        let &mut Self { ceiling, band_bits, .. } = self;
        let (savings, ring) = (self.savings.as_mut_slice(), self.ring.as_mut_slice());
        let mask = ring.len() as u64 - 1;
        let (mut band, mut last_band) = (0, 0);
        for start in starts {
            band = left(rules.cell(start)) >> band_bits;
            last_band = band;
            savings[start.index()] = ceiling;
            ring[(band & mask) as usize].push((start, ceiling as u32));
        }
        let mut best = u64::MAX;
        while band <= last_band && band << band_bits < best {
            while let Some((state, stamp)) = ring[(band & mask) as usize].pop() {
                let saving = savings[state.index()];
                let scaled_cost = ceiling - saving;
                if saving as u32 != stamp || (best < u64::MAX && scaled_cost + left(rules.cell(state)) >= best) {
                    continue;
                }
                if is_goal(state) {
                    best = scaled_cost;
                    continue;
                }
                for Step { next, scaled_cost: step, cell } in steps(Here { state, saving, savings }) {
                    if saving - step > savings[next.index()] {
                        savings[next.index()] = saving - step;
                        // A rank too far ahead for the ring comes early, which costs only time.
                        let own = ((scaled_cost + step + left(cell)) >> band_bits).min(band + mask);
                        last_band = last_band.max(own);
                        ring[(own & mask) as usize].push((next, (saving - step) as u32));
                    }
                }
            }
            band += 1;
        }
        ring.iter_mut().for_each(Vec::clear);
        (best < u64::MAX).then(|| rules.cost_scale().cost(best))
    }
}
