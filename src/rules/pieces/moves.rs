//! Where each move of each piece leads. To a piece, the others are walls, and a box is something to push.

use std::sync::MutexGuard;

use super::kind::{Kind, PlacementId, Step};
use super::positions::Positions;
use super::states::Tables;
use crate::puzzle::{Offset, Puzzle, Repeat};
use crate::rules::State;

/// Stands for no slot, on a cell that nothing covers.
const FREE: u8 = u8::MAX;

/// What keeps a move from being made.
#[derive(Clone, Copy, Debug)]
pub enum Obstacle {
    /// The board itself stops the piece.
    Board,
    /// The piece or the box in this slot is in the way.
    Slot(usize),
    /// The box in this slot cannot go on along this line of its moves. The slot of what is behind it is given, if any.
    BehindBox { slot: usize, line: usize, behind: Option<usize> },
    /// From this placement, the box could never reach a target.
    DeadEnd(PlacementId),
}

/// The positions, and the one that is set up on the board.
#[derive(Debug)]
pub struct Scratch {
    pub positions: Positions,
    state: Option<State>,
    position: Vec<PlacementId>,
    /// For each cell, the slot of what covers it. Two more entries follow, for [`Quick`].
    covering: Vec<u8>,
    /// The successor that is being made, and the same packed.
    next: Vec<PlacementId>,
    packed: Vec<u64>,
}

impl Scratch {
    pub fn new(positions: Positions, puzzle: &Puzzle) -> Self {
        let (covering, packed) = (vec![FREE; puzzle.size().cell_count() + 2], vec![0; positions.words_each()]);
        Self { positions, state: None, position: Vec::new(), covering, next: Vec::new(), packed }
    }
}

/// A speed-up. On a crowded board nearly every move is blocked, and one look at one cell tells so.
#[derive(Debug)]
pub struct Quick {
    /// For each kind, placement and line: a cell that the step needs. A step that the board forbids has the entry
    /// after the last cell, which is always covered. A step that needs no cell has the next one, which never is.
    cells: Vec<u16>,
    /// For each piece: where its kind begins in `cells`, and how many lines it has.
    pieces: Vec<(usize, usize)>,
}

impl Quick {
    pub fn new(puzzle: &Puzzle, movers: &[Kind]) -> Self {
        let (mut quick, covered) = (Self { cells: Vec::new(), pieces: Vec::new() }, puzzle.size().cell_count() as u16);
        for kind in movers {
            quick.pieces.extend(kind.slots.clone().map(|_| (quick.cells.len(), kind.piece.moves.len())));
            quick.cells.extend(kind.placements.iter().flat_map(|info| &info.steps).map(|step| match step {
                Some(step) => step.needs.first().copied().unwrap_or(covered + 1),
                None => covered,
            }));
        }
        quick
    }
}

/// Makes the moves from one position after another.
pub struct Mover<'a> {
    pub(super) tables: &'a Tables,
    pub(super) scratch: MutexGuard<'a, Scratch>,
}

impl<'a> Mover<'a> {
    pub fn positions_found(&self) -> usize {
        self.scratch.positions.len()
    }

    /// Calls `found` with each successor of `state`, and its position. Returns how many moves it tried.
    pub fn each_successor(&mut self, state: State, mut found: impl FnMut(State, &[PlacementId])) -> usize {
        self.set_up(state);
        let (Quick { cells, pieces }, mut first_move) = (&self.tables.quick, 0);
        for (slot, &(first, lines)) in pieces.iter().enumerate() {
            let needed = &cells[first + usize::from(self.scratch.position[slot]) * lines..][..lines];
            for (line, &cell) in needed.iter().enumerate() {
                // The boxes have the last slots, so this lets through a free cell and a box.
                if usize::from(self.scratch.covering[usize::from(cell)]) >= pieces.len() {
                    let _ = self.make(first_move + line, &mut found);
                }
            }
            first_move += lines;
        }
        first_move
    }

    /// Puts the pieces of `state` on the board.
    pub(super) fn set_up(&mut self, state: State) {
        let Scratch { positions, state: old, position, covering, next, .. } = &mut *self.scratch;
        if old.replace(state) == Some(state) {
            return;
        }
        position.clear();
        position.extend(positions.unpack(state));
        next.clone_from(position);
        covering.fill(FREE);
        let always_covered = covering.len() - 2;
        covering[always_covered] = 0;
        for kind in &self.tables.kinds {
            for slot in kind.slots.clone() {
                kind.at(position[slot]).cells.iter().for_each(|&cell| covering[usize::from(cell)] = slot as u8);
            }
        }
    }

    /// Calls `found` with each successor of one move from the position that is set up, or says why there is none.
    pub(super) fn make(
        &mut self,
        move_index: usize,
        found: &mut impl FnMut(State, &[PlacementId]),
    ) -> Result<(), Obstacle> {
        let (kind, slot, line) = self.tables.moves[move_index];
        let kind = &self.tables.kinds[kind];
        let first = kind.at(self.scratch.position[slot]).steps[line].as_ref().ok_or(Obstacle::Board)?;
        if let Some(other) = self.in_the_way(first, slot) {
            let pushed = self.push(kind, first, line, other)?;
            self.arrive([(kind, slot, first.to), pushed], found);
            return Ok(());
        }
        let (mut here, repeat) = (first.to, kind.piece.moves[line].repeat);
        for steps in 1.. {
            let onward = if repeat == Repeat::Never { None } else { self.step_on(kind, slot, here, line) };
            if repeat != Repeat::Slide || onward.is_none() {
                self.arrive([(kind, slot, self.off_the_ice(kind, slot, here, line))], found);
            }
            match (onward, repeat) {
                (Some(_), Repeat::Ride(most)) if steps == most => break,
                (Some(next), _) => here = next,
                (None, _) => break,
            }
        }
        Ok(())
    }

    /// The slot of something that stops this step of the piece in `slot`.
    fn in_the_way(&self, step: &Step, slot: usize) -> Option<usize> {
        let mut covering = step.needs.iter().map(|&cell| self.scratch.covering[usize::from(cell)]);
        covering.find(|&other| other != FREE && usize::from(other) != slot).map(usize::from)
    }

    /// One more step of the same move, if nothing stops it.
    fn step_on(&self, kind: &Kind, slot: usize, from: PlacementId, line: usize) -> Option<PlacementId> {
        let step = kind.at(from).steps[line].as_ref()?;
        (kind.piece.moves[line].by != Offset::ZERO && self.in_the_way(step, slot).is_none()).then_some(step.to)
    }

    fn off_the_ice(&self, kind: &Kind, slot: usize, mut here: PlacementId, line: usize) -> PlacementId {
        while kind.at(here).is_on_ice
            && let Some(next) = self.step_on(kind, slot, here, line)
        {
            here = next;
        }
        here
    }

    /// Pushes what is in `slot` out of the way of `step`, if it is a box. Gives the boxes, the slot, and where it ends.
    fn push(
        &self,
        kind: &Kind,
        step: &Step,
        line: usize,
        slot: usize,
    ) -> Result<(&'a Kind, usize, PlacementId), Obstacle> {
        let boxes = &self.tables.kinds[self.tables.kinds.len() - 1];
        let is_entered = usize::from(self.scratch.covering[usize::from(kind.at(step.to).cells[0])]) == slot;
        if !boxes.slots.contains(&slot) || !is_entered {
            return Err(Obstacle::Slot(slot));
        } else if let Some(other) = self.in_the_way(step, slot) {
            return Err(Obstacle::Slot(other));
        }
        let line = boxes.line_for(kind.piece.moves[line].by).ok_or(Obstacle::Slot(slot))?;
        let onward = boxes.at(self.scratch.position[slot]).steps[line].as_ref();
        let end = match onward.map(|step| (step.to, self.in_the_way(step, slot))) {
            Some((to, None)) => self.off_the_ice(boxes, slot, to, line),
            blocked => return Err(Obstacle::BehindBox { slot, line, behind: blocked.and_then(|(_, behind)| behind) }),
        };
        self.tables.pushes_left[usize::from(end)].ok_or(Obstacle::DeadEnd(end))?;
        Ok((boxes, slot, end))
    }

    /// Numbers the position in which each of these slots has its new placement.
    fn arrive<const N: usize>(
        &mut self,
        changes: [(&Kind, usize, PlacementId); N],
        found: &mut impl FnMut(State, &[PlacementId]),
    ) {
        let Scratch { positions, state, position, next, packed, .. } = &mut *self.scratch;
        let old = positions.packed(state.expect("a position is set up"));
        packed.iter_mut().zip(old).for_each(|(word, &old)| *word = old);
        for (kind, slot, id) in changes {
            next[slot] = id;
            next[kind.slots.clone()].sort_unstable();
            kind.slots.clone().for_each(|slot| positions.write(packed, slot, next[slot]));
        }
        found(positions.number_packed(packed), next);
        for (kind, ..) in changes {
            kind.slots.clone().for_each(|slot| next[slot] = position[slot]);
        }
    }
}
