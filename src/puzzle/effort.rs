//! How much work a search of a puzzle can be, worked out without searching.

use super::{Puzzle, Repeat};

/// Whether every search of the puzzle ends so soon that a user does not notice the wait.
pub fn is_quick(puzzle: &Puzzle) -> bool {
    let has_many_edges = puzzle.graph.as_ref().is_some_and(|graph| graph.edges.len() > 1 << 10);
    !has_many_edges
        && !puzzle.has_several_pieces()
        && puzzle.state_count().saturating_mul(max_successors(puzzle).max(4)) <= 1 << 20
}

/// The most successors that one state can have. Moves between floors are not counted.
pub fn max_successors(puzzle: &Puzzle) -> usize {
    let longest_side = puzzle.size().rows.max(puzzle.size().cols);
    let mut by_moves = 0;
    for pose in 0..puzzle.piece.poses.len() {
        let own = puzzle.piece.moves.iter().filter(|step| step.applies_to(pose));
        let special = puzzle.moves().skip(puzzle.piece.moves.len());
        let successors = own.chain(special).map(|step| match step.repeat {
            Repeat::Ride(max_steps) => max_steps.min(longest_side),
            Repeat::Never | Repeat::Slide => 1,
        });
        by_moves = by_moves.max(successors.sum());
    }
    let by_portals = puzzle.portals().map(|(tile, _)| puzzle.board.cells_of(tile).count()).max();
    by_moves + by_portals.unwrap_or(0)
}

/// The most lines of the move tables that apply to one pose.
pub fn max_moves(puzzle: &Puzzle) -> usize {
    let own = |pose: usize| puzzle.piece.moves.iter().filter(|step| step.applies_to(pose)).count();
    let special = puzzle.special.as_ref().map_or(0, |special| special.piece.moves.len());
    (0..puzzle.piece.poses.len()).map(own).max().unwrap_or(0) + special
}
