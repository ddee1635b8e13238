//! How large a puzzle may be. Each limit is checked before anything of that size is allocated.

use super::{Offset, Size};

/// Rows, columns and floors.
pub const SIDE: usize = 4096;
/// Cells times planes.
pub const STATES: usize = 1 << 26;
/// States times the moves from one state (at least 4), for every search except BFS. They store more than BFS does.
pub const TRIES: usize = 1 << 25;
/// States times the moves from one state (at least 8), if there are rides, slides, ice, arrows, portals or fire.
pub const TRIES_WITH_EXTRA_RULES: usize = 1 << 27;
/// States, for work that needs the memory of two searches: a comparison, or a count of the paths to each state.
pub const DOUBLED: usize = 1 << 25;
/// States of a puzzle whose shortest paths are all shown.
pub const ALL_PATHS: usize = 1 << 24;
/// States of a puzzle for which advice is calculated, or that the explorer searches again for an export.
pub const ADVISED: usize = 1 << 22;
/// Gems on a board.
pub const GEMS: usize = 16;
/// Different names of the switches on a board.
pub const SWITCHES: usize = 8;
/// Pieces and boxes on one board.
pub const PIECES: usize = 255;
/// Cells of a board that has several pieces.
pub const CELLS_FOR_PIECES: usize = 4096;
/// States that a BFS of several pieces visits before it gives up. Any other search stores more, and visits a quarter.
pub const POSITIONS: usize = 1 << 24;
/// Nodes of a graph.
pub const NODES: usize = 2_000_000;
/// Edges of a graph.
pub const EDGES: usize = 3_000_000;
/// Characters in the name of a node.
pub const NODE_NAME: usize = 200;
/// Nodes, and edges, of a graph that is drawn. A larger one is listed by its layers.
pub const DRAWN: (usize, usize) = (64, 400);
/// Combinations of floor, pose, keys, gems, switches and budgets.
pub const PLANES: usize = 1 << 20;
/// How far from its anchor a piece may reach or jump.
pub const REACH: usize = 64;
/// Poses of one piece.
pub const POSES: usize = 64;
/// Moves in one table.
pub const MOVES: usize = 1024;
/// Cells in one pose, or that one move needs clear.
pub const SHAPE: usize = 256;
/// Bytes in a file.
pub const FILE: usize = 64 << 20;
/// Commas, spaces and line breaks in a row, in any text but a puzzle file.
pub const GAP: usize = 1 << 20;
/// Lines in a text of bare grids.
pub const LINES: usize = 500_000;
/// Tokens in a puzzle file. A string is one token, however long.
pub const TOKENS: usize = 1 << 20;
/// Characters in the name of a piece, a pose or a move.
pub const NAME: usize = 40;

/// The error for something that is over a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Breach {
    #[error("the offset ({0},{1}) is past the limit of {REACH} cells each way")]
    Offset(i64, i64),
    #[error("a leaper whose legs are both 0 has no moves")]
    NoLegs,
    #[error("a leg of {0} is past the limit of {REACH} cells")]
    Leg(u64),
    #[error("{found} {noun} is past the limit of {limit}")]
    Count { found: usize, limit: usize, noun: &'static str },
    #[error("a board needs at least 1 {0}")]
    Empty(&'static str),
    #[error("{0} {1}s is past the limit of {SIDE} a side")]
    Side(usize, &'static str),
    #[error("{rows}×{cols} cells in {planes} planes are {states} states, past the limit of {STATES} (2^26)")]
    States { rows: usize, cols: usize, planes: u128, states: u128 },
    #[error("{0} planes is past the limit of {PLANES} (2^20)")]
    Planes(u128),
    #[error("{purpose} is for puzzles of up to {max_states} states, and this has {states}")]
    Purpose { purpose: &'static str, states: usize, max_states: usize },
    #[error("write the rows and columns, as 12x20, or the floors too, as 3x12x20")]
    NotASize,
}

/// Refuses more than `limit` of something.
pub fn check_count(found: usize, limit: usize, noun: &'static str) -> Result<(), Breach> {
    if found > limit { Err(Breach::Count { found, limit, noun }) } else { Ok(()) }
}

/// Refuses a puzzle with more than `max_states` states, for a `purpose` that needs more memory than a search does.
pub fn allow(purpose: &'static str, states: usize, max_states: usize) -> Result<(), Breach> {
    if states > max_states { Err(Breach::Purpose { purpose, states, max_states }) } else { Ok(()) }
}

/// Refuses an offset that reaches too far.
pub fn check_offset(rows: i64, cols: i64) -> Result<Offset, Breach> {
    if rows.unsigned_abs().max(cols.unsigned_abs()) > REACH as u64 {
        return Err(Breach::Offset(rows, cols));
    }
    Ok(Offset::new(rows as i32, cols as i32))
}

/// Refuses a board that is empty or too large.
pub fn check_size(size: Size) -> Result<(), Breach> {
    for (number, noun) in [(size.rows, "row"), (size.cols, "column"), (size.floors, "floor")] {
        if number == 0 {
            return Err(Breach::Empty(noun));
        }
        if number > SIDE {
            return Err(Breach::Side(number, noun));
        }
    }
    check_states(size, 1)
}

/// Refuses a board whose cells, in `planes` planes on each floor, are too many states.
pub fn check_states(size: Size, planes: u128) -> Result<(), Breach> {
    let planes = planes.saturating_mul(size.floors as u128);
    let states = planes.saturating_mul((size.rows * size.cols) as u128);
    if states > STATES as u128 {
        Err(Breach::States { rows: size.rows, cols: size.cols, planes, states })
    } else if planes > PLANES as u128 {
        Err(Breach::Planes(planes))
    } else {
        Ok(())
    }
}

/// Reads `12x20`, or `3x12x20` with the floors first. One number is a square.
pub fn parse_size(text: &str) -> Result<Size, Breach> {
    let parts = text.split(['x', 'X', '×', ',', ' ']).filter(|part| !part.is_empty());
    let size = match parts.map(str::parse).collect::<Result<Vec<usize>, _>>().as_deref() {
        Ok(&[side]) => Size::flat(side, side),
        Ok(&[rows, cols]) => Size::flat(rows, cols),
        Ok(&[floors, rows, cols]) => Size { floors, rows, cols },
        _ => return Err(Breach::NotASize),
    };
    check_size(size)?;
    Ok(size)
}
