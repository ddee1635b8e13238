//! Thin walls, which stand between two cells and take up none.

use std::fmt;
use std::sync::Arc;

use crate::puzzle::{Cell, Offset, Placement, Size};

/// A wall between two cells that share a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ThinWall {
    /// The upper or the left cell. It is stored as a placement, which takes less memory than a [`Cell`].
    first: Placement,
    is_below: bool,
}

/// A set of thin walls, in reading order. It is cheap to copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ThinWalls(Arc<Vec<ThinWall>>);

impl ThinWall {
    pub fn below(cell: Cell) -> Self {
        Self { first: Placement::new(cell, 0), is_below: true }
    }

    pub fn right_of(cell: Cell) -> Self {
        Self { first: Placement::new(cell, 0), is_below: false }
    }

    /// `None` unless the two cells share a side.
    pub fn between(one: Cell, other: Cell) -> Option<Self> {
        let (first, second) = (one.min(other), one.max(other));
        [Self::below(first), Self::right_of(first)].into_iter().find(|wall| wall.cells()[1] == second)
    }

    /// The wall on this side of `cell`, unless that is the edge of the board.
    pub fn beside(size: Size, cell: Cell, side: Offset) -> Option<Self> {
        Self::between(cell, size.step(cell, side)?).filter(|wall| wall.is_on(size))
    }

    /// Every thin wall that a board of this size has room for, in reading order.
    pub fn all_on(size: Size) -> impl Iterator<Item = Self> {
        let walls = size.cells().flat_map(|cell| [Self::right_of(cell), Self::below(cell)]);
        walls.filter(move |wall| wall.is_on(size))
    }

    /// The two cells, in reading order.
    pub fn cells(self) -> [Cell; 2] {
        let first = self.first.cell();
        [first, if self.is_below { Cell { row: first.row + 1, ..first } } else { Cell { col: first.col + 1, ..first } }]
    }

    /// The step from the first cell to the second.
    pub const fn side(self) -> Offset {
        if self.is_below { Offset::new(1, 0) } else { Offset::new(0, 1) }
    }

    pub fn is_on(self, size: Size) -> bool {
        size.contains(self.cells()[1])
    }

    /// The wall between the places that its two cells go to, if they stay side by side.
    pub fn moved(self, to: impl Fn(Cell) -> Option<Cell>) -> Option<Self> {
        let [first, second] = self.cells();
        Self::between(to(first)?, to(second)?)
    }
}

impl fmt::Display for ThinWall {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.cells();
        write!(out, "wall between {first} and {second}")
    }
}

impl ThinWalls {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = ThinWall> + '_ {
        self.0.iter().copied()
    }

    pub fn contains(&self, wall: ThinWall) -> bool {
        self.0.binary_search(&wall).is_ok()
    }

    /// The wall between these two cells, if they share a side and there is one.
    pub fn between(&self, one: Cell, other: Cell) -> Option<ThinWall> {
        ThinWall::between(one, other).filter(|&wall| self.contains(wall))
    }

    pub fn with(&self, added: impl IntoIterator<Item = ThinWall>) -> Self {
        self.iter().chain(added).collect()
    }

    pub fn without(&self, removed: impl IntoIterator<Item = ThinWall>) -> Self {
        let removed: Self = removed.into_iter().collect();
        self.iter().filter(|&wall| !removed.contains(wall)).collect()
    }

    /// The walls after each cell has gone to a new place. A wall is lost if its two cells part.
    pub fn moved(&self, to: impl Fn(Cell) -> Option<Cell>) -> Self {
        self.iter().filter_map(|wall| wall.moved(&to)).collect()
    }

    /// The bytes that this set holds and `other` does not share.
    pub fn bytes_beyond(&self, other: &Self) -> usize {
        if Arc::ptr_eq(&self.0, &other.0) { 0 } else { size_of_val(self.0.as_slice()) }
    }
}

impl FromIterator<ThinWall> for ThinWalls {
    fn from_iter<I: IntoIterator<Item = ThinWall>>(walls: I) -> Self {
        let mut walls = Vec::from_iter(walls);
        // The walls mostly come in order already, and this sort is quick then.
        walls.sort();
        walls.dedup();
        Self(Arc::new(walls))
    }
}
