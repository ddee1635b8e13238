//! Writing words, lists and windows to a frame.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use crate::tui::screen::{Skin, Tone};
use crate::view::Listing;
use crate::words::fitted;
use crate::words::wrap;

/// How many rows one step of scrolling moves.
const PAGE: usize = 4;

/// Writes to the frame. Whatever falls outside it is dropped, so that no size of window can cause a panic.
pub struct Pen<'a> {
    pub buffer: &'a mut Buffer,
    pub skin: Skin,
    /// Where the terminal's own cursor should show.
    pub caret: Option<Position>,
}

impl Pen<'_> {
    pub fn span(&self, text: impl Into<String>, tone: Tone) -> Span<'static> {
        Span::styled(text.into(), self.skin.style(tone))
    }

    pub fn line(&mut self, area: Rect, line: impl Into<Line<'static>>) {
        line.into().render(area, self.buffer);
    }

    pub fn text(&mut self, area: Rect, text: &str, tone: Tone) {
        self.line(area, self.span(fitted(text, area.width.into()), tone));
    }

    /// Gives the part of `area` that is left below the text.
    pub fn paragraph(&mut self, area: Rect, text: &str, tone: Tone) -> Rect {
        let lines = wrap(text, area.width.into());
        for (row, line) in area.rows().zip(&lines) {
            self.text(row, line, tone);
        }
        below(area, lines.len())
    }

    /// A panel's title and rows. Until the user scrolls, the last selected row is kept in sight. Scrolling past the end
    /// comes round to the top.
    pub fn list(&mut self, area: Rect, (title, rows): Listing, scroll: usize) {
        self.text(area, &title, Tone::Strong);
        let body = below(area, 1);
        let hidden = rows.len().saturating_sub(body.height.into());
        let selected = rows.iter().rposition(|row| row.iter().any(|&(_, tone)| tone == Tone::Selected));
        let first = match selected {
            // The last row of the panel may be needed to say how many more there are.
            Some(selected) if scroll == 0 => (selected + 2).saturating_sub(body.height.into()).min(selected),
            _ => scroll % (hidden.div_ceil(PAGE) + 1) * PAGE,
        };
        let first = first.min(hidden);
        for (mut area, row) in body.rows().zip(rows.into_iter().skip(first)) {
            if first < hidden && area.bottom() == body.bottom() {
                return self.text(area, &format!("… {} more: / scrolls", hidden - first + 1), Tone::Quiet);
            }
            for (text, tone) in row {
                self.text(area, &text, tone);
                let used = (text.width() as u16).min(area.width);
                area = Rect { x: area.x + used, width: area.width - used, ..area };
            }
        }
    }

    pub fn window(&mut self, area: Rect, title: &str) {
        // A wide character that began just outside would spill over the border.
        for y in area.y..area.bottom() {
            let outside = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = outside.filter(|cell| cell.symbol().width() > 1) {
                cell.set_char(' ');
            }
        }
        Clear.render(area, self.buffer);
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(self.skin.style(Tone::Quiet));
        let block = block.style(self.skin.on(self.skin.palette().panel));
        block.title(self.span(format!(" {title} "), Tone::Strong)).render(area, self.buffer);
    }

    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }
}

/// `area` without its first `rows`.
pub fn below(area: Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}
