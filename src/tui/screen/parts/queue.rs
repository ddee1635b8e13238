//! Draws the queue as a row of tiles in the board's colours, which leave at the left and join at the right.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::search::FrontierKind;
use crate::tui::screen::{Pen, Tone};
use crate::view::{QueueTile, QueueView};

/// Columns for the words at each end.
const LEFT: u16 = 6;
const RIGHT: u16 = 5;

/// A tile has its distance above the name of its state. If there is only one row, it has only the name.
pub fn draw(pen: &mut Pen<'_>, queue: &QueueView<'_>, area: Rect) {
    if area.is_empty() {
        return;
    }
    pen.buffer.set_style(area, pen.skin.on(pen.skin.palette().panel));
    let last_row = Rect { y: area.bottom() - 1, height: 1, ..area };
    let [front, back] = match queue.frontier_kind() {
        FrontierKind::Queue => ["out ◀", "◀ in"],
        FrontierKind::Stack => ["top ⇄", "bottom"],
        FrontierKind::Deque => ["out ⇄", "◀ in"],
        FrontierKind::Heap => queue.ends(),
    };
    pen.text(Rect { height: 1, ..area }, queue.name(), Tone::Strong);
    if area.height > 1 {
        pen.text(last_row, front, Tone::Quiet);
    }
    let width = (queue.name_width() as u16 + 2).max(5);
    let mut x = area.x + LEFT;
    // The dequeued state has room of its own, so that the other tiles keep still.
    if let Some(dequeued) = queue.dequeued() {
        tile(pen, &dequeued, Rect { x, width, ..area }.intersection(area));
    }
    x += width + 2;
    let room = area.right().saturating_sub(x + RIGHT + 2) / (width + 1);
    let tiles = queue.tiles(usize::from(room).max(2));
    for item in &tiles {
        let width = if matches!(item, QueueTile::Boundary) { 1 } else { width };
        tile(pen, item, Rect { x, width, ..area }.intersection(area));
        x += width + 1;
    }
    let end = if tiles.is_empty() { " empty" } else { back };
    pen.text(Rect { x, ..last_row }.intersection(area), end, Tone::Quiet);
}

fn tile(pen: &mut Pen<'_>, tile: &QueueTile, area: Rect) {
    let skin = pen.skin;
    let (style, first, last) = match tile {
        QueueTile::State(look, name) => (skin.swatch(look), skin.sample(look, area.width.into()), name.clone()),
        QueueTile::More(count) => (skin.style(Tone::Text), count.to_string(), "more".to_owned()),
        QueueTile::Boundary => (skin.style(Tone::Strong), "┃".to_owned(), "┃".to_owned()),
    };
    pen.buffer.set_style(area, style);
    let last = if area.height == 1 && matches!(tile, QueueTile::More(_)) { format!("+{first}") } else { last };
    for (index, row) in (1..).zip(area.rows()) {
        let span = match index {
            _ if index == area.height => Span::styled(last.clone(), style.not_bold()),
            _ if index + 1 == area.height || matches!(tile, QueueTile::Boundary) => Span::styled(first.clone(), style),
            _ => continue,
        };
        pen.line(row, Line::from(span).centered());
    }
}
