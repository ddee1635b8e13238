//! Reads a judge's input, one case at a time.

use super::{Body, Cases, Ends, Field, Judge};
use crate::format::drawing::Drawing;
use crate::format::problem::{Problem, Span};
use crate::format::scanner::Scanner;
use crate::format::symbols::Symbols;
use crate::puzzle::{Cell, Placement, Puzzle, Role, Size, Subject, limits};
use crate::words::{count, list};

/// Why an input is not valid, and how near it came.
#[derive(Clone, Debug)]
pub struct Fault {
    pub problem: Problem,
    /// Whether the case had this format's shape, and only its meaning was wrong.
    pub well_formed: bool,
    /// How many bytes had been read, and whether a whole header was among them.
    pub reached: (usize, bool),
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self { problem, well_formed: false, reached: (0, false) }
    }
}

fn unsound(problem: Problem) -> Fault {
    Fault { well_formed: true, ..problem.into() }
}

/// The cases of an input. It ends after the first fault.
#[derive(Debug)]
pub struct Reader<'a> {
    judge: &'static Judge,
    scanner: Scanner<'a>,
    /// Whether lines and spacing must be the judge's own.
    exact: bool,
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
        let case = self
            .next_case()
            .map_err(|fault| Fault { reached: (self.scanner.position(), self.read > 0), ..fault })
            .transpose();
        self.over = !matches!(case, Some(Ok(_)));
        case
    }
}

impl<'a> Reader<'a> {
    pub fn new(judge: &'static Judge, text: &'a str, exact: bool) -> Self {
        Self {
            judge,
            scanner: Scanner::new(text),
            exact,
            promised: (judge.cases == Cases::One).then_some(1),
            read: 0,
            over: false,
        }
    }

    fn next_case(&mut self) -> Result<Option<Puzzle>, Fault> {
        if self.judge.cases == Cases::Counted && self.promised.is_none() {
            let (cases, span) = self.number("the number of cases", true)?;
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
            (None, true) if self.read > 0 && !self.exact => return Ok(None),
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

    fn number(&mut self, what: &str, ends_line: bool) -> Result<(usize, Span), Problem> {
        let (number, span) = self.scanner.number(what)?;
        if self.exact && self.scanner.is_at_line_end() != ends_line {
            return Err(Problem::at(
                span,
                format!("expected {} after {what}", if ends_line { "the line to end" } else { "another number" }),
            ));
        }
        Ok((number, span))
    }

    fn header(&mut self) -> Result<Header, Problem> {
        let mut header = Header::default();
        for line in self.judge.header {
            for (index, &field) in line.iter().enumerate() {
                let last = index + 1 == line.len();
                let (number, span) = self.number(field.describe(), last)?;
                header.scattered |= !last && self.scanner.is_at_line_end();
                match field {
                    Field::Side => (header.rows, header.cols, header.span) = (number, number, span),
                    Field::Rows => (header.rows, header.span) = (number, span),
                    Field::Cols => header.cols = number,
                    Field::Floors => header.floors = Some(number),
                    Field::Breaks | Field::Jumps => header.budget = number,
                    Field::Row(role) => header.ends[role as usize] = (Cell::at(number, 0), span),
                    Field::Col(role) => {
                        let (cell, whole) = &mut header.ends[role as usize];
                        (cell.col, whole.end) = (number, span.end);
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
        let size = Size { floors: header.floors.unwrap_or(1), rows: header.rows, cols: header.cols };
        let in_header = |message: String| Problem::at(header.span.clone(), message);
        limits::check_size(size).map_err(in_header)?;
        limits::check_states(size, header.budget.max(self.judge.breaks) as u128 + 1).map_err(in_header)?;
        let Some(body) = self.judge.body else {
            let mut puzzle = self.judge.blank(size, header.budget);
            for (role, (cell, span)) in Role::BOTH.into_iter().zip(&header.ends) {
                let end =
                    puzzle.place(role, *cell, 0).map_err(|message| unsound(Problem::at(span.clone(), message)))?;
                puzzle.ends_mut(role).push(end);
            }
            return Ok(puzzle);
        };
        let mut drawing = Drawing::new(self.scanner.text(), body.legend);
        self.body(size, body, header.scattered, &mut drawing)?;
        if self.judge.cases == Cases::One {
            self.end()?;
        }
        let mut puzzle = drawing.puzzle(self.judge.piece()).map_err(unsound)?;
        self.judge.impose(&mut puzzle, header.budget);
        self.check_ends(&puzzle, body, &drawing, header).map_err(unsound)?;
        // Sources are drawn on floor, so there is no need to test what may be a million of them.
        if self.judge.ends != Ends::Sources {
            puzzle.validate().map_err(|flaw| match flaw.subject {
                Subject::End(role, index) => {
                    let floor = char::from(body.legend.symbol_for(b'.').unwrap_or(b'.'));
                    let help = format!(
                        "{} runs from the top left to the bottom right, and both must be floor, `{floor}`",
                        self.judge.id
                    );
                    unsound(Problem::at(drawing.span_of(puzzle.ends(role)[index].cell()), flaw.message).help(help))
                }
                _ => unsound(in_header(flaw.message)),
            })?;
        }
        Ok(puzzle)
    }

    fn body(&mut self, size: Size, body: Body, scattered: bool, drawing: &mut Drawing<'_>) -> Result<(), Problem> {
        let mut symbols = Symbols::default();
        let flows = !self.exact && self.ignores_lines(size, scattered);
        symbols.read(self.scanner.clone().word().unwrap_or(""));
        let (packed, exact) = (symbols.bytes.len() > 1, self.exact);
        let suits = |row: &Symbols| !exact || row.is_spaced_as(body.spaced);
        for floor in 0..size.floors {
            let read = if flows {
                self.scanner.flowing_floor(size, drawing, packed)
            } else {
                self.scanner.floor(size, drawing, &mut symbols, suits)
            };
            read.map_err(|mut problem| {
                if size.floors > 1 {
                    problem.message += &format!(" (floor {floor} of {})", count(size.floors, "floor"));
                }
                if let Some(help) = problem.help.as_mut().filter(|help| help.ends_with("swapped")) {
                    let fields = self.judge.header.iter().copied().flatten().map(|field| field.describe());
                    *help += &format!(": it gives {}, in that order", list(fields, "and"));
                }
                problem
            })?;
        }
        Ok(())
    }

    /// Whether the cells come all on one line, or one a line. Lines of any other length are taken
    /// for rows, so that a ragged board or a swapped header is refused rather than misread.
    fn ignores_lines(&self, size: Size, scattered: bool) -> bool {
        if !self.scanner.is_at_line_end() {
            return self.scanner.line_holds(size.cell_count());
        }
        let (mut ahead, mut symbols) = (self.scanner.clone(), Symbols::default());
        let mut next_length = || {
            symbols.read(ahead.line().unwrap_or(""));
            (symbols.bytes.len(), symbols.words)
        };
        let ((first, words), (second, _)) = (next_length(), next_length());
        let is_wide = size.rows * size.floors > 1 && size.cols > 1;
        (is_wide && first == size.cell_count() && words > 1) || ((is_wide || scattered) && first == 1 && second == 1)
    }

    fn check_ends(&self, puzzle: &Puzzle, body: Body, drawing: &Drawing<'_>, header: &Header) -> Result<(), Problem> {
        if !matches!(self.judge.ends, Ends::Drawn | Ends::DrawnWithExits) {
            return Ok(());
        }
        for (role, meaning) in Role::BOTH.into_iter().zip(*b"SG") {
            let symbol = char::from(body.legend.symbol_for(meaning).unwrap_or(meaning));
            let second = |end: &Placement| {
                Problem::at(
                    drawing.span_of(end.cell()),
                    format!("there is a second {role} at {}, but {} has one", end.cell(), self.judge.id),
                )
            };
            match puzzle.ends(role) {
                [] => {
                    return Err(Problem::at(header.span.clone(), format!("the board has no {role}"))
                        .help(format!("draw it with `{symbol}`")));
                }
                [_, end, ..] if role == Role::Start || self.judge.ends == Ends::Drawn => return Err(second(end)),
                _ => {}
            }
        }
        Ok(())
    }
}
