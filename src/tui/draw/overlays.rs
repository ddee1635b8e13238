//! Dialogs and the help.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Pen, fitted};
use crate::tui::action::{Binding, GROUPS, Topic};
use crate::tui::dialog::Dialog;
use crate::tui::skin::Tone;

/// Columns that one column of the help takes.
const HELP_COLUMN: u16 = 38;

fn window(pen: &mut Pen<'_>, area: Rect, title: &str) {
    // A wide character that began just outside would spill over the border.
    for y in area.y..area.bottom() {
        if let Some(cell) =
            area.x.checked_sub(1).and_then(|x| pen.buffer.cell_mut((x, y))).filter(|cell| cell.symbol().width() > 1)
        {
            cell.set_char(' ');
        }
    }
    Clear.render(area, pen.buffer);
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(pen.skin.style(Tone::Quiet))
        .style(pen.skin.on(pen.skin.palette().panel));
    block.title(pen.span(format!(" {title} "), Tone::Strong)).render(area, pen.buffer);
}

/// Gives the caret's position, if the dialog has a field.
pub fn dialog(pen: &mut Pen<'_>, screen: Rect, dialog: &Dialog) -> Option<Position> {
    let areas = dialog.areas(screen);
    window(pen, areas.frame, &dialog.title);
    pen.paragraph(areas.text, &dialog.text, Tone::Text);
    pen.paragraph(areas.error, &dialog.error, Tone::Bad);
    for (row, (index, choice)) in areas.choices.rows().zip(dialog.choices.iter().enumerate().skip(areas.first)) {
        let is_selected = dialog.selected == Some(index);
        let tone = |tone: Tone| if is_selected { Tone::Selected } else { tone };
        let key = choice.key.map_or(" ".to_owned(), |key| format!(" {key}  "));
        let room = usize::from(row.width).saturating_sub(key.len() + 1);
        let label = fitted(&choice.label, room);
        let detail = fitted(&choice.detail, room.saturating_sub(label.width() + 1));
        let gap = " ".repeat(room.saturating_sub(label.width() + detail.width()));
        pen.line(
            row,
            vec![
                pen.span(key, tone(Tone::Accent)),
                pen.span(label + &gap, tone(Tone::Text)),
                pen.span(detail + " ", tone(Tone::Quiet)),
            ],
        );
    }
    let hidden = dialog.choices.len().saturating_sub(areas.first + usize::from(areas.choices.height));
    if hidden > 0 {
        let border = Rect { y: areas.frame.bottom() - 1, height: 1, ..areas.frame.inner(Margin::new(2, 0)) };
        pen.line(border, Line::from(pen.span(format!(" {hidden} more "), Tone::Quiet)).right_aligned());
    }
    let (field, area) = (dialog.field.as_ref()?, areas.field);
    let scroll = field.input.visual_scroll(usize::from(area.width).saturating_sub(3));
    let mut skipped = 0;
    let is_hidden = |letter: &char| {
        skipped += unicode_width::UnicodeWidthChar::width(*letter).unwrap_or(0);
        skipped <= scroll && scroll > 0
    };
    let shown: String = field.input.value().chars().skip_while(is_hidden).collect();
    pen.buffer.set_style(area, pen.skin.on(pen.skin.palette().background));
    pen.line(
        area,
        vec![pen.span("> ", Tone::Accent), pen.span(shown, if field.offered { Tone::Selected } else { Tone::Strong })],
    );
    Some(Position::new(area.x + 2 + field.input.visual_cursor().saturating_sub(scroll) as u16, area.y))
}

/// A heading, or a topic.
type HelpLine = Result<&'static Topic, &'static str>;

/// The help's window, and its lines in columns. Groups are kept whole.
fn help_columns(screen: Rect) -> (Rect, Vec<Vec<HelpLine>>) {
    let count = usize::from((screen.width.saturating_sub(3) / HELP_COLUMN).clamp(1, 2));
    let total: usize = GROUPS.iter().map(|(_, topics)| topics.len() + 1).sum();
    let mut columns: Vec<Vec<HelpLine>> = vec![Vec::new(); count];
    let mut placed = 0;
    for (heading, topics) in GROUPS {
        columns[((placed + topics.len() / 2) * count / total).min(count - 1)]
            .extend([Err(*heading)].into_iter().chain(topics.iter().map(Ok)));
        placed += topics.len() + 1;
    }
    let (width, height) =
        (count as u16 * (HELP_COLUMN + 4) + 4, columns.iter().map(Vec::len).max().unwrap_or(0) as u16 + 2);
    let room = Rect { height: screen.height.saturating_sub(1), ..screen };
    let (width, height) = (width.min(room.width), height.min(room.height));
    (Rect::new((room.width - width) / 2, (room.height - height) / 2, width, height), columns)
}

/// How many lines of the help do not fit.
pub fn help_overflow(screen: Rect) -> usize {
    let (area, columns) = help_columns(screen);
    columns.iter().map(Vec::len).max().unwrap_or(0).saturating_sub(area.height.saturating_sub(2).into())
}

pub fn help(pen: &mut Pen<'_>, screen: Rect, scroll: usize) {
    let (area, columns) = help_columns(screen);
    window(pen, area, "Keys");
    let inner = area.inner(Margin::new(2, 1));
    let width = inner.width / columns.len() as u16;
    for (index, column) in columns.iter().enumerate() {
        let place = Rect { x: inner.x + index as u16 * width, width, ..inner };
        for (row, line) in place.rows().zip(column.iter().skip(scroll.min(help_overflow(screen)))) {
            let spans: Vec<Span<'static>> = match line {
                Err(heading) => vec![pen.span(*heading, Tone::Highlight)],
                Ok(bindings) => {
                    let gap = if bindings.len() > 3 { " " } else { "  " };
                    let word = |word: &str| if word.is_empty() { " ".to_owned() } else { format!(" {word}{gap}") };
                    let spans = |binding: &Binding| {
                        [pen.span(binding.keys.join("/"), Tone::Accent), pen.span(word(binding.word), Tone::Text)]
                    };
                    bindings.iter().flat_map(spans).collect()
                }
            };
            pen.line(row, spans);
        }
    }
}
