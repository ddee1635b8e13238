//! The commonest moves as bare sums, for the search's inner loop.
//!
//! They never test whether the piece fits where it lands: a state where it does not is no vacancy.
//! What they cannot express, such as taking a key, is left to the full rules.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Link, Space, State};
use crate::puzzle::{Keys, Offset, TileSet};
use crate::search::bits::Bits;
use crate::search::{Edge, Plane};

/// Each takes a bit a cell.
const MOST_MASKS: usize = 16;

/// One plane's move table, in order: sums, then forks, then perhaps a rest.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    /// What moves add to a state's number, in fours so that the loop is unrolled. A last four is
    /// filled up with moves that stay put.
    sums: Arc<[[i32; 4]]>,
    forks: Arc<[Fork]>,
    /// The first move that is left to the full rules.
    rest: Option<u16>,
}

/// A move that adds one of two numbers, by one bit of a mask over the terrain.
#[derive(Debug)]
struct Fork {
    mask: Arc<Bits>,
    from_anchor: isize,
    deltas: [i32; 2],
}

impl Space {
    /// Calls `visit` with where each move from `state` would put the piece, in table order. These are
    /// its [`successors`](Self::successors), mixed with itself and with numbers that are not among the
    /// [`vacancies`](Self::vacancies).
    #[inline(always)]
    pub fn each_neighbour(&self, state: State, mut visit: impl FnMut(State)) {
        let stance = self.stance(state);
        let mut by = |delta: i32| visit(State(state.0.wrapping_add_signed(delta)));
        stance.menu.sums.iter().for_each(|four| four.iter().copied().for_each(&mut by));
        for fork in stance.menu.forks.iter() {
            let cell = (state.0.wrapping_add_signed(stance.to_terrain) as usize).wrapping_add_signed(fork.from_anchor);
            by(fork.deltas[usize::from(fork.mask.contains(cell))]);
        }
        if let Some(rest) = stance.menu.rest {
            for link in &self.links[usize::from(stance.pose)][rest.into()..] {
                visit(self.follow(state, stance, link).unwrap_or(state));
            }
        }
    }

    /// Gives every plane its menu. Planes that differ only in how much of a budget is left share one.
    pub(super) fn find_shortcuts(&mut self) {
        let mut finder = Finder { space: self, masks: Vec::new() };
        let mut known: HashMap<(usize, bool, bool), Menu> = HashMap::new();
        let menu = |number: usize| {
            let Plane { pose, breaks, .. } = self.planes.get(number);
            let (can_break, can_special) = (breaks < self.puzzle.breaks, self.stances[number].can_special);
            known
                .entry((pose, can_break, can_special))
                .or_insert_with(|| finder.menu(pose, can_break, can_special))
                .clone()
        };
        let menus: Vec<Menu> = (0..self.stances.len()).map(menu).collect();
        self.stances.iter_mut().zip(menus).for_each(|(stance, menu)| stance.menu = menu);
    }
}

struct Finder<'a> {
    space: &'a Space,
    /// Each mask, and the cells around an anchor that must be clear for its bit to be set.
    masks: Vec<(&'a [Offset], Arc<Bits>)>,
}

impl<'a> Finder<'a> {
    fn menu(&mut self, pose: usize, can_break: bool, can_special: bool) -> Menu {
        let space = self.space;
        let table = space.edges[pose].iter().zip(&space.links[pose]);
        // Special moves come last, so leaving them out moves no other.
        let table: Vec<(&Edge, &Link)> = table.filter(|(_, link)| can_special || !link.special).collect();
        if space.planes.has_keys() {
            return Menu { rest: Some(0), ..Menu::default() };
        }
        let is_sum = |(edge, _): &&(&Edge, &Link)| edge.clear.is_empty() && space.puzzle.breaks == 0;
        let (sums, others) = table.split_at(table.iter().take_while(is_sum).count());
        let four = |moves: &[(&Edge, &Link)]| std::array::from_fn(|at| moves.get(at).map_or(0, |(_, link)| link.delta));
        let forks: Arc<[Fork]> = others.iter().map_while(|(edge, link)| self.fork(edge, link, can_break)).collect();
        let rest = (forks.len() < others.len()).then_some((sums.len() + forks.len()) as u16);
        Menu { sums: sums.chunks(4).map(four).collect(), forks, rest }
    }

    fn fork(&mut self, edge: &'a Edge, link: &Link, can_break: bool) -> Option<Fork> {
        if self.space.puzzle.breaks == 0 {
            let mask = self.mask(&edge.clear)?;
            return Some(Fork { mask, from_anchor: 0, deltas: [0, link.delta] });
        }
        let mask = self.mask(&[Offset::ZERO]).filter(|_| edge.clear.is_empty() && link.travels)?;
        let broken = if can_break { link.delta.wrapping_add_unsigned(self.space.break_stride) } else { 0 };
        Some(Fork { mask, from_anchor: link.landing, deltas: [broken, link.delta] })
    }

    fn mask(&mut self, shape: &'a [Offset]) -> Option<Arc<Bits>> {
        let index = self.masks.iter().position(|&(known, _)| known == shape).unwrap_or(self.masks.len());
        if index == self.masks.len() && index < MOST_MASKS {
            self.masks.push((shape, self.space.terrain.around(TileSet::open_to(Keys::NONE), shape).into()));
        }
        self.masks.get(index).map(|(_, mask)| Arc::clone(mask))
    }
}
