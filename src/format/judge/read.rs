//! Reads a judge's input, one case at a time.

use std::ops::RangeInclusive;

use super::template::Part;
use super::{Cases, Cells, End, Field, Judge};
use crate::format::cells::drawing::Drawing;
use crate::format::cells::literal::{self, Matrix};
use crate::format::cells::scanner::Scanner;
use crate::format::cells::symbols::Symbols;
use crate::format::input_error::{InputError, Span, span_in};
use crate::format::judge::{case, positions};
use crate::puzzle::{Cell, Flaw, Placement, Puzzle, Role, Size, ends, limits, validate};
use crate::words::{count, list, shortened};

/// Whether lines and spacing must be the judge's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    Exact,
    Loose,
}

/// An iterator over the cases of an input. It ends after the first error.
#[derive(Debug)]
pub struct Reader<'a> {
    judge: &'static Judge,
    scanner: Scanner<'a>,
    strictness: Strictness,
    /// Whether other text may follow the input.
    pub is_open_ended: bool,
    cases_promised: Option<usize>,
    cases_read: usize,
    is_finished: bool,
    /// Whether enough has been read to show that the text is meant as this judge's input.
    pub is_recognised: bool,
}

/// The values of a case other than its board: its size, its K and the positions of its ends.
#[derive(Default)]
struct Numbers {
    rows: Option<usize>,
    cols: Option<usize>,
    floors: Option<usize>,
    budget: usize,
    ends: [Position; 2],
    /// How many positions are listed, and then each with its place in the text.
    count: usize,
    listed: Vec<(Cell, Span)>,
    span: Span,
    /// Whether a line ended between numbers that the judge puts on one line.
    has_split_line: bool,
}

/// A start or a goal as it is given.
#[derive(Default)]
struct Position {
    cell: Cell,
    pose: usize,
    span: Option<Span>,
}

impl Iterator for Reader<'_> {
    type Item = Result<Puzzle, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_finished {
            return None;
        }
        let case = self.next_case();
        self.is_finished = !matches!(case, Ok(Some(_)));
        case.transpose()
    }
}

/// Splits a template's fixed text into words and single punctuation marks.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let words = text
        .split([' ', '\t', '\n', ','])
        .flat_map(|word| word.split_inclusive(|letter: char| !letter.is_alphanumeric()));
    let split_words = words.flat_map(|word| {
        <[&str; 2]>::from(word.split_at(word.trim_end_matches(|letter: char| !letter.is_alphanumeric()).len()))
    });
    split_words.filter(|token| !token.is_empty())
}

impl<'a> Reader<'a> {
    /// The input begins `from` bytes into `text`.
    pub fn new(judge: &'static Judge, text: &'a str, from: usize, strictness: Strictness) -> Self {
        let cases_promised = (judge.cases == Cases::One).then_some(1);
        let mut scanner = Scanner::new(text);
        scanner.go_to(from);
        Self {
            judge,
            scanner,
            strictness,
            is_open_ended: false,
            cases_promised,
            cases_read: 0,
            is_finished: false,
            is_recognised: false,
        }
    }

    /// How many bytes have been read.
    pub fn position(&self) -> usize {
        self.scanner.position()
    }

    fn next_case(&mut self) -> Result<Option<Puzzle>, InputError> {
        if self.judge.cases == Cases::Counted && self.cases_promised.is_none() {
            let (cases, span) = self.scanner.number(Field::Cases)?;
            if self.strictness == Strictness::Exact && !self.scanner.is_at_line_end() {
                return Err(InputError::at(span, "expected the line to end after the number of cases"));
            }
            if cases == 0 {
                return Err(InputError::at(span, "the input promises no cases"));
            }
            self.cases_promised = Some(cases);
        }
        match (self.cases_promised, &self.judge.cases, self.scanner.is_at_end()) {
            (Some(cases), ..) if cases == self.cases_read => return self.end(),
            (Some(cases), Cases::Counted, true) => {
                let message = format!(
                    "the first line promises {}, but the input ends after {}",
                    count(cases, "case"),
                    self.cases_read
                );
                return Err(InputError::at(self.scanner.span(None), message));
            }
            // Copies of an input often lack its closing line, which holds no case.
            (_, Cases::Until(closing), true)
                if self.cases_read > 0 && (closing.is_empty() || self.strictness == Strictness::Loose) =>
            {
                return Ok(None);
            }
            (_, Cases::Until(closing), false) if self.cases_read > 0 && !closing.is_empty() => {
                let mut ahead = self.scanner.clone();
                if closing.split_whitespace().all(|word| ahead.word() == Some(word)) {
                    self.scanner = ahead;
                    return self.end();
                }
            }
            _ => {}
        }
        self.case().map(Some)
    }

    fn end(&mut self) -> Result<Option<Puzzle>, InputError> {
        if self.is_open_ended {
            return Ok(None);
        }
        let Some(extra) = self.scanner.line() else { return Ok(None) };
        let ends_in_rows = self.judge.input.fields().last() == Some(Field::Board) && !self.judge.is_literal();
        let message = match &self.judge.cases {
            Cases::One if ends_in_rows => {
                "the board has all the rows that the header promises, but there is more".to_owned()
            }
            Cases::One => "the input is complete, but there is more".to_owned(),
            Cases::Counted => format!("the first line promises {}, but there is more", count(self.cases_read, "case")),
            Cases::Until(closing) => format!("there is more after the closing `{closing}`"),
        };
        let is_users_problem = self.judge.cases == Cases::One && self.judge.id.ends_with(".toml");
        let several =
            if is_users_problem { "; for several cases, the problem file needs `{cases}` or `until`" } else { "" };
        Err(InputError::at(self.scanner.span(Some(extra)), message)
            .help(format!("correct the header, or remove the rest{several}")))
    }

    fn case(&mut self) -> Result<Puzzle, InputError> {
        let (judge, header) = (self.judge, self.judge.header());
        let fixed =
            |range: &RangeInclusive<usize>| if range.start() == range.end() { Some(*range.start()) } else { None };
        let mut numbers = Numbers { rows: fixed(&judge.rows), cols: fixed(&judge.cols), ..Numbers::default() };
        self.numbers(header, &mut numbers)?;
        self.cases_read += 1;
        let floors = numbers.floors.unwrap_or(1);
        let size = Size { floors, rows: numbers.rows.unwrap_or(1), cols: numbers.cols.unwrap_or(1) };
        let check = |size: Size, numbers: &Numbers| {
            let planes = if judge.has(Field::Ride) { 0 } else { numbers.budget.max(judge.breaks) } as u128 + 1;
            let checked = limits::check_size(size).and_then(|()| limits::check_states(size, planes));
            checked.map_err(|breach| InputError::at(numbers.span.clone(), breach))
        };
        // If no board follows, only the header can show that the text is meant for this judge.
        self.is_recognised |= !(judge.has_board() || judge.listed.is_some())
            || (size.rows.min(size.cols) > 0 && check(size, &numbers).is_err());
        check(size, &numbers)?;
        let mut drawing = None;
        if let [board, rest @ ..] = &judge.input.parts[header.len()..] {
            self.skip_text(&board.before, true)?;
            let mut drawn = Drawing::new(self.scanner.text(), &judge.legend);
            let read = self.board(&numbers, &mut drawn);
            self.is_recognised |= drawn.has_rows() && numbers.cols != Some(1);
            read?;
            drawing = Some(drawn);
            self.numbers(rest, &mut numbers)?;
        }
        self.skip_text(&judge.input.tail, false)?;
        if judge.cases == Cases::One {
            self.end()?;
        }
        let mut puzzle = match &mut drawing {
            Some(drawing) => drawing.puzzle(judge.piece())?,
            None => case::blank(judge, size, numbers.budget),
        };
        if let Some(listed) = judge.listed {
            positions::apply(judge, listed, &numbers.listed, &mut puzzle)?;
        }
        self.finish(&mut puzzle, &numbers, drawing.as_ref())?;
        Ok(puzzle)
    }

    /// Skips the fixed text of a template. In loose reading that text may be missing. In a program's notation, a
    /// value may also have a different name, but not the name of another value.
    fn skip_text(&mut self, words: &str, is_before_board: bool) -> Result<(), InputError> {
        let (text, is_exact) = (self.scanner.text(), self.strictness == Strictness::Exact);
        if !self.judge.is_literal() {
            for token in tokens(words) {
                match self.scanner.ahead().strip_prefix(token) {
                    Some(rest) => self.scanner.go_to(text.len() - rest.len()),
                    None if is_exact => {
                        let span = self.scanner.span(self.scanner.clone().word());
                        return Err(InputError::at(span, format!("expected `{token}`")));
                    }
                    None => {}
                }
            }
            return Ok(());
        }
        let ahead = self.scanner.ahead();
        let is_last = std::ptr::eq(words, self.judge.input.tail.as_str());
        let length = if is_before_board {
            // Only a name may stand before the list.
            match literal::find(ahead, 0) {
                Some(at) if at < 400 && !ahead[..at].trim_end().contains('\n') => at,
                _ => return Err(InputError::at(span_in(text, ahead), "expected a list of rows, as in [[0,1],[1,0]]")),
            }
        } else if is_last {
            ahead.len() - ahead.trim_start_matches([']', ')', '}', ';', ' ']).len()
        } else {
            ahead.find(|letter: char| letter.is_ascii_digit() || letter == '-').unwrap_or(ahead.len())
        };
        let is_name = |token: &&str| token.starts_with(char::is_alphabetic);
        let (found, wanted): (Vec<&str>, Vec<&str>) =
            (tokens(&ahead[..length]).filter(is_name).collect(), tokens(words).filter(is_name).collect());
        let names_other_value =
            |name: &&&str| !wanted.contains(name) && self.judge.input.words().flat_map(tokens).any(|own| own == **name);
        if found.iter().any(|name| names_other_value(&name)) || (is_exact && !found.ends_with(&wanted)) {
            return Err(InputError::at(
                span_in(text, &ahead[..length]),
                format!("expected `{}` here", wanted.join(" ")),
            ));
        }
        self.scanner.go_to(span_in(text, ahead).start + length);
        Ok(())
    }

    fn numbers(&mut self, parts: &[Part], numbers: &mut Numbers) -> Result<(), InputError> {
        let has_words = self.judge.is_literal() || self.judge.input.words().flat_map(tokens).next().is_some();
        for &Part { ref before, field, ends_line, .. } in parts {
            self.skip_text(before, false)?;
            self.scanner.word_enders = if has_words { b"])};:=x" } else { b"" };
            let span = self.field(field, numbers);
            self.scanner.word_enders = b"";
            let span = span?;
            if !has_words && self.strictness == Strictness::Exact && self.scanner.is_at_line_end() != ends_line {
                let expected = if ends_line { "the line to end" } else { "another number" };
                return Err(InputError::at(span, format!("expected {expected} after {field}")));
            }
            numbers.has_split_line |= !has_words && !ends_line && self.scanner.is_at_line_end();
        }
        if numbers.has_split_line && !self.scanner.is_at_line_end() {
            let rest = self.scanner.line();
            return Err(InputError::at(
                self.scanner.span(rest),
                "the header lacks a number, or this line has too many",
            ));
        }
        Ok(())
    }

    /// Reads one value into `numbers`, and returns where it is in the text.
    fn field(&mut self, field: Field, numbers: &mut Numbers) -> Result<Span, InputError> {
        let (number, span) = match field {
            Field::Pose(_) | Field::Square(_) => self.code(field, numbers)?,
            Field::Positions => {
                numbers.listed = positions::read(self.judge, &mut self.scanner, numbers.count, self.strictness)?;
                return Ok(numbers.listed.last().map_or(numbers.span.clone(), |(_, span)| span.clone()));
            }
            _ => self.scanner.number(field)?,
        };
        let index = || {
            let error = || InputError::at(span.clone(), format!("{field} is 0, but {} counts from 1", self.judge.id));
            number.checked_sub(self.judge.count_from).ok_or_else(error)
        };
        match field {
            Field::Side => (numbers.rows, numbers.cols, numbers.span) = (Some(number), Some(number), span.clone()),
            Field::Rows => (numbers.rows, numbers.span) = (Some(number), span.clone()),
            Field::Cols => numbers.cols = Some(number),
            Field::Floors => numbers.floors = Some(number),
            Field::Ride if number == 0 => return Err(InputError::at(span, "a ride is at least 1 cell long")),
            Field::Row(role) => numbers.ends[role as usize].cell.row = index()?,
            Field::Col(role) => numbers.ends[role as usize].cell.col = index()?,
            Field::Floor(role) => numbers.ends[role as usize].cell.floor = index()?,
            Field::Pose(role) => numbers.ends[role as usize].pose = number,
            Field::Square(role) => numbers.ends[role as usize].cell = Cell::at(number / 26, number % 26),
            Field::Count => numbers.count = number,
            Field::Case => {}
            _ => numbers.budget = number,
        }
        if let Field::Row(role) | Field::Col(role) | Field::Square(role) = field {
            numbers.ends[role as usize].span.get_or_insert(span.clone()).end = span.end;
        }
        Ok(span)
    }

    /// Reads a pose as its index, or a square such as `e2` as `26 * row + column`. Rank 1 is the bottom row.
    fn code(&mut self, field: Field, numbers: &Numbers) -> Result<(usize, Span), InputError> {
        let word = self.scanner.word();
        let (span, word) = (self.scanner.span(word), word.unwrap_or("").to_ascii_lowercase());
        let (rows, cols) = (numbers.rows.unwrap_or(0), numbers.cols.unwrap_or(0).min(26));
        let square = || {
            let col = usize::from(word.bytes().next().filter(u8::is_ascii_lowercase)? - b'a');
            let rank = word[1..].parse().ok().filter(|rank| (1..=rows).contains(rank) && col < cols)?;
            Some(26 * (rows - rank) + col)
        };
        let codes = &self.judge.pose_codes;
        let (code, choices) = match field {
            Field::Pose(_) => (
                codes.iter().position(|code| code.eq_ignore_ascii_case(&word)),
                list(std::collections::BTreeSet::from_iter(codes), "or"),
            ),
            _ => (square(), format!("from a1 to {}{rows}", char::from(b'a' + cols.max(1) as u8 - 1))),
        };
        let Some(code) = code else {
            let message = format!("expected {field}, {choices}, but found `{}`", shortened(&word, 24));
            return Err(InputError::at(span, message));
        };
        Ok((code, span))
    }

    fn board(&mut self, numbers: &Numbers, drawing: &mut Drawing<'_>) -> Result<(), InputError> {
        let (text, from) = (self.scanner.text(), self.scanner.position());
        let mut rows = 0;
        if self.judge.is_literal() {
            let matrix = Matrix::read(text, from)?;
            for (span, cells) in matrix.rows() {
                let unknown = cells.iter().find(|cell| self.judge.legend.entry(cell).is_none());
                if let Some(cell) = unknown {
                    let message = format!("unknown cell `{}` in row {rows}", shortened(cell, 24));
                    return Err(InputError::at(span_in(text, cell), message).help(self.judge.legend.explained()));
                }
                drawing.read(&cells.join(" "));
                drawing.push(span)?;
                rows += 1;
            }
            self.scanner.go_to(matrix.span.end);
        } else if let Some((rows, cols)) = numbers.rows.zip(numbers.cols) {
            return self.read_sized_board(Size { floors: numbers.floors.unwrap_or(1), rows, cols }, numbers, drawing);
        } else {
            // If the board is the last thing in the input, a blank line does not end it.
            let reads_to_end = self.judge.cases == Cases::One
                && !self.is_open_ended
                && self.judge.input.fields().last() == Some(Field::Board);
            loop {
                let is_complete = match numbers.rows {
                    Some(wanted) => rows >= wanted,
                    None => rows > 0 && !reads_to_end && self.scanner.is_at_blank_line(),
                };
                if is_complete {
                    break;
                }
                let Some(line) = self.scanner.line() else { break };
                drawing.read(line);
                if self.strictness == Strictness::Exact && !drawing.row.is_spaced_as(self.judge.cells == Cells::Spaced)
                {
                    let message = "this row's cells are not spaced as the judge spaces them";
                    return Err(InputError::at(span_in(text, line), message));
                }
                drawing.push(span_in(text, line))?;
                rows += 1;
            }
        }
        drawing.end_floor(from..from)?;
        let found = Size::flat(rows, drawing.row.bytes.len());
        let wanted = Size::flat(numbers.rows.unwrap_or(rows), numbers.cols.unwrap_or(found.cols));
        if found != wanted {
            let message = format!("the board is {found}, but should be {wanted}");
            return Err(InputError::at(drawing.span_of(Cell::default()), message));
        }
        Ok(())
    }

    fn read_sized_board(&mut self, size: Size, numbers: &Numbers, drawing: &mut Drawing<'_>) -> Result<(), InputError> {
        let first_word = self.symbols(self.scanner.clone().word());
        let is_loose = self.strictness == Strictness::Loose;
        let ignores_lines = is_loose && self.is_not_in_rows(size, numbers);
        let cells_per_word = if first_word.bytes.len() > 1 { size.cols } else { 1 };
        let is_spaced = self.judge.cells == Cells::Spaced;
        for floor in 0..size.floors {
            let read = if ignores_lines {
                self.scanner.floor_ignoring_lines(size, drawing, cells_per_word)
            } else {
                self.scanner.floor(size, drawing, |row| is_loose || row.is_spaced_as(is_spaced))
            };
            let Err(mut error) = read else { continue };
            if size.floors > 1 {
                error.message += &format!(" (floor {floor} of {})", count(size.floors, "floor"));
            }
            let is_swapped = size.rows != size.cols && drawing.row.bytes.len() == size.rows;
            if is_swapped && !drawing.has_rows() && drawing.check(&drawing.row, &(0..0)).is_ok() {
                let order = list(self.judge.header().iter().map(|part| part.field), "and");
                error = error.help(format!("its rows and columns seem to be swapped: it gives {order}, in that order"));
                self.is_recognised |= drawing.row.is_spaced_as(is_spaced);
            }
            return Err(error);
        }
        Ok(())
    }

    fn symbols(&self, row: Option<&str>) -> Symbols {
        let mut symbols = Symbols::default();
        self.judge.legend.read(row.unwrap_or(""), &mut symbols);
        symbols
    }

    /// Whether the cells come all on one line, or one on each line. Lines of any other length are read
    /// as rows, so that an uneven board or a swapped header is refused rather than misread.
    fn is_not_in_rows(&self, size: Size, numbers: &Numbers) -> bool {
        if !self.scanner.is_at_line_end() && !self.judge.header().is_empty() {
            return self.scanner.line_holds(size.cell_count());
        }
        let mut ahead = self.scanner.clone();
        let (first, second) = (self.symbols(ahead.line()), self.symbols(ahead.line()));
        let is_wide = size.rows * size.floors > 1 && size.cols > 1;
        let is_all_on_one_line = first.bytes.len() == size.cell_count() && first.words > 1;
        let is_one_per_line = first.bytes.len() == 1 && second.bytes.len() == 1;
        (is_wide && is_all_on_one_line) || ((is_wide || numbers.has_split_line) && is_one_per_line)
    }

    /// Gives the board its ends and its rules, and checks the whole.
    fn finish(&self, puzzle: &mut Puzzle, numbers: &Numbers, drawing: Option<&Drawing<'_>>) -> Result<(), InputError> {
        let judge = self.judge;
        let at = |cell: Cell| drawing.map_or(numbers.span.clone(), |drawing| drawing.span_of(cell));
        for (role, Position { cell, pose, span }) in Role::BOTH.into_iter().zip(&numbers.ends) {
            let symbol = judge.legend.of_role(role).map_or("", |entry| &entry.symbol);
            match (judge.end(role), puzzle.ends(role)) {
                (End::Given, _) => {
                    let poses = if judge.has(Field::Pose(role)) { *pose..pose + 1 } else { 0..judge.piece.poses.len() };
                    // The first pose that fits is taken.
                    let placed = poses
                        .map(|pose| ends::place(puzzle, role, *cell, pose))
                        .reduce(Result::or)
                        .unwrap_or(Ok(Placement::new(*cell, 0)));
                    let error = |flaw: Flaw| InputError::at(span.clone().unwrap_or_default(), flaw);
                    let add_help = |error: InputError| match judge.count_from {
                        0 if judge.id.ends_with(".toml") => error.help("the problem file has `count_from = 0`"),
                        0 => error,
                        _ => error.help("that is counted from 0, where the input counts from 1"),
                    };
                    puzzle.ends_mut(role).push(placed.map_err(error).map_err(add_help)?);
                }
                (End::One | End::Many, []) => {
                    let error = InputError::at(numbers.span.clone(), format!("the board has no {role}"));
                    return Err(error.help(format!("draw it with `{symbol}`")));
                }
                (End::One, [_, end, ..]) => {
                    let message = format!("there is a second {role} at {}, but {} has one", end.cell(), judge.id);
                    return Err(InputError::at(at(end.cell()), message));
                }
                _ => {}
            }
        }
        case::impose(judge, puzzle, numbers.budget);
        // Drawn starts are on floor, so there is no need to test what may be a million of them.
        let without_starts = Puzzle { starts: Default::default(), ..puzzle.clone() };
        validate(if judge.end(Role::Start) == End::Any { &without_starts } else { &*puzzle }).map_err(|flaw| match flaw
        {
            Flaw::Misplaced { cell, role, .. } if matches!(judge.end(role), End::Corner { .. }) => {
                let floor = judge.legend.floors().next().map_or("", |entry| &entry.symbol);
                InputError::at(at(cell), flaw)
                    .help(format!("{} runs from corner to corner, and both must be floor, `{floor}`", judge.id))
            }
            Flaw::Unpaired(.., cell) | Flaw::TooMany(cell, ..) => InputError::at(at(cell), flaw),
            _ => InputError::at(numbers.span.clone(), flaw),
        })
    }
}
