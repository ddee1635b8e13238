//! A puzzle of several pieces, prepared for searching: its kinds of piece, and the positions that have been found.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use super::kind::{Kind, PlacementId};
use super::moves::{Mover, Quick, Scratch};
use super::positions::Positions;
use crate::puzzle::{Piece, Placement, Puzzle, Tile, leaps, limits};
use crate::rules::State;

#[derive(Debug)]
pub struct PiecesRules {
    pub(super) tables: Arc<Tables>,
    scratch: Mutex<Scratch>,
    max_positions: usize,
}

/// All that is known before the search begins.
#[derive(Debug)]
pub struct Tables {
    pub puzzle: Puzzle,
    open_cells: usize,
    /// The boxes are the last kind, even if there are none.
    pub kinds: Vec<Kind>,
    /// For each move of a position: the kind that makes it, the piece's slot, and the line of its move table.
    pub moves: Vec<(usize, usize, usize)>,
    pub quick: Quick,
    /// Each target and goal, with the slots of the kind that must hold it.
    pub goals: Vec<(Range<usize>, Option<PlacementId>)>,
    /// For each placement of a box, the fewest pushes that could bring it to a target.
    pub pushes_left: Vec<Option<u32>>,
    /// For each goal of a piece: its kind, and the fewest moves to it from each placement.
    pub moves_left: Vec<(usize, Vec<Option<u32>>)>,
}

impl PiecesRules {
    /// The puzzle must be valid.
    pub fn new(puzzle: &Puzzle) -> Self {
        let pieces = puzzle.placed_pieces();
        let (mut kinds, mut start) = (Vec::new(), Vec::new());
        let mut add_kind = |name: Option<String>, piece: &Arc<Piece>, mut starts: Vec<Placement>, goals: Vec<_>| {
            starts.sort_unstable();
            let kind = Kind::new(puzzle, name, piece, [&starts, &goals], start.len());
            start.extend(starts.into_iter().filter_map(|placement| kind.id_of(placement)));
            kinds.push(kind);
        };
        for (index, first) in pieces.iter().enumerate() {
            if !pieces[..index].iter().any(|earlier| earlier.is_like(first)) {
                let alike = || pieces.iter().filter(|other| other.is_like(first));
                let starts = alike().map(|placed| placed.start).collect();
                add_kind(first.name.clone(), &first.piece, starts, alike().filter_map(|placed| placed.goal).collect());
            }
        }
        // A box can be pushed to any cell that it touches.
        let pushes = Arc::new(Piece { name: "box".to_owned(), ..Piece::jumping([leaps(0, 1), leaps(1, 1)].concat()) });
        let [boxes, targets] = [puzzle.boxes(), puzzle.targets()]
            .map(|cells| cells.into_iter().map(|cell| Placement::new(cell, 0)).collect());
        add_kind(None, &pushes, boxes, targets);

        let movers = &kinds[..kinds.len() - 1];
        let (mut moves, mut moves_left) = (Vec::new(), Vec::new());
        for (number, kind) in movers.iter().enumerate() {
            for slot in kind.slots.clone() {
                moves.extend((0..kind.piece.moves.len()).map(|line| (number, slot, line)));
            }
            for &goal in kind.goal_ids.iter().flatten() {
                moves_left.push((number, kind.distances_to(vec![goal], |_, _| true)));
            }
        }
        let (pushes_left, quick) = (pushes_left(puzzle, movers, &kinds[movers.len()]), Quick::new(puzzle, movers));
        let open_cells = puzzle.board.rows().flatten().filter(|&&tile| tile != Tile::WALL).count();
        let goals = kinds.iter().rev().flat_map(|kind| kind.goal_ids.iter().map(|&id| (kind.slots.clone(), id)));
        let goals = goals.collect();
        let tables = Tables { puzzle: puzzle.clone(), open_cells, kinds, moves, quick, goals, pushes_left, moves_left };
        Self::beginning(Arc::new(tables), &start)
    }

    fn beginning(tables: Arc<Tables>, start: &[PlacementId]) -> Self {
        let mut positions = Positions::new(&tables.kinds);
        positions.number(start);
        // A position of many pieces takes many words, and then fewer fit in the memory.
        let max_positions = limits::POSITIONS.min((1 << 25) / positions.words_each());
        Self { scratch: Mutex::new(Scratch::new(positions, &tables.puzzle)), tables, max_positions }
    }

    /// The same rules with `state` as the start. They number the positions afresh.
    pub fn starting_at(&self, state: State) -> Self {
        Self::beginning(Arc::clone(&self.tables), &self.position(state))
    }

    /// The number that these rules give to a state of `other`, which came from [`Self::starting_at`].
    pub fn renumbered(&self, other: &Self, state: State) -> State {
        let position = other.position(state);
        self.mover().scratch.positions.number(&position)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.tables.puzzle
    }

    /// The start is the first position to be numbered.
    pub const fn start(&self) -> State {
        State(0)
    }

    /// Each kind of piece, and then the boxes.
    pub fn kinds(&self) -> &[Kind] {
        &self.tables.kinds
    }

    /// The kinds that move by themselves.
    pub fn movers(&self) -> &[Kind] {
        &self.kinds()[..self.kinds().len() - 1]
    }

    pub fn boxes(&self) -> &Kind {
        &self.kinds()[self.kinds().len() - 1]
    }

    /// How many pieces there are. They have the first slots, and the boxes have the rest.
    pub fn piece_count(&self) -> usize {
        self.boxes().slots.start
    }

    /// Whether pieces of one cell fill all the open cells but one, as in the 8-puzzle.
    pub fn has_one_gap(&self) -> bool {
        self.tables.open_cells == self.piece_count() + 1
            && self.piece_count() > 1
            && self.movers().iter().all(|kind| kind.piece.covers_one_cell())
    }

    /// How many positions a BFS visits before it gives up.
    pub fn max_positions(&self) -> usize {
        self.max_positions
    }

    /// No one else can look at a position while the mover lives.
    pub fn mover(&self) -> Mover<'_> {
        Mover { tables: &self.tables, scratch: self.scratch.lock().unwrap_or_else(PoisonError::into_inner) }
    }

    pub(super) fn position(&self, state: State) -> Vec<PlacementId> {
        self.mover().scratch.positions.unpack(state).collect()
    }

    /// Calls `found` for each cell that is covered in each of `states`. It is given the index of the state in the list,
    /// the kind that covers the cell, and the cell's index.
    pub fn each_covered_cell(&self, states: &[State], mut found: impl FnMut(usize, usize, usize)) {
        let (mover, mut position) = (self.mover(), Vec::new());
        for (index, &state) in states.iter().enumerate() {
            position.clear();
            position.extend(mover.scratch.positions.unpack(state));
            for (number, kind) in self.kinds().iter().enumerate() {
                for &id in &position[kind.slots.clone()] {
                    kind.at(id).cells.iter().for_each(|&cell| found(index, number, cell.into()));
                }
            }
        }
    }
}

/// A push needs a piece that can step into the box's cell in that direction.
fn pushes_left(puzzle: &Puzzle, movers: &[Kind], boxes: &Kind) -> Vec<Option<u32>> {
    // While a puzzle is being drawn it may have spare boxes, and those can stay anywhere.
    if boxes.slots.len() > boxes.goals.len() {
        return vec![Some(0); boxes.placements.len()];
    }
    let can_push = |id: PlacementId, line: usize| {
        let by = boxes.piece.moves[line].by;
        let Some(behind) = puzzle.size().step(boxes.at(id).placement.cell(), -by) else { return false };
        movers.iter().any(|kind| {
            let ids = (0..kind.piece.poses.len()).filter_map(|pose| kind.id_of(Placement::new(behind, pose)));
            let mut steps = ids.flat_map(|from| kind.at(from).steps.iter().zip(&kind.piece.moves));
            steps.any(|(step, own)| step.is_some() && own.by == by)
        })
    };
    boxes.distances_to(boxes.goal_ids.iter().flatten().copied().collect(), can_push)
}
