//! The cells of one sheet: their colours, what lies on them, their numbers, and the lines between them.

use ratatui::style::Modifier;

use super::lines::{Lines, Stop};
use crate::puzzle::{Cell, Offset, Size, Tile};
use crate::tui::screen::layout::grid::Grid;
use crate::tui::screen::paint::canvas::{Canvas, Letter, Patch};
use crate::tui::screen::paint::font::{self, Bitmap};
use crate::tui::screen::{Pen, Skin};
use crate::view::{Arrow, ArrowKind, BoardCells, Body, Label, Look, Occupant, Paint, Rgb, Shade, Window, arrow};

/// What is written in the middle of one cell, and where.
struct Writing {
    text: String,
    /// The same in pixels, and how many times its size, if it is drawn large.
    large: Option<(Bitmap, i32)>,
    /// The pixels that it takes, and the characters that its plate does.
    place: Patch,
    plate: Patch,
    badge: Option<char>,
}

struct Painter<'a> {
    canvas: Canvas,
    grid: &'a Grid,
    skin: Skin,
}

/// `cursor` is a block of the grid's window.
pub fn draw(pen: &mut Pen<'_>, drawn: &BoardCells, grid: &Grid, cursor: Option<(usize, usize)>) {
    let skin = pen.skin;
    let mut painter = Painter { canvas: Canvas::new(grid.area, skin.palette().background), grid, skin };
    let cols = grid.window.cols.max(1);
    let looks = if grid.has_lines() && !skin.is_mono() { with_exits(drawn, grid.window) } else { drawn.looks.clone() };
    let cells =
        looks.iter().enumerate().map(|(index, look)| (grid.pixels((index / cols) as i32, (index % cols) as i32), look));
    let cells: Vec<(Patch, &Look)> = cells.collect();
    for &(cell, look) in &cells {
        painter.ground(cell, look);
    }
    if grid.has_lines() {
        painter.write_with_lines(&cells, drawn);
    } else if grid.height > 1 {
        for &(cell, look) in &cells {
            painter.write_small(cell, look);
        }
    }
    if let Some((row, col)) = cursor {
        let (cell, look) = cells[row * cols + col];
        painter.cursor(cell, look);
    }
    painter.canvas.show(pen);
}

/// Where a line leads to another sheet, its sign stands at the arrowhead, in place of a number that is not its own.
fn with_exits(drawn: &BoardCells, window: Window) -> Vec<Look> {
    let mut looks = drawn.looks.clone();
    for &Arrow { from: (row, col), by, .. } in drawn.arrows.iter().filter(|stroke| stroke.kind == ArrowKind::Exit) {
        let to = Size::flat(window.rows, window.cols).step(Cell::at(row, col), by);
        let to = to.map(|to| to.row * window.cols + to.col).filter(|&to| looks[to].shade != Shade::Path);
        if let Some(to) = to {
            looks[to] =
                Look { label: Label::None, crossing: looks[row * window.cols + col].crossing.take(), ..looks[to] };
        }
    }
    looks
}

impl Painter<'_> {
    fn ground(&mut self, cell: Patch, look: &Look) {
        let palette = self.skin.palette();
        if self.skin.is_mono() {
            return self.ground_in_mono(cell, look);
        }
        if !self.grid.has_lines() {
            // A chequer would only be noise where cells are this small.
            let look = Look { odd: look.odd && self.grid.height > 1, ..*look };
            let has_numbers = self.grid.zoom.has_numbers();
            return self.canvas.fill(cell, if has_numbers { palette.fill(&look) } else { palette.dot(&look) });
        }
        let paint = palette.paint(look);
        // Large digits have no room for a plate, so a step of the path tints its cell.
        let is_tinted =
            self.grid.digits > 0 && look.shade == Shade::Path && paint.body.is_none() && !look.tile.is_door();
        self.canvas.fill(cell, if is_tinted { palette.step } else { paint.ground });
        if let Some(toll) = look.toll.filter(|_| cell.height < 6) {
            self.canvas.fill(Patch { y: cell.y + cell.height - 1, height: 1, ..cell }, palette.toll(toll));
        }
        if let Some(ring) = palette.surface(look.surface).filter(|_| look.surface.is_portal()) {
            let inside = Patch::new(cell.x + 1, cell.y + 1, cell.width - 2, cell.height - 2);
            for (x, y) in cell.points().filter(|&point| !inside.contains(point)) {
                self.canvas.fill(Patch::new(x, y, 1, 1), ring);
            }
        }
        if let (Some(body), Some(fill)) = (look.body, paint.body) {
            for part in self.parts(cell, body) {
                self.canvas.fill(part, fill);
            }
        }
    }

    fn ground_in_mono(&mut self, cell: Patch, look: &Look) {
        let modifier = self.mono_modifier(look);
        let is_wall = look.tile == Tile::WALL && look.label == Label::None;
        let letter = Letter { symbol: if is_wall { '#' } else { ' ' }, ink: None, modifier };
        let (parts, letter) = match look.body.filter(|body| !body.is_alone) {
            Some(body) if body.occupant == Occupant::Piece => (self.parts(cell, body), letter),
            Some(body) => (self.parts(cell, body), Letter { symbol: '░', ink: None, modifier: Modifier::empty() }),
            None if look.shade == Shade::Path && look.occupant() != Some(Occupant::Piece) && self.grid.has_lines() => {
                return;
            }
            None => (vec![cell], letter),
        };
        for point in parts.into_iter().flat_map(|part| part.characters().points()) {
            self.canvas.put(point, letter);
        }
    }

    fn mono_modifier(&self, look: &Look) -> Modifier {
        let is_lit = matches!(look.shade, Shade::Frontier | Shade::Again | Shade::Fresh | Shade::Good | Shade::Lit)
            && look.tile != Tile::WALL;
        if is_lit || matches!(look.shade, Shade::Path | Shade::Bad) || look.occupant() == Some(Occupant::Piece) {
            Modifier::REVERSED | Modifier::BOLD
        } else if look.is_selected {
            Modifier::REVERSED
        } else if look.body.is_some() || look.tile.is_lock() {
            Modifier::BOLD
        } else {
            Modifier::empty()
        }
    }

    /// A piece of several cells is drawn in from the edges of those, except where it goes on, and so is one shape.
    fn parts(&self, cell: Patch, body: Body) -> Vec<Patch> {
        let spare = cell.height - font::HEIGHT * self.grid.digits;
        let across = if body.is_alone || cell.width < 5 { 0 } else { (cell.width / 7).min(spare / 3).max(1) };
        let down =
            if self.skin.has_half_blocks() { across.min(cell.height / 4) } else { cell.height / 6 * 2 * across.min(1) };
        let columns = [(0, across), (across, cell.width - 2 * across), (cell.width - across, across)];
        let rows = [(0, down), (down, cell.height - 2 * down), (cell.height - down, down)];
        let part = |(row, col): (usize, usize)| {
            Patch::new(cell.x + columns[col].0, cell.y + rows[row].0, columns[col].1, rows[row].1)
        };
        body.ninths().map(part).filter(|part| part.width > 0 && part.height > 0).collect()
    }

    /// Cells of one row, where an arrow stands for the line.
    fn write_small(&mut self, cell: Patch, look: &Look) {
        let glyphs = self.skin.glyphs();
        let Patch { x, y, width, .. } = cell.characters();
        let onward = look.onward.map(|by| arrow(by, Default::default()).to_owned());
        let signs = look.crossing.map(String::from).into_iter().chain(onward.clone()).collect::<String>();
        let onward = look.crossing.filter(|_| look.lock().is_none()).map(String::from).or(onward);
        let has_numbers = self.grid.zoom.has_numbers();
        let (figure, badge) = self.figure(look, width);
        let letter = look
            .lock()
            .or(look.emblem(glyphs).filter(|_| look.surface.is_portal() || (onward.is_none() && look.end().is_none())))
            .or(look.end().filter(|_| look.body.is_none_or(|body| body.is_anchor)).map(|_| look.sign(glyphs)));
        let choices = match (look.offer, has_numbers) {
            (Some(offer), _) if !self.skin.is_mono() => vec![offer.key.to_string()],
            (_, true) => {
                let has_room =
                    |&badge: &char| badge != '~' || (figure.len() + signs.chars().count() + 1) < width as usize;
                let badge = badge.filter(has_room).map(String::from).unwrap_or_default();
                let onward = onward.unwrap_or_default();
                vec![
                    format!("{badge}{figure}{signs}"),
                    format!("{badge}{figure}{onward}"),
                    if look.is_passed && look.label != Label::None {
                        figure.clone()
                    } else {
                        format!("{badge}{onward}")
                    },
                    figure,
                ]
            }
            (_, false) if look.label.is_change() => {
                let text = look.figure(glyphs).0;
                vec![text.clone(), text.chars().take(1).collect()]
            }
            (_, false) if self.skin.is_mono() && (letter.is_some() || onward.is_none()) => {
                vec![look.sign(glyphs).to_string()]
            }
            (_, false) => letter.map(String::from).or(onward).into_iter().collect(),
        };
        let fits = |text: &String| (1..=width).contains(&(text.chars().count() as i32));
        let Some(text) = choices.into_iter().find(fits) else { return };
        let paint = self.skin.palette().paint(look);
        let fill = if has_numbers { self.skin.palette().fill(look) } else { self.skin.palette().dot(look) };
        let ink = (paint.ground == fill).then_some(paint.ink);
        self.canvas.write((x + (width - text.chars().count() as i32) / 2, y), &text, ink, self.modifier(look, paint));
    }

    fn write_with_lines(&mut self, cells: &[(Patch, &Look)], drawn: &BoardCells) {
        let writings: Vec<Writing> = cells.iter().map(|&(cell, look)| self.writing(cell, look)).collect();
        let mut lines = Lines::default();
        // A filler is no loss.
        let is_worth_keeping = |&index: &usize| {
            let is_passed =
                cells[index].1.is_passed && cells[index].1.label == Label::None && writings[index].text == "~";
            !matches!(writings[index].text.as_str(), "" | "·" | "." | "#" | "×")
                && !is_passed
                && !drawn.arrows.is_empty()
        };
        for index in (0..cells.len()).filter(is_worth_keeping) {
            let Writing { place, plate, .. } = writings[index];
            let taken = if cells[index].1.shade == Shade::Path { plate } else { place.characters() };
            lines.taken.extend(taken.points().map(|point| (point, index)));
        }
        let window = self.grid.window;
        let stop = |row: i32, col: i32| {
            let cell = self.grid.pixels(row, col);
            let centre = (cell.x + (cell.width - 1) / 2, (cell.y + cell.height / 2).div_euclid(2));
            let is_shown = (0..window.rows as i32).contains(&row) && (0..window.cols as i32).contains(&col);
            let clear = is_shown.then(|| writings[row as usize * window.cols + col as usize].plate);
            Stop { clear: clear.unwrap_or(Patch::new(centre.0, centre.1, 1, 1)), centre }
        };
        for stroke in &drawn.arrows {
            let (row, col) = (stroke.from.0 as i32, stroke.from.1 as i32);
            let stops = [stop(row, col), stop(row + stroke.by.rows, col + stroke.by.cols)];
            lines.add(stops, stroke.by, self.skin.palette().stroke(stroke.kind), self.canvas.bounds());
        }
        for (index, (&(cell, look), writing)) in cells.iter().zip(&writings).enumerate() {
            // A number is whole or absent. The path's own are never given up.
            if !lines.hidden.contains(&index) || look.shade == Shade::Path || look.body.is_some() || look.tile.is_lock()
            {
                self.write(look, writing);
            }
            self.write_corners(cell, look, writing);
        }
        lines.draw(&mut self.canvas);
    }

    /// A cell's text, and any letter for its corner.
    fn figure(&self, look: &Look, width: i32) -> (String, Option<char>) {
        if self.skin.is_mono() {
            // Where there is room for a line, that says which way it passes.
            let look = Look { onward: look.onward.filter(|_| !self.grid.has_lines()), ..*look };
            return (look.text(width as usize, self.skin.glyphs()), None);
        }
        let (mut text, badge) = self.skin.figure(look);
        if let (Label::Number(_), Some(earlier)) = (look.label, look.earlier)
            && self.grid.digits == 0
            && (earlier.to_string().len() + text.len() + 2) as i32 <= width
        {
            text = format!("{earlier},{text}");
        }
        if text.chars().count() as i32 >= width.max(2) {
            text = "…".to_owned();
        }
        // A start or goal that has its colour needs no letter beside its number.
        (
            text,
            badge.filter(|_| {
                look.emblem(self.skin.glyphs()).is_some() || self.skin.palette().paint(look).body.is_none()
            }),
        )
    }

    fn writing(&self, cell: Patch, look: &Look) -> Writing {
        let (text, badge) = self.figure(look, cell.width);
        // In a cell with one whole row, the path's line needs the place where the ground's sign would stand.
        let is_crowded =
            cell.height < 6 && look.shade == Shade::Path && look.lock().is_none() && !look.surface.is_portal();
        let badge = badge.filter(|_| !is_crowded);
        let large = match look.label {
            Label::Back(by) if by != Offset::ZERO => Some(font::arrow(by)),
            // A small letter in blocks is hard to tell from a digit.
            Label::None if look.tile.is_key() && look.end().is_none() => None,
            _ => font::text(&text),
        };
        let large = large.and_then(|bitmap| {
            let scale = self.grid.digits.min((cell.width - 1) / bitmap.width);
            (scale > 0).then_some((bitmap, scale))
        });
        let (width, height) = match &large {
            Some((bitmap, scale)) => (bitmap.column(bitmap.width, *scale), font::HEIGHT * scale),
            None => ((text.chars().count() as i32).max(1), 2),
        };
        // In a cell with one whole row, a badge stands beside the number.
        let beside = i32::from(badge.is_some() && cell.height < 6);
        let x = cell.x + (cell.width - width + 2 * beside) / 2;
        let y =
            if large.is_some() { cell.y + (cell.height - height + 1) / 2 } else { (cell.y + cell.height / 2) / 2 * 2 };
        let place = Patch::new(x.min(cell.x + cell.width - width), y, width, height);
        let margin = i32::from(cell.width >= width + 3 && !self.skin.is_mono());
        let left = if beside > 0 { cell.x } else { place.x - margin };
        let plate = Patch { x: left, width: place.x + width + margin - left, ..place.characters() };
        Writing { text, large, place, plate, badge }
    }

    fn write(&mut self, look: &Look, Writing { text, large, place, plate, .. }: &Writing) {
        let paint = self.skin.palette().paint(look);
        if let Some((bitmap, scale)) = large {
            for &(x, y) in &bitmap.pixels {
                self.canvas.fill(
                    Patch::new(place.x + bitmap.column(x, *scale), place.y + y * scale, *scale, *scale),
                    paint.ink,
                );
            }
            return;
        }
        if let Some(fill) = paint.plate {
            self.canvas.fill(plate.pixels(), fill);
        }
        let ink = paint.plate.is_none().then_some(paint.ink);
        self.canvas.write((place.x, place.y / 2), text, ink, self.modifier(look, paint));
    }

    /// A key's or door's letter to the left, the sign for a change of plane to the right, and the key for a move.
    fn write_corners(&mut self, cell: Patch, look: &Look, writing: &Writing) {
        let palette = self.skin.palette();
        let top = (cell.y + 1) / 2;
        let mut tag = |x: i32, y: i32, text: &str, fill: Rgb| {
            self.canvas.fill(Patch::new(x, y, text.chars().count() as i32, 1).pixels(), fill);
            self.canvas.write((x, y), text, None, Modifier::BOLD);
        };
        let padded = |sign: char| if cell.width >= 11 { format!(" {sign} ") } else { sign.to_string() };
        let right = |text: &str| cell.x + cell.width - text.chars().count() as i32;
        if let Some((toll, text)) =
            look.toll.zip(look.corner_toll()).filter(|_| cell.height >= 6 || self.skin.is_mono())
        {
            let bottom = (cell.y + cell.height) / 2 - 1;
            tag(cell.x, if bottom == writing.place.y / 2 { top } else { bottom }, &text, palette.toll(toll));
        }
        if let Some(badge) = writing.badge {
            tag(cell.x, top, &padded(badge), palette.paint(look).badge);
        }
        let is_clear = top != writing.place.y / 2 || writing.place.x + writing.place.width < cell.x + cell.width;
        if let Some(sign) = look.crossing.filter(|_| writing.text.is_empty() && look.body.is_none()) {
            tag(writing.place.x - 1, writing.place.y / 2, &format!(" {sign} "), palette.text);
        } else if let Some(sign) = look.crossing.filter(|_| is_clear).map(padded) {
            tag(right(&sign), top, &sign, palette.text);
        }
        if let Some(offer) = look.offer.filter(|_| !self.skin.is_mono()) {
            let fill = palette.offer(offer.is_chosen);
            match (writing.text.is_empty(), look.body) {
                (true, None) => tag(writing.place.x - 1, writing.place.y / 2, &format!(" {} ", offer.key), fill),
                (true, Some(_)) => tag(writing.place.x, writing.place.y / 2, &offer.key.to_string(), fill),
                (false, _) => tag(right(&padded(offer.key)), top, &padded(offer.key), fill),
            }
        }
    }

    fn modifier(&self, look: &Look, paint: Paint) -> Modifier {
        match (self.skin.is_mono(), paint.is_bold) {
            (true, _) => self.mono_modifier(look),
            (false, true) => Modifier::BOLD,
            (false, false) => Modifier::empty(),
        }
    }

    /// It has no colour that could be taken for a verdict. It is corners or, failing those, bars at the sides.
    fn cursor(&mut self, cell: Patch, look: &Look) {
        let palette = self.skin.palette();
        let paint = palette.paint(look);
        let is_inset = look.body.is_some_and(|body| !body.is_alone);
        let under = if self.grid.has_lines() {
            paint.body.filter(|_| !is_inset).unwrap_or(paint.ground)
        } else {
            palette.fill(look)
        };
        let ink = if palette.text.contrast(under) > 1.3 { palette.text } else { palette.layer(2) };
        let plain = if look.body.is_some() { under } else { ink };
        if self.grid.height == 1 {
            return self.canvas.fill(cell, plain);
        }
        if self.grid.has_lines() && self.skin.has_half_blocks() {
            let leg = (cell.height / 4).clamp(1, 3);
            for (x, y) in Patch::new(0, 0, cell.width, cell.height).points() {
                let (across, down) = (x.min(cell.width - 1 - x), y.min(cell.height - 1 - y));
                if across.min(down) == 0 && across.max(down) < leg {
                    self.canvas.fill(Patch::new(cell.x + x, cell.y + y, 1, 1), ink);
                }
            }
            return;
        }
        let y = (cell.y + cell.height / 2) / 2;
        let sides = [(cell.x, y), (cell.x + cell.width - 1, y)];
        if cell.width > 2 && sides.iter().all(|&side| self.canvas.is_blank(side)) {
            let bars = if self.skin.has_half_blocks() { ['▌', '▐'] } else { ['>', '<'] };
            for (side, symbol) in sides.into_iter().zip(bars) {
                self.canvas.put(side, Letter { symbol, ink: None, modifier: self.modifier(look, paint) });
            }
        } else {
            self.canvas.invert(Patch::new(cell.x, y, cell.width, 1), plain);
        }
    }
}
