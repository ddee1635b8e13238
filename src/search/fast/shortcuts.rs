//! The commonest moves as bare sums, for the inner loop of the fast BFS.
//!
//! They never test whether the piece fits where it lands: a state where it does not is no vacancy.
//! What they cannot express, such as taking a key, is left to the rules.

use std::sync::Arc;

use fnv::FnvHashMap;

use crate::puzzle::{Keys, Offset, TileSet};
use crate::search::bits::Bits;
use crate::search::rules::CompiledMove;
use crate::search::{Edge, GridRules, Plane, State};

/// Each takes a bit a cell.
const MOST_MASKS: usize = 16;

/// One plane's move table, in order: sums, then masked sums, then perhaps a rest.
#[derive(Clone, Debug, Default)]
pub struct Shortcuts {
    /// What moves add to a state's number, in fours so that the loop is unrolled. A last four is
    /// filled up with moves that stay put.
    sums: Arc<[[i32; 4]]>,
    masked_sums: Arc<[MaskedSum]>,
    /// The first move that is left to the rules.
    rest: Option<u16>,
    to_terrain: i32,
}

/// A move that adds one of two numbers, by one bit of a mask over the terrain.
#[derive(Debug)]
struct MaskedSum {
    mask: Arc<Bits>,
    from_anchor: isize,
    deltas: [i32; 2],
}

impl Shortcuts {
    /// Planes that differ only in how much of a budget is left share their sums.
    pub fn by_plane(rules: &GridRules) -> Vec<Self> {
        let puzzle = rules.puzzle();
        let mut masks = Masks { rules, known: Vec::new() };
        let mut shared: FnvHashMap<(usize, bool, bool), Self> = FnvHashMap::default();
        let of_plane = |number: usize| {
            let plane = rules.planes().get(number);
            let likeness = (plane.pose, plane.breaks < puzzle.breaks, plane.specials < puzzle.special_budget());
            let sums = shared.entry(likeness).or_insert_with(|| masks.shortcuts(plane));
            Self { to_terrain: rules.plane_rules[number].to_terrain, ..sums.clone() }
        };
        (0..rules.planes().count()).map(of_plane).collect()
    }

    /// Calls `visit` with where each move from `state` would put the piece, in table order. These are
    /// its successors, mixed with itself and with numbers that are not among the [`vacancies`].
    #[inline(always)]
    pub fn each_neighbour(&self, rules: &GridRules, state: State, mut visit: impl FnMut(State)) {
        for four in self.sums.iter() {
            for &delta in four {
                visit(state.plus(delta));
            }
        }
        for sum in self.masked_sums.iter() {
            let cell = state.plus(self.to_terrain).index().wrapping_add_signed(sum.from_anchor);
            visit(state.plus(sum.deltas[usize::from(sum.mask.contains(cell))]));
        }
        if let Some(rest) = self.rest {
            for next in rules.plain_successors(state, rest.into()) {
                visit(next);
            }
        }
    }
}

/// The state numbers at which the piece fits, given every key on the board and any break.
pub fn vacancies(rules: &GridRules) -> Bits {
    let puzzle = rules.puzzle();
    let kinds = TileSet::open_to(puzzle.board.kinds().keys()).and_walls_if(puzzle.breaks > 0);
    let mut vacancies = Bits::new(rules.state_count());
    for (pose, shape) in puzzle.piece.poses.iter().enumerate() {
        let fits = rules.terrain.around(kinds, &shape.cells);
        for plane in (pose..rules.planes().count()).step_by(puzzle.piece.poses.len()) {
            let to_terrain = rules.plane_rules[plane].to_terrain as isize;
            let end = (plane + 1) * rules.area;
            for first in (plane * rules.area..end).step_by(64) {
                let in_plane = u64::MAX >> (first + 64).saturating_sub(end);
                vacancies.insert_word_at(first, fits.word_at(first.wrapping_add_signed(to_terrain)) & in_plane);
            }
        }
    }
    vacancies
}

struct Masks<'a> {
    rules: &'a GridRules,
    /// Each mask, and the cells around an anchor that must be clear for its bit to be set.
    known: Vec<(&'a [Offset], Arc<Bits>)>,
}

impl<'a> Masks<'a> {
    fn shortcuts(&mut self, plane: Plane) -> Shortcuts {
        let rules = self.rules;
        if rules.planes().has_keys() {
            return Shortcuts { rest: Some(0), ..Shortcuts::default() };
        }
        // Special moves come last, so leaving them out moves no other.
        let can_special = plane.specials < rules.puzzle().special_budget();
        let table = rules.edges[plane.pose].iter().zip(&rules.compiled[plane.pose]);
        let table: Vec<(&Edge, &CompiledMove)> = table.filter(|(_, step)| can_special || !step.special).collect();
        let plain = table.iter().take_while(|(edge, _)| edge.clear.is_empty() && rules.puzzle().breaks == 0).count();
        let sums = table[..plain]
            .chunks(4)
            .map(|four| std::array::from_fn(|at| four.get(at).map_or(0, |(_, step)| step.delta)));
        let masked_sums: Arc<[MaskedSum]> =
            table[plain..].iter().map_while(|(edge, step)| self.masked_sum(plane, edge, step)).collect();
        let covered = plain + masked_sums.len();
        Shortcuts {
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
        let mask = self.mask(&[Offset::ZERO]).filter(|_| edge.clear.is_empty() && step.travels)?;
        let broken = if plane.breaks < breaks { step.delta.wrapping_add(self.rules.break_stride) } else { 0 };
        Some(MaskedSum { mask, from_anchor: step.landing, deltas: [broken, step.delta] })
    }

    fn mask(&mut self, shape: &'a [Offset]) -> Option<Arc<Bits>> {
        let index = self.known.iter().position(|&(known, _)| known == shape).unwrap_or(self.known.len());
        if index == self.known.len() && index < MOST_MASKS {
            self.known.push((shape, self.rules.terrain.around(TileSet::open_to(Keys::NONE), shape).into()));
        }
        self.known.get(index).map(|(_, mask)| Arc::clone(mask))
    }
}
