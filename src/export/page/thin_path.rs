//! The path on a board whose cells are too small for arrows.
//!
//! It is a thin line. If it winds closely, some steps get their numbers.

use crate::export::figure::FigureBoard;
use crate::export::shapes::{Element, Font, Graphic, Point};
use crate::puzzle::Cell;
use crate::view::Palette;

/// A longer path is sampled.
const MAX_POINTS: usize = 1 << 20;

/// The board begins at `corner` and is `board_width` wide. One cell is `cell` wide.
pub fn draw(graphic: &mut Graphic, board: &FigureBoard, palette: &Palette, corner: Point, cell: f32, board_width: f32) {
    let path = &board.path;
    let centre = |own: Cell| (corner.0 + (own.col as f32 + 0.5) * cell, corner.1 + (own.row as f32 + 0.5) * cell);
    let is_dense = path.len() as f32 * cell > 8.0 * board_width;
    let width = if is_dense { 0.7 * cell } else { (0.7 * cell).max(2.5) };
    // The line is broken where the path is on another board.
    for run in path.split(Option::is_none).filter(|run| !run.is_empty()) {
        let cells: Vec<Cell> = run.iter().flatten().copied().step_by(path.len() / MAX_POINTS + 1).collect();
        graphic.shapes.push(Element::Line(bends(&cells).map(centre).collect(), width, palette.path));
    }
    if is_dense {
        let power_of_ten = 10_usize.pow((path.len() / 3).max(1).ilog10());
        let every = power_of_ten * path.len().div_ceil(10 * power_of_ten).max(1);
        for step in (every..path.len()).step_by(every) {
            let (Some(own), text) = (path[step], step.to_string()) else { continue };
            graphic.plate(centre(own), (Font::Small.width() * text.len() as f32 + 10.0, 20.0), palette.background);
            graphic.centred(centre(own), &text, Font::Small, palette.highlight);
        }
    }
    for (end, letter, fill) in [(path.first(), "S", palette.start), (path.last(), "G", palette.goal)] {
        if let Some(&Some(own)) = end {
            graphic.plate(centre(own), (20.0, 20.0), fill);
            graphic.centred(centre(own), letter, Font::Bold, fill.ink());
        }
    }
}

/// The first cell, the last, and those at which the direction changes.
fn bends(cells: &[Cell]) -> impl Iterator<Item = Cell> {
    let is_straight = |index: usize| {
        (1..cells.len() - 1).contains(&index)
            && cells[index - 1].offset_to(cells[index]) == cells[index].offset_to(cells[index + 1])
    };
    (0..cells.len()).filter(move |&index| !is_straight(index)).map(|index| cells[index])
}
