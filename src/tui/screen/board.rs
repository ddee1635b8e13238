//! The boards: colours on a canvas of half characters, then the numbers, the cursor and the frame.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::camera::Grid;
use super::skin::colour;
use super::{Aim, Layout, Pen, Picture, Settings, Tone, Zoom};
use crate::puzzle::{Cell, Size, Tile};
use crate::scene::{Label, Look, Rgb, Shade, Sheet, Window};

pub fn draw_all(pen: &mut Pen<'_>, picture: &Picture<'_>, settings: &Settings, layout: &Layout) {
    let scene = &picture.stage.scene;
    let has_cursor = scene.traveller.is_none() && (!picture.is_bare() || settings.camera.aim != Aim::Search);
    for board in &layout.sheets {
        let sheet = Sheet::new(scene, board.side, board.planes.clone());
        let is_own = board.planes.contains(&picture.own_plane());
        let floor = scene.space.planes().get(board.planes.start).floor;
        let cursor = Some(picture.cursor).filter(|cursor| has_cursor && cursor.floor == floor);
        draw(pen, &sheet, &board.grid, cursor.map(|cursor| (cursor, is_own)));
        frame(pen, &board.grid, cursor);
        if layout.map.is_none() {
            beyond(pen, &board.grid, scene.space.puzzle().size());
        }
        let (room, area) = (board.room, board.grid.area);
        let left = area.x.min(room.right().saturating_sub(board.title.chars().count() as u16)).max(room.x);
        let title = Rect::new(left, area.y.saturating_sub(2), room.right().saturating_sub(left), 1);
        pen.text(title, &board.title, if is_own { Tone::Accent } else { Tone::Quiet });
        if let Some(map) = &layout.map {
            draw(pen, &sheet, map, None);
            viewport(pen, map, board.grid.window);
        }
    }
}

/// One sheet's cells. The cursor comes with whether this is the plane that it is in.
pub fn draw(pen: &mut Pen<'_>, sheet: &Sheet<'_>, grid: &Grid, cursor: Option<(Cell, bool)>) {
    let (window, skin) = (grid.window, pen.skin);
    if window.rows == 0 || window.cols == 0 {
        return;
    }
    let looks = sheet.looks(window);
    let cursor = cursor.and_then(|(cell, is_own)| Some((window.block_of(cell)?, is_own)));
    let mut canvas = Canvas::of(grid, &looks, pen);
    canvas.trace_trails(grid, &looks, skin.palette().path);
    // In a cell of one row, the cursor has to share that row with the text.
    let in_pixels = skin.has_half_blocks() && grid.height != 2;
    if let Some(((row, col), is_own)) = cursor.filter(|_| in_pixels) {
        canvas.frame_block(grid, (row, col), skin.palette().cursor(&looks[row * window.cols + col], is_own));
    }
    canvas.show(pen, grid, &looks);
    for (index, look) in looks.iter().enumerate().filter(|_| grid.height > 1) {
        let (row, col) = (index / window.cols, index % window.cols);
        let area = grid.text_area(row, col);
        let is_crossed = canvas.is_trail(area.x - grid.area.x + area.width / 2, 2 * (area.y - grid.area.y));
        let text = label(look, grid, skin.is_mono(), skin.ascii, is_crossed);
        let left = area.x + (area.width - text.chars().count() as u16) / 2;
        text.chars().zip(left..).for_each(|(letter, x)| pen.put(x, area.y, letter, skin.cell(look)));
        if let Some((_, is_own)) = cursor.filter(|&(block, _)| block == (row, col) && !in_pixels) {
            draw_cursor(pen, area, look, left..left + text.chars().count() as u16, is_own);
        }
    }
}

/// What is written in a cell. Where colour can tell, small cells and crossed ones leave out the filler.
fn label(look: &Look, grid: &Grid, mono: bool, ascii: bool, is_crossed: bool) -> String {
    let is_filler = look.label == Label::None && !look.start && !look.goal && !look.tile.is_lock();
    match grid.zoom {
        Zoom::Rows(_) if is_filler && is_crossed => String::new(),
        Zoom::Rows(_) => look.text(grid.width.into(), ascii),
        _ if !mono && !look.start && !look.goal && !look.tile.is_lock() => String::new(),
        _ => look.sign(ascii).to_string(),
    }
}

/// Bars at the cell's sides or, where its text leaves no room for them, the text inverted.
fn draw_cursor(pen: &mut Pen<'_>, area: Rect, look: &Look, text: std::ops::Range<u16>, is_own: bool) {
    let (skin, ink) = (pen.skin, pen.skin.palette().cursor(look, is_own));
    if !is_own && !skin.has_half_blocks() {
        return;
    }
    if text.start > area.x && text.end < area.right() && area.width > 2 {
        let bars = if skin.has_half_blocks() { ['▌', '▐'] } else { ['>', '<'] };
        bars.into_iter()
            .zip([area.x, area.right() - 1])
            .for_each(|(bar, x)| pen.put(x, area.y, bar, skin.cell(look).patch(skin.inked(ink))));
    } else if is_own {
        pen.buffer
            .set_style(area, if skin.is_mono() { Style::new().reversed() } else { skin.on(ink) }.underlined().bold());
    }
}

/// The row and column numbers, as many as there is room for, with the cursor's picked out.
fn frame(pen: &mut Pen<'_>, grid: &Grid, cursor: Option<Cell>) {
    let (window, at) = (grid.window, cursor.and_then(|cursor| grid.window.block_of(cursor)));
    let tone = |is_cursor: bool| if is_cursor { Tone::Accent } else { Tone::Quiet };
    let every =
        |needed: usize, each: usize| [1, 2, 5, 10, 20].into_iter().find(|step| step * each >= needed).unwrap_or(20);
    let digits = window.cell_of(0, window.cols.saturating_sub(1)).col.to_string().len();
    for col in
        (0..window.cols).filter(|col| (window.left / window.scale + col) % every(digits + 1, grid.width.into()) == 0)
    {
        let (number, area) = (window.cell_of(0, col).col.to_string(), grid.text_area(0, col));
        let place = Rect::new(
            area.x + area.width.saturating_sub(number.len() as u16) / 2,
            grid.area.y.saturating_sub(1),
            number.len() as u16,
            1,
        );
        if place.right() <= grid.area.right() + 1 {
            pen.text(place, &number, tone(at.is_some_and(|(_, at)| at == col)));
        }
    }
    for row in (0..window.rows).filter(|row| {
        (window.top / window.scale + row) % every(if grid.height == 1 { 10 } else { 2 }, grid.height.into()) == 0
    }) {
        let place = Rect::new(
            grid.area.x.saturating_sub(grid.gutter),
            grid.text_area(row, 0).y,
            grid.gutter.saturating_sub(1),
            1,
        );
        let number = pen.span(window.cell_of(row, 0).row.to_string(), tone(at.is_some_and(|(at, _)| at == row)));
        pen.line(place, Line::from(number).right_aligned());
    }
}

/// Arrows where the board goes on out of sight.
fn beyond(pen: &mut Pen<'_>, grid: &Grid, size: Size) {
    let (area, end) = (grid.area, grid.window.cell_of(grid.window.rows, grid.window.cols));
    let (middle, style) = (area.y + area.height / 2, pen.skin.style(Tone::Highlight));
    let arrows = [
        (grid.window.left > 0, area.x.saturating_sub(1), middle, '←'),
        (end.col < size.cols, area.right(), middle, '→'),
        (grid.window.top > 0, area.right(), area.y, '↑'),
        (end.row < size.rows, area.right(), area.bottom().saturating_sub(1), '↓'),
    ];
    arrows.into_iter().filter(|&(goes_on, ..)| goes_on).for_each(|(_, x, y, arrow)| pen.put(x, y, arrow, style));
}

/// Shows on the map which part of the board is in view.
fn viewport(pen: &mut Pen<'_>, map: &Grid, shown: Window) {
    let corners = [shown.cell_of(0, 0), shown.cell_of(shown.rows.saturating_sub(1), shown.cols.saturating_sub(1))];
    let [Some(first), Some(last)] =
        corners.map(|corner| map.window.block_of(corner).map(|(row, col)| map.text_area(row, col)))
    else {
        return;
    };
    let style = pen.skin.style(Tone::Highlight);
    (first.x..last.right()).for_each(|x| pen.put(x, map.area.y.saturating_sub(1), '▄', style));
    (first.y..=last.y).for_each(|y| pen.put(map.area.x.saturating_sub(1), y, '▐', style));
}

/// A grid's colours, two to a character.
struct Canvas {
    width: usize,
    pixels: Vec<Rgb>,
    /// Where the line that joins a path's leaps runs.
    trail: Vec<bool>,
}

impl Canvas {
    fn of(grid: &Grid, looks: &[Look], pen: &Pen<'_>) -> Self {
        let (palette, width) = (pen.skin.palette(), usize::from(grid.area.width));
        let is_far = matches!(grid.zoom, Zoom::Far(_));
        let fills: Vec<Rgb> =
            looks.iter().map(|look| palette.fill(&Look { odd: look.odd && !is_far, ..*look })).collect();
        let pixel = |index: usize| {
            block_at(grid, index % width, index / width).map_or(palette.background, |block| fills[block])
        };
        let pixels: Vec<Rgb> = (0..2 * width * usize::from(grid.area.height)).map(pixel).collect();
        Self { width, trail: vec![false; pixels.len()], pixels }
    }

    /// Joins the cells of a path that do not touch, under the cells of the path itself.
    fn trace_trails(&mut self, grid: &Grid, looks: &[Look], ink: Rgb) {
        let (width, height) = (i32::from(grid.width), i32::from(grid.height));
        for (index, look) in looks.iter().enumerate().filter(|_| matches!(grid.zoom, Zoom::Rows(_))) {
            let Some(back) = look.trail.filter(|back| back.reach() > 1) else { continue };
            let from = (
                (index % grid.window.cols) as i32 * width + width / 2,
                (index / grid.window.cols) as i32 * height + height / 2 + i32::from(grid.lift),
            );
            let (across, down) = (back.cols * width, back.rows * height);
            let steps = across.abs().max(down.abs());
            for step in 0..steps {
                let along =
                    |from: i32, by: i32| usize::try_from(from + (2 * by * step + steps).div_euclid(2 * steps)).ok();
                let Some((x, y)) = along(from.0, across).zip(along(from.1, down)).filter(|&(x, _)| x < self.width)
                else {
                    continue;
                };
                let is_stop = |look: &Look| look.trail.is_some() || look.shade == Shade::Piece || look.start;
                if block_at(grid, x, y).is_some_and(|block| !is_stop(&looks[block])) {
                    (self.pixels[y * self.width + x], self.trail[y * self.width + x]) = (ink, true);
                }
            }
        }
    }

    /// Draws a ring round a block or, if that would hide too much of it, marks its corners.
    fn frame_block(&mut self, grid: &Grid, (row, col): (usize, usize), ink: Rgb) {
        let (width, height) = (usize::from(grid.width), usize::from(grid.height));
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            let (inset_x, inset_y) = (x.min(width - 1 - x), y.min(height - 1 - y));
            if (if height > 4 { inset_x.min(inset_y) } else { inset_x.max(inset_y) }) == 0 {
                self.pixels[(row * height + usize::from(grid.lift) + y) * self.width + col * width + x] = ink;
            }
        }
    }

    /// Whether the trail runs through the character whose upper half is at this pixel.
    fn is_trail(&self, x: u16, y: u16) -> bool {
        [y, y + 1].into_iter().any(|y| self.trail.get(usize::from(y) * self.width + usize::from(x)) == Some(&true))
    }

    fn show(&self, pen: &mut Pen<'_>, grid: &Grid, looks: &[Look]) {
        let skin = pen.skin;
        for position in grid.area.positions() {
            let (x, y) = (position.x - grid.area.x, 2 * (position.y - grid.area.y));
            let [upper, lower] = [y, y + 1].map(|y| self.pixels[usize::from(y) * self.width + usize::from(x)]);
            let is_text_row = grid.text_area(usize::from(y / grid.height), 0).y == position.y;
            let (symbol, style) = match block_at(grid, x.into(), y.into()).map(|block| &looks[block]) {
                _ if skin.has_half_blocks() => {
                    (if upper == lower { ' ' } else { '▀' }, Style::new().fg(colour(upper)).bg(colour(lower)))
                }
                // Beside a number, the trail would read as a part of it.
                Some(look) if self.is_trail(x, y) && (look.label == Label::None || !is_text_row) => {
                    ('*', skin.cell(look).patch(skin.style(Tone::Highlight)))
                }
                Some(look) => (
                    if skin.is_mono() && look.tile == Tile::WALL && look.label == Label::None { '#' } else { ' ' },
                    skin.cell(look),
                ),
                None => continue,
            };
            pen.put(position.x, position.y, symbol, style);
        }
    }
}

/// The index of the block that a pixel is in.
fn block_at(grid: &Grid, x: usize, y: usize) -> Option<usize> {
    let (row, col) = (y.checked_sub(grid.lift.into())? / usize::from(grid.height), x / usize::from(grid.width));
    (row < grid.window.rows && col < grid.window.cols).then_some(row * grid.window.cols + col)
}
