//! Several pieces on one board, and boxes that they push.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{
    Algorithm, Cell, ExtraRule, Flaw, Ground, Nature, Piece, Placement, Puzzle, Role, Size, Tile, ends, limits,
};
use crate::words::count;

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

    pub const fn end(&self, role: Role) -> Option<Placement> {
        match role {
            Role::Start => Some(self.start),
            Role::Goal => self.goal,
        }
    }

    /// Whether its start, or its goal, covers `cell`.
    pub fn covers(&self, role: Role, cell: Cell) -> bool {
        self.end(role).is_some_and(|end| self.piece.poses[end.pose()].cells.contains(&end.cell().offset_to(cell)))
    }

    /// The cells of its start, or of its goal, as far as they are on a board of this size.
    pub fn cells(&self, role: Role, size: Size) -> impl Iterator<Item = Cell> + '_ {
        let cells = move |end: Placement| {
            self.piece.poses[end.pose()].cells.iter().filter_map(move |&offset| size.step(end.cell(), offset))
        };
        self.end(role).into_iter().flat_map(cells)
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

    /// Puts a box on a cell, or takes one away. Any target stays. It fails unless the cell has plain floor under that.
    pub fn set_box(&mut self, cell: Cell, has_box: bool) -> Option<()> {
        let old = self.board.tile(cell);
        let is_on_target = match self.grounds.nature(old) {
            Nature::Box { is_on_target } => is_on_target,
            Nature::Target => true,
            _ if old == Tile::FLOOR => false,
            _ => return None,
        };
        let nature = match (has_box, is_on_target) {
            (true, _) => Nature::Box { is_on_target },
            (false, true) => Nature::Target,
            (false, false) => Nature::Plain,
        };
        let tile = match nature {
            Nature::Plain => Tile::FLOOR,
            _ => Arc::make_mut(&mut self.grounds).tile_for(&Ground::of(nature), |_| true)?,
        };
        self.board.set(cell, tile);
        Some(())
    }

    /// Refuses more boxes than targets. A puzzle that is being drawn may have those, so it is still valid.
    pub fn check_targets(&self) -> Result<(), Flaw> {
        let (boxes, targets) = (self.boxes().len(), self.targets().len());
        if boxes > targets { Err(Flaw::TooFewTargets { boxes, targets }) } else { Ok(()) }
    }

    /// What moves, for a heading: "knight", "8 pieces", "walker and 3 boxes".
    pub fn movers_in_words(&self) -> String {
        let pieces =
            if self.pieces.len() > 1 { count(self.pieces.len(), "piece") } else { self.first_piece().name.clone() };
        match self.boxes().len() {
            0 => pieces,
            boxes => format!("{pieces} and {}", count(boxes, "box")),
        }
    }

    fn first_piece(&self) -> &Piece {
        self.pieces.first().map_or(&self.piece, |placed| &placed.piece)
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
    for role in Role::BOTH {
        let mut covered: BTreeSet<Cell> = if role == Role::Start { &boxes } else { &targets }.iter().copied().collect();
        for placed in &pieces {
            let Some(end) = placed.end(role) else { continue };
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
    let has_costs = puzzle.has_costs() || alone.iter().any(Puzzle::has_costs);
    let rules = [
        (puzzle.board.kinds().has_locks(), "keys and doors"),
        (puzzle.size().floors > 1, "floors"),
        (puzzle.breaks > 0, "wall breaks"),
        (puzzle.special_budget() > 0, "special moves"),
        (puzzle.counts_regions(), "regions"),
        (puzzle.goal_is_edge(), "the edge as the goal"),
        (puzzle.starts.len().max(puzzle.goals.len()) > max_ends, "starts or goals that belong to no one piece"),
        (has_costs, "costs"),
        (puzzle.algorithm() == Algorithm::Bidirectional, "the bidirectional search"),
        (has_boxes && !alone.iter().all(can_push), "a piece that pushes and is long, rides or slides"),
    ];
    rules.into_iter().find(|&(applies, _)| applies).map(|(_, rule)| rule.to_owned())
}
