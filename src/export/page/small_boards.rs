//! Draws the positions of a layer as small boards.

use super::parts::{LINE, MARGIN};
use crate::export::figure::FigureSmallBoards;
use crate::export::shapes::{Font, Graphic, Point};
use crate::view::{Glyphs, Paint, Palette, Window, writing};

/// The room for five boards in each of four rows.
pub const WIDTH: f32 = ACROSS as f32 * PITCH;
const ACROSS: usize = 5;
const DOWN: usize = 4;
const PITCH: f32 = 92.0;
const GAP: f32 = 14.0;

/// Gives the `y` at which they end. That is the same however many there are, so the page keeps still.
pub fn draw(
    graphic: &mut Graphic,
    small: &FigureSmallBoards,
    window: Window,
    palette: &Palette,
    (left, top): Point,
) -> f32 {
    let cell = ((PITCH - GAP) / window.rows.max(window.cols) as f32).floor().max(1.0);
    let (width, height) = (cell * window.cols as f32, cell * window.rows as f32);
    graphic.text((left, top + LINE / 2.0), &small.title, Font::Plain, palette.quiet);
    let row_top = |row: usize| top + 1.5 * LINE + row as f32 * (height + GAP);
    for (index, board) in small.boards.iter().enumerate() {
        let (x, y) = (left + (index % ACROSS) as f32 * PITCH, row_top(index / ACROSS));
        if small.large == Some(index) {
            graphic.fill((x - 4.0, y - 4.0), (width + 8.0, height + 8.0), palette.accent);
            graphic.fill((x - 2.0, y - 2.0), (width + 4.0, height + 4.0), palette.background);
        }
        for ((row, col), look) in window.blocks().zip(&board.cells.looks) {
            let (corner, fill) = ((x + col as f32 * cell, y + row as f32 * cell), Paint::of(look, palette).fill);
            graphic.fill(corner, (cell, cell), fill);
            if cell >= 16.0 && look.token().is_some() {
                let centre = (corner.0 + cell / 2.0, corner.1 + cell / 2.0);
                graphic.centred(centre, &writing::in_colour(look, Glyphs::Unicode).0, Font::Small, fill.ink());
            }
        }
    }
    graphic.text((left, row_top(small.boards.len().div_ceil(ACROSS)) + 6.0), &small.others, Font::Small, palette.quiet);
    row_top(DOWN) + MARGIN
}
