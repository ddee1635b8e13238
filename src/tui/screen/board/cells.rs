//! Draws the cells of one board, and the cursor on them.

use ratatui::style::Modifier;

use super::style::{CellStyle, ShownCell};
use super::{ground, large, small, thin_walls};
use crate::puzzle::{Cell, Size};
use crate::tui::screen::Pen;
use crate::tui::screen::layout::grid::Grid;
use crate::tui::screen::paint::canvas::{Canvas, Letter, Patch};
use crate::view::{Arrow, ArrowKind, BoardCells, CellLabel, Look, Paint, Shade, Window};

/// `cursor` is a block of the grid's window.
pub fn draw(pen: &mut Pen<'_>, board: &BoardCells, grid: &Grid, cursor: Option<(usize, usize)>) {
    let (skin, palette) = (pen.skin, pen.skin.palette());
    let (style, mut canvas) = (CellStyle { grid, skin }, Canvas::new(grid.area, palette.background));
    let mut looks = board.looks.clone();
    if grid.has_lines() && !skin.is_mono() {
        move_exit_signs(&mut looks, &board.arrows, grid.window);
    }
    let mut cells = Vec::new();
    for ((row, col), mut look) in grid.window.blocks().zip(looks) {
        // In cells of half a character, the pattern of a chessboard would only be noise.
        look.odd &= grid.height > 1;
        cells.push(ShownCell { area: grid.pixels(row as i32, col as i32), look, paint: Paint::of(&look, palette) });
    }
    for cell in &cells {
        ground::draw(&mut canvas, style, cell);
    }
    if grid.has_lines() {
        large::write_all(&mut canvas, style, &cells, &board.arrows);
    } else if grid.height > 1 {
        cells.iter().for_each(|cell| small::write(&mut canvas, style, cell));
    }
    if grid.height > 1 && grid.window.scale == 1 {
        cells.iter().for_each(|cell| thin_walls::draw(&mut canvas, style, cell));
    }
    if let Some((row, col)) = cursor {
        let index = row * grid.window.cols + col;
        let look = Look { odd: board.looks[index].odd, ..cells[index].look };
        draw_cursor(
            &mut canvas,
            style,
            &ShownCell { paint: Paint::of(&look, palette), ..cells[index] },
            board.has_thin_walls,
        );
    }
    canvas.show(pen);
}

/// If an arrow leads to another board, its sign moves to the arrowhead. The number there belongs to another state.
fn move_exit_signs(looks: &mut [Look], arrows: &[Arrow], window: Window) {
    for &Arrow { from: (row, col), by, .. } in arrows.iter().filter(|arrow| arrow.kind == ArrowKind::Exit) {
        let Some(to) = Size::flat(window.rows, window.cols).step(Cell::at(row, col), by) else { continue };
        let (from, to) = (row * window.cols + col, to.row * window.cols + to.col);
        if looks[to].shade != Shade::Path {
            looks[to] = Look { label: CellLabel::None, crossing: looks[from].crossing.take(), ..looks[to] };
        }
    }
}

/// The cursor is four corners or, in a smaller cell, a bar at each side. Its colour never suggests right or wrong.
fn draw_cursor(canvas: &mut Canvas, style: CellStyle<'_>, cell: &ShownCell, has_thin_walls: bool) {
    let (CellStyle { grid, skin }, ShownCell { area, look, paint }) = (style, *cell);
    let under = match look.body {
        _ if !grid.has_lines() => paint.fill,
        Some(body) if !body.is_alone => paint.outline.unwrap_or(paint.ground),
        _ => paint.body.unwrap_or(paint.ground),
    };
    let ink = if skin.palette().text.contrast(under) > 1.3 { skin.palette().text } else { skin.palette().ramp[2] };
    let fill = if look.body.is_some() { under } else { ink };
    let middle_row = (area.y + area.height / 2) / 2;
    let sides = [(area.x, middle_row), (area.x + area.width - 1, middle_row)];
    if grid.height == 1 {
        canvas.fill(area, fill);
    } else if grid.has_lines() && skin.has_half_blocks() {
        let leg = (area.height / 4).clamp(1, 3);
        for (x, y) in Patch::new(0, 0, area.width, area.height).points() {
            let (from_side, from_end) = (x.min(area.width - 1 - x), y.min(area.height - 1 - y));
            if from_side.min(from_end) == 0 && from_side.max(from_end) < leg {
                canvas.fill(Patch::new(area.x + x, area.y + y, 1, 1), ink);
            }
        }
    } else if has_thin_walls {
        // Here a bar or an underline would be taken for a wall.
        let modifier = if skin.is_mono() { Modifier::REVERSED } else { Modifier::empty() };
        canvas.invert(Patch::new(area.x, middle_row, area.width, 1), ink, modifier);
    } else if area.width > 2 && sides.iter().all(|&side| canvas.is_blank(side)) {
        let bars = if skin.has_half_blocks() { ['▌', '▐'] } else { ['>', '<'] };
        for (side, symbol) in sides.into_iter().zip(bars) {
            canvas.put(side, Letter { symbol, ink: None, modifier: style.modifier(cell) });
        }
    } else {
        canvas.invert(Patch::new(area.x, middle_row, area.width, 1), fill, Modifier::UNDERLINED);
    }
}
