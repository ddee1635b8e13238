//! The gallery: the built-in puzzles, with a preview that does not give their answers away.

use ratatui::layout::Rect;
use ratatui::text::Line as Text;

use super::{Pen, below, board};
use crate::format::library;
use crate::puzzle::Cell;
use crate::scene::{Blank, Sheet};
use crate::tui::camera::Needs;
use crate::tui::gallery::{Gallery, Line};
use crate::tui::layout::Layout;
use crate::tui::skin::Tone;

pub fn draw(pen: &mut Pen<'_>, layout: &Layout, gallery: &Gallery) {
    pen.line(
        layout.header,
        vec![pen.span("gridwave", Tone::Accent), pen.span("  breadth-first search, layer by layer", Tone::Quiet)],
    );
    let [list, preview] = Gallery::areas(layout.body);
    let lines = gallery.lines(list.height.into());
    for (row, &line) in list.rows().zip(&lines) {
        match line {
            Line::Gap => {}
            Line::Heading(shelf) => pen.text(row, shelf.title(), Tone::Highlight),
            Line::Entry(index) if index == gallery.selected => pen.text(
                row,
                &format!("▸ {:1$}", gallery.title(index), usize::from(row.width).saturating_sub(2)),
                Tone::Selected,
            ),
            Line::Entry(index) => pen.text(row, &format!("  {}", gallery.title(index)), Tone::Text),
        }
    }
    let last = lines.iter().rev().find_map(|&line| if let Line::Entry(index) = line { Some(index) } else { None });
    if let Some(more @ 1..) = last.map(|last| library::ALL.len() - 1 - last) {
        pen.text(Rect { y: list.bottom(), height: 1, ..list }, &format!("  ↓ {more} more"), Tone::Quiet);
    }
    let (space, puzzle) = (&gallery.preview, gallery.preview.puzzle());
    let room = Rect { height: preview.height.saturating_sub(6).min(30), ..preview };
    let needs = Needs {
        size: puzzle.size(),
        label: 1,
        titled: false,
        numbered: false,
        half_blocks: pen.skin.has_half_blocks(),
    };
    board::draw(
        pen,
        &Sheet::new(space, &Blank, space.planes().on_floor(0), &[]),
        &needs.grid(needs.any_fit(room), room, Cell::default()),
        None,
    );
    let rest = below(preview, room.height.into());
    let facts = vec![pen.span(format!("{} · {}", puzzle.piece.name, puzzle.size()), Tone::Accent)];
    pen.line(rest, Text::from(facts).centered());
    for (row, line) in below(rest, 1).rows().zip(crate::words::wrap(&puzzle.notes, usize::from(rest.width).min(70))) {
        pen.line(row, Text::from(pen.span(line, Tone::Text)).centered());
    }
}
