//! The gate: which puzzles are plain enough for the fast paths.

use super::{Bfs, bitboards};
use crate::puzzle::{Keys, Move, Piece, Pose, Puzzle, Special, Tile, TileSet};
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

/// Every field is named, so a new rule does not compile until it has been let through or turned away here.
/// A new kind of tile is turned away unless it is listed.
fn is_plain(puzzle: &Puzzle) -> bool {
    let Puzzle { title: _, notes: _, captions: _, board, piece, breaks: _, special, starts: _, goals: _ } = puzzle;
    let known = TileSet::open_to(Keys::ALL).union(TileSet::only(Tile::WALL));
    board.holds_only(known)
        && is_plain_piece(piece)
        && special.iter().all(|Special { piece, budget: _ }| is_plain_piece(piece))
}

fn is_plain_piece(Piece { name: _, poses, moves }: &Piece) -> bool {
    poses.iter().all(|Pose { name: _, cells: _ }| true)
        && moves.iter().all(|Move { name: _, by: _, from: _, to: _, clear: _ }| true)
}
