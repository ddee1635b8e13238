//! Reads Sokoban levels.

use std::sync::Arc;

use crate::format::input_error::{InputError, Span, span_in};
use crate::format::pieces;
use crate::puzzle::{Board, Cell, Ground, Nature, Placement, Puzzle, Size, SymbolMeaning, Tile, limits, validate};
use crate::words::one_line;

const SYMBOLS: &str = "#@$.*+ -_";
/// What a puzzle file draws each of these with.
const GROUNDS: [(u8, Nature); 3] =
    [(b'$', Nature::Box { is_on_target: false }), (b'x', Nature::Target), (b'X', Nature::Box { is_on_target: true })];

/// A line of a level may hold several rows, joined by `|`, with a count before any symbol.
fn is_of_level(line: &str) -> bool {
    line.contains('#')
        && line.trim_end().chars().all(|letter| SYMBOLS.contains(letter) || letter == '|' || letter.is_ascii_digit())
}

pub fn is_sokoban(text: &str) -> bool {
    let draws = |symbols: &[char]| text.lines().any(|line| line.contains(symbols) && is_of_level(line));
    text.contains('$') && draws(&['$']) && draws(&['@', '+'])
}

/// A level's title is the `Title:` line after it or, if there is none, the last line of text before it.
pub fn read(text: &str) -> Result<Vec<Puzzle>, InputError> {
    let (mut levels, mut above) = (Vec::<Puzzle>::new(), "");
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        if is_of_level(line) {
            let mut drawn = vec![line];
            drawn.extend(std::iter::from_fn(|| lines.next_if(|line| is_of_level(line))));
            let title = one_line(std::mem::take(&mut above).trim_start_matches(';'));
            lines.peek().map_or(Ok(()), |after| check_not_a_row(text, after))?;
            levels.push(Puzzle { title, ..level(text, &drawn)? });
        } else if line.trim().eq_ignore_ascii_case("comment:") {
            lines.find(|line| line.trim().to_lowercase().replace('_', "-").starts_with("comment-end"));
        } else if let (Some(title), Some(last)) = (line.trim().strip_prefix("Title:"), levels.last_mut()) {
            last.title = one_line(title);
        } else if !line.trim().is_empty() {
            if lines.peek().is_some_and(|next| is_of_level(next)) {
                check_not_a_row(text, line)?;
            }
            above = line.trim();
        }
    }
    Ok(levels)
}

/// Refuses a line beside a level that is walled like a row, but has an unknown symbol.
fn check_not_a_row(text: &str, line: &str) -> Result<(), InputError> {
    let inside = line.trim_matches([' ', '\t', '-', '_']);
    match inside.chars().find(|&letter| !SYMBOLS.contains(letter)) {
        Some(unknown) if inside.starts_with('#') && inside.ends_with('#') => {
            let error = InputError::at(
                span_in(text, line),
                format!("unknown character `{}` in a level", unknown.escape_debug()),
            );
            Err(error.help(
                "the cells are `#` wall, `@` player, `$` box, `.` target, `*` and `+` for those on a target, and space",
            ))
        }
        _ => Ok(()),
    }
}

/// The symbols of a row, with each count written out.
fn expanded(row: &str) -> Vec<u8> {
    let (mut symbols, mut count) = (Vec::new(), 0);
    for symbol in row.bytes() {
        if symbol.is_ascii_digit() {
            count = (10 * count + usize::from(symbol - b'0')).min(limits::SIDE + 1);
        } else if symbols.len() <= limits::SIDE {
            symbols.extend(std::iter::repeat_n(symbol, std::mem::take(&mut count).max(1)));
        }
    }
    symbols
}

fn level(text: &str, lines: &[&str]) -> Result<Puzzle, InputError> {
    let rows = lines.iter().flat_map(|line| line.trim_end().split_terminator('|')).take(limits::SIDE + 1);
    let rows: Vec<(Span, Vec<u8>)> = rows.map(|row| (span_in(text, row), expanded(row))).collect();
    let size = Size::flat(rows.len(), rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0));
    let at = |row: usize, message: String| InputError::at(rows[row].0.clone(), message);
    limits::check_size(size).map_err(|breach| at(0, breach.to_string()))?;

    let symbol = |cell: Cell| rows[cell.row].1.get(cell.col).copied().unwrap_or(b' ');
    let tile = |cell: Cell| match symbol(cell) {
        b'#' => Tile::WALL,
        b'$' => Tile::ground(b'$'),
        b'.' | b'+' => Tile::ground(b'x'),
        b'*' => Tile::ground(b'X'),
        _ => Tile::FLOOR,
    };
    let mut puzzle =
        Puzzle::new(Board::from_tiles(size, &size.cells().map(tile).collect::<Vec<_>>()), pieces::default());
    Arc::make_mut(&mut puzzle.grounds)
        .legend
        .extend(GROUNDS.map(|(own, nature)| (own, SymbolMeaning::Ground(Ground::of(nature)))));
    let players: Vec<Cell> = size.cells().filter(|&cell| b"@+".contains(&symbol(cell))).collect();
    match players[..] {
        [] => return Err(at(0, "this level has no player, `@`".to_owned())),
        [player] => puzzle.starts = Arc::new(vec![Placement::new(player, 0)]),
        [_, second, ..] => return Err(at(second.row, format!("this level has a second player, at {second}"))),
    }
    validate(&puzzle).and_then(|()| puzzle.check_targets()).map_err(|flaw| at(0, flaw.to_string()))?;
    match (puzzle.boxes().len(), puzzle.targets().len()) {
        (0, _) => Err(at(0, "this level has no box, `$`".to_owned())),
        (boxes, targets) if boxes < targets => {
            Err(at(0, format!("there are more targets than boxes: {targets} against {boxes}")))
        }
        _ => Ok(puzzle),
    }
}
