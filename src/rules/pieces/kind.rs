//! One kind of piece, or the boxes: each placement that it can come to, and its steps on the empty board.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use crate::puzzle::{Cell, ExtraRule, Nature, Offset, Piece, Placement, Puzzle, Repeat};
use crate::rules::grid::{GridRules, attempt};
use crate::search::textbook::bfs;

/// The number of a placement among those of its kind.
pub type Spot = u16;

#[derive(Debug)]
pub struct Kind {
    pub title: String,
    pub piece: Arc<Piece>,
    /// Where its pieces are in a position. They are kept in the order of their spots, so alike pieces give one state.
    pub slots: Range<usize>,
    /// In reading order.
    pub placements: Vec<Lying>,
    /// Each of these must hold a piece of this kind. A goal that none can come to is `None`.
    pub goals: Vec<Option<Spot>>,
}

/// One placement of a piece.
#[derive(Debug)]
pub struct Lying {
    pub placement: Placement,
    /// The indices of the cells that it covers.
    pub cells: Box<[u16]>,
    pub is_on_ice: bool,
    /// For each line of the move table, its step from here, unless the board forbids it.
    pub steps: Box<[Option<Step>]>,
}

#[derive(Debug)]
pub struct Step {
    pub to: Spot,
    /// The indices of the cells that no other piece may cover.
    pub needs: Box<[u16]>,
}

impl Kind {
    /// `first_slot` is where the first of its pieces is in a position.
    pub fn new(
        puzzle: &Puzzle,
        title: &str,
        piece: &Arc<Piece>,
        [starts, goals]: [&[Placement]; 2],
        first_slot: usize,
    ) -> Self {
        let mut stepper = Piece::clone(piece);
        stepper.moves.iter_mut().for_each(|step| step.repeat = Repeat::Never);
        let alone = puzzle.for_piece(&Arc::new(stepper)).without(ExtraRule::Ice);
        let (rules, size) = (GridRules::new(&alone), puzzle.size());
        // The grid's rules number only the moves that apply to a pose.
        let step_from = |from: Placement, line: usize| {
            let applies = |line: &usize| piece.moves[*line].applies_to(from.pose());
            let move_index = applies(&line).then(|| (0..line).filter(applies).count())?;
            attempt(&rules, rules.start_at(from), move_index).ok().map(|next| rules.placement(next))
        };
        let successors = |&from: &Placement| (0..piece.moves.len()).filter_map(|line| step_from(from, line)).collect();
        let mut reached: Vec<Placement> = bfs(starts.to_vec(), successors, |_| false).distance.into_keys().collect();
        reached.sort_unstable();

        let spots: HashMap<Placement, Spot> = reached.iter().copied().zip(0..=Spot::MAX).collect();
        let index = |cell: Cell| size.index(cell) as u16;
        let lying = |&placement: &Placement| {
            let step = |line: usize| {
                let to = step_from(placement, line)?;
                let passed = piece.moves[line].clear.iter().filter_map(|&offset| size.step(placement.cell(), offset));
                let is_new = |cell: &Cell| alone.footprint(placement).all(|own| own != *cell);
                Some(Step {
                    to: spots[&to],
                    needs: alone.footprint(to).chain(passed).filter(is_new).map(index).collect(),
                })
            };
            Lying {
                placement,
                cells: alone.footprint(placement).map(index).collect(),
                is_on_ice: alone
                    .footprint(placement)
                    .any(|cell| puzzle.grounds.nature(puzzle.board.tile(cell)) == Nature::Ice),
                steps: (0..piece.moves.len()).map(step).collect(),
            }
        };
        Self {
            title: title.to_owned(),
            piece: Arc::clone(piece),
            slots: first_slot..first_slot + starts.len(),
            placements: reached.iter().map(lying).collect(),
            goals: goals.iter().map(|goal| spots.get(goal).copied()).collect(),
        }
    }

    pub fn spot_of(&self, placement: Placement) -> Option<Spot> {
        self.placements.binary_search_by_key(&placement, |lying| lying.placement).ok().map(|spot| spot as Spot)
    }

    #[inline]
    pub fn at(&self, spot: Spot) -> &Lying {
        &self.placements[usize::from(spot)]
    }

    /// The line of the move table that goes by `by`.
    pub fn line_for(&self, by: Offset) -> Option<usize> {
        self.piece.moves.iter().position(|step| step.by == by)
    }

    /// For each spot, at least how many moves lead from it to one of `goals`, or `None` if none do. `may_begin` says
    /// whether a move along a line of the table can begin at a spot. Another piece may stop a slide anywhere, so every
    /// cell on its way counts.
    pub fn distances_to(&self, goals: Vec<Spot>, may_begin: impl Fn(Spot, usize) -> bool) -> Vec<Option<u32>> {
        let mut predecessors = vec![Vec::new(); self.placements.len()];
        for from in (0..self.placements.len()).map(|spot| spot as Spot) {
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
        let distance = bfs(goals, |&spot| predecessors[usize::from(spot)].clone(), |_| false).distance;
        (0..self.placements.len()).map(|spot| distance.get(&(spot as Spot)).map(|&moves| moves as u32)).collect()
    }
}
