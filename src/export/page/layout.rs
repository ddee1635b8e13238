//! Draws each part of a figure at its natural size, and puts the parts together as one picture.

use unicode_width::UnicodeWidthStr;

use super::board::BoardPainter;
use super::parts::{self, LINE, MARGIN, PANEL, TILE, panel_width};
use super::{small_boards, tree};
use crate::export::figure::Figure;
use crate::export::shapes::{Font, Graphic, Point, scale_to_fit};
use crate::view::{Glyphs, Look, Palette};

/// Where the boards of a figure stand.
#[derive(Clone, Copy, Debug)]
pub struct BoardGrid {
    cell: usize,
    across: usize,
    /// The distance from one board's first cell to the next board's, across and down.
    pitch: Point,
    gutter: f32,
    pub size: Point,
}

impl BoardGrid {
    /// With as many boards across as lets them be largest in `room`.
    pub fn for_room(figure: &Figure, room: Point) -> Self {
        let scale = |grid: &Self| grid.cell as f32 * scale_to_fit(grid.size, room);
        let grids = (1..=figure.boards.len()).map(|across| Self::new(figure, across, 46));
        grids.max_by(|a, b| scale(a).total_cmp(&scale(b))).expect("a figure has a board")
    }

    fn new(figure: &Figure, across: usize, largest_cell: usize) -> Self {
        let (window, down) = (figure.window, figure.boards.len().div_ceil(across));
        let fitting = (860 / (window.cols * across)).min(600 / (window.rows * down));
        let smallest = if figure.has_graphs() { 46 } else { 10 * figure.label_width + 26 };
        let cell = match figure.has_labels {
            true if figure.is_storyboard => fitting.clamp(12, 28),
            true => fitting.min(largest_cell).max(smallest),
            false => fitting.clamp(2, 20),
        };
        let gutter = if figure.is_numbered() { 28.0 } else { 0.0 };
        // The name of a position changes from one frame to the next, so it always gets the same room.
        let name = if figure.small_boards.is_some() { 30 } else { figure.name_width() };
        let widest = ((window.cols * cell) as f32).max(Font::Bold.width() * name as f32);
        let tall = LINE * figure.heading_rows() as f32 + (window.rows * cell) as f32;
        let pitch = (gutter + widest + MARGIN, tall + MARGIN / 2.0);
        Self { cell, across, pitch, gutter, size: (across as f32 * pitch.0 - MARGIN, down as f32 * pitch.1) }
    }

    pub const fn cell(self) -> f32 {
        self.cell as f32
    }

    /// The boards, with nothing around them.
    pub fn alone(self, figure: &Figure, palette: &Palette) -> Graphic {
        let mut graphic = Graphic::new(self.size, palette.background);
        let size = ((figure.window.cols * self.cell) as f32, (figure.window.rows * self.cell) as f32);
        for (index, board) in figure.boards.iter().enumerate() {
            let top = (index / self.across) as f32 * self.pitch.1 + LINE * figure.heading_rows() as f32;
            let corner = ((self.gutter + (index % self.across) as f32 * self.pitch.0).round(), top);
            if let Some(view) = &board.graph {
                graphic.text((corner.0, top - LINE / 2.0), &board.name, Font::Bold, palette.accent);
                super::graph::draw(&mut graphic, view, palette, ((corner.0, top + LINE / 4.0), size), figure.is_blank);
            } else {
                BoardPainter { graphic: &mut graphic, figure, palette, corner, cell: self.cell }.draw(board);
            }
        }
        graphic
    }
}

/// The small boards, the trees and the panels.
pub fn panels(figure: &Figure, palette: &Palette) -> Vec<Graphic> {
    let (mut all, corner, background) = (Vec::new(), (0.0, 0.0), palette.background);
    if let Some(small) = &figure.small_boards {
        let draw = |graphic: &mut Graphic| small_boards::draw(graphic, small, figure.window, palette, (4.0, 0.0));
        all.push(Graphic::drawn(small_boards::WIDTH, background, draw));
    }
    let tall = (440.0 / figure.trees.len() as f32).max(200.0);
    for own in &figure.trees {
        let mut graphic = Graphic::new((tree::WIDTH, tall + 8.0), background);
        tree::draw(&mut graphic, own, palette, corner, tall);
        all.push(graphic);
    }
    for panel in &figure.panels {
        all.push(Graphic::drawn(panel_width(panel), background, |graphic| {
            parts::panel(graphic, panel, palette, corner)
        }));
    }
    all
}

pub fn queues(figure: &Figure, palette: &Palette) -> Vec<Graphic> {
    let queue = |queue| {
        let mut graphic = Graphic::new((0.0, TILE + MARGIN / 2.0), palette.background);
        graphic.width = parts::queue(&mut graphic, queue, palette) as usize;
        graphic
    };
    figure.queues.iter().map(queue).collect()
}

/// It goes on in a new row where it would be wider than `width`.
pub fn legend(entries: &[(Look, &str)], glyphs: Glyphs, palette: &Palette, width: f32) -> Graphic {
    let (mut graphic, mut x) = (Graphic::new((0.0, LINE), palette.background), 0.0);
    for (look, name) in entries {
        let own = 34.0 + Font::Small.width() * name.width() as f32;
        if x + own > width {
            (x, graphic.height) = (0.0, graphic.height + LINE as usize + 4);
        }
        let y = graphic.size().1 - LINE / 2.0;
        parts::swatch(&mut graphic, look, palette, (x + 11.0, y), glyphs);
        graphic.text((x + 28.0, y), name, Font::Small, palette.quiet);
        x += own + 8.0;
        graphic.width = graphic.width.max(x as usize);
    }
    graphic
}

/// The shape of one picture. An animation works it out once, so that every frame has the same shape.
#[derive(Clone, Copy, Debug)]
pub struct PageLayout {
    width: f32,
    grid: BoardGrid,
    /// A fixed number of lines under the boards. With `None`, there are as many as the text needs.
    lines: Option<usize>,
}

impl PageLayout {
    pub fn new(figure: &Figure) -> Self {
        let grid = BoardGrid::new(figure, figure.across(), 64);
        Self { width: (2.0 * MARGIN + grid.size.0 + aside(figure)).max(760.0), grid, lines: None }
    }

    /// Keeps exactly this many lines for the text and the legend.
    pub const fn fixed(self, lines: usize) -> Self {
        Self { lines: Some(lines), ..self }
    }

    pub fn draw(self, figure: &Figure, palette: &Palette) -> Graphic {
        let (inner, background) = (self.width - 2.0 * MARGIN, palette.background);
        let mut page = Graphic::new((self.width, MARGIN / 2.0), background);
        let mut title = parts::wrapped(&figure.title, Font::Bold, inner);
        title.truncate(if self.lines.is_some() { 1 } else { 9 });
        page.append(parts::lines(&title.join("\n"), Font::Bold, palette.text, f32::MAX, background), MARGIN);
        page.append(parts::lines(&figure.status, Font::Plain, palette.accent, f32::MAX, background), MARGIN);
        page.height += LINE as usize / 2;

        // A wide panel stands under the boards, and the others beside them.
        let narrow = usize::from(figure.small_boards.is_some()) + figure.trees.len();
        let (beside, under): (Vec<_>, Vec<_>) =
            (0..).zip(panels(figure, palette)).partition(|(index, panel)| *index < narrow || panel.size().0 <= PANEL);
        let beside = Graphic::column(beside.into_iter().map(|(_, panel)| panel).collect(), background);
        let (top, room) = (page.size().1, self.width - aside(figure));
        let end = page.height + beside.height;
        page.place(beside, (room, top), 1.0);
        page.append(self.grid.alone(figure, palette), (room - self.grid.size.0) / 2.0);
        page.height = page.height.max(end);
        for (_, panel) in under {
            let left = (self.width - panel.size().0) / 2.0;
            page.append(panel, left);
        }
        queues(figure, palette).into_iter().for_each(|queue| page.append(queue, MARGIN));

        let caption = figure.caption.iter().map(|text| (text, palette.highlight));
        let mut lines = Vec::new();
        for (text, ink) in caption.chain(figure.paragraphs().map(|text| (text, palette.text))) {
            lines.extend(parts::wrapped(text, Font::Plain, inner).into_iter().map(|line| (line, ink)));
        }
        // If the lines are counted, the last one is for the legend.
        lines.resize(self.lines.map_or(lines.len(), |count| count - 1), (String::new(), palette.text));
        for (line, ink) in lines {
            page.text((MARGIN, page.size().1 + LINE / 2.0), &line, Font::Plain, ink);
            page.height += LINE as usize;
        }
        page.append(
            legend(&figure.legend, figure.glyphs, palette, if self.lines.is_some() { f32::MAX } else { inner }),
            MARGIN,
        );
        page.height += MARGIN as usize / 2;
        page
    }
}

/// The width of what stands beside the boards.
fn aside(figure: &Figure) -> f32 {
    if !figure.trees.is_empty() {
        tree::WIDTH + MARGIN
    } else if figure.small_boards.is_some() {
        small_boards::WIDTH + MARGIN
    } else if figure.panels.iter().any(|panel| panel_width(panel) <= PANEL) {
        PANEL + MARGIN
    } else {
        0.0
    }
}
