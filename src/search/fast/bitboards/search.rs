//! The loop over layers of bitboards.

use super::next_layer::{BitSlot, Bitboard, NextLayer};
use super::packing::combined;
use super::plan::{BitPlan, MoveGroup};
use crate::progress;
use crate::puzzle::{Keys, Puzzle};
use crate::rules::grid::Plane;
use crate::search::{Answer, Outcome};

/// The bitboards of one plane that the next layer touches.
#[derive(Clone, Debug, Default)]
struct Touched {
    indices: Vec<u32>,
    count: usize,
}

/// A search in progress.
struct BitSearch<'a> {
    plan: &'a BitPlan<'a>,
    slots: Vec<BitSlot>,
    touched: Vec<Touched>,
    /// The planes that have states in the next layer.
    active: Vec<usize>,
    /// The states of the frontier from which the current moves have all the clear cells that they need.
    passed: Vec<Bitboard>,
}

/// Runs the search. Returns `None` if it would need more than `max_bytes`, which can happen with thin or tiny planes.
pub fn answer(puzzle: &Puzzle, max_bytes: usize) -> Option<Answer> {
    let plan = BitPlan::new(puzzle, max_bytes)?;
    let mut search = BitSearch::new(&plan);
    let mut frontier = Vec::new();
    let mut plane_ends = Vec::new();
    let mut layer = 0;
    while !search.active.is_empty() {
        if search.take_layer(&mut frontier, &mut plane_ends) {
            return Some(Answer::of(Outcome::Moves(layer)));
        }
        let mut begin = 0;
        for &(plane, end) in &plane_ends {
            for group in &plan.groups[plane] {
                search.make(group, &frontier[begin..end]);
            }
            begin = end;
        }
        progress::stop_if_cancelled();
        layer += 1;
    }
    Some(if puzzle.goals.is_empty() {
        Answer { untouched: search.untouched(), ..Answer::of(Outcome::Flooded(layer.saturating_sub(1))) }
    } else {
        Answer::of(Outcome::NoPath)
    })
}

impl<'a> BitSearch<'a> {
    fn new(plan: &'a BitPlan<'a>) -> Self {
        let BitPlan { puzzle, packing, .. } = plan;
        let planes = plan.planes.per_floor();
        let mut slots = Vec::with_capacity(packing.length(planes));
        for plane in 0..planes {
            slots.resize(packing.indices_of(plane).start, BitSlot::default());
            slots.extend(plan.states_of(plane).iter().map(|&free| BitSlot { free, next: 0 }));
        }
        slots.resize(packing.length(planes), BitSlot::default());
        let mut search =
            Self { plan, slots, touched: vec![Touched::default(); planes], active: Vec::new(), passed: Vec::new() };
        for &start in puzzle.starts.iter() {
            let under =
                || puzzle.footprint(start).fold(Keys::NONE, |keys, cell| keys.union(puzzle.board.tile(cell).key()));
            let keys = if plan.planes.has_keys() { under() } else { Keys::NONE };
            let plane = plan.planes.number(Plane { pose: start.pose(), keys, ..Plane::default() });
            let (index, bit) = packing.locate(plane, start.cell());
            let touched = &mut search.touched[plane];
            if search.slots[index].next == 0 {
                search.active.extend((touched.count == 0).then_some(plane));
                touched.indices.push(index as u32);
                touched.count += 1;
            }
            search.slots[index].next |= bit;
        }
        search
    }

    /// Makes the next layer the frontier, and returns whether it holds a goal. `plane_ends` gets each plane's number
    /// and the index in `frontier` where its bitboards end.
    fn take_layer(&mut self, frontier: &mut Vec<(usize, u64)>, plane_ends: &mut Vec<(usize, usize)>) -> bool {
        frontier.clear();
        plane_ends.clear();
        let slots = self.slots.as_mut_slice();
        let mut arrived = 0;
        for plane in self.active.drain(..) {
            let touched = &mut self.touched[plane];
            let plane_masks = &self.plan.plane_masks[plane];
            let begin = frontier.len();
            frontier.extend(touched.indices[..std::mem::take(&mut touched.count)].iter().map(|&index| {
                let slot = &mut slots[index as usize];
                let bits = std::mem::take(&mut slot.next);
                slot.free &= !bits;
                (index as usize, bits)
            }));
            if let Some(goals) = plane_masks.goals {
                let mask = &self.plan.masks[goals.mask];
                arrived = frontier[begin..]
                    .iter()
                    .fold(arrived, |arrived, &(index, bits)| arrived | (bits & mask[index.wrapping_add(goals.shift)]));
            }
            // Reaching the same cell later, with more of the budget used, cannot give a shorter path.
            let with_costlier = if plane_masks.costlier > 0 { &frontier[begin..] } else { &[] };
            for &(index, bits) in with_costlier {
                for slot in
                    slots[index..].iter_mut().step_by(self.plan.budget_stride).skip(1).take(plane_masks.costlier)
                {
                    if slot.free & bits == 0 {
                        break;
                    }
                    slot.free &= !bits;
                }
            }
            plane_ends.push((plane, frontier.len()));
        }
        arrived != 0
    }

    /// Makes one group of moves from every state of `frontier`.
    #[inline(always)]
    fn make<'b>(&'b mut self, group: &MoveGroup, mut frontier: &'b [Bitboard]) {
        let BitPlan { masks, packing, .. } = self.plan;
        if let Some(clearance) = group.clearance {
            let mask = masks[clearance.mask].as_slice();
            self.passed.clear();
            self.passed.extend(
                frontier.iter().map(|&(index, bits)| (index, bits & mask[index.wrapping_add(clearance.shift)])),
            );
            frontier = &self.passed;
        }
        let touched = &mut self.touched[group.plane];
        let room = (touched.count + frontier.len() * group.spread.width()).min(packing.area + 1);
        if touched.indices.len() < room {
            touched.indices.resize(room, 0);
        }
        let &MoveGroup { shift, .. } = group;
        let stride = packing.stride;
        let slots = self.slots.as_mut_slice();
        let indices = touched.indices.as_mut_slice();
        let count = touched.count;
        touched.count = match group.target {
            None => {
                group.spread.run(frontier, NextLayer { slots, indices, count, shift, stride, target: |_| u64::MAX })
            }
            Some(shifted) => {
                let mask = masks[shifted.mask].as_slice();
                let target = move |index: usize| mask[index.wrapping_add(shifted.shift)];
                group.spread.run(frontier, NextLayer { slots, indices, count, shift, stride, target })
            }
        };
        if count == 0 && touched.count > 0 {
            self.active.push(group.plane);
        }
    }

    /// The number of cells that are not walls and that the piece never touched.
    fn untouched(&self) -> usize {
        let plan @ BitPlan { packing, .. } = self.plan;
        let mut anchors = vec![packing.empty(); plan.puzzle.piece.poses.len()];
        for number in plan.planes.on_floor(0) {
            let plane = plan.planes.get(number);
            let slots = &self.slots[packing.indices_of(number)];
            let reached = plan.states_of(number).iter().zip(slots).map(|(all, slot)| all & !slot.free);
            for (word, bits) in anchors[plane.pose][packing.indices_of(0)].iter_mut().zip(reached) {
                *word |= bits;
            }
        }
        let mut missed = plan.all_but_walls();
        for (pose, anchors) in plan.puzzle.piece.poses.iter().zip(&anchors) {
            for &cell in &pose.cells {
                missed = combined(missed, &packing.moved(anchors, cell), |missed, touched| missed & !touched);
            }
        }
        missed.iter().map(|word| word.count_ones() as usize).sum()
    }
}
