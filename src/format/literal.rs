//! A matrix as a program has it: a list of lists or of strings, in JSON, Python, C or Java.

use super::legend_words;
use super::node::KEYS;
use super::problem::{Problem, Span, span_in};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];

pub struct Row<'a> {
    pub span: Span,
    /// Without their quotes. A blank is empty.
    pub cells: Vec<&'a str>,
}

/// Whether the text begins with a matrix, or declares one within so many lines. A puzzle file's lists are none.
pub fn is_one(text: &str, lines: usize) -> bool {
    let text = after_remarks(text);
    let Some(at) = start(text).filter(|&at| text[..at].matches('\n').count() < lines) else { return false };
    let (declaration, is_nested) = (&text[..at], skip(&text[at + 1..]).starts_with(OPENERS));
    let is_key = |key: &str| KEYS.contains(&key.trim()) && !(key.trim() == "board" && is_nested);
    declaration.matches('=').count() < 2
        && !declaration
            .lines()
            .any(|line| line.split_once('=').is_some_and(|(key, _)| is_key(key) || key.contains('.')))
        && (declaration.is_empty() || declaration.contains(['=', ':', '(', '<']))
}

/// Where the first matrix opens, if one does soon.
pub fn start(text: &str) -> Option<usize> {
    let opens_rows = |after: &str| match skip(after).strip_prefix(OPENERS).map(skip) {
        Some(row) => row.starts_with(|first: char| first.is_ascii_digit() || "-\"'TFtf".contains(first)),
        // A string that is followed by a colon is a key.
        None => string(skip(after)).is_some_and(|(_, rest)| !skip(rest).starts_with(':')),
    };
    let from = text.len() - after_remarks(text).len();
    let openers = text[from..].char_indices().take(400).filter(|(_, letter)| OPENERS.contains(letter));
    openers.map(|(at, _)| from + at).find(|&at| opens_rows(&text[at + 1..]))
}

/// The rows of the matrix that opens at `at`, and where it ends.
pub fn read(text: &str, at: usize) -> Result<(Vec<Row<'_>>, usize), Problem> {
    let place = |rest: &str| text.len() - rest.len();
    let expected = |what: &str, rest: &str| match rest.chars().next() {
        Some(found) => {
            Problem::at(place(rest)..place(rest) + found.len_utf8(), format!("expected {what}, but found `{found}`"))
        }
        None => Problem::at(at..at + 1, "this list is never closed"),
    };
    let mut rows = Vec::new();
    let mut rest = skip(&text[at + 1..]);
    while !rest.starts_with(CLOSERS) {
        let (begin, mut cells) = (place(rest), Vec::new());
        if let Some((row, after)) = string(rest) {
            (cells, rest) = (row.split_inclusive(|_| true).map(str::trim).collect(), after);
        } else {
            rest = skip(rest.strip_prefix(OPENERS).ok_or_else(|| expected("a row", rest))?);
            while !rest.starts_with(CLOSERS) {
                let end = rest.find(|letter: char| letter.is_whitespace() || "[](){},".contains(letter));
                let (cell, after) = string(rest).unwrap_or(rest.split_at(end.unwrap_or(rest.len())));
                if after.len() == rest.len() {
                    return Err(expected("a cell", rest));
                }
                cells.push(cell.trim());
                rest = after_comma(after);
            }
            rest = &rest[1..];
        }
        rows.push(Row { span: begin..place(rest), cells });
        rest = after_comma(rest);
    }
    Ok((rows, place(rest) + 1))
}

/// The first line of whatever follows the statement that a matrix is in. More rows there are refused.
pub fn what_follows(text: &str, end: usize) -> Result<Option<&str>, Problem> {
    let rest = skip(skip(&text[end..]).trim_start_matches([')', '}', ';', ',', ' ', '\n']));
    let is_row = rest.starts_with(['[', ']', '{'])
        || rest.starts_with(|first: char| first.is_ascii_digit())
        || string(rest).is_some_and(|(_, after)| !skip(after).starts_with(':'));
    match rest.lines().next() {
        Some(more) if is_row => {
            Err(Problem::at(span_in(text, more), "the matrix is closed, but there is more").help("check its brackets"))
        }
        more => Ok(more),
    }
}

/// Whether `line` is one flat list, as a program prints a row.
pub fn is_row(line: &str) -> bool {
    let inside =
        line.trim().trim_end_matches(',').strip_prefix(['[', '{']).and_then(|rest| rest.strip_suffix([']', '}']));
    inside.is_some_and(|inside| inside.contains([',', ' ']) && !inside.contains(OPENERS))
}

/// The text without the comments and legends above it.
fn after_remarks(mut text: &str) -> &str {
    loop {
        text = skip(text);
        match text.split_once('\n').filter(|(line, _)| legend_words::in_line(line).is_some()) {
            Some((_, rest)) => text = rest,
            None => return text,
        }
    }
}

/// What is inside the quotes that begin `text`, and what follows them.
fn string(text: &str) -> Option<(&str, &str)> {
    let quote = QUOTES.into_iter().find(|&quote| text.starts_with(quote))?;
    text[1..].split_once(quote).filter(|(inside, _)| !inside.contains('\n'))
}

fn after_comma(text: &str) -> &str {
    skip(text).strip_prefix(',').map_or(skip(text), skip)
}

/// Passes over white space and comments.
fn skip(mut text: &str) -> &str {
    loop {
        text = text.trim_start().trim_start_matches("vec!");
        let end = [("//", "\n"), ("# ", "\n"), ("/*", "*/")].into_iter().find(|(open, _)| text.starts_with(open));
        let Some((_, end)) = end else { return text };
        text = text.split_once(end).map_or(&text[text.len()..], |(_, rest)| rest);
    }
}
