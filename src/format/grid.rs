//! `grid`: a bare drawing with no header, as in puzzle books.

use std::sync::Arc;

use super::drawing::{self, Drawing, Legend};
use super::pieces;
use super::problem::{Problem, span_in};
use crate::puzzle::{Piece, Puzzle, Role};

const LEGEND: Legend = Legend::new(".#SGE", ".#SGG");

/// A grid does not name its piece. Where `piece` is given and drawn whole, it is read whole.
pub fn read(text: &str, piece: Option<&Arc<Piece>>) -> Result<Puzzle, Problem> {
    let rows = || text.lines().filter(|row| !row.trim().is_empty());
    let mut drawing = Drawing::new(text, LEGEND);
    let margins = spaces_are_floor(text).then(|| {
        let indent = rows().map(|row| row.len() - row.trim_ascii_start().len()).min().unwrap_or(0);
        (indent, rows().map(|row| row.trim_ascii_end().len()).max().unwrap_or(0))
    });
    // Between the first row and the last, a line of spaces as wide as the board is a row of floor.
    let first = rows().next().map_or(0, |row| span_in(text, row).start);
    let is_row = |row: &&str| !row.trim().is_empty() || margins.is_some_and(|(_, width)| row.len() >= width);
    let last = rows().next_back().map_or(0, |row| span_in(text, row).end);
    let space_as_floor = |byte: u8| if byte == b' ' { b'.' } else { byte };
    for row in text[first..last].lines().filter(is_row) {
        match margins {
            Some((indent, width)) => drawing.row.copy(row.bytes().take(width).skip(indent).map(space_as_floor)),
            None => drawing.row.read(row.trim()),
        }
        drawing.push(span_in(text, row.trim()))?;
    }
    drawing.end_floor(0..0)?;
    drawing.puzzle(piece.filter(|_| !drawing.marks_only_anchors()).map_or_else(pieces::default, Arc::clone))
}

/// With no `.` at all, spaces are floor, unless they merely stand between every two cells.
fn spaces_are_floor(text: &str) -> bool {
    let is_spaced = |row: &str| row.trim().split([' ', '\t']).all(|cell| cell.len() == 1) || row.trim().is_empty();
    !text.contains(['.', ',']) && !text.lines().all(is_spaced)
}

pub fn write(puzzle: &Puzzle) -> String {
    drawing::lines(&drawing::draw(puzzle, &Role::BOTH, LEGEND), puzzle.size().cols)
}
