//! Where each move of each piece leads. To a piece, the others are walls, and a box is something to push.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::kind::{Kind, Spot, Step};
use super::positions::Positions;
use crate::puzzle::{Offset, Piece, PlacedPiece, Placement, Puzzle, Repeat, leaps, limits};
use crate::rules::State;

/// Stands for no slot, on a cell that nothing covers.
const FREE: u8 = u8::MAX;

#[derive(Debug)]
pub struct PiecesRules {
    puzzle: Puzzle,
    /// The boxes are the last kind, even if there are none.
    pub(super) kinds: Vec<Kind>,
    /// For each move of a position: the kind that makes it, the piece's slot, and the line of its move table.
    pub(super) moves: Vec<(usize, usize, usize)>,
    /// For each spot of a box, the fewest pushes that could bring it to a target.
    pub(super) pushes_left: Vec<Option<u32>>,
    /// For each goal of a piece: its kind, and the fewest moves to it from each spot.
    pub(super) moves_left: Vec<(usize, Vec<Option<u32>>)>,
    pub(super) start: State,
    max_positions: usize,
    positions: Mutex<Positions>,
}

/// Makes the moves from one position after another. No one else can number a position while it lives.
pub struct Expander<'a> {
    rules: &'a PiecesRules,
    positions: MutexGuard<'a, Positions>,
    position: Vec<Spot>,
    /// For each cell, the slot of what covers it.
    covering: Vec<u8>,
    next: Vec<Spot>,
}

impl PiecesRules {
    /// The puzzle must be valid, and have a start.
    pub fn new(puzzle: &Puzzle) -> Self {
        let pieces = puzzle.placed_pieces();
        let (mut kinds, mut start) = (Vec::new(), Vec::new());
        let mut add_kind = |title: &str, piece: &Arc<Piece>, mut starts: Vec<Placement>, goals: Vec<Placement>| {
            starts.sort_unstable();
            let kind = Kind::new(puzzle, title, piece, [&starts, &goals], start.len());
            start.extend(starts.into_iter().filter_map(|placement| kind.spot_of(placement)));
            kinds.push(kind);
        };
        for (index, first) in pieces.iter().enumerate() {
            if !pieces[..index].iter().any(|earlier| earlier.is_like(first)) {
                let alike = || pieces.iter().filter(|other| other.is_like(first));
                let starts = alike().map(|placed: &PlacedPiece| placed.start).collect();
                add_kind(first.title(), &first.piece, starts, alike().filter_map(|placed| placed.goal).collect());
            }
        }
        // A box can be pushed to any cell that it touches.
        let pushes = Arc::new(Piece::jumping([leaps(0, 1), leaps(1, 1)].concat()));
        let [boxes, targets] = [puzzle.boxes(), puzzle.targets()]
            .map(|cells| cells.into_iter().map(|cell| Placement::new(cell, 0)).collect());
        add_kind("box", &pushes, boxes, targets);

        let movers = &kinds[..kinds.len() - 1];
        let (mut moves, mut moves_left) = (Vec::new(), Vec::new());
        for (number, kind) in movers.iter().enumerate() {
            moves.extend(
                kind.slots.clone().flat_map(|slot| (0..kind.piece.moves.len()).map(move |line| (number, slot, line))),
            );
            moves_left
                .extend(kind.goals.iter().flatten().map(|&goal| (number, kind.distances_to(vec![goal], |_, _| true))));
        }
        let mut positions = Positions::new(&kinds);
        // A position of many pieces takes many words, and then fewer fit in the memory.
        let max_positions = limits::POSITIONS.min((1 << 26) / positions.words_each());
        Self {
            puzzle: puzzle.clone(),
            pushes_left: pushes_left(puzzle, movers, &kinds[movers.len()]),
            start: positions.number(&start),
            positions: Mutex::new(positions),
            kinds,
            moves,
            moves_left,
            max_positions,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How many positions a BFS visits before it gives up.
    pub fn max_positions(&self) -> usize {
        self.max_positions
    }

    pub fn expander(&self) -> Expander<'_> {
        let covering = vec![FREE; self.puzzle.size().cell_count()];
        Expander { rules: self, positions: self.positions(), position: Vec::new(), covering, next: Vec::new() }
    }

    pub(super) fn position(&self, state: State) -> Vec<Spot> {
        self.positions().unpack(state).collect()
    }

    pub(super) fn boxes(&self) -> &Kind {
        &self.kinds[self.kinds.len() - 1]
    }

    /// Whether every goal holds a piece of its kind, and every target a box.
    #[inline]
    pub(super) fn is_solved(&self, position: &[Spot]) -> bool {
        let is_done = |kind: &Kind| {
            kind.goals.iter().all(|goal| goal.is_some_and(|goal| position[kind.slots.clone()].contains(&goal)))
        };
        self.kinds.iter().rev().all(is_done) && self.kinds.iter().any(|kind| !kind.goals.is_empty())
    }

    fn positions(&self) -> MutexGuard<'_, Positions> {
        self.positions.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A push needs a piece that can step into the box's cell in that direction.
fn pushes_left(puzzle: &Puzzle, movers: &[Kind], boxes: &Kind) -> Vec<Option<u32>> {
    let can_push = |spot: Spot, line: usize| {
        let by = boxes.piece.moves[line].by;
        let Some(behind) = puzzle.size().step(boxes.at(spot).placement.cell(), -by) else { return false };
        movers.iter().any(|kind| {
            let spots = (0..kind.piece.poses.len()).filter_map(|pose| kind.spot_of(Placement::new(behind, pose)));
            let mut steps = spots.flat_map(|from| kind.at(from).steps.iter().zip(&kind.piece.moves));
            steps.any(|(step, own)| step.is_some() && own.by == by)
        })
    };
    boxes.distances_to(boxes.goals.iter().flatten().copied().collect(), can_push)
}

impl Expander<'_> {
    /// Calls `found` with each successor of `state`, and whether it is a goal. Returns how many moves it tried.
    pub fn each_successor(&mut self, state: State, mut found: impl FnMut(State, bool)) -> usize {
        self.set_up(state);
        for move_index in 0..self.rules.moves.len() {
            self.make(move_index, &mut found);
        }
        self.rules.moves.len()
    }

    /// Puts the pieces of `state` on the board.
    pub(super) fn set_up(&mut self, state: State) {
        self.position.clear();
        self.position.extend(self.positions.unpack(state));
        self.covering.fill(FREE);
        for kind in &self.rules.kinds {
            for slot in kind.slots.clone() {
                for &cell in &kind.at(self.position[slot]).cells {
                    self.covering[usize::from(cell)] = slot as u8;
                }
            }
        }
    }

    /// Calls `found` with each successor of one move from the position that is set up.
    #[inline(always)]
    pub(super) fn make(&mut self, move_index: usize, found: &mut impl FnMut(State, bool)) {
        let rules = self.rules;
        let (kind, slot, line) = rules.moves[move_index];
        let kind = &rules.kinds[kind];
        let Some(first) = &kind.at(self.position[slot]).steps[line] else { return };
        if !self.is_free(first, slot) {
            if !rules.boxes().slots.is_empty()
                && let Some(pushed) = self.push(kind, first, line)
            {
                self.arrive([(kind, slot, first.to), pushed], found);
            }
            return;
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
    }

    #[inline(always)]
    fn is_free(&self, step: &Step, slot: usize) -> bool {
        step.needs.iter().all(|&cell| [FREE, slot as u8].contains(&self.covering[usize::from(cell)]))
    }

    /// One more step of the same move, if nothing stops it.
    fn step_on(&self, kind: &Kind, slot: usize, from: Spot, line: usize) -> Option<Spot> {
        let step = kind.at(from).steps[line].as_ref()?;
        (kind.piece.moves[line].by != Offset::ZERO && self.is_free(step, slot)).then_some(step.to)
    }

    fn off_the_ice(&self, kind: &Kind, slot: usize, mut here: Spot, line: usize) -> Spot {
        while kind.at(here).is_on_ice
            && let Some(next) = self.step_on(kind, slot, here, line)
        {
            here = next;
        }
        here
    }

    /// If all that stops `step` is a box that can be pushed on, and not to where it could never reach a target: the
    /// boxes, that box's slot, and where it ends.
    fn push<'k>(&self, kind: &Kind, step: &Step, line: usize) -> Option<(&'k Kind, usize, Spot)>
    where
        Self: 'k,
    {
        let (boxes, entered) = (self.rules.boxes(), kind.at(step.to).cells[0]);
        let slot = usize::from(self.covering[usize::from(entered)]);
        if !boxes.slots.contains(&slot) || !self.is_free(step, slot) {
            return None;
        }
        let line = boxes.line_for(kind.piece.moves[line].by)?;
        let end = self.off_the_ice(boxes, slot, self.step_on(boxes, slot, self.position[slot], line)?, line);
        self.rules.pushes_left[usize::from(end)].map(|_| (boxes, slot, end))
    }

    /// Numbers the position in which each of these slots has its new spot.
    #[inline]
    fn arrive<const N: usize>(&mut self, changes: [(&Kind, usize, Spot); N], found: &mut impl FnMut(State, bool)) {
        self.next.clone_from(&self.position);
        for (kind, slot, spot) in changes {
            self.next[slot] = spot;
            self.next[kind.slots.clone()].sort_unstable();
        }
        found(self.positions.number(&self.next), self.rules.is_solved(&self.next));
    }
}
