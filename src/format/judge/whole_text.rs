//! Reads a whole text as a judge's input. It may have titles above it, or be part of a forum post.

use super::read::{Reader, Strictness};
use super::{Field, Judge, Promise, post};
use crate::format::beside::answers::AnswerLabel;
use crate::format::beside::prose;
use crate::format::cells::drawing;
use crate::format::found::{Found, FoundCase};
use crate::format::input_error::InputError;
use crate::format::judge::{case, writer};
use crate::format::{Format, Legend};
use crate::puzzle::{Cell, Placement, Puzzle};

/// About this many bytes of cases are kept in memory. Later cases are read again when they are needed.
const MAX_KEPT_BYTES: usize = 4 << 20;

/// How closely a text follows a format's layout, the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    /// Its lines or its spacing are not the judge's own.
    Loose,
    /// It is part of a forum post, with words and answers around it.
    Posted,
    /// It is both `Loose` and `Posted`.
    LooselyPosted,
}

impl Fit {
    pub const ALL: [Self; 4] = [Self::Exact, Self::Loose, Self::Posted, Self::LooselyPosted];
}

/// Why a text is not an input for this judge.
#[derive(Debug)]
pub struct Failure {
    pub error: InputError,
    /// How many bytes were read, if they were enough to show that this judge is meant.
    pub progress: Option<usize>,
}

/// Reads every case, to count them and to find any fault before the first is answered.
pub fn read(judge: &'static Judge, text: &str, fit: Fit) -> Result<Found, Failure> {
    let strictness = if matches!(fit, Fit::Exact | Fit::Posted) { Strictness::Exact } else { Strictness::Loose };
    let failure = |error: InputError| Failure { error, progress: None };
    let found = if fit >= Fit::Posted {
        let cases = post::read(judge, text, strictness).ok_or_else(|| failure(InputError::new("it is no post")))?;
        Found::new(Format::Judge(judge), cases)
    } else {
        read_under_titles(judge, text, strictness)?
    };
    // With no header to count the rows, a line of words could be one of them.
    if judge.header().is_empty() && !judge.is_literal() {
        for FoundCase { puzzle, words, .. } in &found.cases {
            if words.is_empty() {
                continue;
            }
            let written = writer::write(judge, std::slice::from_ref(puzzle));
            let row = written.lines().find(|row| judge.legend.describes(row)).unwrap_or_default();
            if let Some(line) = words.iter().find(|line| prose::could_be_row(line, row, &judge.legend)) {
                let span = text.find(line).map(|at| at..at + line.len());
                let error = InputError { span, ..InputError::new("this line could be a row of the board") };
                return Err(failure(error.help(judge.legend.explained())));
            }
        }
    }
    Ok(found)
}

fn read_under_titles(judge: &'static Judge, text: &str, strictness: Strictness) -> Result<Found, Failure> {
    let (titles, from) = titles(judge, text);
    let mut reader = Reader::new(judge, text, from, strictness);
    let mut found = Found::new(Format::Judge(judge), Vec::new());
    let mut bytes = 0;
    while let Some(case) = reader.next() {
        let progress = reader.is_recognised.then(|| reader.position());
        let puzzle = case.map_err(|error| Failure { error, progress })?;
        found.count += 1;
        if bytes < MAX_KEPT_BYTES {
            bytes += 512 + if puzzle.board.is_open() { 0 } else { puzzle.size().cell_count() };
            found.cases.push(puzzle.into());
        }
    }
    let Some(first) = found.cases.first_mut() else {
        return Err(Failure { error: InputError::new("the input has no cases"), progress: None });
    };
    first.words = titles.into_iter().map(str::to_owned).collect();
    if found.count > found.cases.len() {
        found.data = Some(text[from..].to_owned());
    }
    Ok(found)
}

fn titles<'a>(judge: &Judge, text: &'a str) -> (Vec<&'a str>, usize) {
    // A line above a header cannot be a row, so the legend is not needed to recognise titles.
    let legend = if judge.header().is_empty() { &judge.legend } else { &Legend::default() };
    let opening = judge.input.words().next().and_then(|words| words.split_whitespace().next());
    let is_data = |line: &str| {
        opening.is_some_and(|word| line.starts_with(word))
            || (judge.is_literal() && line.contains(['[', '{']))
            || (prose::starts_with_digit(line) && !post::is_prose(judge, line))
            || AnswerLabel::of(line).is_some()
    };
    prose::titles(text, legend, is_data)
}

/// Whether its input has a board, and nothing else but that board's size.
pub fn has_only_a_board(judge: &Judge) -> bool {
    let is_board =
        |field: Field| matches!(field, Field::Side | Field::Rows | Field::Cols | Field::Floors | Field::Board);
    judge.has_board() && judge.input.fields().all(is_board)
}

/// Whether `puzzle` is written with only 0s and 1s, and with no other numbers except its size.
pub fn has_only_bits(judge: &Judge, puzzle: &Puzzle) -> bool {
    let is_bit = |&code: &u8| code == b'0' || code == b'1';
    has_only_a_board(judge) && drawing::draw(puzzle, &judge.drawn_roles(), &judge.legend).iter().all(is_bit)
}

/// Whether `puzzle` looks like a case that the judge would give. This is asked only when no format is named.
pub fn is_typical(judge: &Judge, puzzle: &Puzzle) -> bool {
    let size = puzzle.size();
    let has_header = !judge.header().is_empty() || judge.is_literal();
    // aoc-2024-16 uses the symbols of any maze, so it is recognised by the corners where its ends always are.
    let is_at = |ends: &[Placement], cell: Cell| ends.iter().all(|end| end.cell() == cell);
    let has_own_corners =
        || is_at(&puzzle.starts, Cell::at(size.rows - 2, 1)) && is_at(&puzzle.goals, Cell::at(1, size.cols - 2));
    [Promise::Walled, Promise::Square].into_iter().all(|promise| case::keeps_promise(judge, promise, puzzle))
        && (has_header || size.rows >= *judge.rows.start() && size.cols >= *judge.cols.start())
        && (judge.id != "aoc-2024-16" || has_own_corners())
}
