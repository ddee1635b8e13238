//! Writes puzzles in a judge's exact layout, since students' programs read line by line.

use super::{Cases, Ends, Field, Judge};
use crate::format::drawing;
use crate::puzzle::{Puzzle, Role, Size};

impl Judge {
    /// The input that holds `puzzles`, as far as this format can hold them.
    pub fn write(&self, puzzles: &[Puzzle]) -> String {
        self.write_claiming(puzzles, |size| size)
    }

    /// The same, but each header gives the size that `claimed` makes of the true one.
    pub fn write_claiming(&self, puzzles: &[Puzzle], claimed: impl Fn(Size) -> Size) -> String {
        let cases: String = puzzles.iter().map(|puzzle| self.write_case(puzzle, claimed(puzzle.size()))).collect();
        match self.cases {
            Cases::One => cases,
            Cases::Counted => format!("{}\n{cases}", puzzles.len()),
            Cases::UntilZeros => cases + "0 0 0\n",
        }
    }

    fn write_case(&self, puzzle: &Puzzle, claimed: Size) -> String {
        let Size { rows, cols, .. } = puzzle.size();
        let end = |role: Role| puzzle.ends(role).first().map(|end| end.cell()).unwrap_or_default();
        let value = |field: &Field| match *field {
            Field::Side | Field::Rows => claimed.rows,
            Field::Cols => claimed.cols,
            Field::Floors => claimed.floors,
            Field::Breaks => puzzle.breaks,
            Field::Jumps => puzzle.special_budget(),
            Field::Row(role) => end(role).row,
            Field::Col(role) => end(role).col,
        };
        let numbers = |line: &[Field]| line.iter().map(|field| value(field).to_string()).collect::<Vec<_>>();
        let mut text: String = self.header.iter().map(|line| numbers(line).join(" ") + "\n").collect();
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
