//! One kind of piece, or the boxes: each placement that it can come to, and its steps on the empty board.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use crate::puzzle::{Cell, ExtraRule, Nature, Offset, Piece, Placement, Puzzle, Repeat};
use crate::rules::grid::{Edge, GridRules, Refusal, attempt};
use crate::search::textbook::bfs;

/// The number of a placement among those of its kind.
pub type PlacementId = u16;

#[derive(Debug)]
pub struct Kind {
    pub name: Option<String>,
    pub piece: Arc<Piece>,
    /// Where its pieces are in a position. They are kept sorted, so alike pieces give one state.
    pub slots: Range<usize>,
    /// In reading order.
    pub(super) placements: Vec<PlacementInfo>,
    /// Each of these must hold a piece of this kind.
    pub goals: Vec<Placement>,
    /// The same goals as numbers. One that no piece can come to has none.
    pub(super) goal_ids: Vec<Option<PlacementId>>,
    /// The rules for its single steps, with no other piece on the board.
    alone: GridRules,
}

#[derive(Debug)]
pub struct PlacementInfo {
    pub placement: Placement,
    /// The indices of the cells that it covers.
    pub cells: Box<[u16]>,
    pub is_on_ice: bool,
    /// For each line of the move table, its step from here, unless the board forbids it.
    pub steps: Box<[Option<Step>]>,
}

#[derive(Debug)]
pub struct Step {
    pub to: PlacementId,
    /// The indices of the cells that no other piece may cover.
    pub needs: Box<[u16]>,
}

/// The grid's rules number only the moves that apply to a pose. This is the number of a line of the table there.
fn move_index(piece: &Piece, pose: usize, line: usize) -> Option<usize> {
    let applies = |line: &usize| piece.moves[*line].applies_to(pose);
    applies(&line).then(|| (0..line).filter(applies).count())
}

impl Kind {
    /// `first_slot` is where the first of its pieces is in a position.
    pub(super) fn new(
        puzzle: &Puzzle,
        name: Option<String>,
        piece: &Arc<Piece>,
        [starts, goals]: [&[Placement]; 2],
        first_slot: usize,
    ) -> Self {
        let mut stepper = Piece::clone(piece);
        stepper.moves.iter_mut().for_each(|step| step.repeat = Repeat::Never);
        let alone = GridRules::new(&puzzle.for_piece(&Arc::new(stepper)).without(ExtraRule::Ice));
        let step_from = |from: Placement, line: usize| {
            let next = attempt(&alone, alone.start_at(from), move_index(piece, from.pose(), line)?);
            next.ok().map(|next| alone.placement(next))
        };
        let successors = |&from: &Placement| (0..piece.moves.len()).filter_map(|line| step_from(from, line)).collect();
        let mut reached: Vec<Placement> = bfs(starts.to_vec(), successors, |_| false).distance.into_keys().collect();
        reached.sort_unstable();
        let ids: HashMap<Placement, PlacementId> = reached.iter().copied().zip(0..=PlacementId::MAX).collect();

        let (size, cells) = (puzzle.size(), |placement: Placement| alone.puzzle().footprint(placement));
        let index = |cell: Cell| size.index(cell) as u16;
        let info = |&placement: &Placement| {
            let step = |line: usize| {
                let to = step_from(placement, line)?;
                let passed = piece.moves[line].clear.iter().filter_map(|&offset| size.step(placement.cell(), offset));
                let is_new = |cell: &Cell| cells(placement).all(|own| own != *cell);
                Some(Step { to: ids[&to], needs: cells(to).chain(passed).filter(is_new).map(index).collect() })
            };
            PlacementInfo {
                placement,
                cells: cells(placement).map(index).collect(),
                is_on_ice: cells(placement).any(|cell| puzzle.grounds.nature(puzzle.board.tile(cell)) == Nature::Ice),
                steps: (0..piece.moves.len()).map(step).collect(),
            }
        };
        Self {
            name,
            piece: Arc::clone(piece),
            slots: first_slot..first_slot + starts.len(),
            placements: reached.iter().map(info).collect(),
            goals: goals.to_vec(),
            goal_ids: goals.iter().map(|goal| ids.get(goal).copied()).collect(),
            alone,
        }
    }

    /// Its name or, if it has none, its piece's.
    pub fn title(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.piece.name)
    }

    /// The cells that it covers at `placement`.
    pub fn cells(&self, placement: Placement) -> impl Iterator<Item = Cell> + '_ {
        self.alone.puzzle().footprint(placement)
    }

    /// A placement in words: "(1,0) vertical".
    pub fn describe(&self, placement: Placement) -> String {
        self.alone.puzzle().describe(placement)
    }

    pub(super) fn id_of(&self, placement: Placement) -> Option<PlacementId> {
        self.placements.binary_search_by_key(&placement, |info| info.placement).ok().map(|id| id as PlacementId)
    }

    pub(super) fn at(&self, id: PlacementId) -> &PlacementInfo {
        &self.placements[usize::from(id)]
    }

    /// The line of the move table that goes by `by`.
    pub(super) fn line_for(&self, by: Offset) -> Option<usize> {
        self.piece.moves.iter().position(|step| step.by == by)
    }

    /// A line of the move table, as it applies to this pose, if it does.
    pub(super) fn edge(&self, pose: usize, line: usize) -> Option<&Edge> {
        Some(&self.alone.edges[pose][move_index(&self.piece, pose, line)?])
    }

    /// What on the board stops a step, if anything does.
    pub(super) fn refusal(&self, from: Placement, line: usize) -> Option<Refusal> {
        attempt(&self.alone, self.alone.start_at(from), move_index(&self.piece, from.pose(), line)?).err()
    }

    /// For each placement, at least how many moves lead from it to one of `goals`, or `None` if none do.
    /// `may_begin` says whether a move along a line of the table can begin at a placement.
    /// Another piece may stop a slide anywhere, so every cell on its way counts.
    pub(super) fn distances_to(
        &self,
        goals: Vec<PlacementId>,
        may_begin: impl Fn(PlacementId, usize) -> bool,
    ) -> Vec<Option<u32>> {
        let ids = || (0..self.placements.len()).map(|id| id as PlacementId);
        let mut predecessors = vec![Vec::new(); self.placements.len()];
        for from in ids() {
            for (line, step) in self.piece.moves.iter().enumerate().filter(|&(line, _)| may_begin(from, line)) {
                let mut here = from;
                while let Some(Step { to, .. }) = self.at(here).steps[line] {
                    predecessors[usize::from(to)].push(from);
                    if step.by == Offset::ZERO || (step.repeat == Repeat::Never && !self.at(to).is_on_ice) {
                        break;
                    }
                    here = to;
                }
            }
        }
        let distance = bfs(goals, |&id| predecessors[usize::from(id)].clone(), |_| false).distance;
        ids().map(|id| distance.get(&id).map(|&moves| moves as u32)).collect()
    }
}
