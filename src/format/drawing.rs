//! Boards drawn a character a cell: rows of symbols in, tiles, starts and goals out, and back.

use std::sync::Arc;

use super::problem::{Problem, Span};
use super::symbols::{Symbols, all, is_separator};
use crate::puzzle::{Builder, Cell, Grounds, Meaning, Offset, Piece, Placement, Puzzle, Role, Size, Tile, limits};
use crate::words::{count, list};

/// What a format's symbols mean, told in the puzzle file's own symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Legend {
    /// `-` stands for `-1`, the only symbol of two characters.
    pub symbols: &'static str,
    pub meanings: &'static str,
}

impl Legend {
    pub const NATIVE: Self = Self::new(".#SG*abcdefABCDEF", ".#SG*abcdefABCDEF");

    pub const fn new(symbols: &'static str, meanings: &'static str) -> Self {
        Self { symbols, meanings }
    }

    /// The first symbol that has this meaning.
    pub fn symbol_for(self, meaning: u8) -> Option<u8> {
        self.meanings.bytes().position(|known| known == meaning).map(|index| self.symbols.as_bytes()[index])
    }

    fn explained(self) -> String {
        let explain = |(symbol, meaning): (char, char)| {
            let word = match meaning {
                '.' => "floor",
                '#' => "wall",
                'S' => "start",
                'G' => "goal",
                '*' => "both",
                'a' => return Some("`a` to `f` keys".to_owned()),
                'A' => return Some("`A` to `F` doors".to_owned()),
                _ => return None,
            };
            Some(format!("`{}` {word}", if symbol == '-' { "-1".to_owned() } else { symbol.to_string() }))
        };
        format!("the cells are {}", list(self.symbols.chars().zip(self.meanings.chars()).filter_map(explain), "and"))
    }
}

const START: u8 = 1;
const GOAL: u8 = 2;
const UNKNOWN: u8 = 4;

/// In a list of meanings, this bit sets ground apart from what its character usually means.
const GROUND: u8 = 0x80;

fn usual_meaning(symbol: u8) -> (Tile, u8) {
    let flags = (START * u8::from(b"S*".contains(&symbol))) | (GOAL * u8::from(b"G*".contains(&symbol)));
    (Tile::from_symbol(symbol).unwrap_or(Tile::FLOOR), flags)
}

/// A board that is being read, row by row.
pub struct Drawing<'a> {
    text: &'a str,
    legend: Legend,
    /// By symbol: its tile, and whether it is a start, a goal or unknown.
    table: Box<[(Tile, u8); 256]>,
    /// The symbols of floor and wall. A row of only these needs no table.
    commonest: [u8; 2],
    /// The row that is being read. One buffer serves them all.
    pub row: Symbols,
    /// Where it goes.
    next: Cell,
    rows: Option<usize>,
    cols: Option<usize>,
    board: Builder,
    marks: [Vec<Placement>; 2],
    spans: Vec<[u32; 2]>,
}

impl<'a> Drawing<'a> {
    pub fn new(text: &'a str, legend: Legend) -> Self {
        let mut table = Box::new([(Tile::FLOOR, UNKNOWN); 256]);
        // A letter may come in either case, unless the legend gives the other case a meaning.
        for recase in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, |byte: &u8| *byte] {
            for (symbol, meaning) in legend.symbols.bytes().zip(legend.meanings.bytes()) {
                table[usize::from(recase(&symbol))] = usual_meaning(meaning);
            }
        }
        Self {
            text,
            legend,
            table,
            commonest: b".#".map(|meaning| legend.symbol_for(meaning).expect("every legend has floor and walls")),
            row: Symbols::default(),
            next: Cell::default(),
            rows: None,
            cols: None,
            board: Builder::default(),
            marks: Default::default(),
            spans: Vec::new(),
        }
    }

    /// With a puzzle file's own characters, over the usual ones.
    pub fn with(mut self, grounds: &Grounds) -> Self {
        for symbol in b'!'..=b'~' {
            if let Some(&Meaning::Like(usual)) = grounds.legend.get(&symbol) {
                self.table[usize::from(symbol)] = usual_meaning(usual);
            } else if grounds.drawn_as(symbol).is_some() {
                self.table[usize::from(symbol)] = (Tile::ground(symbol), 0);
            }
        }
        Self { commonest: self.commonest.map(|usual| grounds.symbol_for(usual).unwrap_or(usual)), ..self }
    }

    /// Refuses cells with a symbol that the legend lacks, or with a separator missing.
    pub fn check(&self, symbols: &Symbols, span: &Span) -> Result<(), Problem> {
        if symbols.bytes.iter().any(|&symbol| self.table[usize::from(symbol)].1 == UNKNOWN) {
            return Err(self.unknown_symbol(span));
        }
        check_spacing(symbols, span)
    }

    /// Adds [`Self::row`], which stands at `span` in the text.
    pub fn push(&mut self, span: Span) -> Result<(), Problem> {
        let row = self.row.bytes.as_slice();
        let cols = *self.cols.get_or_insert(row.len());
        if row.len() != cols {
            self.check(&self.row, &span)?;
            let found = count(row.len(), "cell");
            let message = format!("row {} has {found}, but the first row has {cols}", self.next.row);
            return Err(Problem::at(span, message).help("make every row the same length"));
        }
        let size = Size { floors: self.next.floor + 1, rows: self.rows.unwrap_or(0).max(self.next.row + 1), cols };
        if let Err(breach) = limits::check_size(size) {
            self.check(&self.row, &span)?;
            return Err(Problem::at(span, breach));
        }
        let [floor, wall] = self.commonest;
        if all(row, |symbol| (symbol == floor) | (symbol == wall)) {
            self.board.push(row.iter().map(|&symbol| if symbol == floor { Tile::FLOOR } else { Tile::WALL }));
        } else {
            self.look_up().ok_or_else(|| self.unknown_symbol(&span))?;
        }
        check_spacing(&self.row, &span)?;
        self.spans.push([span.start as u32, span.end as u32]);
        self.next.row += 1;
        Ok(())
    }

    /// Ends a floor, which stands at `span`.
    pub fn end_floor(&mut self, span: Span) -> Result<(), Problem> {
        let Cell { floor, row: rows, .. } = self.next;
        self.next = Cell::default().on(floor + 1);
        let first = *self.rows.get_or_insert(rows);
        if rows == 0 {
            return Err(Problem::at(span, "the board has no rows").help("draw it with `.` for floor and `#` for walls"));
        }
        let uneven = || Problem::at(span, format!("floor {floor} has {}, but floor 0 has {first}", count(rows, "row")));
        if rows == first { Ok(()) } else { Err(uneven()) }
    }

    /// Where the row of `cell` stands in the text.
    pub fn span_of(&self, cell: Cell) -> Span {
        let [start, end] = self.spans[cell.floor * self.rows.unwrap_or(0) + cell.row];
        start as usize..end as usize
    }

    /// The puzzle that was drawn. At least one floor must have ended.
    pub fn puzzle(&mut self, piece: Arc<Piece>) -> Result<Puzzle, Problem> {
        let size = Size { floors: self.next.floor, rows: self.rows.unwrap_or(0), cols: self.cols.unwrap_or(0) };
        let mut puzzle = Puzzle::new(std::mem::take(&mut self.board).finish(size), piece);
        for role in Role::BOTH {
            let marks = std::mem::take(&mut self.marks[role as usize]);
            *puzzle.ends_mut(role) = group(marks, &puzzle.piece).map_err(|cell| {
                let Piece { name, poses, .. } = &*puzzle.piece;
                let message = format!("the {role} drawn at {} is not the shape of the {name}", size.name(cell));
                let shapes = poses.iter().map(|pose| format!("{} ({})", pose.name, count(pose.cells.len(), "cell")));
                let help = format!("draw each {role} whole and apart from the next, in one pose: ");
                Problem::at(self.span_of(cell), message).help(help + &list(shapes, "or"))
            })?;
        }
        Ok(puzzle)
    }

    /// Whether every start and goal is drawn as a single cell that touches no other.
    pub fn marks_only_anchors(&self) -> bool {
        let lone = |marks: &Vec<Placement>| marks.iter().all(|mark| neighbours(marks, mark.cell()).next().is_none());
        self.marks.iter().all(lone)
    }

    /// Adds the row's tiles, starts and goals, unless it has an unknown symbol.
    fn look_up(&mut self) -> Option<()> {
        let row = self.row.bytes.as_slice();
        let meanings = || row.iter().map(|&symbol| self.table[usize::from(symbol)]);
        let flags = meanings().fold(0, |flags, (_, flag)| flags | flag);
        self.board.push(meanings().map(|(tile, _)| tile));
        for (marks, flag) in self.marks.iter_mut().zip([START, GOAL]).filter(|(_, flag)| flags & flag != 0) {
            // A bit for each cell, since a test for each could not be predicted.
            for (first, symbols) in (0..).step_by(64).zip(row.chunks(64)) {
                let is_marked = |symbol: u8| self.table[usize::from(symbol)].1 & flag != 0;
                let mut marked = symbols.iter().rfold(0, |bits, &symbol| bits << 1 | u64::from(is_marked(symbol)));
                marks.extend((0..marked.count_ones()).map(|_| {
                    let col = first + marked.trailing_zeros() as usize;
                    marked &= marked - 1;
                    Placement::new(Cell { col, ..self.next }, 0)
                }));
            }
        }
        (flags & UNKNOWN == 0).then_some(())
    }

    fn unknown_symbol(&self, span: &Span) -> Problem {
        let row = &self.text[span.clone()];
        let is_known = |&(index, letter): &(usize, char)| match u8::try_from(letter) {
            Ok(b'-') => self.legend.symbols.contains('-') && row[index..].starts_with("-1"),
            Ok(byte) if byte.is_ascii() => is_separator(byte) || self.table[usize::from(byte)].1 != UNKNOWN,
            _ => super::text::plain(letter.encode_utf8(&mut [0; 4])).trim().is_empty(),
        };
        let unknown = row.char_indices().find(|letter| !is_known(letter));
        let problem = match unknown {
            Some((index, letter)) => {
                let message = format!("unknown character `{}` in row {}", letter.escape_debug(), self.next.row);
                Problem::at(span.start + index..span.start + index + letter.len_utf8(), message)
            }
            None => Problem::at(span.clone(), format!("unknown character in row {}", self.next.row)),
        };
        let is_cost = self.legend == Legend::NATIVE && unknown.is_some_and(|(_, letter)| letter.is_ascii_digit());
        problem.help(
            self.legend.explained()
                + match self.legend {
                    _ if is_cost => "; with `costs = true`, a digit is a cost",
                    Legend::NATIVE => "; `~` is ice, `^v<>` are arrows, `!` is fire, and [legend] can add more",
                    _ => "",
                },
        )
    }
}

fn check_spacing(symbols: &Symbols, span: &Span) -> Result<(), Problem> {
    if symbols.words == 1 || symbols.words == symbols.bytes.len() {
        return Ok(());
    }
    Err(Problem::at(span.clone(), "some cells of this row are separated and others are not")
        .help("separate all of a row's cells, or none"))
}

/// The indices of the marks beside `cell`. The marks are in reading order.
fn neighbours(marks: &[Placement], cell: Cell) -> impl Iterator<Item = usize> + '_ {
    let anywhere = Size { floors: limits::SIDE, rows: limits::SIDE, cols: limits::SIDE };
    Offset::SIDES
        .into_iter()
        .filter_map(move |side| marks.binary_search(&Placement::new(anywhere.step(cell, side)?, 0)).ok())
}

/// Turns marked cells, in reading order, into placements: each connected group must be one pose.
/// The error is the first cell of a group that is none.
pub fn group(marks: Vec<Placement>, piece: &Piece) -> Result<Vec<Placement>, Cell> {
    if piece.covers_one_cell() {
        return Ok(marks);
    }
    let mut taken = vec![false; marks.len()];
    let mut placements = Vec::new();
    for first in 0..marks.len() {
        if std::mem::replace(&mut taken[first], true) {
            continue;
        }
        let corner = marks[first].cell();
        let mut cells = vec![corner];
        let mut done = 0;
        while done < cells.len() && cells.len() <= limits::SHAPE {
            let new = neighbours(&marks, cells[done]).filter(|&index| !std::mem::replace(&mut taken[index], true));
            cells.extend(new.map(|index| marks[index].cell()));
            done += 1;
        }
        cells.sort_unstable();
        let is_shape =
            |shape: &[Offset]| shape.iter().copied().eq(cells.iter().map(|&cell| corner.offset_to(cell) + shape[0]));
        let pose = piece.poses.iter().position(|pose| is_shape(&pose.cells)).ok_or(corner)?;
        let anchor = piece.poses[pose].cells.iter().position(|&cell| cell == Offset::ZERO).ok_or(corner)?;
        placements.push(Placement::new(cells[anchor], pose));
    }
    placements.sort_unstable();
    Ok(placements)
}

/// Whether drawing the starts or the goals would read back as just those.
pub fn can_draw(puzzle: &Puzzle, role: Role) -> bool {
    let mut cells: Vec<Cell> = puzzle.ends(role).iter().flat_map(|&end| puzzle.footprint(end)).collect();
    cells.sort_unstable();
    cells.dedup();
    b"SG*".iter().all(|&usual| puzzle.grounds.symbol_for(usual).is_some())
        && cells.iter().all(|&cell| puzzle.board.tile(cell) == Tile::FLOOR)
        && group(cells.into_iter().map(|cell| Placement::new(cell, 0)).collect(), &puzzle.piece)
            .is_ok_and(|ends| ends == puzzle.ends(role))
}

/// The board in `legend`'s symbols, in reading order, with the given roles drawn in. What the legend
/// has no symbol for is drawn as floor.
pub fn draw(puzzle: &Puzzle, roles: &[Role], legend: Legend) -> Vec<u8> {
    let size = puzzle.size();
    let mut cells: Vec<u8> =
        puzzle.board.rows().flatten().map(|tile| tile.symbol() as u8 | (GROUND * u8::from(tile.is_ground()))).collect();
    for &role in roles {
        for cell in puzzle.ends(role).iter().flat_map(|&end| puzzle.footprint(end)) {
            let symbol = &mut cells[size.index(cell)];
            *symbol = match (role, *symbol) {
                (Role::Start, b'G' | b'*') | (Role::Goal, b'S' | b'*') => b'*',
                (Role::Start, _) => b'S',
                (Role::Goal, _) => b'G',
            };
        }
    }
    let symbol = |meaning: u8| match legend {
        Legend::NATIVE if meaning >= GROUND => Some(meaning - GROUND),
        Legend::NATIVE => puzzle.grounds.symbol_for(meaning),
        _ => legend.symbol_for(meaning).or(legend.symbol_for(b'.')),
    };
    let symbols: [u8; 256] = std::array::from_fn(|meaning| symbol(meaning as u8).unwrap_or(b'.'));
    cells.into_iter().map(|meaning| symbols[usize::from(meaning)]).collect()
}

/// Rows of `cols` symbols as lines of text.
pub fn lines(symbols: &[u8], cols: usize) -> String {
    let mut text = String::with_capacity(symbols.len() + symbols.len() / cols);
    for row in symbols.chunks(cols) {
        text += &String::from_utf8_lossy(row);
        text.push('\n');
    }
    text
}
