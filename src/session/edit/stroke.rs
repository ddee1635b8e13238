//! One stroke of a brush: a cell, a line, a box or a fill, with any mirror images.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::EditError;
use crate::puzzle::{
    Area, Cell, Cost, Flip, Ground, Nature, Offset, Puzzle, Role, Symmetry, ThinWall, ThinWalls, Tile,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Floor, a wall, a key, a door, or ground that already has a character in the legend.
    Tile(Tile),
    /// Ground that gets a character if it has none. A portal always gets a new one.
    Ground(Ground),
    /// Floor that has this cost. It is never painted over a wall, a key or a door.
    Cost(Cost),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BrushShape {
    Cells(Vec<Cell>),
    Line(Cell, Cell),
    Outline(Area),
    Solid(Area),
    /// This cell, and all cells with the same tile that are joined to it.
    Fill(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrushStroke {
    pub shape: BrushShape,
    pub brush: Brush,
    pub symmetry: Symmetry,
}

impl Brush {
    pub fn title(&self, puzzle: &Puzzle) -> String {
        match self {
            Self::Tile(tile) => puzzle.grounds.title(*tile),
            Self::Ground(Ground { nature: Nature::Portal(kind), .. }) => format!("{} portal", kind.name()),
            Self::Ground(ground) => ground.title(b' '),
            Self::Cost(cost) => format!("cost {cost}"),
        }
    }

    pub fn nature(&self, puzzle: &Puzzle) -> Nature {
        match self {
            Self::Tile(tile) => puzzle.grounds.nature(*tile),
            Self::Ground(ground) => ground.nature,
            Self::Cost(_) => Nature::Plain,
        }
    }

    /// Whether painting a cell that holds `tile` again would erase it. A cost is erased by painting cost 1.
    pub fn is_on(&self, puzzle: &Puzzle, tile: Tile) -> bool {
        match self {
            Self::Tile(own) => *own == tile,
            Self::Ground(ground) => tile.is_ground() && puzzle.grounds.of(tile) == *ground,
            Self::Cost(_) => false,
        }
    }

    /// Whether it paints the two ends of a new portal.
    pub const fn is_pair(&self) -> bool {
        matches!(self, Self::Ground(Ground { nature: Nature::Portal(_), .. }))
    }

    /// The brush as seen in a mirror, where an arrow points another way.
    pub(super) fn flipped(&self, puzzle: &Puzzle, flip: Flip) -> Self {
        match self.nature(puzzle) {
            Nature::Arrow(way) if flip.offset(way) != way => Self::Ground(Ground::of(Nature::Arrow(flip.offset(way)))),
            _ => self.clone(),
        }
    }

    pub(super) fn tile(&self, puzzle: &mut Puzzle) -> Result<Tile, EditError> {
        let ground = match self {
            Self::Tile(tile) => return Ok(*tile),
            Self::Cost(Cost::ONE) => return Ok(Tile::FLOOR),
            Self::Cost(cost) => &Ground::costing(*cost),
            Self::Ground(ground) => ground,
        };
        let taken: Vec<Tile> = puzzle.portals().map(|(tile, _)| tile).collect();
        Arc::make_mut(&mut puzzle.grounds).tile_for(ground, |tile| !taken.contains(&tile)).ok_or(EditError::NoLetter)
    }
}

impl BrushShape {
    /// The cells of the shape that are on the board.
    pub fn cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let mut cells = match *self {
            Self::Cells(ref cells) => cells.clone(),
            Self::Line(from, to) => from.on(to.floor).line_to(to),
            Self::Outline(area) => area.outline().collect(),
            Self::Solid(area) => area.cells().collect(),
            Self::Fill(from) => flood_fill(puzzle, from),
        };
        cells.retain(|&cell| puzzle.size().contains(cell));
        cells
    }

    /// The thin walls on this side of the shape's cells, with their mirror images. An outline has them all round instead.
    pub fn thin_walls(&self, puzzle: &Puzzle, side: Offset, symmetry: Symmetry) -> Vec<ThinWall> {
        let size = puzzle.size();
        let is_wanted = |cell: Cell, other: Offset| match self {
            Self::Outline(area) => size.step(cell, other).is_some_and(|next| area.within(next).is_none()),
            _ => other == side,
        };
        let sides = self.cells(puzzle).into_iter().flat_map(|cell| Offset::SIDES.map(|other| (cell, other)));
        let walls = sides
            .filter(|&(cell, other)| is_wanted(cell, other))
            .filter_map(|(cell, other)| ThinWall::beside(size, cell, other));
        walls.flat_map(|wall| symmetry.with_mirror_walls(size, wall)).collect::<ThinWalls>().iter().collect()
    }
}

/// A flood fill, by BFS. The list of cells is also its queue.
fn flood_fill(puzzle: &Puzzle, from: Cell) -> Vec<Cell> {
    let (size, board) = (puzzle.size(), &puzzle.board);
    if !size.contains(from) {
        return Vec::new();
    }
    let mut visited = vec![false; size.rows * size.cols];
    visited[size.index(from.on(0))] = true;
    let mut cells = vec![from];
    let mut front = 0;
    while let Some(&cell) = cells.get(front) {
        front += 1;
        for next in Offset::SIDES.into_iter().filter_map(|side| size.step(cell, side)) {
            let index = size.index(next.on(0));
            if !visited[index]
                && board.tile(next) == board.tile(from)
                && puzzle.thin_walls.between(cell, next).is_none()
            {
                visited[index] = true;
                cells.push(next);
            }
        }
    }
    cells
}

impl BrushStroke {
    /// Paints the stroke, and says what was done. It skips the starts and goals.
    pub(super) fn paint(&self, puzzle: &mut Puzzle) -> Result<String, EditError> {
        let Self { shape, brush, symmetry } = self;
        let (size, cells) = (puzzle.size(), shape.cells(puzzle));
        // Keys and portals are not mirrored, because a second copy would change what they do.
        let is_unique =
            matches!(brush, Brush::Tile(tile) if tile.is_key()) || matches!(brush.nature(puzzle), Nature::Portal(_));
        let symmetry = if is_unique { Symmetry::None } else { *symmetry };
        let is_picked_by_hand = matches!(shape, BrushShape::Cells(cells) if cells.len() <= 2);
        let covered: [BTreeSet<Cell>; 2] = Role::BOTH.map(|role| puzzle.cells_under(role).collect());
        let board = puzzle.board.clone();
        let is_kept = |cell: Cell| {
            matches!(brush, Brush::Cost(_)) && (board.tile(cell) == Tile::WALL || board.tile(cell).is_lock())
        };
        if let (BrushShape::Cells(_), &[cell]) = (shape, &cells[..])
            && is_kept(cell)
        {
            return Err(EditError::Taken(board.tile(cell).to_string(), cell));
        }
        let mut title = brush.title(puzzle);
        for flips in symmetry.images() {
            let tile = flips.iter().fold(brush.clone(), |brush, &flip| brush.flipped(puzzle, flip)).tile(puzzle)?;
            let in_the_way = |cell: Cell| {
                let is_under = |&role: &Role| covered[role as usize].contains(&cell);
                // Ground is painted under a start or goal only if the user picked that very cell.
                let may_paint_under = |role: Role| role.may_be_on(tile) && (is_picked_by_hand || tile == Tile::FLOOR);
                Role::BOTH.into_iter().filter(is_under).find(|&role| !may_paint_under(role))
            };
            // It is an error only if the stroke is one cell, and this is not its mirror image.
            if matches!(shape, BrushShape::Cells(_))
                && flips.is_empty()
                && let [cell] = cells[..]
                && let Some(role) = in_the_way(cell)
            {
                return Err(EditError::Occupied(role, cell, tile));
            }
            let image = cells.iter().map(|&cell| flips.iter().fold(cell, |cell, flip| flip.cell(size, cell)));
            puzzle.board.paint(image.filter(|&cell| in_the_way(cell).is_none() && !is_kept(cell)), tile);
            if brush.is_pair() {
                title = puzzle.grounds.title(tile);
            }
        }
        let mirrored = if symmetry == Symmetry::None { "" } else { ", mirrored" };
        Ok(match (shape, cells.as_slice()) {
            (_, [one, other]) if brush.is_pair() => format!("joined {one} and {other} by {title}"),
            (BrushShape::Cells(_), [cell]) => format!("painted {title} at {cell}{mirrored}"),
            (BrushShape::Cells(_), _) => format!("painted {title}{mirrored}"),
            (BrushShape::Line(..), _) => format!("drew a line of {title}{mirrored}"),
            (BrushShape::Outline(area) | BrushShape::Solid(area), _) => {
                format!("drew a rectangle of {title}, {}{mirrored}", area.size)
            }
            (BrushShape::Fill(_), _) => format!("filled with {title}{mirrored}"),
        })
    }
}
