//! Where each move of each piece leads. To a piece, the others are walls, and a box is something to push.

use std::ops::Range;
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
    /// The successors that have been made and not yet numbered, packed.
    made: Vec<u64>,
}

impl Scratch {
    pub fn new(positions: Positions, puzzle: &Puzzle) -> Self {
        let covering = vec![FREE; puzzle.size().cell_count() + 2];
        Self { positions, state: None, position: Vec::new(), covering, made: Vec::new() }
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

    /// Makes every move from `state`. Returns how many successors now wait to be numbered.
    pub fn make_all(&mut self, state: State) -> usize {
        self.set_up(state);
        let (Quick { cells, pieces }, mut first_move) = (&self.tables.quick, 0);
        for (slot, &(first, lines)) in pieces.iter().enumerate() {
            let needed = &cells[first + usize::from(self.scratch.position[slot]) * lines..][..lines];
            for (line, &cell) in needed.iter().enumerate() {
                // The boxes have the last slots, so this lets through a free cell and a box.
                if usize::from(self.scratch.covering[usize::from(cell)]) >= pieces.len() {
                    let _ = self.make(first_move + line);
                }
            }
            first_move += lines;
        }
        self.scratch.made.len() / self.scratch.positions.words_each()
    }

    /// Numbers the successors that have been made, and adds them to `found`.
    pub fn take_successors(&mut self, found: &mut Vec<State>) {
        let Scratch { positions, made, .. } = &mut *self.scratch;
        positions.number_all(made, found);
        made.clear();
    }

    /// Whether every goal holds a piece of its kind, and every target a box.
    pub fn is_solved(&self, state: State) -> bool {
        let (positions, goals) = (&self.scratch.positions, &self.tables.goals);
        let packed = positions.packed(state);
        let is_held = |(slots, goal): &(Range<usize>, Option<PlacementId>)| {
            slots.clone().any(|slot| Some(positions.read(packed, slot)) == *goal)
        };
        !goals.is_empty() && goals.iter().all(is_held)
    }

    /// Puts the pieces of `state` on the board.
    pub(super) fn set_up(&mut self, state: State) {
        let Scratch { positions, state: old, position, covering, .. } = &mut *self.scratch;
        if old.replace(state) == Some(state) {
            return;
        }
        position.clear();
        position.extend(positions.unpack(state));
        covering.fill(FREE);
        let always_covered = covering.len() - 2;
        covering[always_covered] = 0;
        for kind in &self.tables.kinds {
            for slot in kind.slots.clone() {
                kind.at(position[slot]).cells.iter().for_each(|&cell| covering[usize::from(cell)] = slot as u8);
            }
        }
    }

    /// Makes each successor of one move from the position that is set up, or says why there is none.
    pub(super) fn make(&mut self, move_index: usize) -> Result<(), Obstacle> {
        let (kind, slot, line) = self.tables.moves[move_index];
        let kind = &self.tables.kinds[kind];
        let first = kind.at(self.scratch.position[slot]).steps[line].as_ref().ok_or(Obstacle::Board)?;
        if let Some(other) = self.in_the_way(first, slot) {
            let pushed = self.push(kind, first, line, other)?;
            self.arrive([(kind, slot, first.to), pushed]);
            return Ok(());
        }
        let (mut here, repeat) = (first.to, kind.piece.moves[line].repeat);
        for steps in 1.. {
            let onward = if repeat == Repeat::Never { None } else { self.step_on(kind, slot, here, line) };
            if repeat != Repeat::Slide || onward.is_none() {
                self.arrive([(kind, slot, self.off_the_ice(kind, slot, here, line))]);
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

    /// Makes the position in which each of these slots has its new placement. Each kind's slots stay sorted.
    fn arrive<const N: usize>(&mut self, changes: [(&Kind, usize, PlacementId); N]) {
        let Scratch { positions, state, position, made, .. } = &mut *self.scratch;
        let first = made.len();
        positions.packed(state.expect("a position is set up")).iter().for_each(|&word| made.push(word));
        let packed = &mut made[first..];
        for (kind, mut slot, id) in changes {
            while slot > kind.slots.start && position[slot - 1] > id {
                positions.write(packed, slot, position[slot - 1]);
                slot -= 1;
            }
            while slot + 1 < kind.slots.end && position[slot + 1] < id {
                positions.write(packed, slot, position[slot + 1]);
                slot += 1;
            }
            positions.write(packed, slot, id);
        }
    }
}
