//! The gate: which puzzles are plain enough for the fast paths.

use super::buckets::Buckets;
use super::queries::Queries;
use super::{Bfs, bitboards, tolls};
use crate::puzzle::{Algorithm, Cost, Keys, Move, Piece, Pose, Puzzle, Special, Tile, TileSet};
use crate::search::{Answer, Planes, Space, Trace};

/// BFS at layer 0, and its trace.
pub fn begin(space: &Space) -> Option<(Bfs, Trace)> {
    is_plain(space.puzzle()).then(|| Bfs::begin(space))
}

pub fn answer(puzzle: &Puzzle) -> Option<Answer> {
    // A trace takes 8 bytes a state. Where the bitboards would take more, they would be slower too.
    answer_within(puzzle, 8 * puzzle.size().cell_count() * Planes::of(puzzle).per_floor())
}

pub fn answer_within(puzzle: &Puzzle, most_bytes: usize) -> Option<Answer> {
    is_plain(puzzle).then(|| bitboards::answer(puzzle, most_bytes))?
}

pub fn queries(space: &Space) -> Option<Queries<'_>> {
    has_known_rules(space.puzzle()).then(|| Queries::new(space))?
}

/// The buckets make their moves by the rules themselves, so only the spread of the prices can turn a puzzle away.
pub fn least_cost(puzzle: &Puzzle) -> Option<Option<Cost>> {
    let space = Space::new(puzzle);
    let by_tolls = (has_known_rules(puzzle) && !space.has_locks()).then(|| tolls::least(&space)).flatten();
    by_tolls.or_else(|| Some(Buckets::new(&space)?.least(&space)))
}

fn is_plain(puzzle: &Puzzle) -> bool {
    puzzle.algorithm() == Algorithm::Bfs && has_known_rules(puzzle)
}

/// Every field is named, so a new rule does not compile until it has been let through or turned away here.
/// A new kind of tile is turned away unless it is listed.
fn has_known_rules(puzzle: &Puzzle) -> bool {
    let Puzzle {
        title: _,
        notes: _,
        captions: _,
        grounds: _,
        algorithm: _,
        board,
        piece,
        breaks: _,
        special,
        starts: _,
        goals: _,
    } = puzzle;
    let known = TileSet::open_to(Keys::ALL).union(TileSet::only(Tile::WALL));
    board.holds_only(known)
        && is_plain_piece(piece)
        && special.iter().all(|Special { piece, budget: _ }| is_plain_piece(piece))
}

fn is_plain_piece(Piece { name: _, poses, moves }: &Piece) -> bool {
    poses.iter().all(|Pose { name: _, cells: _ }| true)
        && moves.iter().all(|Move { name: _, by: _, from: _, to: _, clear: _, cost: _ }| true)
}
