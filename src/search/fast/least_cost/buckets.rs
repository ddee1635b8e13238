//! A ring of buckets, which takes the place of a heap.

use crate::rules::State;
use crate::rules::grid::GridRules;

/// The cheapest move that is not free spans about this many bands.
const BANDS_PER_MOVE: u64 = 32;
/// With more buckets than this, most would be empty.
const MAX_BUCKETS: u64 = 2048;

/// What the loop knows of each state. All costs here are scaled.
pub trait CostTable {
    fn add_goal(&mut self, goal: State);

    fn add_start(&mut self, start: State, buckets: &mut Buckets);

    /// Expands the `states` of one bucket. Returns the least cost of a goal so far, which was `best` before.
    fn expand(&mut self, states: &[State], best: u64, buckets: &mut Buckets) -> u64;
}

pub struct Buckets {
    /// Its length is a power of two.
    ring: Vec<Vec<State>>,
    /// The width of a band is 2 to this power.
    band_bits: u32,
    /// The cheapest band that may hold a state, once there is a start.
    band: Option<u64>,
}

impl Buckets {
    /// With bands about `width` wide, unless that would take too many.
    pub fn new(rules: &GridRules, width: u64) -> Option<Self> {
        let band_bits = width.max(1).ilog2();
        // A move can raise the estimate by as much as it costs.
        let count =
            (2 * (rules.cost_scale().steps().max().unwrap_or(0) >> band_bits) + 3).checked_next_power_of_two()?;
        (count <= MAX_BUCKETS).then(|| Self { ring: vec![Vec::new(); count as usize], band_bits, band: None })
    }

    pub fn for_states(rules: &GridRules) -> Option<Self> {
        Self::new(rules, rules.cost_scale().steps().filter(|&cost| cost > 0).min().unwrap_or(1) / BANDS_PER_MOVE)
    }

    pub fn clear(&mut self) {
        self.ring.iter_mut().for_each(Vec::clear);
        self.band = None;
    }

    /// The starts must all have one `cost`.
    #[inline(always)]
    pub fn push(&mut self, state: State, cost: u64) {
        let last = self.ring.len() as u64 - 1;
        let cheapest = *self.band.get_or_insert(cost >> self.band_bits);
        // A state that is too far ahead for the ring comes out early. That costs only time.
        let band = (cost >> self.band_bits).min(cheapest + last);
        self.ring[(band & last) as usize].push(state);
    }

    /// Moves the cheapest bucket's states to `states`. Returns whether there are any.
    pub fn take_cheapest(&mut self, states: &mut Vec<State>) -> bool {
        let (first, count) = (self.band.unwrap_or(0), self.ring.len() as u64);
        let position = |band: u64| (band & (count - 1)) as usize;
        let Some(band) = (first..first + count).find(|&band| !self.ring[position(band)].is_empty()) else {
            return false;
        };
        self.band = Some(band);
        states.clear();
        std::mem::swap(states, &mut self.ring[position(band)]);
        true
    }

    /// The least cost of the band that was taken last.
    pub fn least_cost(&self) -> u64 {
        self.band.unwrap_or(0) << self.band_bits
    }
}
