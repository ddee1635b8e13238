//! The moves open to a piece in one pose: its own, then changes of floor, then special moves.

use crate::puzzle::{Cell, Cost, Move, Offset, Puzzle, Size};

/// Which rule offers a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Own,
    /// To the same place on the floor whose number differs by this much.
    Stairs(i32),
    Special,
}

/// A move as it applies to one pose.
#[derive(Clone, Debug)]
pub struct Edge {
    pub rule: Rule,
    pub label: String,
    pub by: Offset,
    pub from: usize,
    pub to: usize,
    /// The cells to test besides the anchor's landing, around the anchor before the move. Those
    /// that the piece already covers are left out.
    pub needs: Vec<Offset>,
    /// The cells that the move table asks to be clear, for showing.
    pub clear: Vec<Offset>,
    pub cost: Cost,
}

impl Edge {
    /// Every move from `pose`, in the order in which the search tries them.
    pub fn all_from(puzzle: &Puzzle, pose: usize) -> Vec<Self> {
        let own = puzzle.piece.moves.iter().filter(|step| step.applies_to(pose));
        let mut edges: Vec<Self> = own.map(|step| Self::new(puzzle, pose, step, Rule::Own)).collect();
        for floors in [-1, 1].into_iter().filter(|_| puzzle.size().floors > 1) {
            let stairs = Move { name: Some(format!("floor{floors:+}")), ..Move::default() };
            edges.push(Self::new(puzzle, pose, &stairs, Rule::Stairs(floors)));
        }
        for step in puzzle.special.iter().filter(|special| special.budget > 0).flat_map(|special| &special.piece.moves)
        {
            edges.push(Self::new(puzzle, pose, &Move { to: None, ..step.clone() }, Rule::Special));
        }
        edges
    }

    fn new(puzzle: &Puzzle, from: usize, step: &Move, rule: Rule) -> Self {
        let to = step.to.unwrap_or(from);
        let poses = &puzzle.piece.poses;
        let covered: &[Offset] = if matches!(rule, Rule::Stairs(_)) { &[] } else { &poses[from].cells };
        let landing = poses[to].cells.iter().map(|&cell| cell + step.by).filter(|&cell| cell != step.by);
        let mut needs: Vec<Offset> =
            landing.chain(step.clear.iter().copied()).filter(|cell| covered.binary_search(cell).is_err()).collect();
        needs.sort_unstable();
        needs.dedup();
        Self { rule, label: step.label(), by: step.by, from, to, needs, clear: step.clear.clone(), cost: step.cost }
    }

    /// How many floors it goes up.
    pub fn floors(&self) -> i32 {
        if let Rule::Stairs(floors) = self.rule { floors } else { 0 }
    }

    /// The cell at `offset` from `from`, on the floor that this move leads to.
    pub fn cell_at(&self, size: Size, from: Cell, offset: Offset) -> Option<Cell> {
        size.step(from.on(from.floor.checked_add_signed(self.floors() as isize)?), offset)
    }

    /// Whether the anchor enters another cell, as it does not in a turn on the spot.
    pub fn travels(&self) -> bool {
        self.by != Offset::ZERO || self.floors() != 0
    }
}
