//! Reads the boards of a bare text: a drawing, a spreadsheet or a program's matrix.

use std::sync::Arc;

use super::error::{GridError, Likeness};
use super::layout::{BLANK, CellLayout, CellRow, Margins};
use super::lines::{self, Section};
use super::{boards, symbols};
use crate::format::beside::{legend_words, quoted, stated_rules};
use crate::format::cells::drawing::Drawing;
use crate::format::cells::legend::Legend;
use crate::format::cells::literal;
use crate::format::found::{Found, FoundCase};
use crate::format::input_error::{InputError, span_in};
use crate::format::{Format, Overrides, pieces};
use crate::puzzle::{Puzzle, limits, validate};
use crate::words::{count, list, shortened};

/// `usual` is the format's own legend. A legend in the text overrides it, and `--legend` overrides both.
/// `quoted` is what the text has in a fence or a comment.
pub fn read(text: &str, quoted: Option<&str>, usual: &Legend, overrides: &Overrides) -> Result<Found, GridError> {
    let given = overrides.legend.as_deref().cloned().unwrap_or_default();
    let own = given.over(&written_legend(text, &given)?).map_err(InputError::new)?;
    let legend = own.over(usual).map_err(InputError::new)?;
    let with_blanks = legend.over(&Legend::like(BLANK, ".")).map_err(InputError::new)?;
    let reader = GridReader { text, own, legend, with_blanks, is_course: usual.entry(" ").is_some(), overrides };
    if let Some(matrix) = literal::board(text, &reader.legend)? {
        return reader.matrix(matrix);
    }
    match (reader.drawings(text), quoted) {
        (Err(_), Some(quoted)) => reader.drawings(quoted),
        (whole, _) => whole,
    }
}

/// The legend in lines such as `x = wall, F = exit`.
fn written_legend(text: &str, given: &Legend) -> Result<Legend, InputError> {
    let mut meanings = Vec::new();
    for (symbol, words) in text.lines().take(limits::LINES).filter_map(legend_words::in_line).flatten() {
        if given.entry(symbol).is_some() {
            continue;
        }
        let Some(meaning) = legend_words::meaning_of_words(words) else {
            let message = format!("the legend says that `{symbol}` is `{words}`, which gridwave does not know");
            let help = "say what it is with `--legend`: floor, wall, start, goal, ice, fire, or a number for a cost";
            return Err(InputError::at(span_in(text, words), message).help(help));
        };
        meanings.push((symbol.to_owned(), meaning));
    }
    Legend::new(meanings).map_err(InputError::new)
}

struct GridReader<'a> {
    text: &'a str,
    /// The meanings that the user gave, with `--legend` or in the text.
    own: Legend,
    legend: Legend,
    /// `legend`, with a blank cell as floor.
    with_blanks: Legend,
    is_course: bool,
    overrides: &'a Overrides,
}

impl GridReader<'_> {
    fn matrix(&self, matrix: literal::Matrix<'_>) -> Result<Found, GridError> {
        let rows: Vec<CellRow<'_>> = matrix.rows().map(|(span, cells)| CellRow::of_cells(span, cells)).collect();
        let mut case = FoundCase::from(self.puzzle(&rows)?);
        let span = matrix.span;
        let above = self.text[..span.start].rsplit_once('\n').map_or("", |(above, _)| above);
        let below = self.text[span.end..].split_once('\n').map_or("", |(_, below)| below);
        let is_words = |line: &&str| {
            line.contains(char::is_alphanumeric) && legend_words::in_line(line).is_none() && !quoted::is_fence(line)
        };
        let words: Vec<&str> = above.lines().chain(below.lines()).filter(is_words).take(limits::LINES).collect();
        self.keep_words(&words, &mut case)?;
        // The matrix's own first and last lines may state a rule too, as JSON does.
        let before = self.text[..span.start].rsplit('\n').next().unwrap_or_default();
        let after = self.text[span.end..].split('\n').next().unwrap_or_default();
        self.check_rules(&[before, after], &case.puzzle)?;
        // A later line of code may change the matrix, as in `maze[1][2] = 0`. MATLAB's `'` transposes it.
        let left_side = before.split('=').next().unwrap_or_default();
        let mut names = left_side.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let name = names.rfind(|name| name.starts_with(char::is_alphabetic)).unwrap_or("=");
        let changes_matrix = |line: &&str| {
            let rest = line.strip_prefix(name).unwrap_or_default();
            rest.starts_with('.') || (rest.starts_with(['[', '(']) && rest.contains('='))
        };
        let change = if after.starts_with('\'') { Some(after) } else { below.lines().find(changes_matrix) };
        if let Some(line) = change {
            let error =
                InputError::at(span_in(self.text, line), "this changes the matrix, and gridwave does not run code");
            return Err(error.help("write the matrix as it should be").into());
        }
        Ok(Found::new(Format::Grid, vec![case]))
    }

    /// `data` is the text, or what is quoted in it.
    fn drawings(&self, data: &str) -> Result<Found, GridError> {
        let sections =
            lines::sections(self.text, data, &self.legend).map_err(|error| GridError::of(error, Likeness::Rows))?;
        let mut found = Found::new(Format::Grid, Vec::new());
        let mut cells = 0;
        for section in &sections {
            check_header(data, section)?;
            let layout = CellLayout::of(section, &self.legend);
            if layout == (CellLayout::Drawn { step: 2 }) && found.notes.is_empty() {
                found.notes.push("every other column is blank, so each cell is a symbol and a space".to_owned());
            }
            let boards = boards::split(data, section, layout, &self.legend)
                .map_err(|error| self.unknown_symbol_or(data, section, layout, error))?;
            let first = found.cases.len();
            for lines in boards {
                let rows = layout.rows(data, &lines, &self.legend, self.margins(section))?;
                let puzzle = self.puzzle(&rows).map_err(|refusal| self.size_error_or(data, section, &rows, refusal))?;
                let at = |message: String| InputError::at(rows[0].span.clone(), message);
                check_size(data, section, &rows, &self.legend)?;
                cells += puzzle.size().cell_count();
                limits::check_count(cells, limits::STATES, "cells in all the boards")
                    .map_err(|breach| at(breach.to_string()))?;
                if found.cases.first().is_some_and(|first| first.puzzle.starts.is_empty() != puzzle.starts.is_empty()) {
                    let error = at("another board begins here, and only one of the two has a start".to_owned());
                    return Err(error
                        .help("draw a start on each, or remove the line between them if they are one")
                        .into());
                }
                found.cases.push(puzzle.into());
            }
            if let Some(case) = found.cases.get_mut(first) {
                self.keep_words(&section.words, case)?;
            }
            if let Some(case) = found.cases.last_mut() {
                for label in &section.answers {
                    case.record_answer(label.value, label.is_expected);
                }
            }
        }
        if found.cases.is_empty() {
            let error =
                InputError::new("it holds words, but no puzzle").help("if its cells are words, give `--legend`");
            return Err(GridError::of(error, Likeness::None));
        }
        Ok(Found { count: found.cases.len(), ..found })
    }

    /// Returns the error for an unknown symbol if there is one, because that matters more than `error`.
    fn unknown_symbol_or(&self, data: &str, section: &Section<'_>, layout: CellLayout, error: InputError) -> GridError {
        let lines: Vec<&str> = section.lines.iter().copied().filter(|line| !layout.is_empty(line)).collect();
        match layout.rows(data, &lines, &self.legend, Margins::Padded) {
            Ok(rows) => symbols::check_known(self.text, &rows, &self.legend).err().unwrap_or(error.into()),
            Err(_) => GridError::of(error, Likeness::Rows),
        }
    }

    /// If the size above rows of digits does not match them, reports that instead: it may be a judge's input.
    fn size_error_or(&self, data: &str, section: &Section<'_>, rows: &[CellRow<'_>], refusal: GridError) -> GridError {
        match check_size(data, section, rows, &self.legend) {
            Err(error) if matches!(refusal.likeness, Likeness::Rows | Likeness::Digits) => {
                GridError::of(error, Likeness::Rows)
            }
            _ => refusal,
        }
    }

    fn margins(&self, section: &Section<'_>) -> Margins {
        if self.is_course {
            Margins::Padded
        } else if section.is_quoted || self.own.entry(" ").is_some() {
            Margins::Cells
        } else {
            Margins::Unknown
        }
    }

    fn puzzle(&self, rows: &[CellRow<'_>]) -> Result<Puzzle, GridError> {
        let piece = self.overrides.piece.clone().unwrap_or_else(pieces::default);
        symbols::check_known(self.text, rows, &self.legend)?;
        symbols::check_ends(rows, &self.legend, &self.own, piece.covers_one_cell())?;
        let mut drawing = Drawing::new(self.text, &self.with_blanks);
        for row in rows {
            drawing.read(&row.text);
            drawing.push(row.span.clone())?;
        }
        drawing.end_floor(0..0)?;
        // A grid does not name its piece. An end is either the piece's whole shape or only its anchor cell.
        let puzzle =
            drawing.puzzle(if drawing.marks_only_anchors() { pieces::default() } else { Arc::clone(&piece) })?;
        // Floor and walls alone are always valid.
        if puzzle.board.kinds().has_ground() {
            validate(&puzzle).map_err(|flaw| drawing.error(flaw))?;
        }
        Ok(puzzle)
    }

    fn check_rules(&self, lines: &[&str], puzzle: &Puzzle) -> Result<(), InputError> {
        for line in lines {
            let with_span = |error: InputError| InputError { span: Some(span_in(self.text, line)), ..error };
            stated_rules::check(line, puzzle, self.overrides).map_err(with_span)?;
        }
        Ok(())
    }

    fn keep_words(&self, words: &[&str], case: &mut FoundCase) -> Result<(), InputError> {
        self.check_rules(words, &case.puzzle)?;
        case.words = words.iter().take(100).map(|line| shortened(line, 2000)).collect();
        Ok(())
    }
}

fn numbers_above(section: &Section<'_>) -> Vec<usize> {
    section.size.iter().filter_map(|line| lines::numbers(line)).flatten().collect()
}

/// Refuses more than two numbers above the board, because they are likely the header of a judge's input.
fn check_header(data: &str, section: &Section<'_>) -> Result<(), GridError> {
    if numbers_above(section).len() <= 2 {
        return Ok(());
    }
    let error = InputError::at(span_in(data, section.size[0]), "there are more numbers above the board than its size")
        .help("remove them and give `--start` and `--goal`, or say what they are in a problem file, for `--format`");
    Err(GridError::of(error, Likeness::Rows))
}

/// Checks the size above the board. It may give the rows or the columns first, or only one of the two.
fn check_size(data: &str, section: &Section<'_>, rows: &[CellRow<'_>], legend: &Legend) -> Result<(), InputError> {
    let numbers = numbers_above(section);
    if numbers.is_empty() {
        return Ok(());
    }
    let (height, width) = (rows.len(), rows[0].symbols(legend).count());
    if [vec![height], vec![width], vec![height, width], vec![width, height]].contains(&numbers) {
        return Ok(());
    }
    let drawn = format!("{} of {}", count(height, "row"), count(width, "cell"));
    let message = format!("the size says {}, but the drawing has {drawn}", list(numbers, "by"));
    Err(InputError::at(span_in(data, section.size[0]), message).help("correct the size, or remove it"))
}
