//! Edits that change the board's size: rows and columns in and out, a border, a crop.

use super::EditError;
use crate::puzzle::{Area, Board, Cell, Flaw, Placement, Puzzle, Role, Size, Tile, ends, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Axis {
    #[display("row")]
    Row,
    #[display("column")]
    Column,
}

/// Each is done to every floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reshape {
    /// A new one that has this number.
    Insert(Axis, usize),
    Remove(Axis, usize),
    /// A ring of walls around the board.
    Border,
    Crop(Area),
}

impl Reshape {
    /// The crop that takes off every outer row and column with only floor in it or, failing those, only walls.
    pub fn trim(puzzle: &Puzzle) -> Option<Self> {
        let size = puzzle.size();
        let ends =
            || Role::BOTH.into_iter().flat_map(|role| puzzle.placed(role)).flat_map(|&end| puzzle.footprint(end));
        let around = |blank: Tile| {
            let drawn = size.cells().zip(puzzle.board.rows().flatten()).filter(|&(_, &tile)| tile != blank);
            let corners = drawn.map(|(cell, _)| cell).chain(ends()).map(|cell| [cell.on(0); 2]).reduce(
                |[first, last], [cell, _]| {
                    [
                        Cell::at(first.row.min(cell.row), first.col.min(cell.col)),
                        Cell::at(last.row.max(cell.row), last.col.max(cell.col)),
                    ]
                },
            );
            corners.map(|[first, last]| Area::between(first, last)).filter(|&area| area != Area::whole(size, 0))
        };
        around(Tile::FLOOR).or_else(|| around(Tile::WALL)).map(Self::Crop)
    }

    /// Does it, and says what was done.
    pub(super) fn apply(self, puzzle: &mut Puzzle) -> Result<String, EditError> {
        let old = puzzle.size();
        // For each new row, and each new column, the old one that it is.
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
        let was = |cell: Cell| {
            Some(puzzle.board.tile(Cell::at((*rows.get(cell.row)?)?, (*cols.get(cell.col)?)?).on(cell.floor)))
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
            if beside.map(was) == [Some(Tile::WALL); 2] { Tile::WALL } else { Tile::FLOOR }
        };
        let tiles: Vec<Tile> = size.cells().map(|cell| was(cell).unwrap_or_else(|| filler(cell))).collect();
        puzzle.board = Board::from_tiles(size, &tiles);
        let [new_rows, new_cols] = lines.each_ref().map(|lines| {
            let mut numbers = vec![None; limits::SIDE];
            lines.iter().zip(0..).for_each(|(old, new)| old.iter().for_each(|&old| numbers[old] = Some(new)));
            numbers
        });
        for role in Role::BOTH {
            let moved = |&end: &Placement| {
                let cell = new_rows[end.cell().row].zip(new_cols[end.cell().col]).map(|(row, col)| Cell {
                    row,
                    col,
                    ..end.cell()
                });
                let new =
                    cell.map(|cell| Placement::new(cell, end.pose())).filter(|&new| ends::fits(puzzle, role, new));
                new.ok_or_else(|| EditError::Displaced(role, puzzle.describe(end)))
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
}
