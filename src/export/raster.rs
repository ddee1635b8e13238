//! A figure as pixels, lettered in a bitmap font that is built into the program.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, RasterizedChar, get_raster, get_raster_width};

use super::figure::{DrawnSheet, Figure};
use crate::scene::{Palette, Rgb};
use crate::words::{shortened, wrap};

const MARGIN: usize = 20;
const LINE: usize = 22;

#[derive(Clone, Copy)]
struct Font(FontWeight, RasterHeight);

const SMALL: Font = Font(FontWeight::Regular, RasterHeight::Size16);
const TEXT: Font = Font(FontWeight::Regular, RasterHeight::Size20);
const STRONG: Font = Font(FontWeight::Bold, RasterHeight::Size20);
/// For a cell's label, the largest first.
const LABELS: [Font; 3] = [Font(FontWeight::Bold, RasterHeight::Size32), STRONG, SMALL];

impl Font {
    const fn width(self) -> usize {
        get_raster_width(self.0, self.1)
    }

    const fn glyph(self, letter: char) -> Option<RasterizedChar> {
        get_raster(letter, self.0, self.1)
    }
}

/// Where things go. It is worked out once, so that every frame of an animation has the same shape.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub width: usize,
    pub height: usize,
    cell: usize,
    /// Characters in the longest label, with room for an `S` or a `G` before it.
    letters: usize,
    across: usize,
    /// From one board's first cell to the next board's, across and down.
    pitch: (usize, usize),
    /// The first board's first cell.
    origin: (usize, usize),
    text_rows: usize,
}

impl Page {
    /// A page for the frames that lead up to `last`, whose labels are the longest.
    pub fn new(last: &Figure, has_captions: bool) -> Self {
        let (window, across, letters) = (last.window, last.across(), last.label_width + 1);
        let down = last.boards.len().div_ceil(across);
        let fitting = (860 / (window.cols * across)).min(600 / (window.rows * down));
        let cell = if last.has_labels { fitting.min(60).max(SMALL.width() * letters + 6) } else { fitting.max(1) };
        let gutter = if last.has_labels { 24 } else { 0 };
        let above = LINE * last.heading_rows();
        let widest = (window.cols * cell).max(STRONG.width() * last.name_width());
        let pitch = (gutter + widest + MARGIN, above + window.rows * cell + MARGIN / 2);
        let (text_rows, width) = (if has_captions { 5 } else { 3 }, (MARGIN + across * pitch.0).max(760));
        let origin = ((width - across * pitch.0 + MARGIN) / 2 + gutter, MARGIN + 2 * LINE + above);
        let height = 2 * MARGIN + (2 + text_rows) * LINE + down * pitch.1 - MARGIN / 2;
        Self { width, height, cell, letters, across, pitch, origin, text_rows }
    }
}

pub struct Image {
    page: Page,
    pub pixels: Vec<Rgb>,
}

impl Image {
    pub fn of(figure: &Figure, page: Page, palette: &Palette) -> Self {
        let mut image = Self { page, pixels: vec![palette.background; page.width * page.height] };
        let columns = (page.width - 2 * MARGIN) / TEXT.width();
        let lines = |text: &str, ink: Rgb| {
            // The font has only Latin letters, and words in another script are better left out than garbled.
            let is_drawable =
                text.chars().filter(|letter| letter.is_alphabetic()).all(|letter| TEXT.glyph(letter).is_some());
            wrap(if is_drawable { text } else { "" }, columns).into_iter().map(move |line| (line, ink))
        };
        lines(&shortened(&figure.title, columns - 3), palette.text)
            .take(1)
            .for_each(|(title, ink)| image.text((MARGIN, MARGIN - 8), &title, STRONG, ink));
        image.text((MARGIN, MARGIN - 8 + LINE), &figure.status, TEXT, palette.accent);
        for (index, board) in figure.boards.iter().enumerate() {
            let corner = (
                page.origin.0 + index % page.across * page.pitch.0,
                page.origin.1 + index / page.across * page.pitch.1,
            );
            image.board(figure, board, corner, palette);
        }
        let captions = figure.caption.iter().flat_map(|caption| lines(caption, palette.highlight));
        let words = captions.chain(figure.sentences.iter().flat_map(|sentence| lines(sentence, palette.text)));
        for (row, (line, ink)) in words.take(page.text_rows).enumerate() {
            image.text((MARGIN, page.height - MARGIN / 2 - (page.text_rows - row) * LINE), &line, TEXT, ink);
        }
        image
    }

    fn board(&mut self, figure: &Figure, board: &DrawnSheet, (left, top): (usize, usize), palette: &Palette) {
        let (Page { cell, letters, .. }, window) = (self.page, figure.window);
        let middle = |row: usize, col: usize| (left + col * cell + cell / 2, top + row * cell + cell / 2);
        let blocks =
            || board.looks.iter().enumerate().map(|(index, look)| (index / window.cols, index % window.cols, look));
        self.text((left, top - LINE * figure.heading_rows()), &board.name, STRONG, palette.accent);
        for (row, col, look) in blocks() {
            self.square(
                (left + col * cell, top + row * cell),
                cell - usize::from(figure.has_labels),
                figure.fill(look, palette),
            );
        }
        if !figure.has_labels {
            return;
        }
        for [from, to] in figure.trails(board) {
            let (steps, from, to) =
                (cell * from.offset_to(to).reach(), middle(from.row, from.col), middle(to.row, to.col));
            for step in cell * 2 / 5..=steps - cell * 2 / 5 {
                let along = |from: usize, to: usize| (from * (steps - step) + to * step) / steps - 2;
                self.square((along(from.0, to.0), along(from.1, to.1)), 4, palette.path);
            }
        }
        let font = LABELS
            .into_iter()
            .find(|font| font.width() * letters + 4 <= cell && font.1.val() + 4 <= cell)
            .unwrap_or(SMALL);
        for (row, col, look) in blocks() {
            let label = figure.label(look, true);
            if label.len() * font.width() <= cell {
                self.centred(middle(row, col), &label, font, palette.ink(look));
            }
        }
        (0..window.cols)
            .for_each(|col| self.centred((middle(0, col).0, top - 10), &col.to_string(), SMALL, palette.quiet));
        (0..window.rows)
            .for_each(|row| self.centred((left - 12, middle(row, 0).1), &row.to_string(), SMALL, palette.quiet));
    }

    fn centred(&mut self, (x, y): (usize, usize), text: &str, font: Font, ink: Rgb) {
        self.text((x - text.len() * font.width() / 2, y - font.1.val() / 2), text, font, ink);
    }

    fn text(&mut self, (x, y): (usize, usize), text: &str, font: Font, ink: Rgb) {
        for (index, glyph) in text.chars().enumerate().filter_map(|(index, letter)| Some((index, font.glyph(letter)?)))
        {
            for (place, &cover) in glyph.pixels().iter().enumerate() {
                let (x, y) = (x + index * font.width() + place % glyph.width(), y + place / glyph.width());
                if let Some(pixel) = self.pixels.get_mut(y * self.page.width + x).filter(|_| x < self.page.width) {
                    // Four steps of smoothing leave room in a GIF's 256 colours.
                    *pixel = pixel.toward(ink, (u32::from(cover) + 32) / 64 * 25);
                }
            }
        }
    }

    fn square(&mut self, (x, y): (usize, usize), side: usize, colour: Rgb) {
        (y..y + side).for_each(|row| self.pixels[row * self.page.width + x..][..side].fill(colour));
    }
}
