//! Writes puzzles in a judge's exact layout, since students' programs read line by line.

use super::{Cases, Ends, Field, Judge};
use crate::format::drawing;
use crate::puzzle::{Puzzle, Role, Size};

impl Judge {
    /// The input that holds `puzzles`, as far as this format can hold them.
    pub fn write(&self, puzzles: &[Puzzle]) -> String {
        self.write_cases(puzzles, false)
    }

    /// The same, but with the header's numbers of rows and of columns exchanged.
    pub fn write_with_sides_swapped(&self, puzzles: &[Puzzle]) -> String {
        self.write_cases(puzzles, true)
    }

    fn write_cases(&self, puzzles: &[Puzzle], swapped: bool) -> String {
        let cases: String = puzzles.iter().map(|puzzle| self.write_case(puzzle, swapped)).collect();
        match self.cases {
            Cases::One => cases,
            Cases::Counted => format!("{}\n{cases}", puzzles.len()),
            Cases::UntilZeros => cases + "0 0 0\n",
        }
    }

    fn write_case(&self, puzzle: &Puzzle, swapped: bool) -> String {
        let Size { floors, rows, cols } = puzzle.size();
        let end = |role: Role| puzzle.ends(role).first().map(|end| end.cell()).unwrap_or_default();
        let value = |field: &Field| match *field {
            Field::Rows if swapped => cols,
            Field::Cols if swapped => rows,
            Field::Side | Field::Rows => rows,
            Field::Cols => cols,
            Field::Floors => floors,
            Field::Breaks => puzzle.breaks,
            Field::Jumps => puzzle.special_budget(),
            Field::Row(role) => end(role).row,
            Field::Col(role) => end(role).col,
        };
        let line = |fields: &&[Field]| {
            fields.iter().map(|field| value(field).to_string()).collect::<Vec<_>>().join(" ") + "\n"
        };
        let mut text: String = self.header.iter().map(line).collect();
        let Some(body) = self.body else { return text };
        let drawn: &[Role] = match self.ends {
            Ends::InHeader | Ends::Corners => &[],
            Ends::Sources => &[Role::Start],
            Ends::Drawn | Ends::DrawnWithExits => &Role::BOTH,
        };
        for floor in drawing::draw(puzzle, drawn, body.legend).chunks(rows * cols) {
            for row in floor.chunks(cols) {
                for (col, &symbol) in row.iter().enumerate() {
                    text.extend((body.spaced && col > 0).then_some(' '));
                    text.push(char::from(symbol));
                    text.extend((symbol == b'-').then_some('1'));
                }
                text.push('\n');
            }
            text.extend(body.blank_after_floor.then_some('\n'));
        }
        text
    }
}
