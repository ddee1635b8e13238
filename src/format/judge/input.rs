//! Reads a whole text as a judge's input: under any titles, or as a post.

use super::read::{Reader, Strictness};
use super::{Field, Judge, Promise, post};
use crate::format::answers::Label;
use crate::format::found::{Case, Found};
use crate::format::problem::Problem;
use crate::format::{Format, Legend, drawing, prose};
use crate::puzzle::{Cell, Placement, Puzzle, Role};

/// About how much memory is spent on not reading cases twice.
const KEPT_BYTES: usize = 4 << 20;

/// How closely a text follows a format's layout, the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    /// Its lines or its spacing are not the judge's own.
    Loose,
    /// It stands among words and answers.
    Posted,
    LooselyPosted,
}

impl Fit {
    pub const ALL: [Self; 4] = [Self::Exact, Self::Loose, Self::Posted, Self::LooselyPosted];
}

/// Why a text is no input of a judge.
#[derive(Debug)]
pub struct Failure {
    pub problem: Problem,
    /// How many bytes were read, if they were enough to show that this judge is meant.
    pub progress: Option<usize>,
}

impl Judge {
    /// Reads every case, to count them and to find any fault before the first is answered.
    pub fn read(&'static self, text: &str, fit: Fit) -> Result<Found, Failure> {
        let strictness = if matches!(fit, Fit::Exact | Fit::Posted) { Strictness::Exact } else { Strictness::Loose };
        let failure = |problem: Problem| Failure { problem, progress: None };
        let found = if fit >= Fit::Posted {
            let cases = post::read(self, text, strictness).ok_or_else(|| failure(Problem::new("it is no post")))?;
            Found::new(Format::Judge(self), cases)
        } else {
            self.read_under_titles(text, strictness)?
        };
        // With no header to count the rows, a line of words could be one of them.
        if self.header().is_empty() && !self.is_literal() {
            for Case { puzzle, words, .. } in &found.cases {
                let written = if words.is_empty() { String::new() } else { self.write(std::slice::from_ref(puzzle)) };
                let row = written.lines().find(|row| self.legend.describes(row)).unwrap_or_default();
                if let Some(line) = words.iter().find(|line| prose::could_be_row(line, row, &self.legend)) {
                    let span = text.find(line).map(|at| at..at + line.len());
                    let problem = Problem { span, ..Problem::new("this line could be a row of the board") };
                    return Err(failure(problem.help(self.legend.explained())));
                }
            }
        }
        Ok(found)
    }

    fn read_under_titles(&'static self, text: &str, strictness: Strictness) -> Result<Found, Failure> {
        let (titles, from) = self.titles(text);
        let mut reader = Reader::new(self, text, from, strictness);
        let mut found = Found::new(Format::Judge(self), Vec::new());
        let mut bytes = 0;
        while let Some(case) = reader.next() {
            let progress = reader.is_recognised.then(|| reader.position());
            let puzzle = case.map_err(|problem| Failure { problem, progress })?;
            found.count += 1;
            if bytes < KEPT_BYTES {
                bytes += 512 + if puzzle.board.is_open() { 0 } else { puzzle.size().cell_count() };
                found.cases.push(puzzle.into());
            }
        }
        let Some(first) = found.cases.first_mut() else {
            return Err(Failure { problem: Problem::new("the input has no cases"), progress: None });
        };
        first.words = titles.into_iter().map(str::to_owned).collect();
        if found.count > found.cases.len() {
            found.data = Some(text[from..].to_owned());
        }
        Ok(found)
    }

    fn titles<'a>(&self, text: &'a str) -> (Vec<&'a str>, usize) {
        // Above a header no line is a row, whatever letters the board may have.
        let legend = if self.header().is_empty() { &self.legend } else { &Legend::default() };
        let opening = self.input.words().next().and_then(|words| words.split_whitespace().next());
        let is_data = |line: &str| {
            opening.is_some_and(|word| line.starts_with(word))
                || (self.is_literal() && line.contains(['[', '{']))
                || (prose::starts_with_digit(line) && !self.is_prose(line))
                || Label::of(line).is_some()
        };
        prose::titles(text, legend, is_data)
    }

    /// Whether its input has a board, and nothing else but that board's size.
    pub fn has_only_a_board(&self) -> bool {
        let is_board =
            |field: Field| matches!(field, Field::Side | Field::Rows | Field::Cols | Field::Floors | Field::Board);
        self.has_board() && self.input.fields().all(is_board)
    }

    /// Whether `puzzle` is written with only 0s and 1s, under at most its size.
    pub fn has_only_bits(&self, puzzle: &Puzzle) -> bool {
        let is_bit = |&code: &u8| code == b'0' || code == b'1';
        let drawn_ends: Vec<Role> = Role::BOTH.into_iter().filter(|&role| self.end(role).is_drawn()).collect();
        self.has_only_a_board() && drawing::draw(puzzle, &drawn_ends, &self.legend).iter().all(is_bit)
    }

    /// Whether `puzzle` looks like a case that the judge would give. This is asked only when no format is named.
    pub fn is_typical(&self, puzzle: &Puzzle) -> bool {
        let size = puzzle.size();
        let has_header = !self.header().is_empty() || self.is_literal();
        // This problem's symbols are those of any maze, but its inputs all run between the same two corners.
        let is_at = |ends: &[Placement], cell: Cell| ends.iter().all(|end| end.cell() == cell);
        let has_own_corners =
            || is_at(&puzzle.starts, Cell::at(size.rows - 2, 1)) && is_at(&puzzle.goals, Cell::at(1, size.cols - 2));
        [Promise::Walled, Promise::Square].into_iter().all(|promise| self.keeps(promise, puzzle))
            && (has_header || size.rows >= *self.rows.start() && size.cols >= *self.cols.start())
            && (self.id != "aoc-2024-16" || has_own_corners())
    }
}
