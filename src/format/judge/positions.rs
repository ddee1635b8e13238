//! Reads a counted list of positions, and puts it on a board.

use super::read::Strictness;
use super::{Field, Judge, Listed};
use crate::format::cells::scanner::Scanner;
use crate::format::input_error::{InputError, Span};
use crate::puzzle::{Cell, Placement, Puzzle, Tile, without_repeats};

/// The next `count` positions, each with its place in the text.
pub fn read(
    judge: &Judge,
    scanner: &mut Scanner<'_>,
    count: usize,
    strictness: Strictness,
) -> Result<Vec<(Cell, Span)>, InputError> {
    let mut positions = Vec::new();
    for _ in 0..count {
        let (first, from) = scanner.number(Field::Positions)?;
        let is_split = scanner.is_at_line_end();
        let (second, to) = scanner.number(Field::Positions)?;
        let span = from.start..to.end;
        if strictness == Strictness::Exact && (is_split || !scanner.is_at_line_end()) {
            return Err(InputError::at(span, "expected one position on each line"));
        }
        let (row, col) = if judge.lists_columns_first { (second, first) } else { (first, second) };
        if row.min(col) < judge.count_from {
            return Err(InputError::at(span, format!("this position has a 0, but {} counts from 1", judge.id)));
        }
        positions.push((Cell::at(row - judge.count_from, col - judge.count_from), span));
    }
    Ok(positions)
}

pub fn apply(judge: &Judge, listed: Listed, positions: &[(Cell, Span)], puzzle: &mut Puzzle) -> Result<(), InputError> {
    let size = puzzle.size();
    if let Some((_, span)) = positions.iter().find(|&&(cell, _)| !size.contains(cell)) {
        let order = if judge.lists_columns_first { "column, then its row" } else { "row, then its column" };
        let error = InputError::at(span.clone(), format!("this position is off the board, which is {size}"));
        return Err(error.help(format!("a position gives its {order}, counted from {}", judge.count_from)));
    }
    let cells = positions.iter().map(|&(cell, _)| cell);
    match listed {
        Listed::Walls => puzzle.board.paint(cells, Tile::WALL),
        Listed::Floor => {
            puzzle.board.paint(size.cells(), Tile::WALL);
            puzzle.board.paint(cells, Tile::FLOOR);
        }
        Listed::Goals => puzzle.goals = without_repeats(cells.map(|cell| Placement::new(cell, 0)).collect()).into(),
    }
    Ok(())
}
