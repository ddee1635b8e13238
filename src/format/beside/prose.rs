//! Decides which lines of a text are words and which are data.
//!
//! Lines of words become the puzzle's title or notes. They never change its rules.

use std::collections::BTreeSet;

use crate::format::cells::legend::Legend;
use crate::format::input_error::span_in;
use crate::puzzle::Puzzle;
use crate::words::shortened;

const MAX_TITLE_LENGTH: usize = 60;
/// A longer line is always read as data, never as words.
const MAX_LINE_LENGTH: usize = 10_000;
const MAX_NOTES_LENGTH: usize = 2000;

/// Whether `line` is words, a number in a list such as `2)`, or an underline. `legend` has the board's symbols.
pub fn is_prose(line: &str, legend: &Legend) -> bool {
    if line.len() > MAX_LINE_LENGTH {
        return false;
    }
    let line = without_heading_mark(line.trim());
    let is_phrase = line.split_whitespace().filter(|token| token.len() > 1).nth(1).is_some();
    let is_word = |run: &str| {
        let could_be_cells = legend.entry(run).is_some() || (!is_phrase && legend.describes(run));
        !could_be_cells && has_variety(run, line)
    };
    // The `#` in `Case #1` is not a wall.
    let has_wall = line.split('#').skip(1).any(|after| !starts_with_digit(after));
    let is_cell = |field: &str| !starts_with_digit(field) && legend.entry(field).is_some();
    let has_cell = || line.split([',', ';', '\t']).any(is_cell);
    let has_word = || line.split(|letter: char| !letter.is_alphabetic()).any(is_word);
    (!has_wall && has_word() && !has_cell()) || ((is_numbering(line) || is_underline(line)) && !legend.describes(line))
}

/// Whether `run` has enough different letters to be a word. A row repeats a few letters, as `xxox` does.
fn has_variety(run: &str, line: &str) -> bool {
    let different = different_letters(run);
    let is_short_word = run.len() == 2 && different == 2 && line.contains(' ');
    different >= 3 || is_short_word || (different == 2 && !run.is_ascii())
}

fn different_letters(word: &str) -> usize {
    if word.len() < 2 {
        return word.len();
    }
    word.chars().take(40).map(|letter| letter.to_ascii_lowercase()).collect::<BTreeSet<char>>().len()
}

/// Whether `line` is a label such as `2)`, `Q1`, `(a)` or MATLAB's `A =`.
fn is_numbering(line: &str) -> bool {
    let inside = line.trim_start_matches(['(', '[', '#', 'Q']).trim_end_matches([')', '.', ':', ']']);
    let is_letter = |text: &str| text.len() == 1 && text.starts_with(char::is_alphabetic);
    (inside.len() < line.len() && inside.parse::<u8>().is_ok())
        || (is_letter(inside) && line.ends_with(')'))
        || line.strip_suffix(" =").is_some_and(is_letter)
}

fn is_underline(line: &str) -> bool {
    line.len() > 2 && line.chars().all(|letter| "-=".contains(letter))
}

fn without_heading_mark(line: &str) -> &str {
    match line.trim_start_matches('#').strip_prefix(' ') {
        Some(heading) if line.starts_with('#') => heading,
        _ => line,
    }
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

/// Whether a line of words could be a row like `row`, or contains one. Such a line must not be skipped.
pub fn could_be_row(line: &str, row: &str, legend: &Legend) -> bool {
    let (line, row) = (line.trim(), row.trim());
    has_length_of(line, row, legend) || has_fields_of(line, row, legend) || holds_row(line, row, legend)
}

/// Whether `line` is as long as `row` and is not a title. `Saxo` could be a row of four cells, but not `Maze`.
fn has_length_of(line: &str, row: &str, legend: &Legend) -> bool {
    if line.chars().count() != row.chars().count() {
        return false;
    }
    let max_different_letters =
        line.split(|letter: char| !letter.is_alphabetic()).map(different_letters).max().unwrap_or(0);
    let has_cell = legend.entries.iter().any(|entry| line.contains(&entry.symbol));
    let is_title = if line.contains(' ') {
        max_different_letters >= 3 || !has_cell
    } else {
        !line.starts_with(char::is_lowercase)
            && (max_different_letters >= 5 || (max_different_letters >= 3 && !has_cell))
    };
    !is_title
}

/// Whether the fields of `line` could be a row like `row`. `S,wall,G` and `S wall G` could be three cells.
fn has_fields_of(line: &str, row: &str, legend: &Legend) -> bool {
    let delimiter = [',', ';', '\t', '|'].into_iter().find(|&delimiter| row.contains(delimiter));
    let width = match delimiter {
        Some(delimiter) => row.split(delimiter).count(),
        None => row.split_whitespace().count(),
    };
    let fields = line.split(delimiter.unwrap_or(' ')).map(str::trim).filter(|field| !field.is_empty());
    let fields: Vec<&str> = fields.take(width + 1).collect();
    let cells = fields.iter().filter(|field| legend.entry(field).is_some()).count();
    let is_repetitive = fields.iter().collect::<BTreeSet<_>>().len() < fields.len();
    match delimiter {
        // A spreadsheet's title stands in the first column, and begins with a capital.
        Some(delimiter) if fields.len() == 1 => {
            line.split(delimiter).count() == width
                && line.starts_with(|first: char| first == delimiter || first.is_lowercase())
        }
        Some(_) => fields.len() == width || cells > 0,
        None => fields.len() > 1 && fields.len() == width && (2 * cells > width || is_repetitive),
    }
}

/// Whether `line` contains a row as wide as `row`. For example, `in -> 0 0 0 0` contains a row of four cells.
pub fn holds_row(line: &str, row: &str, legend: &Legend) -> bool {
    let (width, length) = (legend.split(row).count().max(2), row.trim().chars().count().max(2));
    // These count the cells and the characters since the last token that was not a cell.
    let (mut cells, mut characters) = (0, 0);
    for token in tokens(line) {
        if token.trim_matches([' ', '\t', ',', ';']).is_empty() {
            characters += usize::from(cells > 0);
        } else if legend.describes(token) {
            cells += token.chars().count();
            characters += token.chars().count();
            if cells >= width || characters >= length {
                return true;
            }
        } else {
            (cells, characters) = (0, 0);
        }
    }
    false
}

/// Each run of letters, and each other character.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let letters = rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(rest.len());
        let token;
        (token, rest) = rest.split_at(letters.max(rest.chars().next()?.len_utf8()));
        Some(token)
    })
}

/// Returns the lines of words at the top of `text`, and where the rest begins. It stops where `is_data` is true.
pub fn titles<'a>(text: &'a str, legend: &Legend, is_data: impl Fn(&str) -> bool) -> (Vec<&'a str>, usize) {
    let mut titles = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        if titles.len() == MAX_NOTES_LENGTH || is_data(line.trim()) || !is_prose(line, legend) {
            return (titles, span_in(text, line).start);
        }
        titles.push(line);
    }
    (titles, text.len())
}

/// Stores lines of words in the puzzle: the first as its title if it is short, and the others as its notes.
pub fn attach(puzzle: &mut Puzzle, lines: &[String]) {
    for (index, line) in lines.iter().enumerate() {
        let line = without_heading_mark(line.trim()).trim_end_matches([',', ';', '\t', ' ']);
        if is_underline(line) || puzzle.notes.len() > MAX_NOTES_LENGTH {
            continue;
        }
        if index == 0 && puzzle.title.is_empty() && line.chars().count() <= MAX_TITLE_LENGTH {
            line.trim_matches('"').clone_into(&mut puzzle.title);
        } else {
            puzzle.notes += if puzzle.notes.is_empty() { "" } else { "\n" };
            puzzle.notes += &shortened(line, MAX_NOTES_LENGTH);
        }
    }
}
