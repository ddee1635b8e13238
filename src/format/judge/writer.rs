//! Writes puzzles in a judge's exact layout, since students' programs read line by line.

use super::{Cases, Cells, Field, Judge, Listed};
use crate::format::cells::drawing;
use crate::format::judge::case;
use crate::puzzle::{Cell, Placement, Puzzle, Role, Size, Tile, without_repeats};

/// The input that holds `puzzles`, as far as this format can hold them.
pub fn write(judge: &Judge, puzzles: &[Puzzle]) -> String {
    write_claiming(judge, puzzles, |size| size)
}

/// Like [`write()`], but each header gives the size that `claimed` returns for the true size.
pub fn write_claiming(judge: &Judge, puzzles: &[Puzzle], claimed: impl Fn(Size) -> Size) -> String {
    let case = |(index, puzzle): (usize, &Puzzle)| {
        let text = judge.input.fill(|field| value(judge, field, puzzle, index, claimed(puzzle.size())));
        // An empty list of positions leaves no blank line.
        if judge.listed.is_some() { text.replace("\n\n", "\n") } else { text }
    };
    let cases: Vec<String> = puzzles.iter().enumerate().map(case).collect();
    // If the input does not give the number of rows, a blank line must mark the end of each board.
    let has_height = judge.has(Field::Rows) || judge.has(Field::Side) || judge.rows.start() == judge.rows.end();
    let needs_no_blank_line = has_height || judge.is_literal() || judge.input.tail.ends_with("\n\n");
    let cases = cases.join(if needs_no_blank_line { "" } else { "\n" });
    match &judge.cases {
        Cases::Counted => format!("{}\n{cases}", puzzles.len()),
        Cases::Until(closing) if !closing.is_empty() => {
            format!("{cases}{}{closing}\n", if needs_no_blank_line { "" } else { "\n" })
        }
        _ => cases,
    }
}

/// One field of the case with this index. `size` is the size that the input claims for the board.
pub fn value(judge: &Judge, field: Field, puzzle: &Puzzle, index: usize, size: Size) -> String {
    let end = |role: Role| puzzle.ends(role).first().copied().unwrap_or(Placement::new(Cell::default(), 0));
    let number = match field {
        Field::Board => return board(judge, puzzle),
        Field::Pose(role) => return judge.pose_codes[end(role).pose().min(judge.pose_codes.len() - 1)].clone(),
        Field::Square(role) => {
            let Cell { row, col, .. } = end(role).cell();
            return format!("{}{}", char::from(b'a' + col.min(25) as u8), puzzle.size().rows - row);
        }
        Field::Positions => return positions(judge, puzzle),
        Field::Count => listed_cells(judge, puzzle).len(),
        Field::Case => index + 1,
        Field::Cols => size.cols,
        Field::Floors => size.floors,
        Field::Breaks => puzzle.breaks,
        Field::Jumps => puzzle.special_budget(),
        Field::Ride => case::budget_of(judge, puzzle),
        Field::Row(role) => end(role).cell().row + judge.count_from,
        Field::Col(role) => end(role).cell().col + judge.count_from,
        Field::Floor(role) => end(role).cell().floor + judge.count_from,
        _ => size.rows,
    };
    number.to_string()
}

fn listed_cells(judge: &Judge, puzzle: &Puzzle) -> Vec<Cell> {
    if judge.listed == Some(Listed::Goals) {
        return without_repeats(puzzle.goals.iter().map(|goal| Placement::new(goal.cell(), 0)).collect())
            .iter()
            .map(|goal| goal.cell())
            .collect();
    }
    let lists_walls = judge.listed == Some(Listed::Walls);
    puzzle.size().cells().filter(|&cell| (puzzle.board.tile(cell) == Tile::WALL) == lists_walls).collect()
}

/// One position on each line, with no line break at the end.
fn positions(judge: &Judge, puzzle: &Puzzle) -> String {
    let line = |cell: Cell| {
        let (row, col) = (cell.row + judge.count_from, cell.col + judge.count_from);
        if judge.lists_columns_first { format!("{col} {row}") } else { format!("{row} {col}") }
    };
    listed_cells(judge, puzzle).into_iter().map(line).collect::<Vec<_>>().join("\n")
}

fn board(judge: &Judge, puzzle: &Puzzle) -> String {
    let spellings = judge.legend.spellings();
    let codes = drawing::draw(puzzle, &judge.drawn_roles(), &judge.legend);
    let is_quoted = judge.cells == Cells::QuotedLists
        || judge.cells == Cells::Lists && judge.legend.entries.iter().any(|entry| entry.symbol.parse::<i64>().is_err());
    table(judge, puzzle.size(), judge.cells, is_quoted, |index| spellings[usize::from(codes[index])])
}

/// Writes a table with `cell(index)` for each cell. It has no line break at the end.
pub(super) fn table<S: AsRef<str>>(
    judge: &Judge,
    size: Size,
    cells: Cells,
    is_quoted: bool,
    cell: impl Fn(usize) -> S,
) -> String {
    let [open, between_cells, between_rows, close] = match cells {
        Cells::Packed => ["", "", "\n", ""],
        Cells::Spaced => ["", " ", "\n", ""],
        Cells::Lists | Cells::QuotedLists if is_quoted => ["[[\"", "\",\"", "\"],[\"", "\"]]"],
        Cells::Lists | Cells::QuotedLists => ["[[", ",", "],[", "]]"],
        Cells::Strings => ["[\"", "", "\",\"", "\"]"],
    };
    let mut text = open.to_owned();
    for row in 0..size.floors * size.rows {
        text += if row == 0 { "" } else { between_rows };
        if judge.has_blank_between_floors && row > 0 && row % size.rows == 0 {
            text.push('\n');
        }
        for col in 0..size.cols {
            text += if col == 0 { "" } else { between_cells };
            text += cell(row * size.cols + col).as_ref();
        }
    }
    text + close
}
