//! Takes numbers, lines and whole floors from a text whose header says how large its board is.

use std::fmt::Display;

use crate::format::cells::drawing::Drawing;
use crate::format::cells::symbols::{Symbols, is_separator};
use crate::format::input_error::{InputError, Span, span_in};
use crate::puzzle::{Size, limits};
use crate::words::{count, shortened};

/// A position in a text that is being read. Blank lines and spaces at the ends of lines are skipped.
#[derive(Clone, Debug)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    /// The characters that end a word, besides the separators.
    pub word_enders: &'a [u8],
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text, word_enders: &[] }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    /// How many bytes have been read.
    pub fn position(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// Returns the span of `part`, or the end of the text if `part` is `None`.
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
        let word_enders = self.word_enders;
        self.take(|rest| {
            rest.bytes().skip(1).position(|byte| is_gap(byte) || word_enders.contains(&byte)).map(|end| end + 1)
        })
    }

    /// What is left, from the next word on.
    pub fn ahead(&self) -> &'a str {
        &self.rest[self.rest.bytes().position(|byte| !is_gap(byte)).unwrap_or(self.rest.len())..]
    }

    /// Moves to this byte position in the text.
    pub fn go_to(&mut self, position: usize) {
        self.rest = &self.text[position..];
    }

    /// Whether a blank line, or the end, comes before the next word.
    pub fn is_at_blank_line(&self) -> bool {
        let gap = &self.rest[..self.rest.len() - self.ahead().len()];
        self.is_at_end() || gap.matches('\n').count() > 1
    }

    /// The next word as a number. `what` says what it is for.
    pub fn number(&mut self, what: impl Display) -> Result<(usize, Span), InputError> {
        let word = self.word();
        let span = self.span(word);
        let Some(word) = word else {
            return Err(InputError::at(span, format!("the input ends where {what} should be")));
        };
        // A word with a leading zero, such as `0110`, is a row of cells and not a number.
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && (word.len() == 1 || !word.starts_with('0'));
        let message = match word.parse::<u32>() {
            Ok(number) if is_number => return Ok((number as usize, span)),
            _ if is_number => {
                let word = shortened(word, 24);
                format!("{word} is past every limit for {what}; a board has at most {} cells a side", limits::SIDE)
            }
            _ => format!("expected {what}, a whole number from 0 up, but found `{}`", shortened(word, 24)),
        };
        Err(InputError::at(span, message))
    }

    /// Reads one floor of a board of `size`, with one row on each line. `is_spaced_right` checks a row's spacing.
    pub fn floor(
        &mut self,
        size: Size,
        drawing: &mut Drawing,
        is_spaced_right: impl Fn(&Symbols) -> bool,
    ) -> Result<(), InputError> {
        for row in 0..size.rows {
            let line = self.line();
            let span = self.span(line);
            let Some(line) = line else {
                let message =
                    format!("the header promises {}, but the input ends after {row}", count(size.rows, "row"));
                return Err(InputError::at(span, message));
            };
            drawing.read(line);
            let cells = drawing.row.bytes.len();
            if cells != size.cols {
                drawing.check(&drawing.row, &span)?;
                let (found, expected) = (count(cells, "cell"), count(size.cols, "column"));
                return Err(InputError::at(span, format!("row {row} has {found}, but the header promises {expected}")));
            }
            if !is_spaced_right(&drawing.row) {
                return Err(InputError::at(span, "this row's cells are not spaced as the judge spaces them"));
            }
            drawing.push(span)?;
        }
        drawing.end_floor(self.span(None))
    }

    /// Reads one floor and ignores line breaks. Each word must have `expected` cells: one, or a whole row.
    pub fn floor_ignoring_lines(
        &mut self,
        size: Size,
        drawing: &mut Drawing<'_>,
        expected: usize,
    ) -> Result<(), InputError> {
        let mut cells = Symbols::default();
        for index in 0..size.rows {
            drawing.row.set([]);
            let mut start = None;
            while drawing.row.bytes.len() < size.cols {
                let word = self.word();
                let span = self.span(word);
                let Some(word) = word else {
                    let found = index * size.cols + drawing.row.bytes.len();
                    let promised = count(size.rows * size.cols, "cell");
                    let message = format!("the header promises {promised}, but the input ends after {found}");
                    return Err(InputError::at(span, message));
                };
                drawing.legend().read(word, &mut cells);
                drawing.check(&cells, &span)?;
                if cells.bytes.len() != expected {
                    let message = format!("expected {} here, but found {}", count(expected, "cell"), cells.bytes.len());
                    return Err(InputError::at(span, message));
                }
                start.get_or_insert(span.start);
                drawing.row.bytes.extend_from_slice(&cells.bytes);
            }
            drawing.push(start.unwrap_or(0)..self.position())?;
        }
        drawing.end_floor(self.span(None))
    }

    fn take(&mut self, end: impl Fn(&str) -> Option<usize>) -> Option<&'a str> {
        self.rest = self.ahead();
        let (taken, rest) = self.rest.split_at(end(self.rest).unwrap_or(self.rest.len()));
        self.rest = rest;
        if taken.is_empty() { None } else { Some(taken) }
    }
}

fn is_gap(byte: u8) -> bool {
    is_separator(byte) || byte == b'\n'
}
