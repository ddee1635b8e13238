//! Reads the board, the starts and the goals, whether drawn or given as numbers.

use std::sync::Arc;

use super::legend;
use crate::format::cells::drawing::{Drawing, NATIVE};
use crate::format::input_error::{InputError, Span, span_in};
use crate::format::maze::{self, Maze};
use crate::format::text::plain;
use crate::format::toml::node::TomlNode;
use crate::puzzle::{
    Board, Cell, Flaw, GoalKind, Grounds, Piece, Placement, Puzzle, Role, Size, SymbolMeaning, Tile,
    check_gems_and_switches, ends, limits, unpaired_portal, without_repeats,
};

/// Returns the puzzle. If the legend has a second symbol for anything, also returns each cell's symbol.
pub fn read(text: &str, root: &TomlNode<'_>, piece: Arc<Piece>) -> Result<(Puzzle, Vec<u8>), InputError> {
    let floors = root.get("floors");
    let drawn = match (root.get("board"), floors.as_ref().and_then(TomlNode::items)) {
        (Some(board), Some(_)) => return Err(board.error("give `board` or a list of `floors`, not both")),
        (Some(board), None) => Some(vec![board]),
        (None, floors) => floors,
    };
    let maze = root.get("maze");
    if let Some(maze) = &maze
        && drawn.is_some()
    {
        return Err(maze.error("`maze` stands in place of `board` or a list of `floors`").help("keep one of them"));
    }
    let size = root.get("size").map(|node| size(&node, floors.as_ref())).transpose()?;
    let grounds = legend::read(root)?;
    let mut symbols = Vec::new();
    let mut puzzle = match (maze, drawn, size) {
        (Some(maze), ..) => read_maze(text, root, maze, piece, &grounds)?,
        (_, Some(drawn), _) => drawing(text, root, &drawn, piece, &grounds, &mut symbols)?,
        (.., Some(size)) => Puzzle::new(Board::open(size), piece),
        (None, None, None) => {
            let help = r#"draw one as `board = """..."""`, or give `size = [rows, columns]`"#;
            return Err(root.error("the file has no board").help(help));
        }
    };
    puzzle.grounds = Arc::new(grounds);
    if let Some(node) = root.get("size")
        && let Some(size) = size
        && size != puzzle.size()
    {
        let message = format!("`size` says {size}, but the board is drawn {}", puzzle.size());
        return Err(node.error(message).help("a drawn board needs no `size`"));
    }
    if let Some(node) = floors.filter(|node| node.items().is_none())
        && node.count()? != puzzle.size().floors
    {
        return Err(node.error("`board` draws one floor").help("draw several as a list: `floors = [..., ...]`"));
    }
    for role in Role::BOTH {
        let Some(node) = root.get(role.name()) else {
            if legend::redefines_end_letter(&puzzle, role) {
                let message = format!("the legend makes ground of the {role}'s letter, so the board has no {role}");
                let help =
                    format!("say where it is, as `{role} = [row, column]`, or that there is none: `{role} = []`");
                return Err(root.require("legend")?.error(message).help(help));
            }
            continue;
        };
        if !puzzle.ends(role).is_empty() {
            let form = if node.as_str().is_some() { "a word" } else { "numbers" };
            let message = format!("the {role} is both drawn on the board and given as {form}");
            return Err(node.error(message).help("keep one of the two"));
        }
        if let Some(word) = node.as_str()
            && role == Role::Goal
        {
            match word.trim().to_ascii_lowercase().as_str() {
                "edge" => puzzle.goal_kind = GoalKind::Edge,
                "regions" => puzzle.reset_goal(GoalKind::Regions),
                _ => return Err(node.expected(r#"[row, column], "edge" or "regions""#)),
            }
            ends::find_exits(&mut puzzle);
            continue;
        }
        let ends = node.positions().iter().map(|item| placement(item, role, &puzzle)).collect::<Result<_, _>>()?;
        *puzzle.ends_mut(role) = without_repeats(ends);
    }
    Ok((puzzle, symbols))
}

fn size(node: &TomlNode<'_>, floors: Option<&TomlNode<'_>>) -> Result<Size, InputError> {
    let [rows, cols] = node.pair("[rows, columns]")?.map(|side| usize::try_from(side.max(0)).unwrap_or(usize::MAX));
    let floors = match floors {
        Some(floors) => match floors.items() {
            Some(drawings) => drawings.len(),
            None => floors.count()?,
        },
        None => 1,
    };
    let size = Size { floors, rows, cols };
    node.locate(limits::check_size(size)).map(|()| size)
}

fn drawing(
    text: &str,
    root: &TomlNode<'_>,
    floors: &[TomlNode<'_>],
    piece: Arc<Piece>,
    grounds: &Grounds,
    symbols: &mut Vec<u8>,
) -> Result<Puzzle, InputError> {
    if floors.is_empty() {
        return Err(root.require("floors")?.error("a board needs at least 1 floor"));
    }
    let has_aliases = grounds.legend.values().any(|meaning| matches!(meaning, SymbolMeaning::Like(_)));
    let mut drawing = Drawing::new(text, &NATIVE).with_grounds(grounds);
    for floor in floors {
        for part in floor.items().unwrap_or_else(|| vec![floor.clone()]) {
            for (row, span) in lines(text, &part, "a drawing, or a list of rows, in quotes")? {
                let row = plain(row);
                if row.trim().split(',').rev().skip(1).any(|cell| cell.trim().is_empty()) {
                    return Err(InputError::at(span, "this row has an empty cell").help("draw floor as `.`"));
                } else if !row.trim().is_empty() {
                    drawing.row.read(row.trim());
                    drawing.push(span)?;
                    if has_aliases {
                        symbols.extend_from_slice(&drawing.row.bytes);
                    }
                }
            }
        }
        drawing.end_floor(floor.span.clone())?;
    }
    finish(root, drawing, piece, grounds)
}

/// Each line of a string, and where it is in `text`.
fn lines<'a>(text: &str, node: &TomlNode<'a>, expected: &str) -> Result<Vec<(&'a str, Span)>, InputError> {
    let content = node.as_str().ok_or_else(|| node.expected(expected))?;
    // A line can be pointed at only if the string has no escapes, and so stands in the file as it is.
    let raw = text[node.span.clone()].trim_end_matches(['"', '\'']);
    let base = raw.ends_with(content).then(|| node.span.start + raw.len() - content.len());
    let span = |within: Span| base.map_or(node.span.clone(), |base| base + within.start..base + within.end);
    Ok(content.lines().map(|line| (line, span(span_in(content, line)))).collect())
}

/// `node` is one drawing, or a list with one for each floor.
fn read_maze(
    text: &str,
    root: &TomlNode<'_>,
    node: TomlNode<'_>,
    piece: Arc<Piece>,
    grounds: &Grounds,
) -> Result<Puzzle, InputError> {
    let mut drawing = Drawing::new(text, &NATIVE).with_grounds(grounds);
    let (mut walls, mut gaps) = (Vec::new(), Vec::new());
    let floors = node.items().filter(|floors| !floors.is_empty()).unwrap_or_else(|| vec![node]);
    for (floor, node) in floors.iter().enumerate() {
        let lines = lines(text, node, "a drawing in quotes")?;
        let lines: Vec<_> = lines.into_iter().map(|(line, span)| (plain(line), span)).collect();
        let mut drawn: Vec<(&str, Span)> = lines.iter().map(|(line, span)| (&**line, span.clone())).collect();
        maze::check_empty_lines(&drawn)?;
        drawn.retain(|(line, _)| !line.trim().is_empty());
        if drawn.is_empty() {
            return Err(node.error("the maze has no lines"));
        }
        let maze = Maze::read(&drawn)?;
        walls.extend(maze::add_floor(&mut drawing, &maze, floor)?);
        gaps.extend(maze.gaps.iter().map(|gap| gap.on(floor)));
    }
    let mut puzzle = Puzzle { thin_walls: walls.into_iter().collect(), ..finish(root, drawing, piece, grounds)? };
    if Role::BOTH.iter().all(|role| root.get(role.name()).is_none()) {
        maze::ends_at_gaps(&mut puzzle, &gaps);
    }
    Ok(puzzle)
}

/// The puzzle that was drawn. A flaw that lies on one cell is reported here, where its row is known.
fn finish(
    root: &TomlNode<'_>,
    mut drawing: Drawing<'_>,
    piece: Arc<Piece>,
    grounds: &Grounds,
) -> Result<Puzzle, InputError> {
    let puzzle = Puzzle { grounds: Arc::new(grounds.clone()), ..drawing.puzzle(piece)? };
    check_gems_and_switches(&puzzle).map_err(|flaw| drawing.error(flaw))?;
    if let Some(flaw @ Flaw::Unpaired(.., cell)) = unpaired_portal(&puzzle) {
        return Err(
            InputError::at(drawing.span_of(cell), flaw).help(r#"give each pair its own letter, or make it "step""#)
        );
    }
    let [door, key] = b"Ee".map(|symbol| Tile::from_symbol(symbol).unwrap_or_default());
    let is_keyless = puzzle.board.kinds().contains(door) && !puzzle.board.kinds().contains(key);
    let lacks_goal = puzzle.goals.is_empty() && root.get("goal").is_none();
    let lone_door = if is_keyless && lacks_goal { puzzle.board.find(door) } else { None };
    let Some(cell) = lone_door else { return Ok(puzzle) };
    let message =
        format!("the `E` at {cell} is a door with no key, and the board has no goal: was it meant as the goal?");
    Err(InputError::at(drawing.span_of(cell), message).help("a goal is drawn `G`; if it is a door, add `goal = []`"))
}

pub fn placement(node: &TomlNode<'_>, role: Role, puzzle: &Puzzle) -> Result<Placement, InputError> {
    let at =
        if node.is_table() { node.allow_only(&["at", "pose", "floor"]).and(node.require("at"))? } else { node.clone() };
    let [row, col] = at.pair("[row, column]")?;
    let (Ok(row), Ok(col)) = (usize::try_from(row), usize::try_from(col)) else {
        return Err(at.error(format!("the {role} at ({row},{col}) is off the board: rows and columns count from 0")));
    };
    let floor = node.count_at("floor")?;
    let pose = node.get("pose").map_or(Ok(0), |name| name.locate(puzzle.piece.pose_named(name.string()?)))?;
    node.locate(ends::place(puzzle, role, Cell { floor, row, col }, pose))
}
