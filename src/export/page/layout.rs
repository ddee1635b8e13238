//! Decides where each part of a figure goes on its page: the heading, the boards, the panels and the text.

use unicode_width::UnicodeWidthStr;

use super::board::BoardPainter;
use super::parts::{self, LINE, MARGIN, PANEL, TILE, panel_width};
use super::small_boards;
use super::tree;
use crate::export::figure::Figure;
use crate::export::shapes::{Font, Graphic, Point};
use crate::view::Palette;
use crate::words::wrap;

/// The width of a slide, and the largest cell on one.
const SLIDE: f32 = 1152.0;
const LARGEST_CELL: usize = 88;

/// Where things go. An animation works it out once, so that every frame has the same shape.
#[derive(Clone, Copy, Debug)]
pub struct PageLayout {
    width: f32,
    cell: usize,
    across: usize,
    /// The distance from one board's first cell to the next board's, across and down.
    pitch: Point,
    gutter: f32,
    /// A fixed number of lines under the boards. With `None`, there are as many as the text needs.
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
        // The name of a position changes from one frame to the next, so it always gets the same room.
        let name = if figure.small_boards.is_some() { 30 } else { figure.name_width() };
        let widest = ((window.cols * cell) as f32).max(Font::Bold.width() * name as f32);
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

    /// Draws each figure as a slide, with its cells as large as fit. Slides with the same parts share one size of cell,
    /// so that the board keeps still between them. A figure that cannot fit gets a larger page.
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
        let contents =
            |own: &Figure| (own.is_storyboard, [own.boards.len(), own.trees.len(), own.panels.len(), own.queues.len()]);
        let slide = |figure: &Figure| {
            let alike = figures.iter().zip(&cells).filter(|(other, _)| contents(other) == contents(figure));
            let page = Self::with_cell(figure, alike.map(|(_, &cell)| cell).min().unwrap_or(LARGEST_CELL));
            Self { width: needed(page, figure), ..page }.draw(figure, palette)
        };
        figures.iter().map(slide).collect()
    }

    /// Keeps exactly this many lines for the text and the legend.
    pub const fn fixed(self, lines: usize) -> Self {
        Self { lines: Some(lines), ..self }
    }

    pub fn draw(self, figure: &Figure, palette: &Palette) -> Graphic {
        let mut graphic =
            Graphic { width: self.width as usize, height: 0, background: palette.background, shapes: Vec::new() };
        let mut y = MARGIN;
        for line in wrap(&figure.title, self.columns()).into_iter().take(if self.lines.is_some() { 1 } else { 9 }) {
            graphic.text((MARGIN, y), &line, Font::Bold, palette.text);
            y += LINE;
        }
        graphic.text((MARGIN, y), &figure.status, Font::Plain, palette.accent);
        y += LINE;

        y = self.draw_boards_and_panels(&mut graphic, figure, palette, y);
        y = parts::cards(&mut graphic, &figure.cards, palette, y);
        for queue in &figure.queues {
            parts::queue(&mut graphic, queue, palette, y);
            y += TILE + MARGIN / 2.0;
        }
        y = self.draw_text(&mut graphic, figure, palette, y);
        y = self.draw_legend(&mut graphic, figure, palette, y);
        Graphic { height: (y + MARGIN) as usize, ..graphic }
    }

    /// How many characters fit in a line.
    fn columns(self) -> usize {
        ((self.width - 2.0 * MARGIN) / Font::Plain.width()) as usize
    }

    // Each of these begins at `y`, and gives the `y` at which it ends.

    fn draw_boards_and_panels(self, graphic: &mut Graphic, figure: &Figure, palette: &Palette, mut y: f32) -> f32 {
        let room = self.width - aside(figure);
        let left = ((room - self.across as f32 * self.pitch.0 + MARGIN) / 2.0 + self.gutter).round();
        for (index, board) in figure.boards.iter().enumerate() {
            let top = y + (index / self.across) as f32 * self.pitch.1 + LINE * figure.heading_rows() as f32;
            let corner = ((left + (index % self.across) as f32 * self.pitch.0).round(), top);
            if let Some(view) = &board.graph {
                let size = ((figure.window.cols * self.cell) as f32, (figure.window.rows * self.cell) as f32);
                graphic.text((corner.0, top - LINE / 2.0), &board.name, Font::Bold, palette.accent);
                super::graph::draw(graphic, view, palette, ((corner.0, top + LINE / 4.0), size), figure.is_blank);
            } else {
                BoardPainter { graphic, figure, palette, corner, cell: self.cell }.draw(board);
            }
        }
        let mut boards_end = y + figure.boards.len().div_ceil(self.across) as f32 * self.pitch.1;
        let room = self.width - panels_width(figure);
        if let Some(small) = &figure.small_boards {
            let corner = (room - small_boards::WIDTH - MARGIN / 2.0, y);
            boards_end = boards_end.max(small_boards::draw(graphic, small, figure.window, palette, corner));
        }
        let tall = ((boards_end - y).max(400.0) / figure.trees.len().max(1) as f32 - 8.0).max(200.0);
        for own in &figure.trees {
            tree::draw(graphic, own, palette, (room, y), tall);
            y += tall + 8.0;
        }
        for panel in figure.panels.iter().filter(|panel| panel_width(panel) == PANEL) {
            y = parts::panel(graphic, panel, palette, (room, y));
        }
        y = y.max(boards_end);
        for panel in figure.panels.iter().filter(|panel| panel_width(panel) > PANEL) {
            y = parts::panel(graphic, panel, palette, ((self.width - panel_width(panel)) / 2.0, y));
        }
        y
    }

    fn draw_text(self, graphic: &mut Graphic, figure: &Figure, palette: &Palette, top: f32) -> f32 {
        let caption = figure.caption.iter().map(|text| (text, palette.highlight));
        let mut lines = Vec::new();
        for (text, ink) in caption.chain(figure.paragraphs().map(|text| (text, palette.text))) {
            lines.extend(wrap(text, self.columns()).into_iter().map(|line| (line, ink)));
            if text.is_empty() && figure.is_blank {
                lines.push((String::new(), ink));
            }
        }
        // If the lines are counted, the last one is for the legend.
        lines.resize(self.lines.map_or(lines.len(), |count| count - 1), (String::new(), palette.text));
        let mut y = top + LINE / 2.0;
        for (line, ink) in lines {
            graphic.text((MARGIN, y), &line, Font::Plain, ink);
            y += LINE;
        }
        y
    }

    fn draw_legend(self, graphic: &mut Graphic, figure: &Figure, palette: &Palette, mut y: f32) -> f32 {
        let mut x = MARGIN;
        for (look, name) in &figure.legend {
            let width = 34.0 + Font::Small.width() * name.width() as f32;
            if x + width > self.width - MARGIN / 2.0 {
                if self.lines.is_some() {
                    break;
                }
                (x, y) = (MARGIN, y + LINE + 4.0);
            }
            parts::swatch(graphic, look, palette, (x + 11.0, y), figure.glyphs);
            graphic.text((x + 28.0, y), name, Font::Small, palette.quiet);
            x += width + 8.0;
        }
        y
    }
}

fn smallest_cell(figure: &Figure) -> usize {
    if figure.has_graphs() { 46 } else { 10 * figure.label_width + 26 }
}

/// The width of what stands beside the boards.
fn aside(figure: &Figure) -> f32 {
    panels_width(figure) + if figure.small_boards.is_some() { small_boards::WIDTH + MARGIN } else { 0.0 }
}

fn panels_width(figure: &Figure) -> f32 {
    match (figure.trees.is_empty(), figure.panels.iter().all(|panel| panel_width(panel) > PANEL)) {
        (false, _) => tree::WIDTH + MARGIN,
        (true, false) => PANEL + MARGIN,
        (true, true) => 0.0,
    }
}
