//! The commonest moves as bare sums, for the search's inner loop.
//!
//! They never test whether the piece fits where it lands: a state where it does not is no vacancy.
//! What they cannot express, such as taking a key, is left to the full rules.

use std::collections::HashMap;
use std::ops::Range;

use super::{Link, Space, State};
use crate::puzzle::{Keys, Offset, Tiles};
use crate::search::bits::Bits;
use crate::search::{Edge, Plane};

/// Each takes a bit a cell.
const MOST_MASKS: usize = 16;

#[derive(Debug, Default)]
pub struct Shortcuts {
    /// What moves add to a state's number, in fours so that the loop is unrolled. A last four is
    /// filled up with moves that stay put.
    sums: Vec<[i32; 4]>,
    forks: Vec<Fork>,
    masks: Vec<Bits>,
}

/// A move that adds one of two numbers, by one bit of a mask over the terrain.
#[derive(Debug)]
struct Fork {
    mask: usize,
    from_anchor: isize,
    deltas: [i32; 2],
}

/// One plane's move table, in order: sums, then forks, then perhaps a rest that begins at this move.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    sums: Range<u32>,
    forks: Range<u32>,
    rest: Option<u16>,
}

impl Space {
    /// Calls `visit` with where each move from `state` would put the piece, in table order. These are
    /// its [`successors`](Self::successors), mixed with itself and with numbers that are not among the
    /// [`vacancies`](Self::vacancies).
    #[inline(always)]
    pub fn each_neighbour(&self, state: State, mut visit: impl FnMut(State)) {
        let (stance, Shortcuts { sums, forks, masks }) = (self.stance(state), &self.shortcuts);
        let span = |range: &Range<u32>| range.start as usize..range.end as usize;
        let mut by = |delta: i32| visit(State(state.0.wrapping_add_signed(delta)));
        sums[span(&stance.menu.sums)].iter().for_each(|four| four.iter().copied().for_each(&mut by));
        if !stance.menu.forks.is_empty() {
            let anchor = state.0.wrapping_add_signed(stance.to_terrain) as usize;
            for fork in &forks[span(&stance.menu.forks)] {
                by(fork.deltas[usize::from(masks[fork.mask].contains(anchor.wrapping_add_signed(fork.from_anchor)))]);
            }
        }
        if let Some(rest) = stance.menu.rest {
            for link in &self.links[usize::from(stance.pose)][rest.into()..] {
                visit(self.follow(state, stance, link).unwrap_or(state));
            }
        }
    }

    /// Gives every plane its menu. Planes that differ only in how much of a budget is left share one.
    pub(super) fn find_shortcuts(&mut self) {
        let mut finder = Finder { space: self, found: Shortcuts::default(), shapes: Vec::new() };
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
        self.shortcuts = finder.found;
        self.stances.iter_mut().zip(menus).for_each(|(stance, menu)| stance.menu = menu);
    }
}

struct Finder<'a> {
    space: &'a Space,
    found: Shortcuts,
    /// For each mask, the cells around an anchor that must be clear for its bit to be set.
    shapes: Vec<&'a [Offset]>,
}

impl<'a> Finder<'a> {
    fn menu(&mut self, pose: usize, can_break: bool, can_special: bool) -> Menu {
        let (space, sums, forks) = (self.space, self.found.sums.len() as u32, self.found.forks.len() as u32);
        let table = space.edges[pose].iter().zip(&space.links[pose]);
        // Special moves come last, so leaving them out moves no other.
        let table: Vec<(&Edge, &Link)> = table.filter(|(_, link)| can_special || !link.special).collect();
        if space.planes.has_keys() {
            return Menu { rest: Some(0), ..Menu::default() };
        }
        let is_sum = |(edge, _): &&(&Edge, &Link)| edge.clear.is_empty() && space.puzzle.breaks == 0;
        let mut done = table.iter().take_while(is_sum).count();
        let four = |moves: &[(&Edge, &Link)]| std::array::from_fn(|at| moves.get(at).map_or(0, |(_, link)| link.delta));
        self.found.sums.extend(table[..done].chunks(4).map(four));
        while let Some(fork) = table.get(done).and_then(|(edge, link)| self.fork(edge, link, can_break)) {
            self.found.forks.push(fork);
            done += 1;
        }
        let rest = (done < table.len()).then_some(done as u16);
        Menu { sums: sums..self.found.sums.len() as u32, forks: forks..self.found.forks.len() as u32, rest }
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

    fn mask(&mut self, shape: &'a [Offset]) -> Option<usize> {
        let index = self.shapes.iter().position(|&known| known == shape).unwrap_or(self.shapes.len());
        if index == self.shapes.len() && index < MOST_MASKS {
            self.shapes.push(shape);
            self.found.masks.push(self.space.terrain.around(Tiles::open_to(Keys::NONE), shape));
        }
        (index < MOST_MASKS).then_some(index)
    }
}
