//! Writes a new puzzle file.

use toml_edit::Key;

use super::quoting::quoted;
use super::{legend, scenes};
use crate::format::cells::drawing;
use crate::format::{maze, pieces};
use crate::puzzle::{Cost, Cue, Move, Offset, Piece, Placement, Pose, Puzzle, Repeat, Role, Size, SymbolMeaning, Tile};

/// The version of the format that is written. Every earlier one is read too.
pub const VERSION: i64 = 2;

/// How the author wrote the file. Saving keeps this style as long as it can describe the puzzle.
#[derive(Clone, Debug, Default)]
pub struct Style {
    /// An open board is given by its size.
    pub sized: bool,
    /// The starts, and the goals, are given as numbers.
    pub numbered: [bool; 2],
    /// The board's size and the author's character for each cell, if the legend has several for one meaning.
    pub drawn: Option<(Size, Vec<u8>)>,
}

/// An empty board with a side longer than this is written as a size and not as a drawing.
const MAX_BLANK_DRAWING_SIDE: usize = 32;

pub fn write(puzzle: &Puzzle) -> String {
    write_in(puzzle, &Style::default())
}

pub fn write_in(puzzle: &Puzzle, style: &Style) -> String {
    let mut text = format!("format = {VERSION}\n");
    for (key, prose) in [("title", &puzzle.title), ("notes", &puzzle.notes)] {
        if !prose.is_empty() {
            text += &format!("{key} = {}\n", quoted(prose));
        }
    }
    let by_name = |piece: &Piece| pieces::name_of(piece).map(|name| format!("piece = {}\n", quoted(&name)));
    if puzzle.pieces.is_empty() && puzzle.graph.is_none() {
        text.extend(by_name(&puzzle.piece));
    }
    text.extend(puzzle.algorithm.map(|algorithm| format!("algorithm = \"{algorithm}\"\n")));
    if puzzle.breaks > 0 {
        text += &format!("breaks = {}\n", puzzle.breaks);
    }
    if puzzle.grounds.digits {
        text += "costs = true\n";
    }
    text += &puzzle.graph.as_ref().map_or_else(|| board(puzzle, style), |graph| super::graph::write(puzzle, graph));
    text += &super::pieces::write(puzzle);
    text += &legend::write(&puzzle.grounds);
    if by_name(&puzzle.piece).is_none() && puzzle.graph.is_none() {
        text += &format!("\n{}", table_of("piece", &puzzle.piece));
    }
    if let Some(special) = &puzzle.special {
        let piece =
            by_name(&special.piece).unwrap_or_else(|| format!("\n{}", table_of("special.piece", &special.piece)));
        text += &format!("\n[special]\nbudget = {}\n{piece}", special.budget);
    }
    if !puzzle.captions.is_empty() {
        text += "\n[captions]\n";
    }
    for (cue, caption) in &puzzle.captions {
        let key = if let Cue::Layer(layer) = cue { layer.to_string() } else { "end".to_owned() };
        text += &format!("{key} = {}\n", quoted(caption));
    }
    text.extend(puzzle.scenes.iter().map(scenes::write));
    text
}

fn board(puzzle: &Puzzle, style: &Style) -> String {
    let Size { floors, rows, cols } = puzzle.size();
    let few_ends = puzzle.starts.len() + puzzle.placed(Role::Goal).len() <= 1000;
    let sized = puzzle.board.is_open()
        && puzzle.thin_walls.is_empty()
        && few_ends
        && (style.sized || rows.max(cols) > MAX_BLANK_DRAWING_SIDE);
    let is_drawn = |role: &Role| {
        !sized
            && puzzle.placed(*role) == puzzle.ends(*role)
            && !style.numbered[*role as usize]
            && drawing::can_draw(puzzle, *role)
    };
    let drawn: Vec<Role> = Role::BOTH.into_iter().filter(is_drawn).collect();
    let mut text = String::new();
    if sized {
        text += &format!("size = [{rows}, {cols}]\n");
        if floors > 1 {
            text += &format!("floors = {floors}\n");
        }
    }
    for role in Role::BOTH {
        let has_door_e = || Tile::from_symbol(b'E').is_some_and(|door| puzzle.board.kinds().contains(door));
        match puzzle.ends(role) {
            _ if role == Role::Goal && puzzle.goal_is_edge() => text += "goal = \"edge\"\n",
            _ if role == Role::Goal && puzzle.counts_regions() => text += "goal = \"regions\"\n",
            // Without this line, the file would be refused, because the door `E` looks like a mistyped goal.
            [] if role == Role::Goal && has_door_e() => text += "goal = []\n",
            [] if legend::redefines_end_letter(puzzle, role) => text += &format!("{role} = []\n"),
            [] => {}
            _ if drawn.contains(&role) => {}
            [only] => text += &format!("{role} = {}\n", placement(puzzle, *only)),
            ends => text += &format!("{role} = {}\n", list(ends.iter().map(|&end| placement(puzzle, end)))),
        }
    }
    if !sized {
        let mut symbols = drawing::draw_native(puzzle, &drawn);
        keep_characters(&mut symbols, puzzle, style);
        let is_maze = !puzzle.thin_walls.is_empty();
        let draw = |(floor, own): (usize, &[u8])| match puzzle.grounds.symbol_for(b'.') {
            Some(blank) if is_maze => maze::draw(puzzle, floor, &symbols, blank),
            _ => drawing::lines(own, cols),
        };
        let drawings: Vec<String> =
            symbols.chunks(rows * cols).enumerate().map(draw).map(|lines| format!("\"\"\"\n{lines}\"\"\"")).collect();
        let all = drawings.join(", ");
        text += &match (is_maze, floors) {
            (false, 1) => format!("board = {all}\n"),
            (false, _) => format!("floors = [{all}]\n"),
            (true, 1) => format!("maze = {all}\n"),
            (true, _) => format!("maze = [{all}]\n"),
        };
    }
    text
}

/// If the meaning of a cell has not changed, keeps the character that the author chose for it.
fn keep_characters(symbols: &mut [u8], puzzle: &Puzzle, style: &Style) {
    let Some((size, chosen)) = &style.drawn else { return };
    let meanings: [Option<u8>; 256] = std::array::from_fn(|symbol| match puzzle.grounds.legend.get(&(symbol as u8)) {
        Some(&SymbolMeaning::Like(usual)) => Some(usual),
        Some(SymbolMeaning::Ground(_)) => None,
        None => Some(symbol as u8),
    });
    let meaning = |symbol: u8| meanings[usize::from(symbol)];
    for (cell, symbol) in puzzle.size().cells().zip(symbols).filter(|&(cell, _)| size.contains(cell)) {
        let old = chosen[size.index(cell)];
        if meaning(old).is_some() && meaning(old) == meaning(*symbol) {
            *symbol = old;
        }
    }
}

pub fn placement(puzzle: &Puzzle, end: Placement) -> String {
    let cell = end.cell();
    let at = format!("[{}, {}]", cell.row, cell.col);
    let pose = puzzle.piece.pose_name(end.pose()).map(|name| format!(", pose = {}", quoted(name)));
    let floor = (cell.floor > 0).then(|| format!(", floor = {}", cell.floor));
    let extras: String = pose.into_iter().chain(floor).collect();
    if extras.is_empty() { at } else { format!("{{ at = {at}{extras} }}") }
}

/// A piece's definition, to copy into a puzzle file and change.
pub fn definition(name: &str) -> Result<String, pieces::BadName> {
    let piece = pieces::named(name)?;
    Ok(pieces::find(&piece.name).map_or_else(|| table_of("piece", &piece), |known| known.source.to_owned()))
}

/// A piece's definition, as the table called `name`.
pub fn table_of(name: &str, piece: &Piece) -> String {
    let mut text = format!("[{name}]\n");
    if piece.name != Piece::UNNAMED {
        text += &format!("name = {}\n", quoted(&piece.name));
    }
    let poses = if piece.poses == [Pose::single()] { &[] } else { piece.poses.as_slice() };
    for pose in poses {
        text += &format!("poses.{} = {}\n", Key::new(&pose.name), shape(&pose.cells));
    }
    text + &format!("moves = {}\n", list(piece.moves.iter().map(|line| write_move(piece, line))))
}

fn write_move(piece: &Piece, step: &Move) -> String {
    if *step == Move::jump(step.by) {
        return offset(step.by);
    }
    let pose = |key: &str, pose: Option<usize>| pose.map(|pose| format!("{key} = {}", quoted(&piece.poses[pose].name)));
    let fields = [
        step.name.as_ref().map(|name| format!("name = {}", quoted(name))),
        (step.by != Offset::ZERO || step.to.is_none()).then(|| format!("by = {}", offset(step.by))),
        pose("from", step.from),
        pose("to", step.to),
        (!step.clear.is_empty()).then(|| format!("clear = {}", shape(&step.clear))),
        (step.cost != Cost::ONE).then(|| format!("cost = {}", step.cost)),
        match step.repeat {
            Repeat::Never => None,
            Repeat::ANY => Some("ride = true".to_owned()),
            Repeat::Ride(max_steps) => Some(format!("ride = {max_steps}")),
            Repeat::Slide => Some("slide = true".to_owned()),
        },
    ];
    format!("{{ {} }}", fields.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

fn offset(offset: Offset) -> String {
    format!("[{}, {}]", offset.rows, offset.cols)
}

fn shape(cells: &[Offset]) -> String {
    format!("[{}]", cells.iter().map(|&cell| offset(cell)).collect::<Vec<_>>().join(", "))
}

/// Writes a list on one line if it is short, and otherwise with one item on each line.
pub fn list(items: impl Iterator<Item = String>) -> String {
    let items: Vec<String> = items.collect();
    let line = items.join(", ");
    if line.len() <= 88 { format!("[{line}]") } else { format!("[\n  {},\n]", items.join(",\n  ")) }
}
