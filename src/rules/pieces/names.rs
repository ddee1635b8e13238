//! Positions and moves as a person sees them: what stands where, what has moved, and what is in the way.

use super::moves::Obstacle;
use super::{Kind, PiecesRules};
use crate::puzzle::{Cell, Offset, Placement};
use crate::rules::grid::Edge;
use crate::rules::{Rules, State};

/// One piece or box of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The index of its kind.
    pub kind: usize,
    pub slot: usize,
    pub placement: Placement,
}

/// One move of a path.
#[derive(Clone, Copy, Debug)]
pub struct PieceMove<'a> {
    pub kind: &'a Kind,
    pub edge: &'a Edge,
    pub from: Placement,
    pub to: Placement,
    /// Where the box ends, if it pushes one.
    pub pushed_to: Option<Cell>,
}

impl PieceMove<'_> {
    /// How many steps it takes. A ride, a slide or ice makes them more than one.
    pub fn steps(&self) -> usize {
        self.from.cell().offset_to(self.to.cell()).reach().checked_div(self.edge.by.reach()).unwrap_or(1)
    }
}

impl PiecesRules {
    /// Every piece, and then every box.
    pub fn standing(&self, state: State) -> Vec<Standing> {
        let (position, mut all) = (self.position(state), Vec::new());
        for (number, kind) in self.kinds().iter().enumerate() {
            let standing = |slot: usize| Standing { kind: number, slot, placement: kind.at(position[slot]).placement };
            all.extend(kind.slots.clone().map(standing));
        }
        all
    }

    /// The piece or the box that covers `cell`.
    pub fn covering(&self, state: State, cell: Cell) -> Option<Standing> {
        let covers = |one: &Standing| self.kinds()[one.kind].cells(one.placement).any(|own| own == cell);
        self.standing(state).into_iter().find(covers)
    }

    /// The slot of the piece that makes a move, and how far one step of the move goes.
    pub fn mover_of(&self, move_index: usize) -> (usize, Offset) {
        let (kind, slot, line) = self.tables.moves[move_index];
        (slot, self.kinds()[kind].piece.moves[line].by)
    }

    /// The first move that leads from one state to the other, if any does.
    pub fn move_between(&self, from: State, to: State) -> Option<PieceMove<'_>> {
        let move_index = (0..self.tables.moves.len()).find(|&index| self.leads_to(from, index, to))?;
        let (kind, slot, line) = self.tables.moves[move_index];
        let (kind, before, after) = (&self.kinds()[kind], self.position(from), self.position(to));
        let new_placement = |kind: &Kind| {
            let new = after[kind.slots.clone()].iter().find(|id| !before[kind.slots.clone()].contains(id));
            new.map(|&id| kind.at(id).placement)
        };
        let from = kind.at(before[slot]).placement;
        let pushed_to = new_placement(self.boxes()).map(Placement::cell);
        Some(PieceMove { kind, edge: kind.edge(from.pose(), line)?, from, to: new_placement(kind)?, pushed_to })
    }

    /// The moves of `path`.
    pub fn moves_of(&self, path: &[State]) -> Vec<PieceMove<'_>> {
        path.windows(2).filter_map(|pair| self.move_between(pair[0], pair[1])).collect()
    }

    /// What a piece is called. If it has others like it, its cell tells it from them.
    pub fn title(&self, one: Standing) -> String {
        let kind = &self.kinds()[one.kind];
        if kind.slots.len() > 1 {
            format!("{} {}", kind.title(), one.placement.cell())
        } else {
            kind.title().to_owned()
        }
    }

    pub(super) fn name_of_move(&self, state: State, move_index: usize) -> String {
        let (kind, slot, line) = self.tables.moves[move_index];
        let label = self.kinds()[kind].piece.moves[line].label();
        if self.piece_count() == 1 { label } else { format!("{} {label}", self.title(self.standing(state)[slot])) }
    }

    pub(super) fn obstacle_in_words(&self, state: State, move_index: usize, obstacle: Obstacle) -> String {
        let (standing, (kind, slot, line)) = (self.standing(state), self.tables.moves[move_index]);
        let on_board = |kind: &Kind, slot: usize, line: usize| {
            kind.refusal(standing[slot].placement, line).map_or("not in this pose".to_owned(), |why| why.to_string())
        };
        match obstacle {
            Obstacle::Board => on_board(&self.kinds()[kind], slot, line),
            Obstacle::Slot(other) => format!("{} is in the way", self.title(standing[other])),
            Obstacle::BehindBox { behind: Some(other), .. } => {
                format!("the box would run into {}", self.title(standing[other]))
            }
            Obstacle::BehindBox { slot, line, .. } => {
                format!("the box cannot move ({})", on_board(self.boxes(), slot, line))
            }
            Obstacle::DeadEnd(end) => {
                format!("a box at {} could never reach a target", self.boxes().at(end).placement.cell())
            }
        }
    }
}
