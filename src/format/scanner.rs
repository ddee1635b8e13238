//! Takes numbers, lines and whole floors from a text whose header says how large its board is.

use super::drawing::Drawing;
use super::problem::{Problem, Span, span_in};
use super::symbols::{Symbols, is_separator};
use crate::puzzle::Size;
use crate::words::{count, shortened};

/// A position in a text. Blank lines and spaces at the ends of lines are passed over.
#[derive(Clone, Debug)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    /// How many bytes have been read.
    pub fn position(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// Where `part` stands or, for nothing, the end of the text.
    pub fn span(&self, part: Option<&str>) -> Span {
        part.map_or(self.text.len()..self.text.len(), |part| span_in(self.text, part))
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.bytes().all(is_gap)
    }

    pub fn is_at_line_end(&self) -> bool {
        self.rest.bytes().find(|&byte| !is_separator(byte)).is_none_or(|byte| byte == b'\n')
    }

    /// Whether the rest of this line has at least so many cells.
    pub fn line_holds(&self, cells: usize) -> bool {
        let line = self.rest.bytes().take_while(|&byte| byte != b'\n');
        line.filter(|&byte| !is_separator(byte) && byte != b'-').take(cells).count() == cells
    }

    /// The rest of this line or, if there is none, the next line.
    pub fn line(&mut self) -> Option<&'a str> {
        self.take(|rest| memchr::memchr(b'\n', rest.as_bytes())).map(str::trim_ascii_end)
    }

    /// The next run of characters between separators.
    pub fn word(&mut self) -> Option<&'a str> {
        self.take(|rest| rest.bytes().position(is_gap))
    }

    /// The next word as a number. `what` says what it is for.
    pub fn number(&mut self, what: &str) -> Result<(usize, Span), Problem> {
        let word = self.word();
        let span = self.span(word);
        let Some(word) = word else { return Err(Problem::at(span, format!("the input ends where {what} should be"))) };
        // Leading zeros mark a packed row of cells, which must not pass for a number.
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && (word.len() == 1 || !word.starts_with('0'));
        match word.parse::<u32>() {
            Ok(number) if is_number => Ok((number as usize, span)),
            _ if is_number => Err(Problem::at(
                span,
                format!(
                    "{} is past every limit for {what}; a board has at most {} cells a side",
                    shortened(word, 24),
                    crate::puzzle::limits::SIDE
                ),
            )),
            _ => Err(Problem::at(
                span,
                format!("expected {what}, a whole number from 0 up, but found `{}`", shortened(word, 24)),
            )),
        }
    }

    /// Reads one floor of a board of `size`, a row a line. `suits` may refuse a row's spacing.
    pub fn floor(
        &mut self,
        size: Size,
        drawing: &mut Drawing<'_>,
        symbols: &mut Symbols,
        suits: impl Fn(&Symbols) -> bool,
    ) -> Result<(), Problem> {
        for row in 0..size.rows {
            let line = self.line();
            let span = self.span(line);
            let Some(line) = line else {
                return Err(Problem::at(
                    span,
                    format!("the header promises {}, but the input ends after {row}", count(size.rows, "row")),
                ));
            };
            symbols.read(line);
            if symbols.bytes.len() != size.cols {
                drawing.check(symbols, &span)?;
                let (found, wanted) = (count(symbols.bytes.len(), "cell"), count(size.cols, "column"));
                let problem = Problem::at(span, format!("row {row} has {found}, but the header promises {wanted}"));
                let swapped = row == 0 && symbols.bytes.len() == size.rows;
                return Err(if swapped {
                    problem.help("the header's rows and columns seem to be swapped")
                } else {
                    problem
                });
            }
            if !suits(symbols) {
                return Err(Problem::at(span, "this row's cells are not spaced as the judge spaces them"));
            }
            drawing.push(symbols, span)?;
        }
        drawing.end_floor(self.span(None))
    }

    /// Reads one floor with no regard to lines. Each word is one cell or, if `packed`, one row.
    pub fn flowing_floor(&mut self, size: Size, drawing: &mut Drawing<'_>, packed: bool) -> Result<(), Problem> {
        let (mut row, mut cells) = (Symbols::default(), Symbols::default());
        for index in 0..size.rows {
            row.copy([]);
            let mut start = None;
            while row.bytes.len() < size.cols {
                let word = self.word();
                let span = self.span(word);
                let Some(word) = word else {
                    let found = index * size.cols + row.bytes.len();
                    return Err(Problem::at(
                        span,
                        format!(
                            "the header promises {}, but the input ends after {found}",
                            count(size.rows * size.cols, "cell")
                        ),
                    ));
                };
                cells.read(word);
                drawing.check(&cells, &span)?;
                let wanted = if packed { size.cols } else { 1 };
                if cells.bytes.len() != wanted {
                    return Err(Problem::at(
                        span,
                        format!("expected {} here, but found {}", count(wanted, "cell"), cells.bytes.len()),
                    ));
                }
                start.get_or_insert(span.start);
                row.bytes.extend_from_slice(&cells.bytes);
            }
            drawing.push(&row, start.unwrap_or(0)..self.position())?;
        }
        drawing.end_floor(self.span(None))
    }

    fn take(&mut self, end: impl Fn(&str) -> Option<usize>) -> Option<&'a str> {
        self.rest = &self.rest[self.rest.bytes().position(|byte| !is_gap(byte)).unwrap_or(self.rest.len())..];
        let (taken, rest) = self.rest.split_at(end(self.rest).unwrap_or(self.rest.len()));
        self.rest = rest;
        Some(taken).filter(|taken| !taken.is_empty())
    }
}

fn is_gap(byte: u8) -> bool {
    is_separator(byte) || byte == b'\n'
}
