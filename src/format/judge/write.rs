//! Writes puzzles in a judge's exact layout, since students' programs read line by line.

use super::{Cases, Cells, Field, Judge};
use crate::format::drawing;
use crate::puzzle::{Cell, Placement, Puzzle, Role, Size};

impl Judge {
    /// The input that holds `puzzles`, as far as this format can hold them.
    pub fn write(&self, puzzles: &[Puzzle]) -> String {
        self.write_claiming(puzzles, |size| size)
    }

    /// The same, but each header gives the size that `claimed` makes of the true one.
    pub fn write_claiming(&self, puzzles: &[Puzzle], claimed: impl Fn(Size) -> Size) -> String {
        let case = |(index, puzzle): (usize, &Puzzle)| {
            self.input.fill(|field| self.value(field, puzzle, index, claimed(puzzle.size())))
        };
        let cases: Vec<String> = puzzles.iter().enumerate().map(case).collect();
        // Only a blank line shows where a board of no stated height ends.
        let has_height = self.has(Field::Rows) || self.has(Field::Side) || self.rows.start() == self.rows.end();
        let is_parted = has_height || self.is_literal() || self.input.tail.ends_with("\n\n");
        let cases = cases.join(if is_parted { "" } else { "\n" });
        match &self.cases {
            Cases::Counted => format!("{}\n{cases}", puzzles.len()),
            Cases::Until(closing) if !closing.is_empty() => {
                format!("{cases}{}{closing}\n", if is_parted { "" } else { "\n" })
            }
            _ => cases,
        }
    }

    /// One field of the case with this index.
    pub fn value(&self, field: Field, puzzle: &Puzzle, index: usize, size: Size) -> String {
        let end = |role: Role| puzzle.ends(role).first().copied().unwrap_or(Placement::new(Cell::default(), 0));
        let number = match field {
            Field::Board => return self.board(puzzle),
            Field::Pose(role) => return self.pose_codes[end(role).pose().min(self.pose_codes.len() - 1)].clone(),
            Field::Square(role) => {
                let Cell { row, col, .. } = end(role).cell();
                return format!("{}{}", char::from(b'a' + col.min(25) as u8), puzzle.size().rows - row);
            }
            Field::Case => index + 1,
            Field::Cols => size.cols,
            Field::Floors => size.floors,
            Field::Breaks => puzzle.breaks,
            Field::Jumps => puzzle.special_budget(),
            Field::Ride => self.budget_of(puzzle),
            Field::Row(role) => end(role).cell().row + self.count_from,
            Field::Col(role) => end(role).cell().col + self.count_from,
            Field::Floor(role) => end(role).cell().floor + self.count_from,
            _ => size.rows,
        };
        number.to_string()
    }

    fn board(&self, puzzle: &Puzzle) -> String {
        let drawn: Vec<Role> = Role::BOTH.into_iter().filter(|&role| self.end(role).is_drawn()).collect();
        let spellings = self.legend.spellings();
        let codes = drawing::draw(puzzle, &drawn, &self.legend);
        let is_quoted =
            self.cells == Cells::Lists && self.legend.entries.iter().any(|entry| entry.symbol.parse::<i64>().is_err());
        self.table(puzzle.size(), self.cells, is_quoted, |index| spellings[usize::from(codes[index])])
    }

    /// Something for each cell, by its index, with no line break at the end.
    pub(super) fn table<S: AsRef<str>>(
        &self,
        size: Size,
        cells: Cells,
        is_quoted: bool,
        cell: impl Fn(usize) -> S,
    ) -> String {
        let [open, between_cells, between_rows, close] = match cells {
            Cells::Packed => ["", "", "\n", ""],
            Cells::Spaced => ["", " ", "\n", ""],
            Cells::Lists if is_quoted => ["[[\"", "\",\"", "\"],[\"", "\"]]"],
            Cells::Lists => ["[[", ",", "],[", "]]"],
            Cells::Strings => ["[\"", "", "\",\"", "\"]"],
        };
        let mut text = open.to_owned();
        for row in 0..size.floors * size.rows {
            text += if row == 0 { "" } else { between_rows };
            text.extend((self.has_blank_between_floors && row > 0 && row % size.rows == 0).then_some('\n'));
            for col in 0..size.cols {
                text += if col == 0 { "" } else { between_cells };
                text += cell(row * size.cols + col).as_ref();
            }
        }
        text + close
    }
}
