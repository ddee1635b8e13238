//! A figure as pixels, lettered in a small bitmap font.

use font8x8::{BASIC_FONTS, LATIN_FONTS, UnicodeFonts};

use super::figure::{Board, Figure};
use crate::scene::{Look, Palette, Rgb};
use crate::words::wrap;

const MARGIN: usize = 16;
/// How wide a letter is.
const LETTER: usize = 8;
const LINE: usize = 20;

/// Where things go. It is worked out once, so that every frame of an animation has the same shape.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub width: usize,
    pub height: usize,
    cell: usize,
    /// How many times the labels' font is magnified.
    magnified: usize,
    across: usize,
    gutter: usize,
    above: usize,
    text_rows: usize,
}

impl Page {
    /// A page for figures like this one, whose labels have up to `label_width` characters.
    pub fn new(figure: &Figure, label_width: usize, has_captions: bool) -> Self {
        let (window, across) = (figure.window, figure.across());
        let down = figure.boards.len().div_ceil(across);
        let fitting = (760 / (window.cols * across)).min(480 / (window.rows * down));
        let letters = label_width + 1;
        let cell =
            if figure.has_labels { fitting.clamp(8 * letters + 4, 64.max(8 * letters + 4)) } else { fitting.max(1) };
        let (gutter, above) = (
            if figure.has_labels { 24 } else { 0 },
            LINE * (usize::from(figure.has_labels) + usize::from(!figure.boards[0].name.is_empty())),
        );
        let text_rows = if has_captions { 5 } else { 3 };
        let width = (MARGIN + across * (gutter + window.cols * cell + MARGIN)).max(640);
        let height = 2 * MARGIN + 2 * LINE + down * (above + window.rows * cell + MARGIN / 2) + text_rows * LINE;
        Self {
            width,
            height,
            cell,
            magnified: ((cell.saturating_sub(4)) / (8 * letters)).clamp(1, 2),
            across,
            gutter,
            above,
            text_rows,
        }
    }
}

pub struct Image {
    page: Page,
    pub pixels: Vec<Rgb>,
}

impl Image {
    pub fn of(figure: &Figure, page: Page, palette: &Palette) -> Self {
        let mut image = Self { page, pixels: vec![palette.background; page.width * page.height] };
        let columns = (page.width - 2 * MARGIN) / LETTER;
        // The font has only Latin letters, and a title in any other script would be all boxes.
        let is_drawable = |text: &&String| text.chars().all(|letter| glyph(letter).is_some());
        let title = Some(&figure.title)
            .filter(is_drawable)
            .map_or(String::new(), |title| title.chars().take(columns).collect());
        image.text(MARGIN, MARGIN - 4, &title, (1, 2), palette.text);
        image.text(MARGIN, MARGIN - 4 + LINE, &figure.status, (1, 2), palette.accent);
        let (board_width, board_height) = (
            page.gutter + figure.window.cols * page.cell + MARGIN,
            page.above + figure.window.rows * page.cell + MARGIN / 2,
        );
        let left = (page.width - page.across * board_width + MARGIN) / 2 + page.gutter;
        for (index, board) in figure.boards.iter().enumerate() {
            image.board(
                figure,
                board,
                (
                    left + index % page.across * board_width,
                    MARGIN + 2 * LINE + index / page.across * board_height + page.above,
                ),
                palette,
            );
        }
        let paragraphs = figure
            .caption
            .iter()
            .map(|caption| (caption, palette.highlight))
            .chain(figure.sentences.iter().map(|sentence| (sentence, palette.text)));
        let lines = paragraphs
            .filter(|(text, _)| is_drawable(text))
            .flat_map(|(text, ink)| wrap(text, columns).into_iter().map(move |line| (line, ink)));
        for (row, (line, ink)) in lines.take(page.text_rows).enumerate() {
            image.text(MARGIN, page.height - MARGIN + 4 - (page.text_rows - row) * LINE, &line, (1, 2), ink);
        }
        image
    }

    fn board(&mut self, figure: &Figure, board: &Board, (left, top): (usize, usize), palette: &Palette) {
        let (Page { cell, magnified, .. }, cols) = (self.page, figure.window.cols);
        let gap = usize::from(figure.has_labels);
        self.text(left, top - self.page.above, &board.name, (1, 2), palette.accent);
        for (index, look) in board.looks.iter().enumerate() {
            self.fill(
                left + index % cols * cell,
                top + index / cols * cell,
                (cell - gap, cell - gap),
                palette.fill(&Look { odd: look.odd && figure.has_labels, ..*look }),
            );
        }
        let middle = |origin: usize, index: usize| origin + index * cell + cell / 2;
        for [from, to] in figure.trails(board) {
            let steps = cell * from.offset_to(to).reach();
            let along = |origin: usize, from: usize, to: usize, step: usize| {
                (middle(origin, from) * (steps - step) + middle(origin, to) * step) / steps - 2
            };
            (cell * 2 / 5..=steps - cell * 2 / 5).for_each(|step| {
                self.fill(along(left, from.col, to.col, step), along(top, from.row, to.row, step), (4, 4), palette.path)
            });
        }
        for (index, look) in board.looks.iter().enumerate() {
            let label = figure.label(look);
            let wide = if label.len() * 8 * magnified <= cell { magnified } else { 1 };
            let tall = if cell >= 24 { 2 } else { 1 };
            if (1..=cell / 8).contains(&label.len()) {
                self.text(
                    middle(left, index % cols) - 4 * wide * label.len(),
                    middle(top, index / cols) - 4 * tall,
                    &label,
                    (wide, tall),
                    palette.ink(look),
                );
            }
        }
        for index in (0..cols.max(figure.window.rows)).filter(|_| figure.has_labels) {
            let number = index.to_string();
            if index < cols {
                self.text(middle(left, index) - 4 * number.len(), top - 13, &number, (1, 1), palette.quiet);
            }
            if index < figure.window.rows {
                self.text(left - 6 - 8 * number.len(), middle(top, index) - 4, &number, (1, 1), palette.quiet);
            }
        }
    }

    fn text(&mut self, x: usize, y: usize, text: &str, (wide, tall): (usize, usize), ink: Rgb) {
        for (index, rows) in text.chars().map(|letter| glyph(letter).unwrap_or_default()).enumerate() {
            for (row, col) in (0..64).map(|bit| (bit / 8, bit % 8)).filter(|&(row, col)| rows[row] >> col & 1 == 1) {
                self.fill(x + (8 * index + col) * wide, y + row * tall, (wide, tall), ink);
            }
        }
    }

    fn fill(&mut self, x: usize, y: usize, (width, height): (usize, usize), colour: Rgb) {
        let page = self.page;
        for row in y..(y + height).min(page.height) {
            self.pixels[row * page.width..][x.min(page.width)..(x + width).min(page.width)].fill(colour);
        }
    }
}

fn glyph(letter: char) -> Option<[u8; 8]> {
    BASIC_FONTS.get(letter).or_else(|| LATIN_FONTS.get(letter))
}
