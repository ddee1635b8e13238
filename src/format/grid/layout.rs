//! Splits the rows of a drawing into cells. They may be packed, spaced, or from a spreadsheet.

use std::borrow::Cow;

use super::lines::Section;
use crate::format::beside::prose::has_digit;
use crate::format::cells::legend::Legend;
use crate::format::cells::literal;
use crate::format::input_error::{InputError, Span, span_in};
use crate::puzzle::{Size, Tile, limits};

/// Stands for a cell that was left blank.
pub const BLANK: &str = "\x7f";

/// A row in the ordinary form: packed, or with a separator between every two cells.
pub struct CellRow<'a> {
    pub span: Span,
    pub text: Cow<'a, str>,
    /// Whether tabs separate its cells, so that each word is one cell, however long it is.
    pub is_split: bool,
}

/// How the cells of a text are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellLayout {
    /// The cells touch, or have spaces or commas between them that are not cells.
    Plain,
    /// Each character is a cell, and a space is floor. With a `step` of 2, every other character is.
    Drawn { step: usize },
    /// The rows come from a spreadsheet or a Markdown table. An empty cell is floor.
    Sheet { delimiter: char },
    /// Each row is a list, as a program prints one.
    Listed,
}

/// What spaces at the left and right of a drawing are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Margins {
    /// It is not known. They are left out, but the drawing is refused if a path could run through them.
    Unknown,
    /// They are cells, unless a wall separates them from the rest of the board.
    Cells,
    /// They are left out, and a short row ends in floor, as in the courses' mazes.
    Padded,
}

impl CellRow<'_> {
    pub fn of_cells<'c>(span: Span, cells: impl IntoIterator<Item = &'c str>) -> Self {
        let cells: Vec<&str> = cells.into_iter().map(|cell| if cell.is_empty() { BLANK } else { cell }).collect();
        Self { span, text: cells.join("\t").into(), is_split: true }
    }

    pub fn symbols<'r>(&'r self, legend: &'r Legend) -> Box<dyn Iterator<Item = &'r str> + 'r> {
        if self.is_split { Box::new(self.text.split('\t')) } else { Box::new(legend.split(&self.text)) }
    }
}

impl CellLayout {
    pub fn of(section: &Section<'_>, legend: &Legend) -> Self {
        let rows: Vec<&str> = section.lines.iter().copied().filter(|row| !row.trim().is_empty()).collect();
        if section.is_markdown {
            return Self::Sheet { delimiter: '|' };
        } else if rows.iter().all(|row| literal::is_row(row)) {
            return Self::Listed;
        } else if let Some(delimiter) = delimiter(&rows, legend) {
            return Self::Sheet { delimiter };
        }
        let is_cell =
            |cell: &str| cell.chars().count() == 1 || cell.parse::<i64>().is_ok() || legend.entry(cell).is_some();
        let is_spaced = |row: &&str| row.trim().split([' ', '\t']).all(is_cell);
        let is_even = || rows.iter().all(|row| row.split_whitespace().count() == rows[0].split_whitespace().count());
        let has_spaced_walls = has_spaced_walls(&rows, legend);
        let spaces_are_gaps = (draws_floor(&rows, legend) && (!has_spaced_walls || is_even()))
            || rows.iter().any(|row| row.contains(','))
            || rows.iter().all(is_spaced)
            || rows.iter().all(|row| has_digit(row));
        if spaces_are_gaps && legend.entry(" ").is_none() {
            return Self::Plain;
        }
        Self::Drawn { step: if has_spaced_walls { 2 } else { 1 } }
    }

    /// Whether `line` has no symbol in it.
    pub fn is_empty(self, line: &str) -> bool {
        let delimiter = if let Self::Sheet { delimiter } = self { delimiter } else { ' ' };
        line.trim_matches([delimiter, '"', ' ', '\t']).is_empty()
    }

    /// `lines` are the rows of one board, and parts of `text`.
    pub fn rows<'a>(
        self,
        text: &'a str,
        lines: &[&'a str],
        legend: &Legend,
        margins: Margins,
    ) -> Result<Vec<CellRow<'a>>, InputError> {
        let span = |line: &str| span_in(text, if line.trim().is_empty() { line } else { line.trim() });
        // Short rows may be filled out to the widest, so the size is checked before any row is made.
        let (width, widest) = lines.iter().map(|line| (self.min_width(line), line)).max().unwrap_or((1, &text));
        let size = Size::flat(lines.len(), width.max(1));
        limits::check_size(size)
            .map_err(|breach| InputError::at(span(lines.get(limits::SIDE).unwrap_or(widest)), breach))?;
        Ok(match self {
            Self::Plain => lines
                .iter()
                .map(|line| CellRow { span: span(line), text: line.trim().into(), is_split: false })
                .collect(),
            Self::Drawn { step } => {
                let columns = columns(lines, legend, margins, step).map_err(|line| {
                    InputError::at(span(line), "the spaces at the edge of the drawing could be floor")
                        .help("give `--legend space=floor` if they are, or remove them")
                })?;
                let padding = if margins == Margins::Padded { columns.end } else { 0 };
                let row = |line: &&str| {
                    let letters = line.chars().chain(std::iter::repeat_n(' ', padding));
                    let cells: String = letters.take(columns.end).skip(columns.start).step_by(step).collect();
                    CellRow { span: span(line), text: cells.replace(' ', BLANK).into(), is_split: false }
                };
                lines.iter().map(row).collect()
            }
            Self::Listed => {
                let row = |line: &&str| {
                    let list = line.replace("' '", "''").replace("\" \"", "''");
                    let cells = list.split(['[', ']', '{', '}', ',', ' ', '\t']).filter(|cell| !cell.is_empty());
                    CellRow::of_cells(span(line), cells.map(|cell| cell.trim_matches(['\'', '"'])))
                };
                lines.iter().map(row).collect()
            }
            Self::Sheet { delimiter } => {
                // If floor has its own symbol, a margin of empty cells is not part of the board.
                let has_floor = draws_floor(lines, legend);
                let mut is_used = vec![false; size.cols];
                for cells in lines.iter().map(|line| fields(line, delimiter)) {
                    for (is_used, cell) in is_used.iter_mut().zip(&cells) {
                        *is_used |= !has_floor || !unquoted(cell).is_empty();
                    }
                }
                let left = is_used.iter().position(|&is_used| is_used).unwrap_or(0);
                let right = is_used.iter().rposition(|&is_used| is_used).map_or(0, |last| last + 1);
                if lines.len() > 1 && is_used[left..right].contains(&false) {
                    let message = "an empty column could be floor, or could part two boards";
                    let help = "draw its cells as `.` if it is floor, or put one board below the other";
                    return Err(InputError::at(span(lines[0]), message).help(help));
                }
                let row = |line: &&str| {
                    let cells = fields(line, delimiter);
                    let filled =
                        cells.iter().map(unquoted).chain(std::iter::repeat_n("", if has_floor { 0 } else { right }));
                    CellRow::of_cells(span(line), filled.take(right).skip(left))
                };
                lines.iter().map(row).collect()
            }
        })
    }

    /// How many cells `line` has at least.
    fn min_width(self, line: &str) -> usize {
        match self {
            Self::Plain | Self::Listed => {
                line.split([' ', '\t', ',']).filter(|cell| cell.contains(char::is_alphanumeric)).count()
            }
            Self::Drawn { step } => line.trim().chars().count().div_ceil(step),
            Self::Sheet { delimiter } => line.split(delimiter).count(),
        }
    }
}

/// Returns the character between the cells, if the rows come from a spreadsheet.
fn delimiter(rows: &[&str], legend: &Legend) -> Option<char> {
    // Tabs that only indent every row by the same amount do not separate cells.
    let indent = |row: &str| row.len() - row.trim_start_matches('\t').len();
    let has_tabs = rows.iter().any(|row| row.trim().contains('\t') || indent(row) != indent(rows[0]));
    let separates_cells = |&delimiter: &char| {
        let is_cell = |field: &str| unquoted(field).chars().count() < 2;
        let is_split = |row: &&str| row.trim().contains(delimiter) || row.split(delimiter).all(is_cell);
        legend.entry(&delimiter.to_string()).is_none()
            && rows.iter().any(|row| row.contains(delimiter))
            && rows.iter().all(is_split)
    };
    [';', ','].into_iter().chain(has_tabs.then_some('\t')).find(separates_cells)
}

fn fields(line: &str, delimiter: char) -> csv::StringRecord {
    if !line.contains('"') {
        return line.split(delimiter).collect();
    }
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(delimiter as u8).buffer_capacity(line.len() + 1);
    builder.from_reader(line.as_bytes()).into_records().next().and_then(Result::ok).unwrap_or_default()
}

fn unquoted(field: &str) -> &str {
    let field = field.trim().trim_matches(['"', '`']).trim();
    // Markdown may have a cell in bold, or its symbol escaped.
    let field = field.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(field);
    field.strip_prefix('\\').filter(|escaped| !escaped.is_empty()).unwrap_or(field)
}

/// Whether the walls are typed with a space after each, as in `# # #`. Those spaces are not floor.
fn has_spaced_walls(rows: &[&str], legend: &Legend) -> bool {
    let indent = indent(rows);
    let has_gaps = |row: &&str| row.chars().skip(indent + 1).step_by(2).all(|letter| letter == ' ');
    let mut pairs = legend.cells().filter(|entry| entry.tile == Tile::WALL).map(|wall| format!("{0} {0}", wall.symbol));
    rows.iter().all(has_gaps) && pairs.any(|pair| rows.iter().any(|row| row.contains(&pair)))
}

fn indent(lines: &[&str]) -> usize {
    let rows = lines.iter().filter(|line| !line.trim().is_empty());
    rows.map(|row| row.len() - row.trim_ascii_start().len()).min().unwrap_or(0)
}

/// Returns the range of columns that are cells. It fails, with a line to show, if the margin could be floor.
fn columns<'a>(lines: &[&'a str], legend: &Legend, margins: Margins, step: usize) -> Result<Span, &'a str> {
    let length = |line: &str| line.chars().count();
    let drawn = indent(lines)..lines.iter().map(|line| length(line.trim_ascii_end())).max().unwrap_or(0);
    let lengths = || lines.iter().map(|line| length(line));
    let is_open = |line: &str, column: usize| line.chars().nth(column).is_none_or(|symbol| !is_wall(symbol, legend));
    let openings = |column: usize| {
        let runs = lines.chunk_by(|a, b| is_open(a, column) == is_open(b, column));
        runs.filter(|run| is_open(run[0], column)).count()
    };
    if margins == Margins::Padded || step > 1 || drawn.is_empty() {
        return Ok(drawn);
    }
    let left = if drawn.start > 0 { openings(drawn.start) } else { 0 };
    let right = if lengths().any(|length| length > drawn.end) { openings(drawn.end - 1) } else { 0 };
    if margins == Margins::Cells {
        let end = if right > 0 { lengths().max().unwrap_or(0) } else { drawn.end };
        return Ok(if left > 0 { 0 } else { drawn.start }..end);
    }
    // A path could leave by one opening and come back by another.
    let has_spaces = lines.iter().any(|line| line.trim().contains(' '));
    let is_even = lengths().all(|length| length == lines[0].chars().count());
    if (has_spaces && left > 1) || (is_even && right > 1) { Err(lines[0]) } else { Ok(drawn) }
}

pub fn is_wall(symbol: char, legend: &Legend) -> bool {
    legend.entry(symbol.encode_utf8(&mut [0; 4])).is_some_and(|entry| entry.tile == Tile::WALL)
}

/// Whether floor is drawn with a symbol of its own.
pub fn draws_floor(lines: &[&str], legend: &Legend) -> bool {
    let mut floors = legend.floors().filter(|entry| entry.symbol != " ");
    floors.any(|floor| lines.iter().any(|line| line.contains(&floor.symbol)))
}
