//! The line that names the looks on screen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::screen::{Pen, Tone};
use crate::view::{Look, Shade};

/// Draws as many entries as fit in `area`.
pub fn draw(pen: &mut Pen<'_>, entries: &[(Look, &str)], area: Rect, has_large_digits: bool) {
    let palette = pen.skin.palette();
    let mut lines = Vec::new();
    for (look, name) in entries {
        let mut line = entry(pen, look, name);
        // A step of the path has no plate behind large digits.
        if has_large_digits && look.shade == Shade::Path {
            line.spans[0].style = pen.skin.on(palette.step).patch(pen.skin.style(Tone::Highlight));
        }
        lines.push(line);
    }
    let mut entries = lines.into_iter().peekable();
    for row in area.rows() {
        let mut line = Line::default();
        while let Some(entry) = entries.next_if(|entry| line.width() + entry.width() <= usize::from(row.width)) {
            line.extend(entry);
            line.push_span("  ");
        }
        pen.line(row, line);
    }
}

pub fn entry(pen: &Pen<'_>, look: &Look, name: &str) -> Line<'static> {
    let skin = pen.skin;
    let sample = look.crossing.map_or_else(|| skin.sample(look, 9), String::from);
    let mut line =
        Line::from(Span::styled(if skin.is_mono() { sample } else { format!(" {sample:1} ") }, skin.swatch(look)));
    line.push_span(pen.span(format!(" {name}"), Tone::Quiet));
    line
}
