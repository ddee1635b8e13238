//! A board that is too large to draw cell by cell. Each block is sampled, so the work does not grow with the board.

use super::reader::CellReader;
use crate::puzzle::{Cell, Offset, Role, Tile};
use crate::view::{BoardCells, Look, Shade, Window};

/// At most this many cells of a block are tested for walls.
const MAX_WALL_SAMPLES: usize = 16;
/// Up to this many starts or goals are all shown. More are sampled.
const MAX_ENDS: usize = 1000;

pub fn cells(reader: &CellReader<'_>, window: Window) -> BoardCells {
    let (puzzle, floor) = (reader.rules.puzzle(), reader.board.floor());
    let mut looks = Vec::new();
    for ((row, col), walls) in window.blocks().zip(wall_shares(reader, window)) {
        looks.push(block_look(reader, window.cell_of(row, col).on(floor), walls));
    }
    // Some cells matter too much to be lost in the sampling, and each of those takes over its block.
    let landmarks = reader.visits.landmarks(window.scale).into_iter().filter(|&state| reader.has(state));
    let mut important: Vec<Cell> = landmarks.map(|state| reader.rules.cell(state)).collect();
    for ends in Role::BOTH.map(|role| puzzle.placed(role)) {
        if ends.len() <= MAX_ENDS {
            important.extend(ends.iter().map(|end| end.cell()));
        }
    }
    important.extend(reader.marks.keys());
    for cell in important.into_iter().filter(|cell| cell.floor == floor) {
        if let Some((row, col)) = window.block_of(cell) {
            looks[row * window.cols + col] = reader.look(cell).0;
        }
    }
    BoardCells { looks, ..BoardCells::default() }
}

/// The share of each block that is wall. It is sampled along the block's diagonal, which meets every straight wall.
/// The board is read a row at a time, which is several times faster than a block at a time.
fn wall_shares(reader: &CellReader<'_>, window: Window) -> Vec<f32> {
    let board = &reader.rules.puzzle().board;
    let samples = window.scale.min(MAX_WALL_SAMPLES);
    let mut counts = vec![0_u8; window.rows * window.cols];
    for (row, counts) in counts.chunks_mut(window.cols.max(1)).enumerate() {
        for along in (0..samples).map(|sample| sample * window.scale / samples) {
            let tiles =
                board.row(reader.board.floor(), (window.cell_of(row, 0).row + along).min(board.size().rows - 1));
            for (col, count) in counts.iter_mut().enumerate() {
                *count += u8::from(tiles[(window.cell_of(0, col).col + along).min(tiles.len() - 1)] == Tile::WALL);
            }
        }
    }
    counts.into_iter().map(|count| f32::from(count) / samples as f32).collect()
}

/// One look for the block that begins at `corner`, of which the share `walls` is wall.
fn block_look(reader: &CellReader<'_>, corner: Cell, walls: f32) -> Look {
    let puzzle = reader.rules.puzzle();
    if puzzle.starts.len().max(puzzle.goals.len()) > MAX_ENDS && reader.end_over(corner).is_some() {
        return reader.look(corner).0;
    }
    // One cell could be a wall of a maze, or of the colour that a knight's layer skips, so four cells are asked.
    let cells = [(0, 0), (0, 1), (1, 0), (1, 1)];
    let cells = cells.map(|(rows, cols)| puzzle.size().step_within(corner, Offset::new(rows, cols)));
    // The cube root lets even one thin wall show.
    let look = Look { wall_percent: (100.0 * walls.cbrt()) as u8, ..reader.ground(corner) };
    match cells.iter().find_map(|&cell| reader.visit(cell).0) {
        Some(visit) => Look { shade: visit.shade, depth: visit.depth, region: visit.region, ..look },
        None if walls > 0.5 => Look { tile: Tile::WALL, ..look },
        None if cells.iter().any(|&cell| reader.visits.is_missed(cell)) => Look { shade: Shade::Missed, ..look },
        None => look,
    }
}
