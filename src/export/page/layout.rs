//! Lays a figure out as shapes: the heading, the boards, the panels and the words.

use unicode_width::UnicodeWidthStr;

use super::board::BoardPainter;
use super::tree;
use crate::export::figure::{Card, Figure, FigurePanel, FigureQueue};
use crate::export::shapes::{Font, Graphic, Point};
use crate::view::{Glyphs, Look, Palette, QueueTile, Rgb};
use crate::words::wrap;

const MARGIN: f32 = 24.0;
const LINE: f32 = 24.0;
const PANEL: f32 = 340.0;
const SQUARE: f32 = 26.0;
const TILE: f32 = 46.0;
/// The width of a slide, and the largest cell on one.
const SLIDE: f32 = 1152.0;
const LARGEST_CELL: usize = 88;

/// Where things go. An animation works it out once, so that every frame has the same shape.
#[derive(Clone, Copy, Debug)]
pub struct PageLayout {
    width: f32,
    cell: usize,
    across: usize,
    /// From one board's first cell to the next board's.
    pitch: Point,
    gutter: f32,
    /// How many lines there are under the boards, if that is not up to the words.
    lines: Option<usize>,
}

impl PageLayout {
    pub fn new(figure: &Figure) -> Self {
        let window = figure.window;
        let across = figure.across();
        let down = figure.boards.len().div_ceil(across);
        let fitting = (860 / (window.cols * across)).min(600 / (window.rows * down));
        let cell = match figure.has_labels {
            true if figure.is_storyboard => fitting.clamp(12, 28),
            true => fitting.min(64).max(smallest_cell(figure)),
            false => fitting.clamp(2, 20),
        };
        Self::with_cell(figure, cell)
    }

    fn with_cell(figure: &Figure, cell: usize) -> Self {
        let (window, across) = (figure.window, figure.across());
        let gutter = if figure.is_numbered() { 28.0 } else { 0.0 };
        let widest = ((window.cols * cell) as f32).max(Font::Bold.width() * figure.name_width() as f32);
        let pitch = (
            gutter + widest + MARGIN,
            LINE * figure.heading_rows() as f32 + (window.rows * cell) as f32 + MARGIN / 2.0,
        );
        Self {
            width: (MARGIN + across as f32 * pitch.0 + aside(figure)).max(760.0),
            cell,
            across,
            pitch,
            gutter,
            lines: None,
        }
    }

    /// The figures on slides, each board as large as there is room for. It keeps one size among those that show the same
    /// things beside it. A figure that cannot fit gets a larger page.
    pub fn slides(figures: &[Figure], palette: &Palette) -> Vec<Graphic> {
        let needed = |page: Self, figure: &Figure| {
            let width = page.width.max(SLIDE);
            width.max(Self { width, ..page }.draw(figure, palette).height as f32 * 16.0 / 9.0).round()
        };
        let largest = |figure: &Figure| {
            let cells: Vec<usize> = (smallest_cell(figure)..=LARGEST_CELL).collect();
            let fitting = cells.partition_point(|&cell| needed(Self::with_cell(figure, cell), figure) == SLIDE);
            smallest_cell(figure) + fitting.saturating_sub(1)
        };
        let cells: Vec<usize> = figures
            .iter()
            .map(|own| if own.has_labels && !own.is_storyboard { largest(own) } else { Self::new(own).cell })
            .collect();
        let parts =
            |own: &Figure| (own.is_storyboard, [own.boards.len(), own.trees.len(), own.panels.len(), own.queues.len()]);
        let slide = |figure: &Figure| {
            let alike = figures.iter().zip(&cells).filter(|(other, _)| parts(other) == parts(figure));
            let page = Self::with_cell(figure, alike.map(|(_, &cell)| cell).min().unwrap_or(LARGEST_CELL));
            Self { width: needed(page, figure), ..page }.draw(figure, palette)
        };
        figures.iter().map(slide).collect()
    }

    /// With this many lines for the words and the legend, whatever they are.
    pub const fn fixed(self, lines: usize) -> Self {
        Self { lines: Some(lines), ..self }
    }

    pub fn draw(self, figure: &Figure, palette: &Palette) -> Graphic {
        let mut drawing =
            Graphic { width: self.width as usize, height: 0, background: palette.background, shapes: Vec::new() };
        let columns = ((self.width - 2.0 * MARGIN) / Font::Plain.width()) as usize;
        let mut y = MARGIN;
        for line in wrap(&figure.title, columns).into_iter().take(if self.lines.is_some() { 1 } else { 9 }) {
            drawing.text((MARGIN, y), &line, Font::Bold, palette.text);
            y += LINE;
        }
        drawing.text((MARGIN, y), &figure.status, Font::Plain, palette.accent);
        y += LINE;

        let room = self.width - aside(figure);
        let left = ((room - self.across as f32 * self.pitch.0 + MARGIN) / 2.0 + self.gutter).round();
        for (index, board) in figure.boards.iter().enumerate() {
            let top = y + (index / self.across) as f32 * self.pitch.1 + LINE * figure.heading_rows() as f32;
            let corner = ((left + (index % self.across) as f32 * self.pitch.0).round(), top);
            BoardPainter { drawing: &mut drawing, figure, palette, corner, cell: self.cell }.draw(board);
        }
        let boards_end = y + figure.boards.len().div_ceil(self.across) as f32 * self.pitch.1;
        let tall = ((boards_end - y).max(400.0) / figure.trees.len().max(1) as f32 - 8.0).max(200.0);
        for own in &figure.trees {
            tree::draw(&mut drawing, own, palette, (room, y), tall);
            y += tall + 8.0;
        }
        for panel in figure.panels.iter().filter(|panel| panel_width(panel) == PANEL) {
            y = self::panel(&mut drawing, panel, palette, (room, y));
        }
        y = y.max(boards_end);
        for panel in figure.panels.iter().filter(|panel| panel_width(panel) > PANEL) {
            y = self::panel(&mut drawing, panel, palette, ((self.width - panel_width(panel)) / 2.0, y));
        }
        y = cards(&mut drawing, &figure.cards, palette, y);
        for queue in &figure.queues {
            self::queue(&mut drawing, queue, palette, y);
            y += TILE + MARGIN / 2.0;
        }

        let lines = |text: &String, ink: Rgb| {
            wrap(text, columns)
                .into_iter()
                .chain((text.is_empty() && figure.is_blank).then(String::new))
                .map(move |line| (line, ink))
        };
        let captions = figure.caption.iter().flat_map(|caption| lines(caption, palette.highlight));
        let words = captions.chain(figure.paragraphs().flat_map(|sentence| lines(sentence, palette.text)));
        let end = self.lines.map(|lines| y + LINE * lines as f32);
        y += LINE / 2.0;
        for (line, ink) in words.take(self.lines.map_or(usize::MAX, |lines| lines - 1)) {
            drawing.text((MARGIN, y), &line, Font::Plain, ink);
            y += LINE;
        }
        y = end.map_or(y, |end| end - LINE / 2.0);
        let mut x = MARGIN;
        for (look, name) in &figure.legend {
            let width = 34.0 + Font::Small.width() * name.width() as f32;
            if x + width > self.width - MARGIN / 2.0 && self.lines.is_some() {
                break;
            } else if x + width > self.width - MARGIN / 2.0 {
                (x, y) = (MARGIN, y + LINE + 4.0);
            }
            swatch(&mut drawing, look, palette, (x + 11.0, y), figure.glyphs);
            drawing.text((x + 28.0, y), name, Font::Small, palette.quiet);
            x += width + 8.0;
        }
        Graphic { height: (y + MARGIN) as usize, ..drawing }
    }
}

fn smallest_cell(figure: &Figure) -> usize {
    10 * figure.label_width + 26
}

/// One that is wider than most stands under the boards, not beside them.
fn panel_width(FigurePanel { rows, .. }: &FigurePanel) -> f32 {
    let widest = rows.iter().map(|(text, _)| text.trim_end().width()).max().unwrap_or(0);
    Some(Font::Fixed.width() * widest as f32 + 16.0).filter(|&width| width > PANEL + MARGIN).unwrap_or(PANEL)
}

/// The width of what stands beside the boards.
fn aside(figure: &Figure) -> f32 {
    match (figure.trees.is_empty(), figure.panels.iter().all(|panel| panel_width(panel) > PANEL)) {
        (false, _) => tree::WIDTH + MARGIN,
        (true, false) => PANEL + MARGIN,
        (true, true) => 0.0,
    }
}

/// Side by side, in the middle. Gives where they end.
fn cards(drawing: &mut Graphic, cards: &[Card], palette: &Palette, top: f32) -> f32 {
    let Some(side) = cards.iter().map(|card| card.rows.len()).max() else { return top };
    let square = SQUARE.min(((drawing.width as f32 - MARGIN) / cards.len() as f32 - MARGIN) / side as f32).floor();
    let pitch = (side as f32 * square).max(100.0) + MARGIN;
    for (Card { title, rows }, index) in cards.iter().zip(0_u8..) {
        let middle = (drawing.width as f32 + (2.0 * f32::from(index) + 1.0 - cards.len() as f32) * pitch) / 2.0;
        let (left, whole) = ((middle - rows.len() as f32 * square / 2.0).round(), rows.len() as f32 * square + 1.0);
        drawing.centred((middle, top + LINE / 2.0), title, Font::Small, palette.quiet);
        drawing.fill((left, top + LINE), (whole, whole), palette.quiet);
        for (index, own) in rows.iter().flatten().enumerate() {
            let (x, y) = (
                left + (index % rows.len()) as f32 * square + 1.0,
                top + LINE + (index / rows.len()) as f32 * square + 1.0,
            );
            let fill = if own.is_piece {
                palette.start
            } else {
                palette.floor[0].toward(palette.path, if own.is_swept { 40 } else { 0 })
            };
            drawing.fill((x, y), (square - 1.0, square - 1.0), fill);
            drawing.centred(
                (x + square / 2.0, y + square / 2.0),
                &own.sign.map(String::from).unwrap_or_default(),
                Font::Small,
                fill.ink(),
            );
        }
    }
    top + 1.5 * LINE + side as f32 * square
}

/// Gives where it ends.
fn panel(
    drawing: &mut Graphic,
    listing @ FigurePanel { title, rows }: &FigurePanel,
    palette: &Palette,
    (x, mut y): Point,
) -> f32 {
    let width = panel_width(listing);
    drawing.fill((x, y), (width, LINE * (rows.len() + 1) as f32 + 8.0), palette.panel);
    y += LINE / 2.0 + 4.0;
    drawing.text((x + 8.0, y), title, Font::Bold, palette.text);
    for (text, is_lit) in rows {
        y += LINE;
        if *is_lit {
            drawing.fill((x, y - LINE / 2.0), (width, LINE), palette.accent);
        }
        drawing.text((x + 8.0, y), text, Font::Fixed, if *is_lit { palette.accent.ink() } else { palette.text });
    }
    y + LINE + 4.0
}

fn queue(drawing: &mut Graphic, queue: &FigureQueue, palette: &Palette, top: f32) {
    let middle = top + TILE / 2.0;
    let width = TILE.max(Font::Small.width() * queue.name_width as f32 + 12.0);
    drawing.text((MARGIN, middle - 11.0), queue.name, Font::Bold, palette.text);
    drawing.text((MARGIN, middle + 11.0), queue.ends[0], Font::Small, palette.quiet);
    let mut x = MARGIN + 64.0;
    for (index, tile) in queue.taken.iter().chain(&queue.tiles).enumerate() {
        let centre = x + width / 2.0;
        match tile {
            QueueTile::State(look, name) => {
                let fill = palette.fill(look);
                drawing.plate((centre, middle), (width, TILE), fill);
                drawing.centred((centre, middle - 9.0), &look.figure(Glyphs::Ascii).0, Font::Bold, fill.ink());
                drawing.centred((centre, middle + 12.0), name, Font::Small, fill.ink());
            }
            QueueTile::More(count) => {
                drawing.centred((centre, middle), &format!("+{count}"), Font::Small, palette.quiet)
            }
            QueueTile::Boundary => {
                drawing.fill((x + 2.0, top), (3.0, TILE), palette.text);
                x += 7.0 - width;
            }
        }
        x += width + if index == 0 && queue.taken.is_some() { 24.0 } else { 5.0 };
    }
    drawing.text((x + 4.0, middle), queue.ends[1], Font::Small, palette.quiet);
}

fn swatch(drawing: &mut Graphic, look: &Look, palette: &Palette, centre: Point, glyphs: Glyphs) {
    let fill = if look.crossing.is_some() { palette.text } else { palette.fill(look) };
    drawing.plate(centre, (22.0, 22.0), fill);
    let text = look.crossing_sign(glyphs).map_or(look.figure(glyphs).0, String::from);
    drawing.centred(centre, if text.width() > 2 { "" } else { &text }, Font::Small, fill.ink());
}
