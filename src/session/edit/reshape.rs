//! Edits that change the board's size: rows and columns in and out, a border, a crop.

use super::EditError;
use crate::puzzle::{
    Area, Board, Cell, Flaw, Offset, Placement, Puzzle, Role, Size, ThinWall, ThinWalls, Tile, ends, limits,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Axis {
    #[display("row")]
    Row,
    #[display("column")]
    Column,
}

/// A change of size. It is made on every floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reshape {
    /// Adds a row or column, which gets this index.
    Insert(Axis, usize),
    Remove(Axis, usize),
    /// A ring of walls around the board.
    Border,
    Crop(Area),
}

impl Reshape {
    /// The crop that removes the outer rows and columns that hold only floor, or else those that hold only walls.
    pub fn trim(puzzle: &Puzzle) -> Option<Self> {
        let whole = Area::whole(puzzle.size(), 0);
        let mut areas = [Tile::FLOOR, Tile::WALL].into_iter().filter_map(|blank| drawn_area(puzzle, blank));
        areas.find(|&area| area != whole).map(Self::Crop)
    }

    /// Changes the puzzle, and says what was done.
    pub(super) fn apply(self, puzzle: &mut Puzzle) -> Result<String, EditError> {
        let old = puzzle.size();
        // The old index of each new row, and of each new column. An added one has none.
        let mut lines = [old.rows, old.cols].map(|count| (0..count).map(Some).collect::<Vec<_>>());
        match self {
            Self::Insert(axis, at) => lines[axis as usize].insert(at.min([old.rows, old.cols][axis as usize]), None),
            Self::Remove(axis, at) => lines[axis as usize].retain(|&line| line != Some(at)),
            Self::Border => lines = lines.map(|lines| [vec![None], lines, vec![None]].concat()),
            Self::Crop(Area { corner, size }) => {
                lines[0].retain(|&row| row >= Some(corner.row) && row < Some(corner.row + size.rows));
                lines[1].retain(|&col| col >= Some(corner.col) && col < Some(corner.col + size.cols));
            }
        }
        let [rows, cols] = &lines;
        let size = Size { rows: rows.len(), cols: cols.len(), ..old };
        limits::check_size(size).map_err(Flaw::from)?;
        let old_tile = |cell: Cell| {
            let (Some(&Some(row)), Some(&Some(col))) = (rows.get(cell.row), cols.get(cell.col)) else { return None };
            Some(puzzle.board.tile(Cell { row, col, ..cell }))
        };
        // A wall that a new row or column cuts through stays whole.
        let filler = |cell: Cell| {
            let beside = match self {
                Self::Insert(Axis::Row, _) => [cell.row.wrapping_sub(1), cell.row + 1].map(|row| Cell { row, ..cell }),
                Self::Insert(Axis::Column, _) => {
                    [cell.col.wrapping_sub(1), cell.col + 1].map(|col| Cell { col, ..cell })
                }
                _ => return Tile::WALL,
            };
            if beside.map(old_tile) == [Some(Tile::WALL); 2] { Tile::WALL } else { Tile::FLOOR }
        };
        let tiles: Vec<Tile> = size.cells().map(|cell| old_tile(cell).unwrap_or_else(|| filler(cell))).collect();
        puzzle.board = Board::from_tiles(size, &tiles);
        let (new_rows, new_cols) = (new_indices(rows), new_indices(cols));
        let new_cell = |cell: Cell| Some(Cell { row: new_rows[cell.row]?, col: new_cols[cell.col]?, ..cell });
        puzzle.thin_walls = self.moved_walls(&puzzle.thin_walls, size, new_cell);
        super::pieces::shift_all(puzzle, new_cell)?;
        for role in Role::BOTH {
            let moved = |&end: &Placement| {
                if let (Some(row), Some(col)) = (new_rows[end.cell().row], new_cols[end.cell().col]) {
                    let new = Placement::new(Cell { row, col, ..end.cell() }, end.pose());
                    if ends::fits(puzzle, role, new) {
                        return Ok(new);
                    }
                }
                Err(EditError::Displaced(role, puzzle.describe(end)))
            };
            *puzzle.ends_mut(role) = puzzle.ends(role).iter().map(moved).collect::<Result<_, _>>()?;
        }
        Ok(match self {
            Self::Insert(axis, at) => format!("inserted {axis} {at}"),
            Self::Remove(axis, at) => format!("removed {axis} {at}"),
            Self::Border => "added a border of walls".to_owned(),
            Self::Crop(_) => format!("cropped the board to {size}"),
        })
    }

    /// Each thin wall stays with its upper or left cell. A line of them that a new row or column cuts through stays whole.
    fn moved_walls(self, walls: &ThinWalls, size: Size, new_cell: impl Fn(Cell) -> Option<Cell>) -> ThinWalls {
        let moved: ThinWalls =
            walls.iter().filter_map(|wall| ThinWall::beside(size, new_cell(wall.cells()[0])?, wall.side())).collect();
        let (across, at) = match self {
            Self::Insert(Axis::Row, at) => (Offset::new(1, 0), at),
            Self::Insert(Axis::Column, at) => (Offset::new(0, 1), at),
            _ => return moved,
        };
        let bridge = |wall: ThinWall| {
            let shifted = |steps: usize| wall.moved(|cell| size.step(cell, across.times(steps)));
            let Cell { row, col, .. } = wall.cells()[0];
            let is_cut = wall.side() != across && (if across.rows == 1 { row } else { col }) + 1 == at;
            if is_cut && moved.contains(shifted(2)?) { shifted(1) } else { None }
        };
        moved.with(moved.iter().filter_map(bridge))
    }
}

/// Given the old index of each new row or column, returns the new index of each old one.
fn new_indices(old_indices: &[Option<usize>]) -> Vec<Option<usize>> {
    let mut indices = vec![None; limits::SIDE];
    for (new, &old) in old_indices.iter().enumerate() {
        if let Some(old) = old {
            indices[old] = Some(new);
        }
    }
    indices
}

/// The smallest area that holds every start, goal and thin wall, and every tile other than `blank`.
fn drawn_area(puzzle: &Puzzle, blank: Tile) -> Option<Area> {
    let tiles = puzzle.size().cells().zip(puzzle.board.rows().flatten());
    let drawn = tiles.filter(|&(_, &tile)| tile != blank).map(|(cell, _)| cell);
    let beside_walls =
        puzzle.thin_walls.iter().flat_map(ThinWall::cells).filter(|&cell| puzzle.board.tile(cell) != Tile::WALL);
    let mut cells =
        drawn.chain(beside_walls).chain(puzzle.cells_under(Role::Start)).chain(puzzle.cells_under(Role::Goal));
    let mut first = cells.next()?.on(0);
    let mut last = first;
    for cell in cells {
        first = Cell::at(first.row.min(cell.row), first.col.min(cell.col));
        last = Cell::at(last.row.max(cell.row), last.col.max(cell.col));
    }
    Some(Area::between(first, last))
}
