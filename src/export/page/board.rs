//! Draws one board of a figure as shapes.

use unicode_width::UnicodeWidthStr;

use super::thin_path;
use crate::export::figure::{Figure, FigureBoard};
use crate::export::shapes::{Element, Font, Graphic, Point};
use crate::puzzle::Offset;
use crate::view::{Arrow, CellLabel, Look, Paint, Palette, writing};

pub struct BoardPainter<'a> {
    pub graphic: &'a mut Graphic,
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
        self.graphic.text((corner.0, corner.1 - above), &board.name, Font::Bold, palette.accent);
        // In small cells, the pattern of a chessboard would only be noise.
        let fill = |look: &Look| {
            if figure.has_labels {
                Paint::of(look, palette).ground
            } else {
                Paint::of(&Look { odd: false, ..*look }, palette).fill
            }
        };
        self.graphic.shapes.push(Element::Squares {
            corner,
            side: cell,
            cols,
            fills: board.cells.looks.iter().map(fill).collect(),
        });
        if !figure.has_labels {
            self.thin_walls(board);
            let one_cell = cell as f32 / figure.window.scale as f32;
            return thin_path::draw(self.graphic, board, palette, corner, one_cell, (cols * cell) as f32);
        }
        if figure.is_numbered() {
            self.grid_lines();
        }
        let cells = || board.cells.looks.iter().enumerate().map(|(index, look)| ((index / cols, index % cols), look));
        for (block, look) in cells() {
            self.body(block, look);
        }
        self.thin_walls(board);
        for arrow in &board.cells.arrows {
            self.arrow(arrow);
        }
        for (block, look) in cells() {
            self.write(block, look);
        }
    }

    fn centre(&self, (row, col): (usize, usize)) -> Point {
        let cell = self.cell as f32;
        (self.corner.0 + (col as f32 + 0.5) * cell, self.corner.1 + (row as f32 + 0.5) * cell)
    }

    /// The lines between the cells, and the row and column numbers.
    fn grid_lines(&mut self) {
        let window = self.figure.window;
        let (left, top) = self.corner;
        let cell = self.cell as f32;
        let ink = if self.figure.is_blank { self.palette.quiet } else { self.palette.background };
        for row in 0..=window.rows {
            self.graphic.fill((left, top + row as f32 * cell), (window.cols as f32 * cell, 1.0), ink);
        }
        for col in 0..=window.cols {
            self.graphic.fill((left + col as f32 * cell, top), (1.0, window.rows as f32 * cell + 1.0), ink);
        }
        for row in 0..window.rows {
            self.graphic.centred(
                (left - 14.0, self.centre((row, 0)).1),
                &row.to_string(),
                Font::Small,
                self.palette.quiet,
            );
        }
        for col in 0..window.cols {
            self.graphic.centred(
                (self.centre((0, col)).0, top - 11.0),
                &col.to_string(),
                Font::Small,
                self.palette.quiet,
            );
        }
    }

    /// The walls between the cells, and a frame around them all.
    fn thin_walls(&mut self, board: &FigureBoard) {
        let (window, cell) = (self.figure.window, self.cell as f32);
        if !board.cells.has_thin_walls || window.scale > 1 || cell < 3.0 {
            return;
        }
        let thickness = (cell / 12.0).round().max(1.0);
        for ((row, col), look) in window.blocks().zip(&board.cells.looks) {
            let ([below, right], (x, y)) = (look.thin_walls, self.centre((row, col)));
            let drawn = [
                row == 0,
                below.is_some() || row + 1 == window.rows,
                col == 0,
                right.is_some() || col + 1 == window.cols,
            ];
            for (side, _) in Offset::SIDES.into_iter().zip(drawn).filter(|&(_, is_drawn)| is_drawn) {
                let centre = (x + side.cols as f32 * cell / 2.0, y + side.rows as f32 * cell / 2.0);
                let size = if side.rows == 0 { (thickness, cell + thickness) } else { (cell + thickness, thickness) };
                self.graphic.plate(centre, size, self.palette.text);
            }
        }
    }

    /// Draws a portal's ring, and the start, goal or piece that lies on a cell.
    fn body(&mut self, block: (usize, usize), look: &Look) {
        let paint = Paint::of(look, self.palette);
        if let Some(ring) = paint.ring {
            let side = self.cell as f32;
            self.graphic.plate(self.centre(block), (side - 2.0, side - 2.0), ring);
            self.graphic.plate(self.centre(block), (side - 8.0, side - 8.0), paint.ground);
        }
        let (x, y) = self.centre(block);
        let half = self.cell as f32 / 2.0;
        if let (Some(body), Some(outline)) = (look.body, paint.outline) {
            let (length, thickness) = (2.0 * half + 1.0, (half / 6.0).round().max(2.0));
            for side in body.outer_sides() {
                let away = (length - thickness) / 2.0;
                let centre = (x + 0.5 + side.cols as f32 * away, y + 0.5 + side.rows as f32 * away);
                self.graphic.plate(
                    centre,
                    if side.rows == 0 { (thickness, length) } else { (length, thickness) },
                    outline,
                );
            }
        }
        let (Some(body), Some(fill)) = (look.body, paint.body) else { return };
        // Several pieces may touch, so each keeps a margin wherever it ends.
        if look.token().is_some() {
            let margin =
                |side: Offset| if body.outer_sides().any(|outer| outer == side) { (half / 10.0).ceil() } else { -1.0 };
            let [up, down, left, right] = Offset::SIDES.map(margin);
            let size = (2.0 * half - left - right + 1.0, 2.0 * half - up - down + 1.0);
            return self.graphic.fill((x - half + left, y - half + up), size, fill);
        }
        if body.is_alone {
            return self.graphic.fill((x - half + 1.0, y - half + 1.0), (2.0 * half - 1.0, 2.0 * half - 1.0), fill);
        }
        // Each part reaches to the middle, so that no seam shows between them.
        let inner = (0.72 * half).round();
        let spans = [(-half, inner), (-inner, inner), (-inner, half + 1.0)];
        for (row, col) in body.ninths() {
            let ((top, bottom), (left, right)) = (spans[row], spans[col]);
            self.graphic.fill((x + left, y + top), (right - left, bottom - top), fill);
        }
    }

    /// Draws a straight arrow, which stops short of the two numbers that it joins.
    fn arrow(&mut self, &Arrow { from, by, kind }: &Arrow) {
        let cell = self.cell as f32;
        let (x, y) = self.centre(from);
        let (across, down) = (by.cols as f32 * cell, by.rows as f32 * cell);
        let (width, height) = self.plate_size(self.figure.label_width);
        let short = (width / 2.0 / across.abs()).min(height / 2.0 / down.abs());
        let at = |share: f32| (x + across * share, y + down * share);
        let is_off = from.0.checked_add_signed(by.rows as isize).is_none_or(|row| row >= self.figure.window.rows)
            || from.1.checked_add_signed(by.cols as isize).is_none_or(|col| col >= self.figure.window.cols);
        let end = if is_off { 0.6 / by.reach() as f32 } else { 1.0 - short };
        let ink = self.palette.arrow(kind);
        self.graphic.arrow(at(short), at(end), (cell / 14.0).max(3.0), ink);
    }

    /// The largest font in which this many letters fit a cell.
    fn font(&self, letters: usize) -> Font {
        let fits = |font: &Font| font.width() * letters as f32 + 22.0 <= self.cell as f32;
        [Font::Large, Font::Bold].into_iter().find(fits).unwrap_or(Font::Small)
    }

    fn plate_size(&self, letters: usize) -> Point {
        let font = self.font(self.figure.label_width.max(2));
        (font.width() * letters as f32 + 8.0, 1.4 * font.width() + 8.0)
    }

    fn write(&mut self, block: (usize, usize), look: &Look) {
        let paint = Paint::of(look, self.palette);
        let centre @ (x, y) = self.centre(block);
        let cell = self.cell as f32;
        let (mut text, badge) = writing::in_colour(look, self.figure.glyphs);
        let mut cost = if cell >= 40.0 { writing::corner_cost(look) } else { None };
        // A worksheet keeps the middle of every cell free, so what would stand there goes to the corner.
        if self.figure.is_blank && look.label == CellLabel::None && look.tile.is_ground() && look.body.is_none() {
            cost = Some(std::mem::take(&mut text));
        }
        let mut font = self.font(self.figure.label_width.max(2).max(text.width()));
        if let CellLabel::Back(by) = look.label
            && by != Offset::ZERO
        {
            let reach = 0.32 * cell / (by.rows as f32).hypot(by.cols as f32);
            let (across, down) = (by.cols as f32 * reach, by.rows as f32 * reach);
            self.graphic.arrow((x - across, y - down), (x + across, y + down), cell / 11.0, paint.ink);
            text.clear();
        } else if let Some(earlier) = look.earlier {
            text = format!("{earlier},{text}");
            font = Font::Small;
        }
        let (mut ink, text_width) = (paint.ink, font.width() * text.width() as f32);
        if let Some(fill) = paint.plate
            && !text.is_empty()
        {
            let (width, height) = self.plate_size(if look.earlier.is_some() { 0 } else { text.width() });
            self.graphic.plate(centre, (width.max(text_width + 4.0), height), fill);
            ink = fill.ink();
        }
        if text_width <= cell {
            self.graphic.centred(centre, &text, font, ink);
        }
        // The frames of a storyboard are too small for anything in the corners.
        if self.figure.is_storyboard {
            return;
        }
        if let Some(cost) = cost {
            let ink = paint.ground.toward(paint.ground.ink(), 70);
            self.graphic.text((x - cell / 2.0 + 3.0, y + cell / 2.0 - 8.0), &cost, Font::Small, ink);
        }
        let crossing = writing::crossing_sign(look, self.figure.glyphs);
        let text = self.palette.text;
        for (side, sign, fill, ink) in [(-1.0, badge, paint.badge, paint.badge_ink), (1.0, crossing, text, text.ink())]
        {
            if let Some(sign) = sign {
                let at = (x + side * (cell / 2.0 - 8.0), y - cell / 2.0 + 9.0);
                self.graphic.plate(at, (14.0, 16.0), fill);
                self.graphic.centred(at, &sign.to_string(), Font::Small, ink);
            }
        }
    }
}
