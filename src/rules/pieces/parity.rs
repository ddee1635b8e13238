//! Half of all sliding-tile puzzles cannot be solved, and no search is needed to tell which.
//!
//! Each move swaps the gap with a tile, and takes the gap to a cell of the other colour of the chessboard. So the number
//! of swaps that would put the tiles in order is odd just if the gap must change its colour.

use crate::puzzle::{Offset, Puzzle, Repeat};

/// Whether this is a puzzle of sliding tiles that the parity shows to have no solution.
pub fn has_wrong_parity(puzzle: &Puzzle) -> bool {
    let (size, pieces) = (puzzle.size(), &puzzle.pieces);
    if pieces.is_empty() || pieces.len() + 1 != size.cell_count() || !puzzle.board.is_open() {
        return false;
    }
    // The index of the cell where the tile on each cell must end.
    let mut ends = vec![None; size.cell_count()];
    for (index, tile) in pieces.iter().enumerate() {
        let steps_aside =
            tile.piece.moves.iter().all(|step| Offset::SIDES.contains(&step.by) && step.repeat == Repeat::Never);
        let is_tile = tile.piece.is_simple() && steps_aside && !pieces[..index].iter().any(|other| other.is_like(tile));
        match tile.goal {
            Some(goal) if is_tile => ends[size.index(tile.start.cell())] = Some(size.index(goal.cell())),
            _ => return false,
        }
    }
    let gap = ends.iter().position(Option::is_none);
    let last_gap = (0..ends.len()).find(|&cell| !ends.contains(&Some(cell)));
    let (Some(gap), Some(last_gap)) = (gap, last_gap) else { return false };
    let mut ends: Vec<usize> = ends.into_iter().map(|end| end.unwrap_or(last_gap)).collect();
    let mut swaps = 0;
    for cell in 0..ends.len() {
        while ends[cell] != cell {
            let other = ends[cell];
            ends.swap(cell, other);
            swaps += 1;
        }
    }
    let way = size.nth_cell(gap).offset_to(size.nth_cell(last_gap));
    (swaps + way.rows + way.cols) % 2 != 0
}
