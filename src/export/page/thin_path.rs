//! The path on a board whose cells are too small for arrows.
//!
//! It is a thin line that changes colour from the start to the goal. If it winds closely, some steps get their numbers.

use crate::export::figure::FigureBoard;
use crate::export::shapes::{Element, Font, Graphic, Point};
use crate::puzzle::Cell;
use crate::view::{Palette, Rgb};

/// How many stretches, each of one colour, the line has.
const STRETCHES: usize = 48;
/// A longer path is sampled.
const MAX_POINTS: usize = 1 << 20;

/// The board begins at `corner` and is `board_width` wide. One cell is `cell` wide.
pub fn draw(graphic: &mut Graphic, board: &FigureBoard, palette: &Palette, corner: Point, cell: f32, board_width: f32) {
    let path = &board.path;
    let centre = |own: Cell| (corner.0 + (own.col as f32 + 0.5) * cell, corner.1 + (own.row as f32 + 0.5) * cell);
    let is_dense = path.len() as f32 * cell > 8.0 * board_width;
    let width = if is_dense { 0.7 * cell } else { (0.7 * cell).max(2.5) };
    let stretch = path.len().div_ceil(STRETCHES).max(1);
    for first in (0..path.len()).step_by(stretch) {
        let mut step = first;
        // The line is broken where the path is on another board.
        for run in path[first..path.len().min(first + stretch + 1)].split(Option::is_none) {
            let cells: Vec<Cell> = run.iter().flatten().copied().step_by(path.len() / MAX_POINTS + 1).collect();
            if !cells.is_empty() {
                let points = bends(&cells).map(centre).collect();
                graphic.shapes.push(Element::Line(points, width, colour(board.share(step), palette)));
            }
            step += run.len() + 1;
        }
    }
    if is_dense {
        let power_of_ten = 10_usize.pow((path.len() / 3).max(1).ilog10());
        let every = power_of_ten * path.len().div_ceil(10 * power_of_ten).max(1);
        for step in (every..path.len()).step_by(every) {
            let (Some(own), text) = (path[step], step.to_string()) else { continue };
            graphic.plate(centre(own), (Font::Small.width() * text.len() as f32 + 10.0, 20.0), palette.background);
            graphic.centred(
                centre(own),
                &text,
                Font::Small,
                colour(board.share(step), palette).toward(palette.text, 30),
            );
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

/// The colour at this `share` of the way from the start to the goal.
fn colour(share: f32, palette: &Palette) -> Rgb {
    if share < 0.5 {
        palette.start.toward(palette.path, (200.0 * share) as u32)
    } else {
        palette.path.toward(palette.goal, (200.0 * share - 100.0) as u32)
    }
}
