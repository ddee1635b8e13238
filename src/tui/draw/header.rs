//! The top line: which puzzle this is, and how far its search has come.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Pen, fitted};
use crate::scene::View;
use crate::tui::app::{Activity, App};
use crate::tui::skin::Tone;

pub fn draw(pen: &mut Pen<'_>, app: &App) {
    let (session, puzzle, area) = (app.session(), app.puzzle(), app.layout.header);
    let layer = (format!("layer {}", app.moment().layer), Tone::Accent);
    let outcome = app.result().map(|result| (result, Tone::Highlight));
    if app.show.presenting {
        let parts: Vec<_> = [Some(layer), outcome, progress(app)].into_iter().flatten().collect();
        let area = if app.is_bare() { app.layout.hints } else { Rect::ZERO };
        return pen.line(area, Line::from(joined(pen, &parts)).right_aligned());
    }
    let seen = matches!(app.activity, Activity::Watching | Activity::Predicting(_))
        .then(|| (format!("{} seen", app.wave().queue.end), Tone::Quiet));
    let view = (app.show.view != View::Distances).then(|| (app.show.view.name().to_owned(), Tone::Text));
    // Each with how readily it gives way on a narrow screen.
    let mut parts = vec![
        (4, Some((puzzle.piece.name.clone(), Tone::Quiet))),
        (5, Some((puzzle.size().to_string(), Tone::Quiet))),
        (2, view),
        (0, Some(layer)),
        (3, seen),
        (0, outcome),
        (1, progress(app)),
    ];
    let place = match session
        .case()
        .and_then(|case| Some((case.index, case.pasted.as_ref()?.case_count())))
        .unwrap_or((app.playlist.position(), app.playlist.length()))
    {
        (_, 1) => String::new(),
        (index, count) => format!("  {}/{count}", index + 1),
    };
    let (name, after) = (session.name(), format!("{}{place}", if session.is_modified() { " *" } else { "" }));
    let line = |parts: &[(u8, Option<(String, Tone)>)]| {
        Line::from(joined(pen, &parts.iter().filter_map(|(_, part)| part.clone()).collect::<Vec<_>>()))
    };
    for readiness in (1..=5).rev() {
        if line(&parts).width() + Span::raw(&name).width().min(36) + after.len() + 2 > area.width.into() {
            parts.retain(|(other, _)| *other != readiness || (readiness == 1 && area.width > 60));
        }
    }
    let right = line(&parts);
    let room = usize::from(area.width).saturating_sub(right.width() + after.len() + 2);
    pen.line(area, vec![pen.span(fitted(&name, room), Tone::Strong), pen.span(after, Tone::Quiet)]);
    pen.line(area, right.right_aligned());
}

fn joined(pen: &Pen<'_>, parts: &[(String, Tone)]) -> Vec<Span<'static>> {
    parts.iter().flat_map(|(text, tone)| [pen.span(" · ", Tone::Quiet), pen.span(text, *tone)]).skip(1).collect()
}

/// A bar for whatever is running in the background. A search's is its share of all states, which tells
/// nothing of the answer.
fn progress(app: &App) -> Option<(String, Tone)> {
    let (session, search) = (app.session(), app.session().search());
    let (label, fraction) = match &app.job {
        Some(job) => (job.label, job.progress.fraction()),
        None if session.is_searching() => ("searching", search.trace.seen() as f64 / search.space.state_count() as f64),
        None if session.outcome().is_some_and(|outcome| outcome.moves().is_some()) && session.path().is_none() => {
            ("tracing", 1.0)
        }
        None => return None,
    };
    let filled = ((fraction * 8.0) as usize).min(8);
    Some((format!("{label} {}{}", "█".repeat(filled), "░".repeat(8 - filled)), Tone::Text))
}
