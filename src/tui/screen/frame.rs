//! Draws a whole frame. The modes may then draw over it.

use ratatui::layout::Rect;
use ratatui::widgets::{Clear, Widget};

use super::board::surround;
use super::layout::areas::SMALLEST;
use super::parts::{header, legend, queue, timeline, tree};
use super::{Layout, Pen, Picture, Settings, Tone};
use crate::view::Panel;

pub fn draw_picture(pen: &mut Pen<'_>, picture: &Picture<'_>, settings: &Settings, layout: &Layout) {
    pen.buffer.set_style(layout.screen, pen.skin.on(pen.skin.palette().background));
    if layout.is_too_small() {
        let text = format!("The window is too small: gridwave needs {}×{}.", SMALLEST.0, SMALLEST.1);
        pen.paragraph(layout.screen, &text, Tone::Text);
        return;
    }
    if picture.is_page {
        return;
    }
    header::draw(pen, picture, settings, layout);
    let draw_all = if layout.graphs.is_empty() { surround::draw_all } else { super::graph::draw_all };
    let looks = draw_all(pen, picture, settings, layout);
    let has_large_digits = layout.boards.first().is_some_and(|board| board.grid.digits > 0);
    legend::draw(pen, &looks.entries(&picture.stage.renaming), layout.legend, has_large_digits);
    for (index, &area) in layout.panels.iter().enumerate() {
        pen.buffer.set_style(area, pen.skin.on(pen.skin.palette().panel));
        let inner = Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area };
        match (&picture.tool, picture.panels().get(index)) {
            (Some(tool), _) => (tool.draw)(pen, inner),
            (_, Some(Panel::Tree(own))) => tree::draw(pen, own, inner),
            (_, Some(panel)) => pen.list(inner, panel.listing(inner.width.into(), layout.is_merged()), settings.scroll),
            (None, None) => {}
        }
    }
    for (view, &area) in picture.stage.queues.iter().zip(&layout.queues) {
        queue::draw(pen, view, area);
    }
    timeline::draw(pen, &picture.stage, layout);
    draw_message(pen, layout);
}

/// The words may reach up over other parts, so their rows are cleared first.
pub fn draw_message(pen: &mut Pen<'_>, layout: &Layout) {
    Clear.render(layout.message, pen.buffer);
    pen.buffer.set_style(layout.message, pen.skin.on(pen.skin.palette().background));
    for (row, (text, tone)) in layout.message.rows().zip(&layout.rows) {
        pen.text(row, text, *tone);
    }
}

pub fn draw_hints(pen: &mut Pen<'_>, layout: &Layout) {
    for &((key, word), area) in &layout.hints {
        pen.line(area, vec![pen.span(key, Tone::Accent), pen.span(format!(" {word}"), Tone::Quiet)]);
    }
}
