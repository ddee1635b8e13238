//! Reads Rush Hour, sliding blocks and sliding tiles.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::format::input_error::{InputError, span_in};
use crate::format::pieces;
use crate::puzzle::{Board, Cell, Offset, Piece, PlacedPiece, Placement, Puzzle, Repeat, Size, Tile, limits, validate};
use crate::words::{count, shortened};

/// Rush Hour's board has this many rows and columns.
const SIDE: usize = 6;
const EXIT_ROW: usize = 2;

/// Rows of equal length, each with the part of the text that it is drawn in.
struct Drawn<'a> {
    text: &'a str,
    rows: Vec<(&'a str, Vec<char>)>,
}

impl Drawn<'_> {
    fn error(&self, row: usize, message: impl std::fmt::Display) -> InputError {
        InputError::at(span_in(self.text, self.rows[row].0), message)
    }

    /// The board, and the cells of each letter in reading order. `floors` and `walls` are the symbols that are no piece.
    fn parts(&self, floors: &str, walls: &str) -> Result<(Board, BTreeMap<char, Vec<Cell>>), InputError> {
        let size = Size::flat(self.rows.len(), self.rows.first().map_or(0, |(_, row)| row.len()));
        limits::check_size(size).map_err(InputError::new)?;
        if let Some(row) = self.rows.iter().position(|(_, row)| row.len() != size.cols) {
            let found = count(self.rows[row].1.len(), "cell");
            return Err(self.error(row, format!("row {row} has {found}, but the first row has {}", size.cols)));
        }
        let (mut board, mut letters) = (Board::open(size), BTreeMap::<char, Vec<Cell>>::new());
        for cell in size.cells() {
            match self.rows[cell.row].1[cell.col] {
                symbol if floors.contains(symbol) => {}
                symbol if walls.contains(symbol) => board.set(cell, Tile::WALL),
                letter if letter.is_alphanumeric() => letters.entry(letter).or_default().push(cell),
                other => return Err(self.error(cell.row, format!("unknown character `{}`", other.escape_debug()))),
            }
        }
        if !letters.contains_key(&'A') {
            return Err(self.error(0, "there is no `A`, the piece that has the goal"));
        }
        Ok((board, letters))
    }

    /// `A` comes first.
    fn puzzle(&self, board: Board, mut placed: Vec<PlacedPiece>) -> Result<Puzzle, InputError> {
        placed.sort_by_key(|piece| piece.name.as_deref() != Some("A"));
        let puzzle = Puzzle { pieces: Arc::new(placed), ..Puzzle::new(board, pieces::default()) };
        validate(&puzzle).map_err(|flaw| self.error(0, flaw))?;
        Ok(puzzle)
    }
}

/// A case is 36 letters, on one line or on six. Numbers beside them are passed over.
pub fn rush_hour(text: &str) -> Result<Vec<Puzzle>, InputError> {
    let (mut cases, mut drawn) = (Vec::new(), Drawn { text, rows: Vec::new() });
    for line in text.lines() {
        let words = line.split_whitespace().filter(|word| word.parse::<u64>().is_err());
        let letters: Vec<char> = words.flat_map(str::chars).collect();
        if ![0, SIDE].contains(&letters.len()) && (letters.len() != SIDE * SIDE || !drawn.rows.is_empty()) {
            let message =
                format!("this line has {}, where a board has 36 and a row has 6", count(letters.len(), "cell"));
            return Err(InputError::at(span_in(text, line), message));
        }
        drawn.rows.extend(letters.chunks(SIDE).map(|row| (line, row.to_vec())));
        if drawn.rows.len() == SIDE {
            cases.push(traffic(&drawn)?);
            drawn.rows.clear();
        }
    }
    match drawn.rows.len() {
        0 => Ok(cases),
        rows => Err(drawn.error(rows - 1, format!("the board ends after {}, and needs 6", count(rows, "row")))),
    }
}

fn traffic(drawn: &Drawn<'_>) -> Result<Puzzle, InputError> {
    let (board, letters) = drawn.parts("o.", "x")?;
    // On ThinkFun's cards, the car to free is called `X`.
    let is_on_exit_row =
        |letter: char| letters.get(&letter).is_some_and(|cells| cells.iter().all(|cell| cell.row == EXIT_ROW));
    if is_on_exit_row('X') && !is_on_exit_row('A') {
        let error = drawn.error(EXIT_ROW, "`X` looks like the car to free, but that is always `A`");
        return Err(error.help("swap the two letters or, if `A` is meant, give `X` another letter"));
    }
    let mut cars = Vec::new();
    for (letter, cells) in letters {
        let along = cells[0].offset_to(cells[cells.len().min(2) - 1]);
        if !Offset::SIDES.contains(&along) || cells.windows(2).any(|pair| pair[0].offset_to(pair[1]) != along) {
            return Err(
                drawn.error(cells[0].row, format!("the car `{letter}` is not a straight line of two cells or more"))
            );
        }
        let rides = Piece::side_moves(&[along, -along], Repeat::ANY);
        if letter == 'A' && along.rows != 0 {
            return Err(drawn.error(cells[0].row, "the car `A` stands upright, so it can never leave to the right"));
        }
        let goal = (letter == 'A').then(|| Placement::new(Cell { col: SIDE - cells.len(), ..cells[0] }, 0));
        cars.push(PlacedPiece {
            name: Some(letter.into()),
            piece: Arc::new(Piece::rigid("car", &cells, rides)),
            start: Placement::new(cells[0], 0),
            goal,
        });
    }
    drawn.puzzle(board, cars)
}

/// Only `A` has a name, so other blocks of one shape are alike.
pub fn blocks(text: &str) -> Result<Puzzle, InputError> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let drawn = Drawn {
        text,
        rows: lines.map(|line| (line, line.split_whitespace().flat_map(str::chars).collect())).collect(),
    };
    let (board, letters) = drawn.parts(".", "#")?;
    let mut blocks = Vec::new();
    for (letter, cells) in letters {
        let touching = |cell: &Cell| {
            cells.iter().copied().filter(|&other| Offset::SIDES.contains(&cell.offset_to(other))).collect()
        };
        let is_too_large =
            cells.len() > limits::SHAPE || cells.iter().any(|&cell| cells[0].offset_to(cell).reach() > limits::REACH);
        if is_too_large
            || crate::search::textbook::bfs(vec![cells[0]], touching, |_| false).distance.len() < cells.len()
        {
            let cause =
                if is_too_large { "is too large" } else { "is in several parts; give each block its own letter" };
            return Err(drawn.error(cells[cells.len() - 1].row, format!("the block `{letter}` {cause}")));
        }
        let piece = Arc::new(Piece::rigid("block", &cells, Piece::side_moves(&Offset::SIDES, Repeat::Never)));
        blocks.push(PlacedPiece {
            name: (letter == 'A').then(|| letter.into()),
            piece,
            start: Placement::new(cells[0], 0),
            goal: None,
        });
    }
    drawn.puzzle(board, blocks)
}

/// Rows of numbers, perhaps under a line with the side. A row may be a list in brackets.
pub fn tiles(text: &str) -> Result<Puzzle, InputError> {
    let words =
        |line| str::split(line, [' ', '\t', '\r', ',', '[']).filter(|word| !word.is_empty()).collect::<Vec<&str>>();
    let mut rows: Vec<Vec<&str>> = text.split(['\n', ']']).map(words).filter(|row| !row.is_empty()).collect();
    let at = |word: &str, message: String| InputError::at(span_in(text, word), message);
    let side = if rows.len() > 1 && rows[0].len() == 1 && rows[1].len() > 1 { Some(rows.remove(0)[0]) } else { None };
    let size = Size::flat(rows.len(), rows.first().map_or(0, Vec::len));
    limits::check_size(size).map_err(InputError::new)?;
    if let Some(row) = rows.iter().find(|row| row.len() != size.cols) {
        return Err(at(
            row[0],
            format!("this row has {}, but the first row has {}", count(row.len(), "tile"), size.cols),
        ));
    }
    if size.rows == 1 && size.cols > 1 && size.cols.isqrt().pow(2) == size.cols {
        let error = at(rows[0][0], format!("this could be one row of {} or a square", size.cols));
        return Err(error.help("put each row on a line of its own"));
    } else if size.cols == 1 && rows[0][0].len() > 1 {
        return Err(at(rows[0][0], "this row has only one number".to_owned()).help("put a space between two tiles"));
    }
    if let Some(side) = side.filter(|side| side.parse() != Ok(size.rows) || size.rows != size.cols) {
        return Err(at(side, format!("the side is given as {}, but the tiles are {size}", shortened(side, 24))));
    }
    let (mut is_taken, mut tiles) = (vec![false; size.cell_count()], Vec::new());
    for (cell, &word) in size.cells().zip(rows.iter().flatten()) {
        let Some(number) = word.parse().ok().filter(|&number: &usize| number < size.cell_count()) else {
            return Err(at(
                word,
                format!("expected a number from 0 to {}, but found `{}`", size.cell_count() - 1, shortened(word, 24)),
            ));
        };
        if std::mem::replace(&mut is_taken[number], true) {
            let error = at(word, format!("the tile {number} is there twice"));
            return Err(error.help("give only the start; the goal is always the tiles in order, with the gap last"));
        }
        if number > 0 {
            let (start, goal) = (Placement::new(cell, 0), Some(Placement::new(size.nth_cell(number - 1), 0)));
            tiles.push(PlacedPiece { name: Some(number.to_string()), piece: pieces::default(), start, goal });
        }
    }
    let puzzle = Puzzle { pieces: Arc::new(tiles), ..Puzzle::new(Board::open(size), pieces::default()) };
    validate(&puzzle).map_err(InputError::new)?;
    Ok(puzzle)
}
