//! The top line: which puzzle this is, and how far its search has come.

use ratatui::text::{Line, Span};

use crate::puzzle::Algorithm;
use crate::rules::Rules;
use crate::tui::screen::{Layout, Pen, Picture, Settings, Tone};
use crate::view::{Feature, View, Words};
use crate::words::fitted;

pub fn draw(pen: &mut Pen<'_>, picture: &Picture<'_>, settings: &Settings, layout: &Layout) {
    let Picture { name, badge, .. } = picture;
    let mut parts = parts(picture, settings);
    if picture.is_presenting {
        parts.retain(|&(priority, _)| priority <= 1);
        if picture.is_bare() {
            pen.line(layout.hint_row, joined(pen, &parts));
        }
        return;
    }
    let (area, width) = (layout.header, usize::from(layout.header.width));
    let left_width = Span::raw(name).width().min(36) + badge.len() + 2;
    let last_dropped = if width > 60 { 2 } else { 1 };
    for dropped in (last_dropped..=5).rev() {
        if left_width + joined(pen, &parts).width() > width {
            parts.retain(|&(priority, _)| priority != dropped);
        }
    }
    let right = joined(pen, &parts);
    let room = width.saturating_sub(right.width() + badge.len() + 2);
    pen.line(area, vec![pen.span(fitted(name, room), Tone::Strong), pen.span(badge, Tone::Quiet)]);
    pen.line(area, right);
}

/// The parts at the right, each with its priority. A narrow screen drops those with the highest numbers first.
fn parts(picture: &Picture<'_>, settings: &Settings) -> Vec<(u8, Words)> {
    let (stage, rules, view) = (&picture.stage, picture.stage.boards.rules, settings.options.view);
    let mut parts: Vec<_> = (4..).zip(rules.puzzle().size_in_words().map(|words| (words, Tone::Quiet))).collect();
    if let Some(algorithm) = stage.algorithm {
        if algorithm != Algorithm::Bfs || rules.has_costs() {
            parts.push((1, (algorithm.title().to_owned(), Tone::Strong)));
        }
        if view.on(rules.puzzle()).in_search(algorithm) != View::Distances && !stage.lacks.contains(&Feature::View) {
            parts.push((2, (view.name().to_owned(), Tone::Text)));
        }
    }
    parts.extend(stage.layer_text().map(|layer| (0, (layer, Tone::Accent))));
    parts.extend(stage.seen.map(|seen| (3, (format!("{seen} seen"), Tone::Quiet))));
    parts.extend(stage.result.clone().map(|result| (0, (result, Tone::Highlight))));
    if let Some((label, fraction)) = &picture.work {
        let filled = ((fraction * 8.0) as usize).min(8);
        parts.push((1, (format!("{label} {}{}", "█".repeat(filled), "░".repeat(8 - filled)), Tone::Text)));
    }
    parts
}

fn joined(pen: &Pen<'_>, parts: &[(u8, Words)]) -> Line<'static> {
    let spans = parts.iter().flat_map(|(_, (text, tone))| [pen.span(" · ", Tone::Quiet), pen.span(text, *tone)]);
    Line::from_iter(spans.skip(1)).right_aligned()
}
