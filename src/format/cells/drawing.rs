//! Reads rows of symbols into a board with its starts and goals, and draws a board as symbols again.

use std::sync::{Arc, LazyLock};

use crate::format::cells::legend::{CellMeaning, Legend};
use crate::format::cells::symbols::{Symbols, all};
use crate::format::input_error::{InputError, Span, span_in};
use crate::puzzle::{
    BoardBuilder, Cell, Flaw, Ground, Grounds, Nature, Offset, Piece, Placement, Puzzle, Role, Size, SymbolMeaning,
    Tile, limits,
};
use crate::words::{count, list};

/// The puzzle file's own symbols.
pub static NATIVE: LazyLock<Legend> = LazyLock::new(|| Legend::like(".#SG*abcdefABCDEF", ".#SG*abcdefABCDEF"));

const START: u8 = 1;
const GOAL: u8 = 2;
const UNKNOWN: u8 = 4;

fn flags(meaning: &CellMeaning) -> u8 {
    (START * u8::from(meaning.roles[0])) | (GOAL * u8::from(meaning.roles[1]))
}

/// A board that is being read, row by row.
pub struct Drawing<'a> {
    text: &'a str,
    legend: &'a Legend,
    /// For each symbol: its tile, and flags that say whether it is a start, a goal or unknown.
    table: Box<[(Tile, u8); 256]>,
    /// The symbols of floor and wall. A row of only these needs no table.
    floor_and_wall: Option<[u8; 2]>,
    /// The row that is being read. The same buffer is used for every row.
    pub row: Symbols,
    /// The first cell of that row on the board.
    next: Cell,
    rows: Option<usize>,
    cols: Option<usize>,
    board: BoardBuilder,
    /// The cells that are drawn as a start, and those that are drawn as a goal.
    marks: [Vec<Placement>; 2],
    /// Where each row is in the text.
    spans: Vec<[u32; 2]>,
}

impl<'a> Drawing<'a> {
    pub fn new(text: &'a str, legend: &'a Legend) -> Self {
        let mut table = Box::new([(Tile::FLOOR, UNKNOWN); 256]);
        // A letter may come in either case, unless the legend gives the other case a meaning.
        for recase in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, |byte: &u8| *byte] {
            for entry in &legend.entries {
                table[usize::from(recase(&entry.code))] = (entry.tile, flags(&entry.meaning));
            }
        }
        let floor_and_wall = legend.of_tile(Tile::FLOOR).zip(legend.of_tile(Tile::WALL));
        Self {
            text,
            legend,
            table,
            floor_and_wall: floor_and_wall.map(|(floor, wall)| [floor.code, wall.code]),
            row: Symbols::default(),
            next: Cell::default(),
            rows: None,
            cols: None,
            board: BoardBuilder::default(),
            marks: Default::default(),
            spans: Vec::new(),
        }
    }

    /// Adds the symbols of a puzzle file's own legend, which replace the usual ones.
    pub fn with_grounds(mut self, grounds: &Grounds) -> Self {
        for symbol in b'!'..=b'~' {
            if let Some(&SymbolMeaning::Like(usual)) = grounds.legend.get(&symbol) {
                self.table[usize::from(symbol)] = (CellMeaning::like(usual).tile, flags(&CellMeaning::like(usual)));
            } else if grounds.drawn_as(symbol).is_some() {
                self.table[usize::from(symbol)] = (Tile::ground(symbol), 0);
            }
        }
        Self { floor_and_wall: Some(b".#".map(|usual| grounds.symbol_for(usual).unwrap_or(usual))), ..self }
    }

    pub fn legend(&self) -> &'a Legend {
        self.legend
    }

    /// The code for a cell that holds `letter`, if the legend has it. A space is floor.
    pub fn code_of(&self, letter: char) -> Option<u8> {
        if letter == ' ' {
            return self.floor_and_wall.map(|[floor, _]| floor).or(self.legend.floors().next().map(|floor| floor.code));
        }
        match u8::try_from(letter) {
            Ok(code @ ..0x80) => (self.table[usize::from(code)].1 != UNKNOWN).then_some(code),
            _ => self.legend.entry(&letter.to_string()).map(|entry| entry.code),
        }
    }

    /// An error that points at the row of the flaw, if it has one.
    pub fn error(&self, flaw: Flaw) -> InputError {
        InputError { span: flaw.cell().map(|cell| self.span_of(cell)), ..InputError::new(flaw) }
    }

    pub fn has_rows(&self) -> bool {
        !self.spans.is_empty()
    }

    /// Reads the text of a row into [`Self::row`].
    pub fn read(&mut self, row: &str) {
        self.legend.read(row, &mut self.row);
    }

    /// Refuses cells with a symbol that the legend lacks, or with a separator missing.
    pub fn check(&self, symbols: &Symbols, span: &Span) -> Result<(), InputError> {
        if symbols.bytes.iter().any(|&symbol| self.table[usize::from(symbol)].1 == UNKNOWN) {
            return Err(self.unknown_symbol(span));
        }
        check_spacing(symbols, span)
    }

    /// Adds [`Self::row`], which stands at `span` in the text.
    pub fn push(&mut self, span: Span) -> Result<(), InputError> {
        let row = self.row.bytes.as_slice();
        let cols = *self.cols.get_or_insert(row.len());
        if row.len() != cols {
            self.check(&self.row, &span)?;
            let found = count(row.len(), "cell");
            let message = format!("row {} has {found}, but the first row has {cols}", self.next.row);
            return Err(InputError::at(span, message).help("make every row the same length"));
        }
        let size = Size { floors: self.next.floor + 1, rows: self.rows.unwrap_or(0).max(self.next.row + 1), cols };
        if let Err(breach) = limits::check_size(size) {
            self.check(&self.row, &span)?;
            return Err(InputError::at(span, breach));
        }
        if let Some([floor, wall]) = self.floor_and_wall
            && all(row, |symbol| (symbol == floor) | (symbol == wall))
        {
            self.board.push(row.iter().map(|&symbol| if symbol == floor { Tile::FLOOR } else { Tile::WALL }));
        } else {
            self.push_with_table(&span)?;
        }
        check_spacing(&self.row, &span)?;
        self.spans.push([span.start as u32, span.end as u32]);
        self.next.row += 1;
        Ok(())
    }

    /// Ends a floor, which stands at `span`.
    pub fn end_floor(&mut self, span: Span) -> Result<(), InputError> {
        let Cell { floor, row: rows, .. } = self.next;
        self.next = Cell::default().on(floor + 1);
        let first = *self.rows.get_or_insert(rows);
        if rows == 0 {
            return Err(
                InputError::at(span, "the board has no rows").help("draw it with `.` for floor and `#` for walls")
            );
        }
        if rows != first {
            return Err(InputError::at(
                span,
                format!("floor {floor} has {}, but floor 0 has {first}", count(rows, "row")),
            ));
        }
        Ok(())
    }

    /// Where the row of `cell` stands in the text.
    pub fn span_of(&self, cell: Cell) -> Span {
        let [start, end] = self.spans[cell.floor * self.rows.unwrap_or(0) + cell.row];
        start as usize..end as usize
    }

    /// The puzzle that was drawn. At least one floor must have ended.
    pub fn puzzle(&mut self, piece: Arc<Piece>) -> Result<Puzzle, InputError> {
        let size = Size { floors: self.next.floor, rows: self.rows.unwrap_or(0), cols: self.cols.unwrap_or(0) };
        let mut puzzle = Puzzle::new(std::mem::take(&mut self.board).finish(size), piece);
        if puzzle.board.kinds().has_ground() {
            let mut grounds = self.legend.grounds.clone();
            grounds.legend.retain(|&symbol, _| puzzle.board.grounds().any(|tile| tile == Tile::ground(symbol)));
            puzzle.grounds = Arc::new(grounds);
        }
        if self.legend.entries.iter().any(|entry| entry.meaning.is_either_end) && self.marks[0].len() > 1 {
            let later = self.marks[0].split_off(1);
            self.marks[1].extend(later);
            self.marks[1].sort_unstable();
        }
        for role in Role::BOTH {
            let marks = std::mem::take(&mut self.marks[role as usize]);
            *puzzle.ends_mut(role) = group(marks, &puzzle.piece).map_err(|cell| {
                let Piece { name, poses, .. } = &*puzzle.piece;
                let message = format!("the {role} drawn at {} is not the shape of the {name}", size.name(cell));
                let shapes = poses.iter().map(|pose| format!("{} ({})", pose.name, count(pose.cells.len(), "cell")));
                let help = format!("draw each {role} whole and apart from the next, in one pose: ");
                InputError::at(self.span_of(cell), message).help(help + &list(shapes, "or"))
            })?;
        }
        Ok(puzzle)
    }

    /// Whether every start and goal is drawn as a single cell that touches no other.
    pub fn marks_only_anchors(&self) -> bool {
        let are_isolated =
            |marks: &Vec<Placement>| marks.iter().all(|mark| neighbours(marks, mark.cell()).next().is_none());
        self.marks.iter().all(are_isolated)
    }

    /// Adds the row's tiles, starts and goals. It fails if the row has an unknown symbol.
    fn push_with_table(&mut self, span: &Span) -> Result<(), InputError> {
        let row = self.row.bytes.as_slice();
        let meanings = || row.iter().map(|&symbol| self.table[usize::from(symbol)]);
        let flags = meanings().fold(0, |flags, (_, flag)| flags | flag);
        self.board.push(meanings().map(|(tile, _)| tile));
        for (marks, flag) in self.marks.iter_mut().zip([START, GOAL]).filter(|(_, flag)| flags & flag != 0) {
            // This collects one bit for each cell, which is faster than a branch for each cell.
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
        if flags & UNKNOWN == 0 { Ok(()) } else { Err(self.unknown_symbol(span)) }
    }

    fn unknown_symbol(&self, span: &Span) -> InputError {
        let row = &self.text[span.clone()];
        let is_known = |symbol: &str| {
            self.legend.entry(symbol).is_some()
                || crate::format::text::plain(symbol).trim().is_empty()
                || (symbol != "-" && matches!(symbol.as_bytes(), &[code] if self.table[usize::from(code)].1 != UNKNOWN))
        };
        // In a number such as `-0`, the error points at the one unknown character.
        let unknown = self.legend.split(row).filter(|symbol| !is_known(symbol));
        let unknown = unknown.flat_map(|symbol| symbol.split_inclusive(|_| true)).find(|symbol| !is_known(symbol));
        let error = match unknown {
            Some(symbol) => {
                let message = format!("unknown character `{}` in row {}", symbol.escape_debug(), self.next.row);
                InputError::at(span_in(self.text, symbol), message)
            }
            None => InputError::at(span.clone(), format!("unknown character in row {}", self.next.row)),
        };
        let more = match unknown {
            _ if *self.legend != *NATIVE => "",
            Some(digit) if digit.parse::<u8>().is_ok() => "; with `costs = true`, a digit is a cost",
            _ => "; `~` is ice, `^v<>` are arrows, `!` is fire, and [legend] can add more",
        };
        error.help(self.legend.explained() + more)
    }
}

fn check_spacing(symbols: &Symbols, span: &Span) -> Result<(), InputError> {
    if symbols.words == 1 || symbols.words == symbols.bytes.len() {
        return Ok(());
    }
    Err(InputError::at(span.clone(), "some cells of this row are separated and others are not")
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
/// The error is the first cell of a group that does not have the shape of any pose.
pub fn group(marks: Vec<Placement>, piece: &Piece) -> Result<Vec<Placement>, Cell> {
    if piece.covers_one_cell() {
        return Ok(marks);
    }
    let mut taken = vec![false; marks.len()];
    let mut placements = Vec::new();
    for first in 0..marks.len() {
        if taken[first] {
            continue;
        }
        taken[first] = true;
        let corner = marks[first].cell();
        let mut cells = vec![corner];
        let mut done = 0;
        while done < cells.len() && cells.len() <= limits::SHAPE {
            for index in neighbours(&marks, cells[done]) {
                if !taken[index] {
                    taken[index] = true;
                    cells.push(marks[index].cell());
                }
            }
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

/// Whether the starts or the goals can be drawn so that reading the drawing gives the same ones.
pub fn can_draw(puzzle: &Puzzle, role: Role) -> bool {
    let mut cells: Vec<Cell> = puzzle.ends(role).iter().flat_map(|&end| puzzle.footprint(end)).collect();
    cells.sort_unstable();
    cells.dedup();
    b"SG*".iter().all(|&usual| puzzle.grounds.symbol_for(usual).is_some())
        && cells.iter().all(|&cell| puzzle.board.tile(cell) == Tile::FLOOR)
        && group(cells.into_iter().map(|cell| Placement::new(cell, 0)).collect(), &puzzle.piece)
            .is_ok_and(|ends| ends == puzzle.ends(role))
}

/// Returns a symbol for each cell in reading order: its tile's, or a start's or goal's if that is in `roles`.
fn cell_symbols(puzzle: &Puzzle, roles: &[Role], tiles: &[u8; 256], [start, goal, both]: [u8; 3]) -> Vec<u8> {
    let size = puzzle.size();
    let mut cells: Vec<u8> = puzzle.board.rows().flatten().map(|tile| tiles[tile.code()]).collect();
    let under = |role: Role| {
        puzzle.ends(role).iter().filter(move |_| roles.contains(&role)).flat_map(|&end| puzzle.footprint(end))
    };
    // A cell can be both a start and a goal only if both are drawn.
    let mut is_start = vec![false; if roles.len() > 1 { cells.len() } else { 0 }];
    for index in under(Role::Start).map(|cell| size.index(cell)) {
        cells[index] = start;
        if let Some(is_start) = is_start.get_mut(index) {
            *is_start = true;
        }
    }
    for index in under(Role::Goal).map(|cell| size.index(cell)) {
        cells[index] = if is_start.get(index) == Some(&true) { both } else { goal };
    }
    cells
}

/// The board in a puzzle file's symbols.
pub fn draw_native(puzzle: &Puzzle, roles: &[Role]) -> Vec<u8> {
    let symbol_for = |usual: u8| puzzle.grounds.symbol_for(usual).unwrap_or(b'.');
    let mut tiles: [u8; 256] = std::array::from_fn(|code| code as u8);
    for tile in Tile::locks().chain([Tile::FLOOR, Tile::WALL]) {
        tiles[tile.code()] = symbol_for(tile.symbol() as u8);
    }
    cell_symbols(puzzle, roles, &tiles, b"SG*".map(symbol_for))
}

/// Draws the board in `legend`'s codes. A tile that has no symbol there is drawn as floor.
pub fn draw(puzzle: &Puzzle, roles: &[Role], legend: &Legend) -> Vec<u8> {
    let floor = legend.of_tile(Tile::FLOOR).or(legend.floors().next()).map_or(b'.', |entry| entry.code);
    let mut tiles = [floor; 256];
    for entry in legend.entries.iter().rev().filter(|entry| !entry.is_end() && !entry.tile.is_ground()) {
        tiles[entry.tile.code()] = entry.code;
    }
    // Each portal needs its own symbol. Tiles that the legend already has are given theirs first.
    let mut grounds: Vec<Tile> = puzzle.board.grounds().collect();
    grounds.sort_by_key(|&tile| legend.of_tile(tile).is_none());
    let mut taken = Vec::new();
    for tile in grounds {
        // Only the name of a switch or a gate changes what the ground does.
        let nameless = |ground: &Ground| match ground.nature {
            Nature::Switch | Nature::Gate { .. } => ground.clone(),
            _ => Ground { name: None, ..ground.clone() },
        };
        let ground = nameless(&puzzle.grounds.of(tile));
        let alike = legend
            .cells()
            .filter(|entry| entry.meaning.tile == Tile::FLOOR && nameless(&entry.meaning.ground) == ground);
        if let Some(entry) = alike.filter(|entry| !taken.contains(&entry.code)).min_by_key(|entry| entry.tile != tile) {
            tiles[tile.code()] = entry.code;
            if matches!(ground.nature, Nature::Portal(_)) {
                taken.push(entry.code);
            }
        }
    }
    let [start, goal] = Role::BOTH.map(|role| legend.of_role(role).map_or(floor, |entry| entry.code));
    let both = legend.entries.iter().find(|entry| entry.meaning.roles == [true; 2]).map_or(floor, |entry| entry.code);
    cell_symbols(puzzle, roles, &tiles, [start, goal, both])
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
