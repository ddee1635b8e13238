//! Several pieces on one board, and boxes that they push.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Algorithm, Cell, ExtraRule, Flaw, Nature, Piece, Placement, Puzzle, Role, ends, limits};

/// One of several pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedPiece {
    pub name: Option<String>,
    pub piece: Arc<Piece>,
    pub start: Placement,
    /// Where this piece, or one like it, must end.
    pub goal: Option<Placement>,
}

impl PlacedPiece {
    /// Whether swapping the two gives the same state.
    pub fn is_like(&self, other: &Self) -> bool {
        self.name == other.name && self.piece == other.piece
    }

    pub fn title(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.piece.name)
    }
}

impl Puzzle {
    /// Whether more than one thing can move, so that a state is a whole position.
    pub fn has_several_pieces(&self) -> bool {
        !self.pieces.is_empty()
            || self.natures().any(|(_, nature)| matches!(nature, Nature::Box { .. } | Nature::Target))
    }

    /// The listed pieces or, if there are none, the puzzle's one piece.
    pub fn placed_pieces(&self) -> Vec<PlacedPiece> {
        let goal = self.goals.first().copied();
        let only =
            self.starts.iter().map(|&start| PlacedPiece { name: None, piece: Arc::clone(&self.piece), start, goal });
        self.pieces.iter().cloned().chain(only).collect()
    }

    /// Where the boxes begin, in reading order.
    pub fn boxes(&self) -> Vec<Cell> {
        self.cells_with(|nature| matches!(nature, Nature::Box { .. }))
    }

    pub fn targets(&self) -> Vec<Cell> {
        self.cells_with(|nature| matches!(nature, Nature::Target | Nature::Box { is_on_target: true }))
    }

    fn cells_with(&self, is_wanted: impl Fn(Nature) -> bool) -> Vec<Cell> {
        let tiles = self.natures().filter(|&(_, nature)| is_wanted(nature));
        let cells: BTreeSet<Cell> = tiles.flat_map(|(tile, _)| self.board.cells_of(tile)).collect();
        cells.into_iter().collect()
    }

    /// The same board for one piece alone, with no start and no goal.
    pub fn for_piece(&self, piece: &Arc<Piece>) -> Self {
        let bare = Self::new(self.board.clone(), Arc::clone(piece));
        Self { thin_walls: self.thin_walls.clone(), grounds: Arc::clone(&self.grounds), ..bare }
    }
}

/// The part of [`validate`](super::validate) that is about several pieces.
pub fn check(puzzle: &Puzzle) -> Result<(), Flaw> {
    let (pieces, size) = (puzzle.placed_pieces(), puzzle.size());
    limits::check_count(size.cell_count(), limits::CELLS_FOR_PIECES, "cells, for several pieces,")?;
    let (boxes, targets) = (puzzle.boxes(), puzzle.targets());
    limits::check_count(pieces.len() + boxes.len(), limits::PIECES, "pieces and boxes")?;
    if let Some(rule) = refused_rule(puzzle, &pieces, !boxes.is_empty()) {
        return Err(Flaw::PiecesWith(rule));
    }
    if boxes.len() > targets.len() {
        return Err(Flaw::TooFewTargets { boxes: boxes.len(), targets: targets.len() });
    }
    for role in Role::BOTH {
        let mut covered: BTreeSet<Cell> = if role == Role::Start { &boxes } else { &targets }.iter().copied().collect();
        for placed in &pieces {
            let Some(end) = (if role == Role::Start { Some(placed.start) } else { placed.goal }) else { continue };
            let alone = puzzle.for_piece(&placed.piece);
            limits::check_count(alone.state_count(), u16::MAX.into(), "placements of one piece")?;
            ends::place(&alone, role, end.cell(), end.pose())?;
            if let Some(cell) = alone.footprint(end).find(|&cell| !covered.insert(cell)) {
                return Err(Flaw::Overlap { role, name: placed.title().to_owned(), cell });
            }
        }
    }
    Ok(())
}

/// The name of a rule that does not go with several pieces, if the puzzle has one.
fn refused_rule(puzzle: &Puzzle, pieces: &[PlacedPiece], has_boxes: bool) -> Option<String> {
    let is_allowed = |nature: Nature| {
        matches!(nature, Nature::Plain | Nature::Ice | Nature::Arrow(_) | Nature::Box { .. } | Nature::Target)
    };
    if let Some((tile, _)) = puzzle.natures().find(|&(_, nature)| !is_allowed(nature)) {
        return Some(format!("the {}", puzzle.grounds.title(tile)));
    }
    let alone: Vec<Puzzle> = pieces.iter().map(|placed| puzzle.for_piece(&placed.piece)).collect();
    let can_push =
        |own: &Puzzle| own.piece.covers_one_cell() && !own.has(ExtraRule::Rides) && !own.has(ExtraRule::Slides);
    let max_ends = usize::from(puzzle.pieces.is_empty());
    let rules = [
        (puzzle.board.kinds().has_locks(), "keys and doors"),
        (puzzle.size().floors > 1, "floors"),
        (puzzle.breaks > 0, "wall breaks"),
        (puzzle.special_budget() > 0, "special moves"),
        (puzzle.counts_regions(), "regions"),
        (puzzle.goal_is_edge(), "the edge as the goal"),
        (puzzle.starts.len().max(puzzle.goals.len()) > max_ends, "starts or goals that belong to no one piece"),
        (alone.iter().any(Puzzle::has_costs), "costs"),
        (puzzle.algorithm() == Algorithm::Bidirectional, "the bidirectional search"),
        (has_boxes && !alone.iter().all(can_push), "a piece that pushes and is long, rides or slides"),
    ];
    rules.into_iter().find(|&(applies, _)| applies).map(|(_, rule)| rule.to_owned())
}
