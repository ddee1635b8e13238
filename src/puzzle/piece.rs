//! The piece that moves over the board: its poses, and an ordered table of its moves.

use std::collections::BTreeSet;

use super::limits::{self, Breach};
use super::{Cell, Cost, Flip, Offset};
use crate::words::suggestion;

/// What the moves to [`Offset::SIDES`] are called.
const SIDE_NAMES: [&str; 4] = ["U", "D", "L", "R"];

/// What travels over the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub name: String,
    /// At least one.
    pub poses: Vec<Pose>,
    /// At least one, in the order in which the search tries them.
    pub moves: Vec<Move>,
}

/// One orientation of a piece, such as horizontal or vertical.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pose {
    pub name: String,
    /// The cells that it covers, in reading order. They are offsets from the **anchor**, which is one of them.
    pub cells: Vec<Offset>,
}

/// One line of a piece's move table.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub name: Option<String>,
    /// How far the anchor goes.
    pub by: Offset,
    /// The pose that it starts from, or `None` for any.
    pub from: Option<usize>,
    /// The pose that it ends in, or `None` for the same.
    pub to: Option<usize>,
    /// Further cells that must be clear, around the anchor before the move, in reading order.
    pub clear: Vec<Offset>,
    pub cost: Cost,
    pub repeat: Repeat,
}

/// Whether a move goes on after its first step. However far it goes, it is one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Repeat {
    #[default]
    Never,
    /// It may stop after any number of steps up to this, which is at least 2.
    Ride(usize),
    /// It goes on until the next step is refused.
    Slide,
}

impl Repeat {
    /// A ride as long as any board.
    pub const ANY: Self = Self::Ride(limits::SIDE);

    /// A ride of at most this many steps.
    pub fn up_to(steps: usize) -> Self {
        if steps < 2 { Self::Never } else { Self::Ride(steps.min(limits::SIDE)) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {piece} has no pose `{name}`: {hint}")]
pub struct UnknownPose {
    piece: String,
    name: String,
    hint: String,
}

impl Pose {
    /// Each two of its cells that share a side. No thin wall may stand between them.
    pub fn joints(&self) -> impl Iterator<Item = [Offset; 2]> + '_ {
        let pairs =
            self.cells.iter().flat_map(|&cell| [Offset::new(0, 1), Offset::new(1, 0)].map(|side| [cell, cell + side]));
        pairs.filter(|[_, other]| self.cells.contains(other))
    }

    /// The only pose of a piece that covers one cell.
    pub fn single() -> Self {
        Self { name: "standing".to_owned(), cells: vec![Offset::ZERO] }
    }
}

impl Move {
    /// A move with no name that needs only the cell where it ends to be clear.
    pub fn jump(by: Offset) -> Self {
        Self { by, ..Self::default() }
    }

    /// Its name or, if it has none, its offset, such as `-2,1`.
    pub fn label(&self) -> String {
        self.name.clone().unwrap_or_else(|| format!("{},{}", self.by.rows, self.by.cols))
    }

    pub fn applies_to(&self, pose: usize) -> bool {
        self.from.is_none_or(|from| from == pose)
    }
}

impl Piece {
    /// What a piece is called when its author does not say.
    pub const UNNAMED: &str = "custom piece";

    /// A one-cell piece that jumps by each of `offsets`, in that order.
    pub fn jumping(offsets: impl IntoIterator<Item = Offset>) -> Self {
        let moves = offsets.into_iter().map(Move::jump).collect();
        Self { name: Self::UNNAMED.to_owned(), poses: vec![Pose::single()], moves }
    }

    /// A piece with one pose that covers `cells`, which are in reading order. The first is its anchor.
    pub fn rigid(name: &str, cells: &[Cell], moves: Vec<Move>) -> Self {
        let cells = cells.iter().map(|&cell| cells[0].offset_to(cell)).collect();
        Self { name: name.to_owned(), poses: vec![Pose { cells, ..Pose::single() }], moves }
    }

    /// One step to each of these sides, named U, D, L or R.
    pub fn side_moves(sides: &[Offset], repeat: Repeat) -> Vec<Move> {
        let named = Offset::SIDES.into_iter().zip(SIDE_NAMES).filter(|(side, _)| sides.contains(side));
        named.map(|(by, name)| Move { name: Some(name.to_owned()), repeat, ..Move::jump(by) }).collect()
    }

    /// A piece with one pose, mirrored or turned together with its moves. Its first cell becomes the anchor.
    pub fn flipped(&self, flip: Flip) -> Self {
        let first = self.poses[0].cells.iter().map(|&cell| flip.offset(cell)).min().unwrap_or(Offset::ZERO);
        let shape = |cells: &[Offset]| {
            let mut cells: Vec<Offset> = cells.iter().map(|&cell| flip.offset(cell) + -first).collect();
            cells.sort_unstable();
            cells
        };
        let side = |by: Offset| Offset::SIDES.iter().position(|&side| side == by);
        let flipped = |step: &Move| {
            let (by, is_named_by_side) = (flip.offset(step.by), SIDE_NAMES.contains(&step.label().as_str()));
            let name =
                if is_named_by_side { side(by).map(|side| SIDE_NAMES[side].to_owned()) } else { step.name.clone() };
            Move { name, by, clear: shape(&step.clear), ..step.clone() }
        };
        let mut moves: Vec<Move> = self.moves.iter().map(flipped).collect();
        moves.sort_by_key(|step| side(step.by));
        let pose = Pose { cells: shape(&self.poses[0].cells), ..self.poses[0].clone() };
        Self { name: self.name.clone(), poses: vec![pose], moves }
    }

    /// The piece that jumps `a` one way and `b` the other, in every direction.
    pub fn leaper(a: u64, b: u64) -> Result<Self, Breach> {
        match a.max(b) {
            0 => Err(Breach::NoLegs),
            leg if leg > limits::REACH as u64 => Err(Breach::Leg(leg)),
            _ => Ok(Self { name: format!("leaper-{a}-{b}"), ..Self::jumping(leaps(a as i32, b as i32)) }),
        }
    }

    /// Whether it is a single cell with a single pose.
    pub fn is_simple(&self) -> bool {
        self.poses.len() == 1 && self.covers_one_cell()
    }

    pub fn covers_one_cell(&self) -> bool {
        self.poses.iter().all(|pose| pose.cells.len() == 1)
    }

    /// The direction in which a one-cell piece faces in `pose`. All its moves from that pose must go that way.
    pub fn facing(&self, pose: usize) -> Option<Offset> {
        if self.poses.len() == 1 || self.poses[pose].cells.len() > 1 {
            return None;
        }
        let moves = self.moves.iter().filter(|step| step.applies_to(pose) && step.by != Offset::ZERO);
        let mut directions = moves.map(|step| Offset::new(step.by.rows.signum(), step.by.cols.signum()));
        let first = directions.next()?;
        directions.all(|direction| direction == first).then_some(first)
    }

    pub fn pose_names(&self) -> Vec<&str> {
        self.poses.iter().map(|pose| pose.name.as_str()).collect()
    }

    /// A pose's name, or `None` if the piece has only one pose.
    pub fn pose_name(&self, pose: usize) -> Option<&str> {
        if self.poses.len() > 1 { Some(&self.poses[pose].name) } else { None }
    }

    /// The pose called `name`, in any letter case.
    pub fn pose_named(&self, name: &str) -> Result<usize, UnknownPose> {
        let names = self.pose_names();
        let exact = names.iter().position(|known| *known == name);
        let found = exact.or_else(|| names.iter().position(|known| known.eq_ignore_ascii_case(name)));
        found.ok_or_else(|| UnknownPose { piece: self.name.clone(), name: name.into(), hint: suggestion(name, &names) })
    }

    /// The offsets of its moves, in table order.
    pub fn offsets(&self) -> Vec<Offset> {
        self.moves.iter().map(|step| step.by).collect()
    }

    /// Lets the piece stop anywhere along its slides.
    pub fn turn_slides_into_rides(&mut self) {
        for step in self.moves.iter_mut().filter(|step| step.repeat == Repeat::Slide) {
            step.repeat = Repeat::ANY;
        }
    }

    /// Whether the two have the same shapes and the same moves. Names, and the order of the moves, are ignored.
    pub fn behaves_like(&self, other: &Self) -> bool {
        let shapes = |piece: &Self| piece.poses.iter().map(|pose| pose.cells.clone()).collect::<Vec<_>>();
        let table =
            |piece: &Self| piece.moves.iter().map(|step| Move { name: None, ..step.clone() }).collect::<BTreeSet<_>>();
        shapes(self) == shapes(other) && table(self) == table(other)
    }
}

/// Every jump of `a` cells one way and `b` the other, clockwise from straight up. A knight has `leaps(1, 2)`.
pub fn leaps(a: i32, b: i32) -> Vec<Offset> {
    let (short, long) = (a.abs().min(b.abs()), a.abs().max(b.abs()));
    let mut pair = [Offset::new(-long, short), Offset::new(-short, long)];
    let mut leaps = Vec::new();
    for _ in 0..4 {
        for leap in &mut pair {
            if !leaps.contains(leap) {
                leaps.push(*leap);
            }
            *leap = Offset::new(leap.cols, -leap.rows);
        }
    }
    leaps
}
