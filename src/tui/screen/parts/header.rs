//! The top line: which puzzle this is, and how far its search has come.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::puzzle::Algorithm;
use crate::tui::screen::{Layout, Pen, Picture, Settings, Tone, fitted};
use crate::view::{Feature, View};

pub fn draw(pen: &mut Pen<'_>, picture: &Picture<'_>, settings: &Settings, layout: &Layout) {
    let Picture { stage, name, badge, .. } = picture;
    let puzzle = stage.boards.rules.puzzle();
    let area = layout.header;
    let layer = stage.layer_text().map(|layer| (layer, Tone::Accent));
    let outcome = stage.result.clone().map(|result| (result, Tone::Highlight));
    let progress = picture.work.as_ref().map(|(label, fraction)| {
        let filled = ((fraction * 8.0) as usize).min(8);
        (format!("{label} {}{}", "█".repeat(filled), "░".repeat(8 - filled)), Tone::Text)
    });
    let search =
        stage.algorithm.filter(|&algorithm| algorithm != Algorithm::Bfs || stage.boards.rules.cost_scale().differ());
    let search = search.map(|algorithm| (algorithm.title().to_owned(), Tone::Strong));
    if picture.is_presenting {
        let parts: Vec<_> = [search, layer, outcome, progress].into_iter().flatten().collect();
        let area = if picture.is_bare() { layout.hint_row } else { Rect::ZERO };
        return pen.line(area, Line::from(joined(pen, &parts)).right_aligned());
    }
    let seen = stage.seen.map(|seen| (format!("{seen} seen"), Tone::Quiet));
    let view = (stage.algorithm.is_some_and(|algorithm| settings.options.view.in_search(algorithm) != View::Distances)
        && !stage.lacks.contains(&Feature::View))
    .then(|| (settings.options.view.name().to_owned(), Tone::Text));
    // Each with how readily it gives way on a narrow screen.
    let mut parts = vec![
        (4, Some((puzzle.piece.name.clone(), Tone::Quiet))),
        (5, Some((puzzle.size().to_string(), Tone::Quiet))),
        (1, search),
        (2, view),
        (0, layer),
        (3, seen),
        (0, outcome),
        (1, progress),
    ];
    let line = |parts: &[(u8, Option<(String, Tone)>)]| {
        Line::from(joined(pen, &parts.iter().filter_map(|(_, part)| part.clone()).collect::<Vec<_>>()))
    };
    for readiness in (1..=5).rev() {
        if line(&parts).width() + Span::raw(name).width().min(36) + badge.len() + 2 > area.width.into() {
            parts.retain(|(other, _)| *other != readiness || (readiness == 1 && area.width > 60));
        }
    }
    let right = line(&parts);
    let room = usize::from(area.width).saturating_sub(right.width() + badge.len() + 2);
    pen.line(area, vec![pen.span(fitted(name, room), Tone::Strong), pen.span(badge, Tone::Quiet)]);
    pen.line(area, right.right_aligned());
}

fn joined(pen: &Pen<'_>, parts: &[(String, Tone)]) -> Vec<Span<'static>> {
    parts.iter().flat_map(|(text, tone)| [pen.span(" · ", Tone::Quiet), pen.span(text, *tone)]).skip(1).collect()
}
