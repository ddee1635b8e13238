//! The moves that a piece has in one pose: its own moves, changes of floor, special moves, and the hop from a portal.

use super::thin_walls::{Crossing, crossings_of_move};
use crate::puzzle::{Cell, Cost, ExtraRule, Move, Offset, Puzzle, Repeat, Size};

/// The rule that gives the piece a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveKind {
    Own,
    /// To the same cell on the floor whose number differs by this much.
    Stairs(i32),
    Special,
    /// From a portal to any of its twins.
    Hop,
}

/// A move as it applies to one pose. Wherever it can be made, it is an edge of the graph of states.
#[derive(Clone, Debug)]
pub struct Edge {
    pub kind: MoveKind,
    /// The move's name or, if it has none, its offset.
    pub label: String,
    pub is_named: bool,
    pub by: Offset,
    pub from: usize,
    pub to: usize,
    /// The cells to test besides the one that the anchor enters, as offsets from where it began. Those
    /// that the piece already covers are left out.
    pub needs: Vec<Offset>,
    /// The cells that must be clear, as the move table lists them.
    pub clear: Vec<Offset>,
    /// Where a thin wall would stop it. There are none on a board with no thin walls.
    pub crossings: Vec<Crossing>,
    pub cost: Cost,
    pub repeat: Repeat,
    /// The index of the same move among those of the pose that it ends in, if it travels and can be made again.
    pub again: Option<usize>,
}

/// An [`Edge`] as numbers to add to a state's number, or to an index in the terrain.
#[derive(Debug)]
pub struct CompiledMove {
    /// How far it is in the terrain from the anchor to the cell that it enters, and to each other cell that must be clear.
    pub target: isize,
    pub needs: Box<[isize]>,
    pub crossings: Box<[Crossing]>,
    /// How far it is in the terrain to the floor that it leads to.
    pub to_floor: isize,
    /// What the first step adds to a state's number, before any wall break or key.
    pub delta: i32,
    /// What each further step adds. Unlike `delta`, it uses up no special move.
    pub stride: i32,
    pub scaled_cost: u64,
    /// The offset of the move, if the board has arrows and the anchor leaves its cell.
    pub heading: Option<Offset>,
    /// The index of the same move among the next pose's moves, if it ever repeats on this board.
    pub again: Option<u16>,
    /// The largest number of steps in the move, unless it slides or ice carries it further.
    pub max_steps: u16,
    pub slides: bool,
    pub is_hop: bool,
    /// The pose after the move.
    pub to: u8,
    pub is_special: bool,
    pub changes_cell: bool,
}

impl Edge {
    /// Every move from `pose`, in the order in which the search tries them.
    pub fn all_from(puzzle: &Puzzle, pose: usize) -> Vec<Self> {
        let table = &puzzle.piece.moves;
        let mut edges = Vec::new();
        for (line, step) in table.iter().enumerate().filter(|(_, step)| step.applies_to(pose)) {
            let edge = Self::new(puzzle, pose, step, MoveKind::Own);
            let index = || table[..line].iter().filter(|other| other.applies_to(edge.to)).count();
            edges.push(Self { again: (edge.changes_cell() && step.applies_to(edge.to)).then(index), ..edge });
        }
        let own = edges.len();
        if puzzle.size().floors > 1 {
            for floors in [-1, 1] {
                let stairs = Move { name: Some(format!("floor{floors:+}")), ..Move::default() };
                edges.push(Self::new(puzzle, pose, &stairs, MoveKind::Stairs(floors)));
            }
        }
        for step in puzzle.special.iter().filter(|special| special.budget > 0).flat_map(|special| &special.piece.moves)
        {
            edges.push(Self::new(puzzle, pose, &Move { to: None, ..step.clone() }, MoveKind::Special));
        }
        for (index, edge) in edges.iter_mut().enumerate().skip(own) {
            edge.again = edge.changes_cell().then_some(index);
        }
        if puzzle.has(ExtraRule::Portals) {
            let hop = Move { name: Some("portal".to_owned()), ..Move::default() };
            edges.push(Self::new(puzzle, pose, &hop, MoveKind::Hop));
        }
        edges
    }

    fn new(puzzle: &Puzzle, from: usize, step: &Move, kind: MoveKind) -> Self {
        let to = step.to.unwrap_or(from);
        let poses = &puzzle.piece.poses;
        let covered: &[Offset] = if matches!(kind, MoveKind::Stairs(_)) { &[] } else { &poses[from].cells };
        let after = poses[to].cells.iter().map(|&cell| cell + step.by).filter(|&cell| cell != step.by);
        let mut needs: Vec<Offset> =
            after.chain(step.clear.iter().copied()).filter(|cell| covered.binary_search(cell).is_err()).collect();
        needs.sort_unstable();
        needs.dedup();
        Self {
            kind,
            label: step.label(),
            is_named: step.name.is_some(),
            by: step.by,
            from,
            to,
            needs,
            clear: step.clear.clone(),
            crossings: if puzzle.thin_walls.is_empty() {
                Vec::new()
            } else {
                crossings_of_move(&puzzle.piece, [from, to], step.by)
            },
            cost: step.cost,
            repeat: step.repeat,
            again: None,
        }
    }

    /// How many floors it goes up.
    pub fn floors(&self) -> i32 {
        if let MoveKind::Stairs(floors) = self.kind { floors } else { 0 }
    }

    /// The cell at `offset` from `from`, on the floor that this move leads to.
    pub fn cell_at(&self, size: Size, from: Cell, offset: Offset) -> Option<Cell> {
        size.step(from.on(from.floor.checked_add_signed(self.floors() as isize)?), offset)
    }

    /// Whether the anchor enters another cell. It does not when the piece only turns.
    pub fn changes_cell(&self) -> bool {
        self.by != Offset::ZERO || self.floors() != 0 || self.kind == MoveKind::Hop
    }
}
