//! A rectangle of a puzzle, lifted out to be moved, mirrored, turned or put into another puzzle.

use std::sync::Arc;

use super::{Brush, EditError};
use crate::puzzle::{
    Area, Board, Cell, Flip, Nature, Offset, Piece, Placement, Portal, Puzzle, Role, Size, ThinWalls, Tile, ends,
};

/// The tiles of a rectangle, the thin walls within it, and the starts and goals that lie wholly in it. It is kept as a small puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip(Puzzle);

/// A clip, and where to put it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedClip {
    pub clip: Clip,
    /// Where its top left cell goes. Any part that falls off the board is dropped.
    pub at: Cell,
    /// The area to clear first, if the clip is moved and not copied.
    pub from: Option<Area>,
    /// The word for the undo label, such as "moved" or "pasted".
    pub verb: &'static str,
}

fn is_inside(puzzle: &Puzzle, area: Area, end: Placement) -> bool {
    puzzle.footprint(end).all(|cell| area.within(cell).is_some())
}

/// The thin walls that do not stand between two cells of `area`.
fn walls_outside(puzzle: &Puzzle, area: Area) -> ThinWalls {
    puzzle.thin_walls.iter().filter(|wall| wall.moved(|cell| area.within(cell)).is_none()).collect()
}

/// Fills an area with floor, and removes the starts and goals that lie wholly in it.
pub(super) fn clear(puzzle: &mut Puzzle, area: Area) {
    let size = puzzle.size();
    puzzle.board.paint(area.cells().filter(|&cell| size.contains(cell)), Tile::FLOOR);
    puzzle.thin_walls = walls_outside(puzzle, area);
    for role in Role::BOTH {
        *puzzle.ends_mut(role) =
            puzzle.ends(role).iter().copied().filter(|&end| !is_inside(puzzle, area, end)).collect();
    }
}

impl Clip {
    pub fn of(puzzle: &Puzzle, area: Area) -> Self {
        let board = puzzle.board.window(area.corner, area.size);
        let mut clip = Puzzle { grounds: Arc::clone(&puzzle.grounds), ..Puzzle::new(board, Arc::clone(&puzzle.piece)) };
        clip.thin_walls = puzzle.thin_walls.moved(|cell| area.within(cell));
        for role in Role::BOTH {
            let inside = puzzle.placed(role).iter().filter(|&&end| is_inside(puzzle, area, end));
            *clip.ends_mut(role) =
                inside.filter_map(|end| Some(Placement::new(area.within(end.cell())?, end.pose()))).collect();
        }
        Self(clip)
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    pub fn flipped(&self, flip: Flip) -> Result<Self, EditError> {
        let mut puzzle = self.0.clone();
        flip_whole(&mut puzzle, flip)?;
        Ok(Self(puzzle))
    }
}

/// Mirrors or turns every floor, with its arrows, starts and goals.
pub(super) fn flip_whole(puzzle: &mut Puzzle, flip: Flip) -> Result<(), EditError> {
    let (old, size) = (puzzle.board.clone(), flip.size(puzzle.size()));
    let mut turned = [None; 256];
    for tile in old.grounds() {
        turned[tile.code()] = Some(Brush::Tile(tile).flipped(puzzle, flip).tile(puzzle)?);
    }
    let mut tiles = vec![Tile::FLOOR; size.cell_count()];
    for (cell, &tile) in old.size().cells().zip(old.rows().flatten()) {
        tiles[size.index(flip.cell(old.size(), cell))] = turned[tile.code()].unwrap_or(tile);
    }
    puzzle.board = Board::from_tiles(size, &tiles);
    puzzle.thin_walls = puzzle.thin_walls.moved(|cell| Some(flip.cell(old.size(), cell)));
    for role in Role::BOTH {
        let flipped = |&end: &Placement| {
            let (pose, shift) = flipped_pose(&puzzle.piece, end.pose(), flip)?;
            Some(Placement::new(size.step(flip.cell(old.size(), end.cell()), shift)?, pose))
        };
        let ends: Option<Vec<Placement>> = puzzle.ends(role).iter().map(flipped).collect();
        *puzzle.ends_mut(role) = ends.ok_or_else(|| EditError::NoFlippedPose(puzzle.piece.name.clone(), role))?;
    }
    super::pieces::flip_all(puzzle, flip, old.size())
}

/// The pose that has the shape of `pose` after a flip, and how far its anchor must shift.
pub(super) fn flipped_pose(piece: &Piece, pose: usize, flip: Flip) -> Option<(usize, Offset)> {
    let mut shape: Vec<Offset> = piece.poses[pose].cells.iter().map(|&cell| flip.offset(cell)).collect();
    shape.sort_unstable();
    let facing = piece.facing(pose).map(|way| flip.offset(way));
    for other in std::iter::once(pose).chain(0..piece.poses.len()) {
        let cells = &piece.poses[other].cells;
        let shift = shape[0] + -cells[0];
        if piece.facing(other) == facing && cells.iter().map(|&cell| cell + shift).eq(shape.iter().copied()) {
            return Some((other, shift));
        }
    }
    None
}

impl PlacedClip {
    /// Puts the clip on the board, and says what was done.
    pub(super) fn put(&self, puzzle: &mut Puzzle) -> Result<String, EditError> {
        let (Clip(clip), size) = (&self.clip, puzzle.size());
        let area = Area { corner: self.at, size: clip.size() };
        if let Some(from) = self.from {
            clear(puzzle, from);
        }
        // Starts and goals that are in the area already stay there.
        puzzle.board.paint(area.cells().filter(|&cell| size.contains(cell)), Tile::FLOOR);
        let own_walls = clip.thin_walls.moved(|cell| Some(area.place(cell)).filter(|&cell| size.contains(cell)));
        puzzle.thin_walls = walls_outside(puzzle, area).with(own_walls.iter());
        let kinds = Tile::locks().chain([Tile::WALL]).filter(|&tile| clip.board.kinds().contains(tile));
        for old in kinds.chain(clip.board.grounds()) {
            let tile = if old.is_ground() { self.brush_for(puzzle, old).tile(puzzle)? } else { old };
            let cells = clip.size().cells().zip(clip.board.rows().flatten()).filter(|&(_, &own)| own == old);
            puzzle.board.paint(cells.map(|(own, _)| area.place(own)).filter(|&cell| size.contains(cell)), tile);
        }
        for role in Role::BOTH {
            for end in clip.ends(role) {
                let pose = puzzle.piece.pose_named(&clip.piece.poses[end.pose()].name).unwrap_or(0);
                let end = ends::place(puzzle, role, area.place(end.cell()), pose)?;
                puzzle.ends_mut(role).push(end);
            }
        }
        Ok(format!("{} {} at {}", self.verb, clip.size(), self.at))
    }

    /// Ground keeps its character if that means the same in `puzzle`. A forced portal that would get a third cell takes
    /// a new one.
    fn brush_for(&self, puzzle: &Puzzle, tile: Tile) -> Brush {
        let ground = self.clip.0.grounds.of(tile);
        let cells = || puzzle.board.cells_of(tile).count() + self.clip.0.board.cells_of(tile).count();
        let is_full = ground.nature == Nature::Portal(Portal::Forced) && cells() > 2;
        let is_known = puzzle.grounds.drawn_as(tile.symbol() as u8).as_ref() == Some(&ground);
        if is_known && !is_full { Brush::Tile(tile) } else { Brush::Ground(ground) }
    }
}
