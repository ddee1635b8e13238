//! Where a dialog's parts are, and how they are drawn.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::{Line, Span};
use tui_input::Input;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Choice;
use crate::tui::screen::{Pen, Tone};
use crate::view::Look;
use crate::words::fitted;
use crate::words::wrap;

const WIDTH: u16 = 66;

pub struct DialogAreas {
    pub frame: Rect,
    pub text: Rect,
    pub field: Rect,
    pub error: Rect,
    pub choices: Rect,
    pub preview: Rect,
    /// The index of the first choice that shows.
    pub first: usize,
}

/// What a dialog shows, and the screen that it is on.
pub struct DialogWindow<'a> {
    pub screen: Rect,
    pub title: &'a str,
    pub text: &'a str,
    /// The text field, and whether its text is shown as selected.
    pub field: Option<(&'a Input, bool)>,
    pub error: &'a str,
    pub choices: &'a [Choice],
    pub selected: Option<usize>,
    pub beside: Option<Position>,
}

impl DialogWindow<'_> {
    pub fn areas(&self) -> DialogAreas {
        // The last row is for the hints.
        let screen = Rect { height: self.screen.height.saturating_sub(1), ..self.screen };
        let width = if self.beside.is_some() { 40 } else { WIDTH }.min(screen.width);
        let lines = |text: &str| wrap(text, width.saturating_sub(4).into()).len().min(5) as u16;
        let [text, error] = [self.text, self.error].map(lines);
        let field = u16::from(self.field.is_some());
        let gap = u16::from(text + field > 0 && !self.choices.is_empty());
        let above = text + field + error + gap;
        let shown = (self.choices.len().min(18) as u16).min(screen.height.saturating_sub(above + 3));
        let preview = self.choices.iter().map(|choice| choice.preview.len() as u16).max().unwrap_or(0);
        let height = (above + shown + preview + preview.min(1) + 2).min(screen.height);
        // The list gets shorter as the user types, so the top of a prompt does not depend on its height.
        let top = (screen.height - height).min(if self.field.is_some() {
            screen.height.saturating_sub(20) / 3 + 2
        } else {
            (screen.height - height) * 2 / 5
        });
        let corner = self.beside.unwrap_or(Position::new((screen.width - width) / 2, top));
        let frame = Rect::new(corner.x, corner.y, width, height).clamp(screen);
        let part = |from: u16, rows: u16| {
            Rect::new(frame.x + 2, frame.y + 1 + from, width.saturating_sub(4), rows).intersection(frame)
        };
        DialogAreas {
            frame,
            text: part(0, text),
            field: part(text, field),
            error: part(text + field, error),
            choices: part(above, shown),
            preview: part(above + shown + 1, preview).intersection(frame.inner(Margin::new(1, 1))),
            first: (self.selected.unwrap_or(0) + 1).saturating_sub(shown.into()),
        }
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        let areas = self.areas();
        pen.window(areas.frame, self.title);
        pen.paragraph(areas.text, self.text, Tone::Text);
        pen.paragraph(areas.error, self.error, Tone::Bad);
        for (row, (index, choice)) in areas.choices.rows().zip(self.choices.iter().enumerate().skip(areas.first)) {
            let is_selected = self.selected == Some(index);
            let tone = |tone: Tone| if is_selected { Tone::Selected } else { tone };
            let key = choice.key.map_or(" ".to_owned(), |key| format!(" {key}  "));
            let room = usize::from(row.width).saturating_sub(key.len() + 1);
            let label = fitted(&choice.label, room);
            let detail = fitted(&choice.detail, room.saturating_sub(label.width() + 1));
            let gap = " ".repeat(room.saturating_sub(label.width() + detail.width()));
            let parts = [(key, Tone::Accent), (label + &gap, Tone::Text), (detail + " ", Tone::Quiet)];
            pen.line(row, parts.map(|(text, own)| pen.span(text, tone(own))).to_vec());
        }
        let preview = self.selected.and_then(|index| self.choices.get(index)).map_or(&[][..], |choice| &choice.preview);
        for (row, looks) in areas.preview.rows().zip(preview) {
            let cell = |look: &Look| Span::styled(format!("{:^3.3}", pen.skin.sample(look, 3)), pen.skin.swatch(look));
            let line = looks.iter().map(cell).collect::<Line<'static>>().centered();
            pen.line(row, line);
        }
        let hidden = self.choices.len().saturating_sub(areas.first + usize::from(areas.choices.height));
        if hidden > 0 {
            let border = Rect { y: areas.frame.bottom() - 1, height: 1, ..areas.frame.inner(Margin::new(2, 0)) };
            pen.line(border, Line::from(pen.span(format!(" {hidden} more "), Tone::Quiet)).right_aligned());
        }
        if let Some((input, is_selected)) = self.field {
            draw_field(pen, areas.field, input, if is_selected { Tone::Selected } else { Tone::Strong });
        }
    }
}

fn draw_field(pen: &mut Pen<'_>, area: Rect, input: &Input, tone: Tone) {
    let scroll = input.visual_scroll(usize::from(area.width).saturating_sub(3));
    let mut skipped = 0;
    let is_hidden = |letter: &char| {
        skipped += letter.width().unwrap_or(0);
        skipped <= scroll && scroll > 0
    };
    let shown: String = input.value().chars().skip_while(is_hidden).collect();
    pen.buffer.set_style(area, pen.skin.on(pen.skin.palette().background));
    pen.line(area, vec![pen.span("> ", Tone::Accent), pen.span(shown, tone)]);
    pen.caret = Some(Position::new(area.x + 2 + input.visual_cursor().saturating_sub(scroll) as u16, area.y));
}
