//! Single steps as bare additions.
//!
//! Walls, and all that lies beyond the edge, count as visited from the start. So the one question "is it unvisited?"
//! also asks "is it on the board?" and "does the piece fit there?". A move that is more than an addition, such as one that
//! takes a key, is left to the rules.

use std::sync::Arc;

use fnv::FnvHashMap;

use super::successors::Unvisited;
use crate::bits::Bits;
use crate::puzzle::{Keys, Offset, TileSet};
use crate::rules::grid::{CompiledMove, Edge, GridRules, Plane, moves};
use crate::rules::{Rules, State};

/// Each mask takes a bit for each cell.
const MAX_MASKS: usize = 16;

#[derive(Debug)]
pub struct Sums {
    /// At one bit a state, this stays in the processor's cache when the trace cannot.
    unvisited: Bits,
    by_plane: Vec<PlaneSums>,
}

/// One plane's moves, in order: first plain sums, then masked sums, and then any that are left to the rules.
#[derive(Clone, Debug, Default)]
struct PlaneSums {
    /// What the moves add to a state's number, in fours so that the loop is unrolled. The last four is filled up with 0.
    sums: Arc<[[i32; 4]]>,
    masked_sums: Arc<[MaskedSum]>,
    /// The index of the first move that is left to the rules.
    rest: Option<u16>,
    to_terrain: i32,
}

/// A move that adds one of two numbers. A mask has a bit for each cell of the terrain, which says which.
#[derive(Debug)]
struct MaskedSum {
    mask: Arc<Bits>,
    from_anchor: isize,
    deltas: [i32; 2],
}

impl Sums {
    pub fn new(rules: &GridRules) -> Self {
        let mut unvisited = where_piece_fits(rules);
        for start in rules.starts() {
            unvisited.remove(start.index());
        }
        // Planes that differ only in how much of a budget is left share their sums.
        let puzzle = rules.puzzle();
        let mut masks = Masks { rules, known: Vec::new() };
        let mut shared: FnvHashMap<(usize, bool, bool), PlaneSums> = FnvHashMap::default();
        let of_plane = |number: usize| {
            let plane = rules.planes().get(number);
            let key = (plane.pose, plane.breaks < puzzle.breaks, plane.specials < puzzle.special_budget());
            let sums = shared.entry(key).or_insert_with(|| masks.plane_sums(plane));
            PlaneSums { to_terrain: rules.by_plane[number].to_terrain, ..sums.clone() }
        };
        Self { unvisited, by_plane: (0..rules.planes().count()).map(of_plane).collect() }
    }
    /// Marks `state` as visited. Returns whether it was unvisited.
    #[inline]
    pub fn visit(&mut self, state: State) -> bool {
        let is_new = self.unvisited.contains(state.index());
        self.unvisited.remove(state.index());
        is_new
    }
}

impl Unvisited for Sums {
    const KNOWS_FIRE: bool = false;

    #[inline(always)]
    fn visit_successors(&mut self, rules: &GridRules, state: State, mut found: impl FnMut(State)) {
        let own = &self.by_plane[rules.plane_number(state)];
        let mut visit = |next: State| {
            if self.unvisited.contains(next.index()) {
                self.unvisited.remove(next.index());
                found(next);
            }
        };
        for four in own.sums.iter() {
            for &delta in four {
                visit(state.plus(delta));
            }
        }
        for sum in own.masked_sums.iter() {
            let cell = state.plus(own.to_terrain).index().wrapping_add_signed(sum.from_anchor);
            visit(state.plus(sum.deltas[usize::from(sum.mask.contains(cell))]));
        }
        if let Some(rest) = own.rest {
            let plane = rules.plane_rules(state);
            for step in &rules.compiled[usize::from(plane.pose)][rest.into()..] {
                if let Some((next, _)) = moves::single_step(rules, state, plane, step) {
                    visit(next);
                }
            }
        }
    }
}

/// The state numbers at which the piece fits, given every key on the board and any break.
pub fn where_piece_fits(rules: &GridRules) -> Bits {
    let puzzle = rules.puzzle();
    let kinds = TileSet::open_to(puzzle.board.kinds().keys()).and_walls_if(puzzle.breaks > 0);
    let mut fitting = Bits::new(rules.state_count());
    for (pose, shape) in puzzle.piece.poses.iter().enumerate() {
        let fits = rules.terrain.where_all_are(kinds, &shape.cells);
        for plane in (pose..rules.planes().count()).step_by(puzzle.piece.poses.len()) {
            let to_terrain = rules.by_plane[plane].to_terrain as isize;
            let end = (plane + 1) * rules.area;
            for first in (plane * rules.area..end).step_by(64) {
                let in_plane = u64::MAX >> (first + 64).saturating_sub(end);
                fitting.insert_word_at(first, fits.word_at(first.wrapping_add_signed(to_terrain)) & in_plane);
            }
        }
    }
    fitting
}

struct Masks<'a> {
    rules: &'a GridRules,
    /// Each mask, and the cells around an anchor that must be clear for its bit to be set.
    known: Vec<(&'a [Offset], Arc<Bits>)>,
}

impl<'a> Masks<'a> {
    fn plane_sums(&mut self, plane: Plane) -> PlaneSums {
        let rules = self.rules;
        if rules.planes().has_keys() {
            return PlaneSums { rest: Some(0), ..PlaneSums::default() };
        }
        // Special moves come last, so leaving them out changes no other move's index.
        let can_special = plane.specials < rules.puzzle().special_budget();
        let table = rules.edges[plane.pose].iter().zip(&rules.compiled[plane.pose]);
        let table: Vec<(&Edge, &CompiledMove)> = table.filter(|(_, step)| can_special || !step.is_special).collect();
        let plain = table.iter().take_while(|(edge, _)| edge.clear.is_empty() && rules.puzzle().breaks == 0).count();
        let sums = table[..plain]
            .chunks(4)
            .map(|four| std::array::from_fn(|at| four.get(at).map_or(0, |(_, step)| step.delta)));
        let masked_sums: Arc<[MaskedSum]> =
            table[plain..].iter().map_while(|(edge, step)| self.masked_sum(plane, edge, step)).collect();
        let covered = plain + masked_sums.len();
        PlaneSums {
            sums: sums.collect(),
            masked_sums,
            rest: (covered < table.len()).then_some(covered as u16),
            to_terrain: 0,
        }
    }

    fn masked_sum(&mut self, plane: Plane, edge: &'a Edge, step: &CompiledMove) -> Option<MaskedSum> {
        let breaks = self.rules.puzzle().breaks;
        if breaks == 0 {
            return Some(MaskedSum { mask: self.mask(&edge.clear)?, from_anchor: 0, deltas: [0, step.delta] });
        }
        if !edge.clear.is_empty() || !step.changes_cell {
            return None;
        }
        let mask = self.mask(&[Offset::ZERO])?;
        let broken = if plane.breaks < breaks { step.delta.wrapping_add(self.rules.break_stride) } else { 0 };
        Some(MaskedSum { mask, from_anchor: step.target, deltas: [broken, step.delta] })
    }

    fn mask(&mut self, shape: &'a [Offset]) -> Option<Arc<Bits>> {
        let index = self.known.iter().position(|&(known, _)| known == shape).unwrap_or(self.known.len());
        if index == self.known.len() && index < MAX_MASKS {
            self.known.push((shape, self.rules.terrain.where_all_are(TileSet::open_to(Keys::NONE), shape).into()));
        }
        self.known.get(index).map(|(_, mask)| Arc::clone(mask))
    }
}
