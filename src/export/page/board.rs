//! One board of a picture as shapes.

use unicode_width::UnicodeWidthStr;

use crate::export::figure::{Figure, FigureBoard};
use crate::export::shapes::{Element, Font, Graphic, Point};
use crate::puzzle::{Cell, Offset};
use crate::view::{Arrow, Label, Look, Palette};

/// A path that is drawn as a line changes colour so many times, and has at most about so many points.
const STRETCHES: usize = 48;
const MOST_POINTS: usize = 1 << 20;

pub struct BoardPainter<'a> {
    pub drawing: &'a mut Graphic,
    pub figure: &'a Figure,
    pub palette: &'a Palette,
    /// Where the first cell is, and how large each is.
    pub corner: Point,
    pub cell: usize,
}

impl BoardPainter<'_> {
    pub fn draw(&mut self, board: &FigureBoard) {
        let &mut Self { figure, palette, corner, cell, .. } = self;
        let cols = figure.window.cols;
        let above = 24.0 * figure.heading_rows() as f32 - 10.0;
        self.drawing.text((corner.0, corner.1 - above), &board.name, Font::Bold, palette.accent);
        // A chequer would only be noise where cells are small.
        let fill = |look: &Look| {
            if figure.has_labels { palette.paint(look).ground } else { palette.fill(&Look { odd: false, ..*look }) }
        };
        self.drawing.shapes.push(Element::Squares {
            corner,
            side: cell,
            cols,
            fills: board.cells.looks.iter().map(fill).collect(),
        });
        if !figure.has_labels {
            return self.way(
                &board
                    .path
                    .iter()
                    .enumerate()
                    .map(|(step, cell)| Some(((*cell)?, board.share(step))))
                    .collect::<Vec<_>>(),
            );
        }
        if figure.is_numbered() {
            self.rules();
        }
        let cells = || board.cells.looks.iter().enumerate().map(|(index, look)| ((index / cols, index % cols), look));
        for (block, look) in cells() {
            self.body(block, look);
        }
        for stroke in &board.cells.arrows {
            self.stroke(stroke);
        }
        for (block, look) in cells() {
            self.write(block, look);
        }
    }

    /// The path as a thin line. Where it winds too closely for the eye to follow, its colour and its milestones still show
    /// which way it goes.
    fn way(&mut self, way: &[Option<(Cell, f32)>]) {
        let (cell, palette) = (self.cell as f32 / self.figure.window.scale as f32, self.palette);
        let at =
            |own: Cell| (self.corner.0 + (own.col as f32 + 0.5) * cell, self.corner.1 + (own.row as f32 + 0.5) * cell);
        let ink = |share: f32| {
            if share < 0.5 {
                palette.start.toward(palette.path, (200.0 * share) as u32)
            } else {
                palette.path.toward(palette.goal, (200.0 * share - 100.0) as u32)
            }
        };
        let is_dense = way.len() as f32 * cell > 8.0 * (self.figure.window.cols * self.cell) as f32;
        let width = if is_dense { 0.7 * cell } else { (0.7 * cell).max(2.5) };
        let length = way.len().div_ceil(STRETCHES).max(1);
        for first in (0..way.len()).step_by(length) {
            for run in way[first..way.len().min(first + length + 1)].split(Option::is_none) {
                let cells: Vec<(Cell, f32)> =
                    run.iter().flatten().copied().step_by(way.len() / MOST_POINTS + 1).collect();
                let turns = |&index: &usize| {
                    index == 0
                        || index + 1 == cells.len()
                        || cells[index - 1].0.offset_to(cells[index].0) != cells[index].0.offset_to(cells[index + 1].0)
                };
                let points = (0..cells.len()).filter(turns).map(|index| at(cells[index].0)).collect();
                self.drawing.shapes.extend(cells.first().map(|&(_, share)| Element::Line(points, width, ink(share))));
            }
        }
        let round = 10_usize.pow((way.len() / 3).max(1).ilog10());
        let every = round * way.len().div_ceil(10 * round).max(1);
        for (step, (own, share)) in way
            .iter()
            .enumerate()
            .step_by(every)
            .skip(1)
            .filter_map(|(step, own)| Some((step, (*own)?)))
            .filter(|_| is_dense)
        {
            let text = step.to_string();
            self.drawing.plate(at(own), (Font::Small.width() * text.len() as f32 + 10.0, 20.0), palette.background);
            self.drawing.centred(at(own), &text, Font::Small, ink(share).toward(palette.text, 30));
        }
        for (end, letter, fill) in [(way.first(), "S", palette.start), (way.last(), "G", palette.goal)] {
            if let Some(&Some((own, _))) = end {
                self.drawing.plate(at(own), (20.0, 20.0), fill);
                self.drawing.centred(at(own), letter, Font::Bold, fill.ink());
            }
        }
    }

    fn centre(&self, (row, col): (usize, usize)) -> Point {
        let cell = self.cell as f32;
        (self.corner.0 + (col as f32 + 0.5) * cell, self.corner.1 + (row as f32 + 0.5) * cell)
    }

    /// The lines between the cells, and the row and column numbers.
    fn rules(&mut self) {
        let window = self.figure.window;
        let (left, top) = self.corner;
        let cell = self.cell as f32;
        let ink = if self.figure.is_blank { self.palette.quiet } else { self.palette.background };
        for row in 0..=window.rows {
            self.drawing.fill((left, top + row as f32 * cell), (window.cols as f32 * cell, 1.0), ink);
        }
        for col in 0..=window.cols {
            self.drawing.fill((left + col as f32 * cell, top), (1.0, window.rows as f32 * cell + 1.0), ink);
        }
        let rows = (0..window.rows).map(|row| ((left - 14.0, self.centre((row, 0)).1), row));
        let numbers: Vec<_> =
            rows.chain((0..window.cols).map(|col| ((self.centre((0, col)).0, top - 11.0), col))).collect();
        for (at, number) in numbers {
            self.drawing.centred(at, &number.to_string(), Font::Small, self.palette.quiet);
        }
    }

    fn body(&mut self, block: (usize, usize), look: &Look) {
        if let Some(ring) = self.palette.surface(look.surface).filter(|_| look.surface.is_portal()) {
            let side = self.cell as f32;
            self.drawing.plate(self.centre(block), (side - 2.0, side - 2.0), ring);
            self.drawing.plate(self.centre(block), (side - 8.0, side - 8.0), self.palette.paint(look).ground);
        }
        let (Some(body), Some(fill)) = (look.body, self.palette.paint(look).body) else { return };
        let (x, y) = self.centre(block);
        let half = self.cell as f32 / 2.0;
        if body.is_alone {
            return self.drawing.fill((x - half + 1.0, y - half + 1.0), (2.0 * half - 1.0, 2.0 * half - 1.0), fill);
        }
        // Each part reaches to the middle, so that no seam shows between them.
        let inner = (0.72 * half).round();
        let spans = [(-half, inner), (-inner, inner), (-inner, half + 1.0)];
        for (row, col) in body.ninths() {
            let ((top, bottom), (left, right)) = (spans[row], spans[col]);
            self.drawing.fill((x + left, y + top), (right - left, bottom - top), fill);
        }
    }

    /// A straight line, which for a leap passes between the numbers. It stops short of those that it joins.
    fn stroke(&mut self, &Arrow { from, by, kind }: &Arrow) {
        let cell = self.cell as f32;
        let (x, y) = self.centre(from);
        let (across, down) = (by.cols as f32 * cell, by.rows as f32 * cell);
        let (width, height) = self.plate_size(self.figure.label_width);
        let short = (width / 2.0 / across.abs()).min(height / 2.0 / down.abs());
        let at = |share: f32| (x + across * share, y + down * share);
        let is_off = from.0.checked_add_signed(by.rows as isize).is_none_or(|row| row >= self.figure.window.rows)
            || from.1.checked_add_signed(by.cols as isize).is_none_or(|col| col >= self.figure.window.cols);
        let end = if is_off { 0.6 / by.reach() as f32 } else { 1.0 - short };
        let ink = self.palette.stroke(kind);
        self.drawing.arrow(at(short), at(end), (cell / 14.0).max(3.0), ink);
    }

    fn font(&self, letters: usize) -> Font {
        let fits = |font: &Font| font.width() * letters as f32 + 22.0 <= self.cell as f32;
        [Font::Large, Font::Bold].into_iter().find(fits).unwrap_or(Font::Small)
    }

    fn plate_size(&self, letters: usize) -> Point {
        let font = self.font(self.figure.label_width.max(2));
        (font.width() * letters as f32 + 8.0, 1.4 * font.width() + 8.0)
    }

    fn write(&mut self, block: (usize, usize), look: &Look) {
        let paint = self.palette.paint(look);
        let centre @ (x, y) = self.centre(block);
        let cell = self.cell as f32;
        let (mut text, badge) = look.figure(self.figure.glyphs);
        // A worksheet keeps the middle of every cell free.
        let is_blank =
            self.figure.is_blank && look.label == Label::None && look.tile.is_ground() && look.body.is_none();
        let toll = if is_blank { Some(std::mem::take(&mut text)) } else { look.corner_toll().filter(|_| cell >= 40.0) };
        let mut font = self.font(self.figure.label_width.max(2).max(text.width()));
        if let Label::Back(by) = look.label
            && by != Offset::ZERO
        {
            let reach = 0.32 * cell / (by.rows as f32).hypot(by.cols as f32);
            let (across, down) = (by.cols as f32 * reach, by.rows as f32 * reach);
            self.drawing.arrow((x - across, y - down), (x + across, y + down), cell / 11.0, paint.ink);
            text.clear();
        } else if let Some(earlier) = look.earlier {
            text = format!("{earlier},{text}");
            font = Font::Small;
        }
        let plate = paint.plate.filter(|_| !text.is_empty());
        if let Some(fill) = plate {
            let (width, height) = self.plate_size(if look.earlier.is_some() { 0 } else { text.width() });
            self.drawing.plate(centre, (width.max(font.width() * text.width() as f32 + 4.0), height), fill);
        }
        if font.width() * text.width() as f32 <= cell {
            self.drawing.centred(centre, &text, font, plate.map_or(paint.ink, |fill| fill.ink()));
        }
        if let Some(toll) = toll.filter(|_| !self.figure.is_storyboard) {
            self.drawing.text(
                (x - cell / 2.0 + 3.0, y + cell / 2.0 - 8.0),
                &toll,
                Font::Small,
                paint.ground.toward(paint.ground.ink(), 70),
            );
        }
        let corners = [(-1.0, badge, paint.badge), (1.0, look.crossing_sign(self.figure.glyphs), self.palette.text)];
        for (side, sign, fill) in corners.into_iter().filter(|_| !self.figure.is_storyboard) {
            if let Some(sign) = sign {
                let at = (x + side * (cell / 2.0 - 8.0), y - cell / 2.0 + 9.0);
                self.drawing.plate(at, (14.0, 16.0), fill);
                self.drawing.centred(at, &sign.to_string(), Font::Small, fill.ink());
            }
        }
    }
}
