//! Takes the lines of a drawing apart into cells: packed, spaced, with spaces for floor, or from a spreadsheet.

use std::borrow::Cow;

use crate::format::legend::Legend;
use crate::format::literal;
use crate::format::problem::{Span, span_in};
use crate::puzzle::{Role, Tile};

/// Stands for a cell that was left blank.
pub const BLANK: &str = "\x7f";

/// A row in the ordinary form: packed, or with a separator between every two cells.
pub struct Row<'a> {
    pub span: Span,
    pub text: Cow<'a, str>,
    /// Whether each of its words is known to be one cell, however long.
    pub is_split: bool,
}

/// How the cells of a text are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Packed, or with spaces or commas that mean nothing.
    Plain,
    /// Each character is a cell from `indent` to `width`, and a space is floor. With a `step` of 2, every other one.
    Drawn { indent: usize, width: usize, step: usize },
    /// A spreadsheet's: an empty cell is floor. So is an empty row, unless those are only `spacing`.
    Sheet { delimiter: u8, spacing: bool },
    /// Each row is a list, as a program prints one.
    Listed,
}

impl<'a> Row<'a> {
    pub fn of_cells<S: AsRef<str>>(span: Span, cells: &[S]) -> Self {
        let cells: Vec<&str> =
            cells.iter().map(|cell| if cell.as_ref().is_empty() { BLANK } else { cell.as_ref() }).collect();
        Self { span, text: cells.join("\t").into(), is_split: true }
    }

    pub fn symbols<'r>(&'r self, legend: &'r Legend) -> Box<dyn Iterator<Item = &'r str> + 'r> {
        if self.is_split { Box::new(self.text.split('\t')) } else { Box::new(legend.split(&self.text)) }
    }
}

fn fields(line: &str, delimiter: u8) -> Vec<String> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(delimiter).buffer_capacity(line.len() + 1);
    let record = builder.from_reader(line.as_bytes()).into_records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|field| field.trim().trim_matches('"').trim().to_owned()).collect()
}

impl Layout {
    /// The layout of these lines, which are rows or blank.
    pub fn of(lines: &[&str], legend: &Legend) -> Self {
        let rows = || lines.iter().copied().filter(|row| !row.trim().is_empty());
        if rows().next().is_some() && rows().all(literal::is_row) {
            return Self::Listed;
        }
        let is_sheet = |delimiter: char| {
            let is_cell = |field: &str| field.trim().trim_matches('"').chars().count() < 2;
            let is_split = |row: &str| row.trim().contains(delimiter) || row.split(delimiter).all(is_cell);
            legend.entry(&delimiter.to_string()).is_none()
                && rows().any(|row| row.contains(delimiter))
                && rows().all(is_split)
        };
        // Tabs that only indent every row alike part no cells.
        let tabs_before = |row: &str| row.len() - row.trim_start_matches('\t').len();
        let has_tabs =
            rows().any(|row| row.trim().contains('\t') || rows().next().map(tabs_before) != Some(tabs_before(row)));
        if let Some(delimiter) =
            [';', ','].into_iter().chain(has_tabs.then_some('\t')).find(|&delimiter| is_sheet(delimiter))
        {
            let is_puzzle = |part: &[&str]| Role::BOTH.into_iter().all(|role| draws_end(part, legend, role));
            let parts: Vec<&[&str]> =
                lines.split(|line| is_empty(line, delimiter)).filter(|part| !part.is_empty()).collect();
            let is_parted = lines.split(|line| line.is_empty()).filter(|part| !part.is_empty()).count() > 1;
            let spacing =
                draws_floor(lines, legend) || (!is_parted && parts.len() > 1 && parts.into_iter().all(is_puzzle));
            return Self::Sheet { delimiter: delimiter as u8, spacing };
        }
        let is_spaced = |row: &str| {
            row.trim()
                .split([' ', '\t'])
                .all(|cell| cell.chars().count() == 1 || cell.parse::<i64>().is_ok() || legend.entry(cell).is_some())
        };
        let is_named = legend.entry(" ").is_some();
        let has_numbers = || rows().all(|row| row.contains(|letter: char| letter.is_ascii_digit()));
        if !is_named
            && (draws_floor(lines, legend)
                || rows().any(|row| row.contains(','))
                || rows().all(is_spaced)
                || has_numbers())
        {
            return Self::Plain;
        }
        let indent = rows().map(|row| row.len() - row.trim_ascii_start().len()).min().unwrap_or(0);
        let width = rows().map(|row| row.trim_ascii_end().chars().count()).max().unwrap_or(0);
        // Walls that are typed with a space after each would otherwise have gaps to walk through.
        let has_gaps = |row: &str| row.chars().skip(indent + 1).step_by(2).all(|letter| letter == ' ');
        let mut walls =
            legend.cells().filter(|entry| entry.tile == Tile::WALL).map(|wall| format!("{0} {0}", wall.symbol));
        let is_spread = rows().all(has_gaps) && walls.any(|pair| rows().any(|row| row.contains(&pair)));
        Self::Drawn { indent, width, step: 1 + usize::from(is_spread) }
    }

    /// A line with nothing in it may be a row of floor.
    pub fn is_row(self, line: &str) -> bool {
        match self {
            Self::Plain | Self::Listed => !line.trim().is_empty(),
            Self::Drawn { width, .. } => !line.trim().is_empty() || line.len() >= width,
            Self::Sheet { delimiter, spacing } => {
                !is_empty(line, delimiter.into()) || (!spacing && line.contains(char::from(delimiter)))
            }
        }
    }

    /// `lines` are the rows of one board, and slices of `text`. With `pads`, a short row ends in floor.
    pub fn rows<'a>(self, text: &'a str, lines: &[&'a str], legend: &Legend, pads: bool) -> Vec<Row<'a>> {
        let span = |line: &str| span_in(text, if line.trim().is_empty() { line } else { line.trim() });
        let row = |line: &str, text: Cow<'a, str>| Row { span: span(line), text, is_split: false };
        match self {
            Self::Plain => lines.iter().map(|line| row(line, line.trim().into())).collect(),
            Self::Drawn { indent, width, step } => {
                let cells = |line: &str| {
                    let letters = line.chars().chain(std::iter::repeat_n(' ', if pads { width } else { 0 }));
                    letters.take(width).skip(indent).step_by(step).collect::<String>().replace(' ', BLANK)
                };
                lines.iter().map(|line| row(line, cells(line).into())).collect()
            }
            Self::Listed => {
                let cells = |line: &str| {
                    line.split(['[', ']', '{', '}', ',', ' ', '\t'])
                        .filter(|cell| !cell.is_empty())
                        .map(|cell| cell.trim_matches(['\'', '"']).to_owned())
                        .collect::<Vec<_>>()
                };
                lines
                    .iter()
                    .map(|line| Row::of_cells(span(line), &cells(&line.replace("' '", "''").replace("\" \"", "''"))))
                    .collect()
            }
            Self::Sheet { delimiter, .. } => {
                let mut table: Vec<Vec<String>> = lines.iter().map(|line| fields(line, delimiter)).collect();
                let widest = table.iter().map(Vec::len).max().unwrap_or(0);
                if draws_floor(lines, legend) {
                    // Where floor has a symbol, a margin that is all empty is mere punctuation.
                    let empties =
                        |cells: &mut dyn Iterator<Item = &String>| cells.take_while(|cell| cell.is_empty()).count();
                    let left = table.iter().map(|cells| empties(&mut cells.iter())).min().unwrap_or(0);
                    let right =
                        table.iter().map(|cells| cells.len() - empties(&mut cells.iter().rev())).max().unwrap_or(0);
                    table.iter_mut().for_each(|cells| *cells = cells.iter().take(right).skip(left).cloned().collect());
                } else {
                    table.iter_mut().for_each(|cells| cells.resize(widest, String::new()));
                }
                lines.iter().zip(table).map(|(line, cells)| Row::of_cells(span(line), &cells)).collect()
            }
        }
    }
}

/// Whether floor is drawn with a symbol of its own.
fn draws_floor(lines: &[&str], legend: &Legend) -> bool {
    let mut floors = legend.floors().filter(|entry| entry.symbol != " ");
    floors.any(|floor| lines.iter().any(|line| line.contains(&floor.symbol)))
}

/// Whether a spreadsheet's row has nothing in it.
pub fn is_empty(line: &str, delimiter: char) -> bool {
    line.trim_matches([delimiter, '"', ' ', '\t']).is_empty()
}

pub fn draws_end(lines: &[&str], legend: &Legend, role: Role) -> bool {
    let symbols = legend.entries.iter().filter(|entry| entry.sense.roles[role as usize]).map(|entry| &entry.symbol);
    let mut cases = symbols
        .flat_map(|symbol| [symbol.clone(), symbol.to_lowercase()])
        .filter(|symbol| legend.entry(symbol).is_some_and(|entry| entry.is_end()));
    cases.any(|symbol| lines.iter().any(|line| line.contains(&symbol)))
}
