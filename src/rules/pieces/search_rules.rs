//! The rules for several pieces as a search sees them, and their moves in words.

use super::PiecesRules;
use super::kind::{Kind, Spot};
use crate::puzzle::{Piece, Placement};
use crate::rules::{Offered, Rules, State};

/// One move of a path.
#[derive(Debug)]
pub struct PieceMove<'a> {
    /// The piece's name or, if it has none, its kind's.
    pub title: &'a str,
    pub piece: &'a Piece,
    pub label: String,
    pub from: Placement,
    pub to: Placement,
    /// Where the box ends, if it pushes one.
    pub pushed_to: Option<Placement>,
}

impl PiecesRules {
    /// The first move that leads from one state to the other, if any does.
    pub fn move_between(&self, from: State, to: State) -> Option<PieceMove<'_>> {
        let (kind, slot, line) = self.moves[*self.moves_between(from, to).first()?];
        let (kind, before, after) = (&self.kinds[kind], self.position(from), self.position(to));
        let new_placement = |kind: &Kind| {
            let is_new = |spot: &&Spot| !before[kind.slots.clone()].contains(spot);
            after[kind.slots.clone()].iter().find(is_new).map(|&spot| kind.at(spot).placement)
        };
        Some(PieceMove {
            title: &kind.title,
            piece: &kind.piece,
            label: kind.piece.moves[line].label(),
            from: kind.at(before[slot]).placement,
            to: new_placement(kind)?,
            pushed_to: new_placement(self.boxes()),
        })
    }
}

impl Rules for PiecesRules {
    fn starts(&self) -> Vec<State> {
        vec![self.start]
    }

    fn is_goal(&self, state: State) -> bool {
        self.is_solved(&self.position(state))
    }

    fn has_goal(&self) -> bool {
        self.kinds.iter().any(|kind| !kind.goals.is_empty())
    }

    fn move_count(&self, _: State) -> usize {
        self.moves.len()
    }

    fn successors(&self, state: State, move_index: usize, _: &mut Offered, found: &mut Vec<State>) {
        let mut expander = self.expander();
        expander.set_up(state);
        expander.make(move_index, &mut |next, _| found.push(next));
    }

    fn options(&self, state: State) -> Vec<(usize, State)> {
        let (mut expander, mut options) = (self.expander(), Vec::new());
        expander.set_up(state);
        for move_index in 0..self.moves.len() {
            expander.make(move_index, &mut |next, _| options.push((move_index, next)));
        }
        options
    }

    fn describe(&self, state: State) -> String {
        let position = self.position(state);
        let piece = |kind: &Kind, slot: usize| format!("{} {}", kind.title, kind.at(position[slot]).placement.cell());
        let pieces = self.kinds.iter().flat_map(|kind| kind.slots.clone().map(move |slot| piece(kind, slot)));
        pieces.collect::<Vec<_>>().join(", ")
    }

    /// Each goal needs a piece of its own to come to it, and each box needs its pushes. One move may serve both sums,
    /// so the estimate is the greater.
    fn estimate(&self, state: State) -> u64 {
        let position = self.position(state);
        let nearest = |(kind, moves): &(usize, Vec<Option<u32>>)| {
            position[self.kinds[*kind].slots.clone()].iter().filter_map(|&spot| moves[usize::from(spot)]).min()
        };
        let pushes =
            position[self.boxes().slots.clone()].iter().filter_map(|&spot| self.pushes_left[usize::from(spot)]);
        self.moves_left.iter().filter_map(nearest).sum::<u32>().max(pushes.sum()).into()
    }

    fn max_states(&self) -> Option<usize> {
        Some(self.max_positions())
    }
}
