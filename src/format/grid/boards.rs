//! Splits a section into boards, and decides whether each empty line is a row, spacing, or the end of a board.

use super::layout::{CellLayout, draws_floor, is_wall};
use super::lines::Section;
use crate::format::cells::legend::Legend;
use crate::format::input_error::{InputError, span_in};
use crate::puzzle::Role;

/// The lines of each board. They are parts of `text`.
pub fn split<'a>(
    text: &str,
    section: &Section<'a>,
    layout: CellLayout,
    legend: &Legend,
) -> Result<Vec<Vec<&'a str>>, InputError> {
    let lines = section.lines.as_slice();
    let has_floor = draws_floor(lines, legend) && legend.entry(" ").is_none();
    let width = lines.iter().map(|line| line.trim_end().chars().count()).max().unwrap_or(0);
    let could_be_floor = |line: &str| match layout {
        CellLayout::Sheet { delimiter } => !has_floor && line.contains(delimiter),
        CellLayout::Plain | CellLayout::Drawn { .. } => !has_floor && line.len() >= width,
        CellLayout::Listed => false,
    };
    let has_both_ends = |part: &&[&str]| Role::BOTH.into_iter().all(|role| draws_end(part, legend, role));
    let is_gap = |line: &&str| layout.is_empty(line) && !could_be_floor(line);
    let has_symbols = |part: &&[&str]| part.iter().any(|line| !layout.is_empty(line));
    let mut parts: Vec<&[&'a str]> = lines.split(is_gap).filter(has_symbols).collect();
    for part in &parts {
        check_sheet(text, part, layout, legend)?;
    }
    for part in &mut parts {
        *part = without_outer_margins(part, layout, legend);
    }
    check_empty_rows(text, section, &parts, layout)?;

    let is_tall = |part: &&[&str]| part.len() > 1;
    let parts_with = |role: Role| parts.iter().filter(|part| draws_end(part, legend, role)).count();
    let (starts, goals) = (parts_with(Role::Start), parts_with(Role::Goal));
    let are_puzzles = starts == parts.len() && parts.iter().all(|part| has_both_ends(part) || is_tall(part));
    let are_bare_boards = starts + goals == 0 && parts.iter().all(is_tall);
    if parts.len() < 2 || (section.size.is_empty() && (are_puzzles || are_bare_boards)) {
        return Ok(parts.into_iter().map(<[&str]>::to_vec).collect());
    }
    // Where spaces are floor, an editor may have cut a row of them down to an empty line.
    let has_floor_spaces =
        matches!(layout, CellLayout::Drawn { .. }) && lines.iter().any(|line| line.trim().contains(' '));
    let is_double_spaced = !parts.iter().any(is_tall) && (parts.len() > 2 || !has_floor_spaces);
    let is_one_puzzle = !has_floor_spaces && starts == 1 && goals <= 1 && !parts.iter().any(has_both_ends);
    if is_double_spaced || is_one_puzzle || !section.size.is_empty() {
        return Ok(vec![parts.concat()]);
    }
    let message = "an empty line stands above this row: the row could begin another board, or go on with the same one";
    Err(InputError::at(span_in(text, parts[1][0]), message)
        .help("remove the empty line, or draw a start on each board"))
}

/// Refuses empty rows of a spreadsheet whose meaning is not clear. An empty row between two starts may separate
/// two boards, and an empty first row with an empty first column may be only a margin.
fn check_sheet(text: &str, lines: &[&str], layout: CellLayout, legend: &Legend) -> Result<(), InputError> {
    let CellLayout::Sheet { delimiter } = layout else { return Ok(()) };
    let has_start = |part: &[&str]| draws_end(part, legend, Role::Start);
    if layout.is_empty(lines[0]) && lines.iter().all(|line| line.trim_start_matches([' ', '"']).starts_with(delimiter))
    {
        return Err(unclear_row(text, lines[0]).also("the first column is empty too"));
    }
    let mut parts = lines.split_inclusive(|line| layout.is_empty(line)).filter(|part| has_start(part));
    match (parts.next(), parts.next()) {
        (Some([.., empty]), Some(_)) => Err(unclear_row(text, empty).also("a blank line parts two boards")),
        _ => Ok(()),
    }
}

fn unclear_row(text: &str, row: &str) -> InputError {
    let error = InputError::at(span_in(text, row), "this empty row could be floor, or only spacing");
    error.help("draw its cells as `.` if it is floor, or remove it")
}

/// Refuses an empty row that could be floor and could be spacing.
fn check_empty_rows(
    text: &str,
    section: &Section<'_>,
    parts: &[&[&str]],
    layout: CellLayout,
) -> Result<(), InputError> {
    let rows = || parts.iter().flat_map(|part| part.iter().copied());
    let [is_under_text, is_over_text] = section.is_beside_text;
    for (row, is_beside_text) in
        [(rows().next(), is_under_text || section.is_markdown), (rows().next_back(), is_over_text)]
    {
        if let Some(row) = row.filter(|row| is_beside_text && layout.is_empty(row)) {
            return Err(unclear_row(text, row));
        }
    }
    match rows().find(|row| layout == CellLayout::Plain && layout.is_empty(row)) {
        Some(row) => Err(InputError::at(span_in(text, row), "this line of spaces could be a row of floor")
            .help("give `--legend space=floor` if each space is a cell, or remove the line")),
        None => Ok(()),
    }
}

/// Removes the empty rows above or below a complete row of walls, because they are not part of the board.
fn without_outer_margins<'p, 'a>(part: &'p [&'a str], layout: CellLayout, legend: &Legend) -> &'p [&'a str] {
    let is_drawn = |line: &&str| !layout.is_empty(line);
    let (Some(first), Some(last)) = (part.iter().position(is_drawn), part.iter().rposition(is_drawn)) else {
        return part;
    };
    let width = part.iter().map(|line| line.trim().chars().count()).max().unwrap_or(0);
    let is_all_wall = |line: &str| match layout {
        CellLayout::Drawn { step } => {
            line.trim().chars().count() == width && line.trim().chars().step_by(step).all(|cell| is_wall(cell, legend))
        }
        CellLayout::Plain => line.chars().all(|cell| cell == ' ' || is_wall(cell, legend)),
        CellLayout::Sheet { .. } | CellLayout::Listed => false,
    };
    let top = if is_all_wall(part[first]) { first } else { 0 };
    let bottom = if is_all_wall(part[last]) { last + 1 } else { part.len() };
    &part[top..bottom]
}

fn draws_end(lines: &[&str], legend: &Legend, role: Role) -> bool {
    legend.symbols_for(role).any(|symbol| lines.iter().any(|line| line.contains(&symbol)))
}
