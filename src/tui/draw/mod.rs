//! Drawing a frame. It reads the app and its layout, and changes neither.

mod board;
mod gallery;
mod header;
mod move_grid;
mod overlays;
mod panels;
mod queue;
pub mod timeline;

pub use overlays::help_overflow;
pub use panels::CODE;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::app::{App, Overlay};
use super::layout::SMALLEST;
use super::skin::{Skin, Tone};
use crate::words::wrap;

pub fn frame(app: &App, frame: &mut Frame<'_>) {
    let (layout, mut caret) = (&app.layout, None);
    let mut pen = Pen { buffer: frame.buffer_mut(), skin: app.skin };
    pen.buffer.set_style(layout.screen, app.skin.on(app.skin.palette().background));
    if layout.is_too_small() {
        let text = format!("The window is too small: gridwave needs {}×{}.", SMALLEST.0, SMALLEST.1);
        pen.paragraph(layout.screen, &text, Tone::Text);
    } else {
        match &app.gallery {
            Some(gallery) => gallery::draw(&mut pen, layout, gallery),
            None => explorer(&mut pen, app),
        }
        layout.message.rows().zip(&layout.rows).for_each(|(row, (text, tone))| pen.text(row, text, *tone));
        match &app.overlay {
            Some(Overlay::Dialog(dialog)) => caret = overlays::dialog(&mut pen, layout.screen, dialog),
            Some(Overlay::Help(scroll)) => overlays::help(&mut pen, layout.screen, *scroll),
            Some(Overlay::MoveGrid(_)) | None => {}
        }
        for ((key, word), area) in app.hints(layout.hints).into_iter().filter(|_| !app.is_bare()) {
            pen.line(area, vec![pen.span(key, Tone::Accent), pen.span(format!(" {word}"), Tone::Quiet)]);
        }
    }
    app.skin.finish(frame.buffer_mut());
    caret.into_iter().for_each(|caret| frame.set_cursor_position(caret));
}

fn explorer(pen: &mut Pen<'_>, app: &App) {
    header::draw(pen, app);
    board::draw_all(pen, app);
    app.layout.panels.iter().for_each(|&(panel, area)| panels::draw(pen, app, panel, area));
    queue::draw(pen, app);
    timeline::draw(pen, app);
}

/// Writes to the frame. Whatever falls outside it is dropped, so that no size of window can cause a panic.
pub struct Pen<'a> {
    buffer: &'a mut Buffer,
    skin: Skin,
}

impl Pen<'_> {
    fn span(&self, text: impl Into<String>, tone: Tone) -> Span<'static> {
        Span::styled(text.into(), self.skin.style(tone))
    }

    fn line(&mut self, area: Rect, line: impl Into<Line<'static>>) {
        line.into().render(area, self.buffer);
    }

    fn text(&mut self, area: Rect, text: &str, tone: Tone) {
        self.line(area, self.span(fitted(text, area.width.into()), tone));
    }

    /// Gives the part of `area` that is left below the text.
    fn paragraph(&mut self, area: Rect, text: &str, tone: Tone) -> Rect {
        let lines = wrap(text, area.width.into());
        area.rows().zip(&lines).for_each(|(row, line)| self.text(row, line, tone));
        below(area, lines.len())
    }

    fn put(&mut self, x: u16, y: u16, symbol: char, style: ratatui::style::Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }
}

/// `area` without its first `rows`.
fn below(area: Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// The text, cut with a mark if it is wider than `width`. A number is never cut into another.
fn fitted(text: &str, width: usize) -> String {
    use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let mut has_room = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used < width
    };
    let kept: String = text.chars().take_while(&mut has_room).collect();
    let is_mid_number = text[kept.len()..].starts_with(|next: char| next.is_ascii_digit());
    format!("{}…", kept.trim_end_matches(|last: char| is_mid_number && last.is_ascii_digit()))
}
