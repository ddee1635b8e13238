//! Reads a judge's input, one case at a time.

use super::{Body, Cases, Ends, Field, Judge};
use crate::format::drawing::Drawing;
use crate::format::problem::{Problem, Span};
use crate::format::scanner::{Cause, Fault, Scanner};
use crate::format::symbols::Symbols;
use crate::puzzle::{Cell, Flaw, Puzzle, Role, Size, limits};
use crate::words::{count, list};

/// Whether lines and spacing must be the judge's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    Exact,
    Loose,
}

fn unsound(problem: Problem) -> Fault {
    Fault { cause: Cause::Meaning, ..problem.into() }
}

/// The cases of an input. It ends after the first fault.
#[derive(Debug)]
pub struct Reader<'a> {
    judge: &'static Judge,
    scanner: Scanner<'a>,
    strictness: Strictness,
    promised: Option<usize>,
    read: usize,
    over: bool,
}

/// A case's header.
#[derive(Default)]
struct Header {
    rows: usize,
    cols: usize,
    floors: Option<usize>,
    budget: usize,
    ends: [(Cell, Span); 2],
    span: Span,
    /// Whether it came a number a line, where the judge has several.
    scattered: bool,
}

impl Iterator for Reader<'_> {
    type Item = Result<Puzzle, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.over {
            return None;
        }
        let case = self.next_case();
        self.over = !matches!(case, Ok(Some(_)));
        case.map_err(|fault| Fault { position: self.scanner.position(), is_past_header: self.read > 0, ..fault })
            .transpose()
    }
}

impl<'a> Reader<'a> {
    pub fn new(judge: &'static Judge, text: &'a str, strictness: Strictness) -> Self {
        let promised = (judge.cases == Cases::One).then_some(1);
        Self { judge, scanner: Scanner::new(text), strictness, promised, read: 0, over: false }
    }

    fn next_case(&mut self) -> Result<Option<Puzzle>, Fault> {
        if self.judge.cases == Cases::Counted && self.promised.is_none() {
            let (cases, span) = self.scanner.number("the number of cases")?;
            if self.strictness == Strictness::Exact && !self.scanner.is_at_line_end() {
                return Err(Problem::at(span, "expected the line to end after the number of cases").into());
            }
            if cases == 0 {
                return Err(Problem::at(span, "the input promises no cases").into());
            }
            self.promised = Some(cases);
        }
        match (self.promised, self.scanner.is_at_end()) {
            (Some(cases), _) if cases == self.read => return self.end(),
            (Some(cases), true) if self.judge.cases == Cases::Counted => {
                let message =
                    format!("the first line promises {}, but the input ends after {}", count(cases, "case"), self.read);
                return Err(Problem::at(self.scanner.span(None), message).into());
            }
            // Copies of an input often lack its closing zeros, which hold no case.
            (None, true) if self.read > 0 && self.strictness == Strictness::Loose => return Ok(None),
            _ => {}
        }
        let header = self.header()?;
        if self.promised.is_none() && self.read > 0 && (header.floors, header.rows, header.cols) == (Some(0), 0, 0) {
            return self.end();
        }
        self.read += 1;
        self.case(&header).map(Some)
    }

    fn end(&mut self) -> Result<Option<Puzzle>, Fault> {
        let Some(extra) = self.scanner.line() else { return Ok(None) };
        let message = match self.judge.cases {
            Cases::One => "the board has all the rows that the header promises, but there is more".to_owned(),
            Cases::Counted => format!("the first line promises {}, but there is more", count(self.read, "case")),
            Cases::UntilZeros => "there is more after the closing `0 0 0`".to_owned(),
        };
        Err(Problem::at(self.scanner.span(Some(extra)), message).help("correct the header, or remove the rest").into())
    }

    fn header(&mut self) -> Result<Header, Problem> {
        let mut header = Header::default();
        for line in self.judge.header {
            for (index, &field) in line.iter().enumerate() {
                let (number, span) = self.scanner.number(field)?;
                let is_last = index + 1 == line.len();
                if self.strictness == Strictness::Exact && self.scanner.is_at_line_end() != is_last {
                    let expected = if is_last { "the line to end" } else { "another number" };
                    return Err(Problem::at(span, format!("expected {expected} after {field}")));
                }
                header.scattered |= !is_last && self.scanner.is_at_line_end();
                match field {
                    Field::Side | Field::Rows => {
                        header.rows = number;
                        header.span = span;
                    }
                    Field::Cols => header.cols = number,
                    Field::Floors => header.floors = Some(number),
                    Field::Breaks | Field::Jumps => header.budget = number,
                    Field::Row(role) => header.ends[role as usize] = (Cell::at(number, 0), span),
                    Field::Col(role) => {
                        let (cell, whole) = &mut header.ends[role as usize];
                        cell.col = number;
                        whole.end = span.end;
                    }
                }
            }
        }
        if header.scattered && !self.scanner.is_at_line_end() {
            let rest = self.scanner.line();
            return Err(Problem::at(self.scanner.span(rest), "the header lacks a number, or this line has too many"));
        }
        Ok(header)
    }

    fn case(&mut self, header: &Header) -> Result<Puzzle, Fault> {
        let cols = if self.judge.has(Field::Side) { header.rows } else { header.cols };
        let size = Size { floors: header.floors.unwrap_or(1), rows: header.rows, cols };
        let in_header = |breach: limits::Breach| Problem::at(header.span.clone(), breach);
        limits::check_size(size).map_err(in_header)?;
        limits::check_states(size, header.budget.max(self.judge.breaks) as u128 + 1).map_err(in_header)?;
        let Some(body) = self.judge.body else {
            let mut puzzle = self.judge.blank(size, header.budget);
            for (role, (cell, span)) in Role::BOTH.into_iter().zip(&header.ends) {
                let end = puzzle.place(role, *cell, 0).map_err(|flaw| unsound(Problem::at(span.clone(), flaw)))?;
                puzzle.ends_mut(role).push(end);
            }
            return Ok(puzzle);
        };
        let mut drawing = Drawing::new(self.scanner.text(), body.legend);
        self.body(size, body, header, &mut drawing)?;
        if self.judge.cases == Cases::One {
            self.end()?;
        }
        let mut puzzle = drawing.puzzle(self.judge.piece()).map_err(unsound)?;
        self.judge.impose(&mut puzzle, header.budget);
        self.check_ends(&puzzle, body, &drawing, header).map_err(unsound)?;
        // Sources are drawn on floor, so there is no need to test what may be a million of them.
        if self.judge.ends != Ends::Sources {
            puzzle.validate().map_err(|flaw| match flaw {
                Flaw::Misplaced { cell, .. } => {
                    let floor = char::from(body.legend.symbol_for(b'.').unwrap_or(b'.'));
                    let rule = format!("runs from the top left to the bottom right, and both must be floor, `{floor}`");
                    unsound(Problem::at(drawing.span_of(cell), flaw).help(format!("{} {rule}", self.judge.id)))
                }
                _ => unsound(Problem::at(header.span.clone(), flaw)),
            })?;
        }
        Ok(puzzle)
    }

    fn body(&mut self, size: Size, body: Body, header: &Header, drawing: &mut Drawing<'_>) -> Result<(), Fault> {
        let first_word = Symbols::of(self.scanner.clone().word().unwrap_or(""));
        let is_loose = self.strictness == Strictness::Loose;
        let flows = is_loose && self.ignores_lines(size, header);
        let cells_a_word = if first_word.bytes.len() > 1 { size.cols } else { 1 };
        for floor in 0..size.floors {
            let read = if flows {
                self.scanner.flowing_floor(size, drawing, cells_a_word).map_err(Fault::from)
            } else {
                self.scanner.floor(size, drawing, |row| is_loose || row.is_spaced_as(body.spaced))
            };
            let Err(mut fault) = read else { continue };
            if size.floors > 1 {
                fault.problem.message += &format!(" (floor {floor} of {})", count(size.floors, "floor"));
            }
            if let (Cause::SwappedSides, Some(help)) = (fault.cause, &mut fault.problem.help) {
                *help += &format!(": it gives {}, in that order", list(self.judge.header.concat(), "and"));
            }
            return Err(fault);
        }
        Ok(())
    }

    /// Whether the cells come all on one line, or one a line. Lines of any other length are taken
    /// for rows, so that a ragged board or a swapped header is refused rather than misread.
    fn ignores_lines(&self, size: Size, header: &Header) -> bool {
        if !self.scanner.is_at_line_end() {
            return self.scanner.line_holds(size.cell_count());
        }
        let mut ahead = self.scanner.clone();
        let first = Symbols::of(ahead.line().unwrap_or(""));
        let second = Symbols::of(ahead.line().unwrap_or(""));
        let is_wide = size.rows * size.floors > 1 && size.cols > 1;
        let is_all_on_one = first.bytes.len() == size.cell_count() && first.words > 1;
        let is_one_a_line = first.bytes.len() == 1 && second.bytes.len() == 1;
        (is_wide && is_all_on_one) || ((is_wide || header.scattered) && is_one_a_line)
    }

    fn check_ends(&self, puzzle: &Puzzle, body: Body, drawing: &Drawing<'_>, header: &Header) -> Result<(), Problem> {
        if !matches!(self.judge.ends, Ends::Drawn | Ends::DrawnWithExits) {
            return Ok(());
        }
        for (role, meaning) in Role::BOTH.into_iter().zip(*b"SG") {
            let symbol = char::from(body.legend.symbol_for(meaning).unwrap_or(meaning));
            match puzzle.ends(role) {
                [] => {
                    let problem = Problem::at(header.span.clone(), format!("the board has no {role}"));
                    return Err(problem.help(format!("draw it with `{symbol}`")));
                }
                [_, end, ..] if role == Role::Start || self.judge.ends == Ends::Drawn => {
                    let message = format!("there is a second {role} at {}, but {} has one", end.cell(), self.judge.id);
                    return Err(Problem::at(drawing.span_of(end.cell()), message));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
