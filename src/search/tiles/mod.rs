//! The same search for when only the answer is wanted: 64 states at a time, and no trace.
//!
//! A plane is cut into tiles of 8×8 cells, each one `u64`. A layer is a list of tiles with their
//! frontier bits, a move is a shift of those bits, and no distance is ever written down.
//!
//! Here a plane takes in every floor, so that a change of floor is one more shift, and small floors
//! do not each pay for a pass of their own.

mod inlet;
mod layout;
mod plan;
mod spread;

use self::inlet::{Inlet, Patch, Slot};
use self::layout::Layout;
use self::plan::{Hop, Plan};
use super::{Answer, Outcome, Plane};
use crate::puzzle::{Keys, Puzzle};

/// The tiles of one plane that the next layer touches.
#[derive(Clone, Debug, Default)]
struct Pending {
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
    /// The part of the frontier that has passed a gate.
    passed: Vec<Patch>,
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
        let (puzzle, layout, planes) = (plan.puzzle, plan.layout, plan.planes.per_floor());
        let mut slots = Vec::with_capacity(layout.length(planes));
        for plane in 0..planes {
            slots.resize(layout.tiles_of(plane).start, Slot::default());
            slots.extend(plan.states_of(plane).iter().map(|&free| Slot { free, next: 0 }));
        }
        slots.resize(layout.length(planes), Slot::default());
        let mut wave =
            Self { plan, slots, pending: vec![Pending::default(); planes], waking: Vec::new(), passed: Vec::new() };
        for &start in puzzle.starts.iter() {
            let under =
                || puzzle.footprint(start).fold(Keys::NONE, |keys, cell| keys.union(puzzle.board.tile(cell).key()));
            let keys = if plan.planes.has_keys() { under() } else { Keys::NONE };
            let plane = plan.planes.number(Plane { pose: start.pose(), keys, ..Plane::default() });
            let (tile, bit) = layout.locate(plane, start.cell());
            let pending = &mut wave.pending[plane];
            if wave.slots[tile].next == 0 {
                wave.waking.extend((pending.count == 0).then_some(plane));
                pending.tiles.push(tile as u32);
                pending.count += 1;
            }
            wave.slots[tile].next |= bit;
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
    #[inline(always)]
    fn make<'b>(&'b mut self, hop: &Hop, mut frontier: &'b [Patch]) {
        let (masks, layout) = (&self.plan.masks, &self.plan.layout);
        if let Some(gate) = hop.gate {
            let mask = masks[gate.mask].as_slice();
            self.passed.clear();
            self.passed.extend(frontier.iter().map(|&(tile, bits)| (tile, bits & mask[tile.wrapping_add(gate.shift)])));
            frontier = &self.passed;
        }
        let pending = &mut self.pending[hop.plane];
        let room = (pending.count + frontier.len() * hop.spread.width()).min(layout.area + 1);
        if pending.tiles.len() < room {
            pending.tiles.resize(room, 0);
        }
        let (slots, tiles, count) = (self.slots.as_mut_slice(), pending.tiles.as_mut_slice(), pending.count);
        let (shift, stride) = (hop.shift, layout.stride);
        pending.count = match hop.landing {
            None => hop.spread.run(frontier, Inlet { slots, tiles, count, shift, stride, landing: |_| u64::MAX }),
            Some(view) => {
                let mask = masks[view.mask].as_slice();
                let landing = move |tile: usize| mask[tile.wrapping_add(view.shift)];
                hop.spread.run(frontier, Inlet { slots, tiles, count, shift, stride, landing })
            }
        };
        if count == 0 && pending.count > 0 {
            self.waking.push(hop.plane);
        }
    }

    /// How many cells the piece never touched, walls aside.
    fn untouched(&self) -> usize {
        let (plan, layout) = (self.plan, self.plan.layout);
        let mut anchors = vec![layout.empty(); plan.puzzle.piece.poses.len()];
        for number in plan.planes.on_floor(0) {
            let plane = plan.planes.get(number);
            let reached = plan
                .states_of(number)
                .iter()
                .zip(&self.slots[layout.tiles_of(number)])
                .map(|(all, slot)| all & !slot.free);
            anchors[plane.pose][layout.tiles_of(0)].iter_mut().zip(reached).for_each(|(word, bits)| *word |= bits);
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
