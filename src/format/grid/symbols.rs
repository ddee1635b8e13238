//! Checks that every symbol of a board has one clear meaning.

use super::error::{GridError, Likeness};
use super::guess;
use super::layout::{BLANK, CellRow};
use crate::format::beside::prose;
use crate::format::cells::legend::Legend;
use crate::format::input_error::InputError;
use crate::puzzle::Role;
use crate::words::shortened;

/// How many cells are looked at to describe a board that is refused.
const MAX_CELLS_COUNTED: usize = 1 << 20;

/// Refuses a symbol that is not in `legend`.
pub fn check_known(text: &str, rows: &[CellRow<'_>], legend: &Legend) -> Result<(), GridError> {
    let is_known = |symbol: &str| is_in_legend(symbol, legend);
    // This table lets a large row of known symbols pass without being split into cells.
    let is_known_byte: [bool; 128] =
        std::array::from_fn(|byte| byte == usize::from(b' ') || is_known(&char::from(byte as u8).to_string()));
    for (index, row) in rows.iter().enumerate() {
        if !row.is_split && row.text.bytes().all(|byte| is_known_byte.get(usize::from(byte)) == Some(&true)) {
            continue;
        }
        if let Some(symbol) = row.symbols(legend).find(|symbol| !is_known(symbol)) {
            return Err(unknown_symbol(text, rows, legend, index, symbol));
        }
    }
    Ok(())
}

fn is_in_legend(symbol: &str, legend: &Legend) -> bool {
    symbol == BLANK || legend.entry(symbol).is_some()
}

/// Makes the error for `symbol`, which is in the row at `index`. It suggests legends that might fit the board.
fn unknown_symbol(text: &str, rows: &[CellRow<'_>], legend: &Legend, index: usize, symbol: &str) -> GridError {
    let is_known = |symbol: &str| is_in_legend(symbol, legend);

    let mut counts: Vec<(&str, usize)> = Vec::new();
    for symbol in rows.iter().flat_map(|row| row.symbols(legend)).take(MAX_CELLS_COUNTED) {
        match counts.iter().position(|&(other, _)| other == symbol) {
            Some(known) => counts[known].1 += 1,
            None if counts.len() < 40 => counts.push((symbol, 1)),
            None => {}
        }
    }
    let has_blanks = counts.extract_if(.., |(symbol, _)| *symbol == BLANK).count() > 0;
    let width = rows[0].symbols(legend).count();
    let is_rectangle = rows.iter().take(100).all(|row| row.symbols(legend).count() == width);
    let are_numbers = counts.iter().all(|(symbol, _)| symbol.parse::<i64>().is_ok() && legend.entry(symbol).is_none());
    let are_digits = are_numbers && counts.iter().all(|(symbol, _)| symbol.len() == 1);
    let has_ends = Role::BOTH.into_iter().all(|role| !drawn_ends(rows, legend, role).is_empty());
    let likeness = match (is_rectangle, has_ends) {
        (true, true) => Likeness::UnknownSymbol,
        (false, true) => Likeness::Faulty,
        (true, false) if are_digits && width.min(rows.len()) > 1 => Likeness::Digits,
        (true, false) if rows.len() > 1 || are_numbers => Likeness::Rows,
        _ if counts.iter().filter(|(symbol, _)| is_known(symbol)).count() * 2 >= counts.len() => Likeness::Rows,
        _ => Likeness::None,
    };

    let row = rows[index].span.clone();
    let mut error = if are_numbers && is_rectangle {
        InputError::at(row, "this is a grid of numbers, and nothing says what they mean")
    } else {
        let span =
            text[row.clone()].find(symbol).map_or(row.clone(), |at| row.start + at..row.start + at + symbol.len());
        let noun = if symbol.chars().count() == 1 { "character" } else { "cell" };
        let message = format!("unknown {noun} `{}` in row {index}", shortened(symbol, 24).escape_debug());
        InputError::at(span, message).help(legend.explained())
    };
    let has_lines = |symbol: &str| guess::is_notation(symbol) && (symbol == "|" || !symbol.is_ascii());
    if counts.iter().any(|(symbol, _)| has_lines(symbol) && !is_known(symbol)) && rows.len() > 2 {
        error = error.help("draw each wall as a cell, `#`, or begin a maze with its top wall, as in `+--+--+`");
        return GridError::of(error, Likeness::Rows);
    }
    let is_prose = |row: &&CellRow<'_>| prose::is_prose(&text[row.span.clone()], legend);
    let mut others = rows.iter().take(100).filter(|row| !is_prose(row)).peekable();
    if is_prose(&&rows[index]) && others.peek().is_some() && others.all(|row| row.symbols(legend).all(is_known)) {
        let advice = "if the line is a title or parts two boards, put a blank line between it and the rows";
        return GridError::of(error.also(advice), likeness);
    }
    error = error.also("`--legend` gives a symbol its meaning");
    GridError { error, legends: guess::legends(&counts, legend, has_blanks), likeness }
}

/// The symbols for `role` that are drawn. A letter in the other case counts as another symbol.
fn drawn_ends(rows: &[CellRow<'_>], legend: &Legend, role: Role) -> Vec<String> {
    let mut symbols: Vec<String> = Vec::new();
    for symbol in legend.symbols_for(role) {
        let is_in = |row: &CellRow<'_>| row.text.contains(&symbol) && row.symbols(legend).any(|own| own == symbol);
        if !symbols.contains(&symbol) && rows.iter().any(is_in) {
            symbols.push(symbol);
        }
    }
    symbols
}

/// Refuses an `E` that may mean "empty", and two symbols for one end, as `s` and `S`. `own` is the user's legend.
pub fn check_ends(rows: &[CellRow<'_>], legend: &Legend, own: &Legend, is_one_cell: bool) -> Result<(), GridError> {
    for role in Role::BOTH {
        let drawn = drawn_ends(rows, legend, role);
        let is_own = |symbol: &str| own.entries.iter().any(|entry| entry.symbol == symbol);
        let Some(symbol) = drawn.iter().rfind(|symbol| !is_own(symbol)) else { continue };
        let cells = || rows.iter().flat_map(|row| row.symbols(legend));
        let is_floor = |cell: &str| cell == BLANK || legend.floors().any(|floor| floor.symbol == cell);
        let message = match drawn.iter().find(|&other| other != symbol) {
            Some(other) => format!("`{other}` and `{symbol}` are both drawn, so `{symbol}` may be no {role}"),
            None if symbol.eq_ignore_ascii_case("E")
                && own.entry("E").is_none()
                && is_one_cell
                && !cells().any(is_floor)
                && cells().filter(|cell| cell == symbol).count() > 1 =>
            {
                format!("no floor is drawn, so `{symbol}` may stand for an empty cell")
            }
            None => continue,
        };
        let all_ends: Vec<String> = drawn.iter().map(|symbol| format!("{symbol}={role}")).collect();
        let legends = vec![format!("{symbol}=floor"), all_ends.join(","), format!("{symbol}=wall")];
        let row = rows.iter().find(|row| row.text.contains(symbol)).unwrap_or(&rows[0]);
        let error = InputError::at(row.span.clone(), message).help("`--legend` says what it is");
        return Err(GridError { error, legends, likeness: Likeness::UnknownSymbol });
    }
    Ok(())
}
