//! Reads a matrix in source code: a list of lists or strings in JSON, Python, C or Java, or MATLAB's `[0 1; 1 0]`.

use crate::format::cells::legend::Legend;
use crate::format::input_error::{InputError, Span, span_in};
use crate::puzzle::{Size, limits};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];

/// A matrix in a text.
pub struct Matrix<'a> {
    text: &'a str,
    pub span: Span,
    /// Each row, with its brackets or its quotes.
    rows: Vec<&'a str>,
}

impl<'a> Matrix<'a> {
    /// Reads the matrix whose bracket is at `at`.
    pub fn read(text: &'a str, at: usize) -> Result<Self, InputError> {
        let position = |rest: &str| text.len() - rest.len();
        let expected = |what: &str, rest: &str| match rest.chars().next() {
            Some(found) => InputError::at(
                span_in(text, &rest[..found.len_utf8()]),
                format!("expected {what}, but found `{found}`"),
            ),
            None => InputError::at(at..at + 1, "this list is never closed"),
        };
        let mut rows = Vec::new();
        let mut rest = skip_gap(&text[at + 1..]);
        let is_flat = is_matlab(rest);
        while !rest.starts_with(CLOSERS) {
            let (begin, mut width) = (position(rest), 0);
            if is_flat {
                rest = &rest[rest.find([';', '\n', ']']).ok_or_else(|| expected("a row", ""))?..];
                width = cells(&text[begin..position(rest)]).count();
            } else if let Some((row, after)) = split_string(rest) {
                (width, rest) = (row.chars().count(), after);
            } else {
                rest = skip_gap(rest.strip_prefix(OPENERS).ok_or_else(|| expected("a row", rest))?);
                while !rest.starts_with(CLOSERS) {
                    (_, rest) = split_cell(rest).ok_or_else(|| expected("a cell", rest))?;
                    width += 1;
                }
                rest = &rest[1..];
            }
            let row = &text[begin..position(rest)];
            rows.push(row);
            limits::check_size(Size::flat(rows.len(), width))
                .map_err(|breach| InputError::at(span_in(text, row), breach))?;
            rest = after_separator(rest);
        }
        Ok(Self { text, span: at..position(rest) + 1, rows })
    }

    /// Returns each row's span, and its cells without their quotes. A blank cell is empty.
    pub fn rows(&self) -> impl Iterator<Item = (Span, Vec<&'a str>)> {
        self.rows.iter().map(|&row| {
            let cells = match split_string(row) {
                Some((inside, "")) => inside.split_inclusive(|_| true).map(str::trim).collect(),
                _ => cells(row.strip_prefix(OPENERS).unwrap_or(row)).collect(),
            };
            (span_in(self.text, row), cells)
        })
    }

    /// Whether it is a list of pairs such as `(-1, 0)`, which are a program's moves and not a board.
    fn is_move_table(&self) -> bool {
        self.rows().all(|(_, cells)| cells.len() == 2)
            && self.rows.iter().any(|row| row.contains('-'))
            && self.rows.len() > 2
    }
}

/// The one matrix in `text` that could be a board. A second one is refused, since either could be meant.
pub fn board<'a>(text: &'a str, legend: &Legend) -> Result<Option<Matrix<'a>>, InputError> {
    let mut board: Option<Matrix<'a>> = None;
    let mut from = 0;
    while let Some(at) = find(text, from) {
        // A matrix at the start of the text is surely the board. Further down, a program may have other lists too.
        let is_at_top = board.is_none() && !skip_gap(&text[..at]).trim_end().contains('\n');
        let matrix = match Matrix::read(text, at) {
            Ok(matrix) => matrix,
            Err(error) if is_at_top && !text[at..].starts_with('(') => return Err(error),
            Err(InputError { span: Some(span), .. }) if span.start > at => {
                from = span.end;
                continue;
            }
            Err(error) => return Err(error),
        };
        from = matrix.span.end;
        let is_cell = |cell: &&str| cell.is_empty() || cell.parse::<i64>().is_ok() || legend.entry(cell).is_some();
        let has_cells = matrix.rows().any(|(_, cells)| cells.len() > 1 && cells.iter().all(is_cell));
        let is_call = text[at..].starts_with('(') && matrix.rows.len() == 1;
        if is_call || matrix.is_move_table() || !(has_cells || is_at_top) {
            continue;
        }
        if board.is_some() {
            return Err(InputError::at(at..at + 1, "this is a second matrix, and either could be the board")
                .help("keep only one"));
        }
        let rest = skip_gap(skip_gap(&text[from..]).trim_start_matches([')', '}', ';', ',', ' ', '\n']));
        let is_row = rest.starts_with(['[', ']', '{'])
            || split_string(rest)
                .is_some_and(|(_, after)| !after.starts_with('"') && !skip_gap(after).starts_with(':'));
        if let Some(more) = rest.lines().next().filter(|more| is_row || legend.describes(more) && more.len() > 1) {
            return Err(InputError::at(span_in(text, more), "the matrix is closed, but there is more")
                .help("check its brackets"));
        }
        board = Some(matrix);
    }
    Ok(board)
}

/// Where the first matrix opens, at `from` or after it.
pub fn find(text: &str, from: usize) -> Option<usize> {
    let opens_rows = |after: &str| match after.strip_prefix(OPENERS).map(str::trim_start) {
        Some(row) => row.starts_with(|first: char| first.is_ascii_digit() || "-\"'TFtf".contains(first)),
        // A string that is followed by a colon is a key.
        None => split_string(after).is_some_and(|(_, rest)| !rest.trim_start().starts_with(':')),
    };
    let is_matrix = |&at: &usize| {
        let after = skip_gap(&text[at + 1..]);
        // `['S', '.']` is one row of cells, and not two rows.
        let is_one_row =
            split_string(after).is_some_and(|(first, rest)| first.chars().count() == 1 && rest.starts_with(','));
        (opens_rows(after) && !is_one_row) || (text[at..].starts_with('[') && is_matlab(after))
    };
    memchr::memchr3_iter(b'[', b'{', b'(', &text.as_bytes()[from..]).take(10_000).map(|at| from + at).find(is_matrix)
}

/// Whether a list begins with a row of numbers that `;` or a line break ends.
fn is_matlab(inside: &str) -> bool {
    let row = inside.find(|letter: char| !letter.is_ascii_digit() && !" \t,-".contains(letter)).unwrap_or(0);
    inside.starts_with(|first: char| first.is_ascii_digit() || first == '-')
        && inside[row..].starts_with([';', '\n', '%'])
}

/// Whether `line` is one flat list, as a program prints a row.
pub fn is_row(line: &str) -> bool {
    let inside =
        line.trim().trim_end_matches(',').strip_prefix(['[', '{']).and_then(|rest| rest.strip_suffix([']', '}']));
    inside.is_some_and(|inside| inside.contains([',', ' ']) && !inside.contains(OPENERS))
}

/// The cell that begins `text`, without its quotes, and the text from the next cell on.
fn split_cell(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|letter: char| letter.is_whitespace() || "[](){},;".contains(letter)).unwrap_or(text.len());
    let (cell, after) = split_string(text).unwrap_or(text.split_at(end));
    if after.len() == text.len() {
        return None;
    }
    // NumPy prints whole numbers as `1.` or `1.0`.
    let whole = cell.strip_suffix(".0").or(cell.strip_suffix('.')).filter(|number| number.parse::<i64>().is_ok());
    Some((whole.unwrap_or(cell).trim(), after_separator(after)))
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(split_cell(skip_gap(row)), |(_, rest)| split_cell(rest)).map(|(cell, _)| cell)
}

/// What is inside the quotes that begin `text`, and what follows them.
fn split_string(text: &str) -> Option<(&str, &str)> {
    let quote = QUOTES.into_iter().find(|&quote| text.starts_with(quote))?;
    let end = 1 + text[1..].find([quote, '\n'])?;
    Some((&text[1..end], text[end..].strip_prefix(quote)?))
}

fn after_separator(text: &str) -> &str {
    let text = skip_gap(text);
    skip_gap(text.strip_prefix([',', ';']).unwrap_or(text))
}

/// Skips white space and comments.
fn skip_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start().trim_start_matches("vec!");
        let comments = [("//", "\n"), ("# ", "\n"), ("% ", "\n"), ("...\n", ""), ("#\"", "\n"), ("/*", "*/")];
        let Some((open, end)) = comments.into_iter().find(|(open, _)| text.starts_with(open)) else { return text };
        text = text[open.len()..].split_once(end).map_or(&text[text.len()..], |(_, rest)| rest);
    }
}
