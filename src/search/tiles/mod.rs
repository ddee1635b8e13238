//! The same search for when only the answer is wanted: 64 states at a time, and no trace.
//!
//! A plane is cut into tiles of 8×8 cells, each one `u64`. A layer is a list of tiles with their
//! frontier bits, a move is a shift of those bits, and no distance is ever written down.

mod layout;
mod plan;
mod spread;

use self::layout::Layout;
use self::plan::{Hop, Plan};
use super::{Answer, Outcome, Plane};
use crate::puzzle::{Keys, Puzzle};

/// One tile of one plane.
#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    /// States that exist and have not been reached.
    free: u64,
    /// Those of them that the next layer holds.
    next: u64,
}

/// The tiles of one plane that the next layer touches.
#[derive(Clone, Debug, Default)]
struct Pending {
    /// Longer than `count`, so that a tile can be written down before it is known to count.
    tiles: Vec<u32>,
    count: usize,
}

/// A search in progress.
struct Wave<'a> {
    plan: &'a Plan<'a>,
    slots: Vec<Slot>,
    pending: Vec<Pending>,
    /// The planes that have pending tiles.
    waking: Vec<usize>,
}

/// The answer, unless the tiles would take more than `most_bytes`, as they do for thin or tiny planes.
pub fn answer(puzzle: &Puzzle, most_bytes: usize) -> Option<Answer> {
    let plan = Plan::new(puzzle, most_bytes)?;
    let mut wave = Wave::new(&plan);
    let (mut frontier, mut stretches) = (Vec::new(), Vec::new());
    let mut layer = 0;
    while !wave.waking.is_empty() {
        if wave.take_layer(&mut frontier, &mut stretches) {
            return Some(Answer { outcome: Outcome::Moves(layer), untouched: 0 });
        }
        let mut begin = 0;
        for &(plane, end) in &stretches {
            plan.hops[plane].iter().for_each(|hop| wave.make(hop, &frontier[begin..end]));
            begin = end;
        }
        layer += 1;
    }
    Some(match puzzle.goals.is_empty() {
        true => Answer { outcome: Outcome::Flooded(layer.saturating_sub(1)), untouched: wave.untouched() },
        false => Answer { outcome: Outcome::NoPath, untouched: 0 },
    })
}

impl<'a> Wave<'a> {
    fn new(plan: &'a Plan<'a>) -> Self {
        let (puzzle, layout, planes) = (plan.puzzle, plan.layout, plan.planes.count());
        let mut slots = Vec::with_capacity(layout.length(planes));
        for plane in 0..planes {
            slots.resize(layout.tiles_of(plane).start, Slot::default());
            slots.extend(plan.states_of(plane).iter().map(|&free| Slot { free, next: 0 }));
        }
        slots.resize(layout.length(planes), Slot::default());
        let mut wave = Self { plan, slots, pending: vec![Pending::default(); planes], waking: Vec::new() };
        for &start in puzzle.starts.iter() {
            let under =
                || puzzle.footprint(start).fold(Keys::NONE, |keys, cell| keys.union(puzzle.board.tile(cell).key()));
            let keys = if plan.planes.has_keys() { under() } else { Keys::NONE };
            let plane =
                plan.planes.number(Plane { floor: start.cell().floor, pose: start.pose(), keys, ..Plane::default() });
            let (tile, bit) = layout.locate(plane, start.cell());
            wave.deliver(plane, 1, |inlet| inlet.pour(tile, bit));
        }
        wave
    }

    /// Makes the next layer the frontier, as a stretch of tiles for each plane, and says whether it holds a goal.
    fn take_layer(&mut self, frontier: &mut Vec<(usize, u64)>, stretches: &mut Vec<(usize, usize)>) -> bool {
        frontier.clear();
        stretches.clear();
        let (slots, mut arrived) = (self.slots.as_mut_slice(), 0);
        for plane in self.waking.drain(..) {
            let (pending, facts, begin) = (&mut self.pending[plane], &self.plan.facts[plane], frontier.len());
            frontier.extend(pending.tiles[..std::mem::take(&mut pending.count)].iter().map(|&tile| {
                let slot = &mut slots[tile as usize];
                let bits = std::mem::take(&mut slot.next);
                slot.free &= !bits;
                (tile as usize, bits)
            }));
            if let Some(goals) = facts.goals {
                let mask = &self.plan.masks[goals.mask];
                arrived = frontier[begin..]
                    .iter()
                    .fold(arrived, |arrived, &(tile, bits)| arrived | (bits & mask[tile.wrapping_add(goals.shift)]));
            }
            // Coming to the same place later with more of the budget gone cannot lead to a nearer goal.
            for &(tile, bits) in frontier[begin..].iter().filter(|_| facts.costlier > 0) {
                for slot in slots[tile..].iter_mut().step_by(self.plan.budget_stride).skip(1).take(facts.costlier) {
                    if slot.free & bits == 0 {
                        break;
                    }
                    slot.free &= !bits;
                }
            }
            stretches.push((plane, frontier.len()));
        }
        arrived != 0
    }

    /// Makes one hop from every state of `frontier`.
    fn make(&mut self, hop: &Hop, frontier: &[(usize, u64)]) {
        let masks = &self.plan.masks;
        let stride = self.plan.layout.stride;
        let gate = hop.gate.map(|gate| (masks[gate.mask].as_slice(), gate.shift));
        let sources = frontier.iter().map(|&(tile, bits)| {
            (tile.wrapping_add(hop.shift), gate.map_or(bits, |(mask, shift)| bits & mask[tile.wrapping_add(shift)]))
        });
        self.deliver(hop.plane, frontier.len() * hop.spread.width(), |inlet| match hop.landing {
            None => hop.spread.run(sources, stride, |tile, bits| inlet.pour(tile, bits)),
            Some(landing) => {
                let mask = masks[landing.mask].as_slice();
                hop.spread
                    .run(sources, stride, |tile, bits| inlet.pour(tile, bits & mask[tile.wrapping_add(landing.shift)]));
            }
        });
    }

    /// Lets `fill` pour into up to `most` tiles of `plane`.
    #[inline(always)]
    fn deliver(&mut self, plane: usize, most: usize, fill: impl FnOnce(&mut Inlet<'_>)) {
        let pending = &mut self.pending[plane];
        let room = (pending.count + most).min(self.plan.layout.area + 1);
        if pending.tiles.len() < room {
            pending.tiles.resize(room, 0);
        }
        let mut inlet = Inlet { slots: &mut self.slots, tiles: &mut pending.tiles, count: pending.count };
        fill(&mut inlet);
        if pending.count == 0 && inlet.count > 0 {
            self.waking.push(plane);
        }
        pending.count = inlet.count;
    }

    /// How many cells the piece never touched, walls aside.
    fn untouched(&self) -> usize {
        let (plan, layout) = (self.plan, self.plan.layout);
        let mut anchors = vec![layout.empty(); plan.puzzle.piece.poses.len()];
        for number in 0..plan.planes.count() {
            let plane = plan.planes.get(number);
            let reached = plan
                .states_of(number)
                .iter()
                .zip(&self.slots[layout.tiles_of(number)])
                .map(|(all, slot)| all & !slot.free);
            anchors[plane.pose][layout.tiles_of(plane.floor)]
                .iter_mut()
                .zip(reached)
                .for_each(|(word, bits)| *word |= bits);
        }
        let mut missed = plan.all_but_walls();
        for (pose, anchors) in plan.puzzle.piece.poses.iter().zip(&anchors) {
            for &cell in &pose.cells {
                missed.iter_mut().zip(layout.moved(anchors, cell)).for_each(|(word, touched)| *word &= !touched);
            }
        }
        missed.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// The way into one plane's next layer.
struct Inlet<'a> {
    slots: &'a mut [Slot],
    tiles: &'a mut [u32],
    count: usize,
}

impl Inlet<'_> {
    /// Adds the free states among `bits`. It has no branch, since none here could be predicted.
    #[inline(always)]
    fn pour(&mut self, tile: usize, bits: u64) {
        let slot = &mut self.slots[tile];
        let (old, new) = (slot.next, bits & slot.free);
        slot.next = old | new;
        self.tiles[self.count] = tile as u32;
        self.count += usize::from((old == 0) & (new != 0));
    }
}
