//! Fills one cell with its ground, and with the start, goal or piece that lies on it.

use ratatui::style::Modifier;

use super::style::{CellStyle, ShownCell};
use crate::puzzle::{Offset, Tile};
use crate::tui::screen::paint::canvas::{Canvas, Letter, Patch};
use crate::tui::screen::paint::font;
use crate::view::{Body, CellLabel, Occupant, Shade};

pub fn draw(canvas: &mut Canvas, style: CellStyle<'_>, cell: &ShownCell) {
    let (CellStyle { grid, skin }, ShownCell { area, look, paint }) = (style, *cell);
    if skin.is_mono() {
        return draw_without_colour(canvas, style, cell);
    }
    if !grid.has_lines() {
        return canvas.fill(area, if grid.zoom.has_numbers() { paint.fill } else { paint.dot });
    }
    // Large digits have no room for a plate, so a step of the path tints its whole cell.
    let is_tinted = grid.digits > 0 && look.shade == Shade::Path && paint.body.is_none();
    let ground = if is_tinted { skin.palette().step } else { paint.ground };
    if let Some(ring) = paint.ring {
        canvas.fill(area, ring);
        canvas.fill(Patch::new(area.x + 1, area.y + 1, area.width - 2, area.height - 2), ground);
    } else {
        canvas.fill(area, ground);
        // A low cell has no corner for its cost, and gets a stripe instead.
        if let Some(cost) = look.entry_cost
            && area.height < 6
        {
            canvas.fill(Patch { y: area.y + area.height - 1, height: 1, ..area }, skin.palette().cost(cost));
        }
    }
    if let (Some(body), Some(fill)) = (look.body, paint.body) {
        for part in body_parts(style, area, body) {
            canvas.fill(part, fill);
        }
    }
    if let (Some(body), Some(outline)) = (look.body, paint.outline) {
        let Patch { x, y, width, height } = area;
        // With no half blocks, a line is a whole character high.
        let thickness = if skin.has_half_blocks() { 1 } else { 2 * i32::from(height >= 6) };
        for side in body.outer_sides() {
            let edge = match (side.rows, side.cols) {
                (-1, _) => Patch::new(x, y, width, thickness),
                (1, _) => Patch::new(x, y + height - thickness, width, thickness),
                (_, -1) => Patch::new(x, y, 1, height),
                _ => Patch::new(x + width - 1, y, 1, height),
            };
            canvas.fill(edge, outline);
        }
    }
}

fn draw_without_colour(canvas: &mut Canvas, style: CellStyle<'_>, cell: &ShownCell) {
    let ShownCell { area, look, .. } = *cell;
    let is_wall = look.tile == Tile::WALL && look.label == CellLabel::None;
    let is_piece = look.occupant() == Some(Occupant::Piece) || look.token().is_some_and(|token| token.has_moved);
    let letter = Letter { symbol: if is_wall { '#' } else { ' ' }, ink: None, modifier: style.modifier(cell) };
    let (parts, letter) = match look.body.filter(|body| !body.is_alone) {
        Some(body) if is_piece => (body_parts(style, area, body), letter),
        Some(body) => (body_parts(style, area, body), Letter { symbol: '░', ink: None, modifier: Modifier::empty() }),
        // A step of the path stays clear, so that its line shows.
        None if look.shade == Shade::Path && !is_piece && style.grid.has_lines() => return,
        None => (vec![area], letter),
    };
    for point in parts.into_iter().flat_map(|part| part.characters().points()) {
        canvas.put(point, letter);
    }
}

/// A piece of several cells keeps a margin in each, except where it goes on into the next. So it looks like one shape.
fn body_parts(CellStyle { grid, skin }: CellStyle<'_>, area: Patch, body: Body) -> Vec<Patch> {
    // Several pieces may touch, so each leaves a gap at its right and under it.
    if let Occupant::Token(_) = body.occupant {
        let gap = |side: Offset, size: i32| i32::from(size > 3 && body.outer_sides().any(|outer| outer == side));
        let below = if skin.has_half_blocks() { gap(Offset::SIDES[1], area.height) } else { 0 };
        return vec![Patch {
            width: area.width - gap(Offset::SIDES[3], area.width),
            height: area.height - below,
            ..area
        }];
    }
    let spare = area.height - font::HEIGHT * grid.digits;
    let side = if body.is_alone || area.width < 5 { 0 } else { (area.width / 7).min(spare / 3).max(1) };
    let end = if skin.has_half_blocks() { side.min(area.height / 4) } else { area.height / 6 * 2 * side.min(1) };
    let columns = [(0, side), (side, area.width - 2 * side), (area.width - side, side)];
    let rows = [(0, end), (end, area.height - 2 * end), (area.height - end, end)];
    let part = |(row, col): (usize, usize)| {
        let ((x, width), (y, height)) = (columns[col], rows[row]);
        Patch::new(area.x + x, area.y + y, width, height)
    };
    body.ninths().map(part).filter(|part| part.width > 0 && part.height > 0).collect()
}
