//! What thin walls stop.
//!
//! No step to a side neighbour crosses one. A diagonal step needs one of its two ways round the corner free of them.
//! Longer leaps pass over, and no piece lies across one.

use super::terrain::Terrain;
use crate::puzzle::{Offset, Piece, Puzzle};

/// A step from one cell to a cell that touches it, which a thin wall may stop. `from` is counted from the anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    pub from: Offset,
    pub by: Offset,
}

/// For each index in the terrain, a bit for each of [`Offset::SIDES`] that has a thin wall. It is empty if none has.
#[derive(Debug)]
pub struct WallMap(Vec<u8>);

/// The crossings that must be free for the piece to lie in `pose`, with its anchor at `anchor`.
pub fn crossings_under(piece: &Piece, pose: usize, anchor: Offset) -> impl Iterator<Item = Crossing> + '_ {
    piece.poses[pose].joints().map(move |[one, other]| Crossing { from: anchor + one, by: other + -one })
}

/// The crossings that must be free for a move by `by`, from one pose to another.
pub fn crossings_of_move(piece: &Piece, [from, to]: [usize; 2], by: Offset) -> Vec<Crossing> {
    let (before, after) = (&piece.poses[from].cells, &piece.poses[to].cells);
    let mut crossings: Vec<Crossing> = crossings_under(piece, to, by).collect();
    if before == after && by.reach() == 1 {
        crossings.extend(before.iter().map(|&from| Crossing { from, by }));
    } else if before != after && by != Offset::ZERO {
        // The piece tips over, as the block does. It passes every side that its old cells share with its new ones.
        let sides = before.iter().flat_map(|&from| Offset::SIDES.map(|by| Crossing { from, by }));
        crossings.extend(sides.filter(|side| after.contains(&(side.from + side.by + -by))));
    }
    crossings
}

impl WallMap {
    pub fn new(puzzle: &Puzzle, terrain: &Terrain) -> Self {
        let mut sides = vec![0; if puzzle.thin_walls.is_empty() { 0 } else { terrain.tiles().len() }];
        for wall in puzzle.thin_walls.iter() {
            let [first, second] = wall.cells();
            sides[terrain.index(first)] |= bit(wall.side());
            sides[terrain.index(second)] |= bit(-wall.side());
        }
        Self(sides)
    }

    /// Whether the cell at this index of the terrain has a thin wall on this side.
    #[inline]
    pub fn has_wall(&self, index: usize, side: Offset) -> bool {
        self.0.get(index).is_some_and(|sides| sides & bit(side) != 0)
    }

    /// Whether thin walls stop a crossing. `anchor` is an index in the terrain.
    pub fn stops(&self, terrain: &Terrain, anchor: usize, Crossing { from, by }: Crossing) -> bool {
        let at = |offset: Offset| anchor.wrapping_add_signed(terrain.delta(from + offset, 0));
        let is_shut =
            |first: Offset, second: Offset| self.has_wall(at(Offset::ZERO), first) || self.has_wall(at(first), second);
        // For a step to a side neighbour, one of these is zero, and both ways are the same.
        let (down, across) = (Offset::new(by.rows, 0), Offset::new(0, by.cols));
        is_shut(down, across) && is_shut(across, down)
    }
}

fn bit(side: Offset) -> u8 {
    Offset::SIDES.iter().position(|&known| known == side).map_or(0, |index| 1 << index)
}
