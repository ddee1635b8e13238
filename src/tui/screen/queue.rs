//! The queue in its true order, with a divider between its two distances.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Pen, Tone};
use crate::scene::Wave;

pub fn draw(pen: &mut Pen<'_>, wave: &Wave<'_>, area: Rect) {
    let search = &wave.study.search;
    let layer = wave.moment.layer;
    let boundary = search.trace.places(layer).end.clamp(wave.taken, wave.seen);
    let parts = [(layer, wave.taken..boundary, Tone::Accent), (layer + 1, boundary..wave.seen, Tone::Good)];
    let parts: Vec<_> = parts.into_iter().filter(|(_, places, _)| !places.is_empty()).collect();
    let is_stacked = area.height > 1;
    let mut room = usize::from(area.width).saturating_sub(7);
    let mut rows = vec![vec![pen.span("queue  ", Tone::Quiet)]];
    for (index, (distance, places, tone)) in parts.iter().enumerate() {
        let name = |place: usize| search.space.abbreviate(search.trace.state_at(place));
        // Side by side, the nearer half leaves the other its share of the line.
        let after = parts
            .get(index + 1)
            .filter(|_| !is_stacked)
            .map_or(0, |(_, next, _)| (9 + next.len() * (name(next.start).len() + 1)).min(room / 2));
        let mut text = format!("d={distance}");
        let mut shown = 0;
        // The front of the nearer states matters most, and the back of the newer.
        let from_back = *distance > layer;
        let mut names = Vec::new();
        while shown < places.len() {
            let next = name(if from_back { places.end - 1 - shown } else { places.start + shown });
            let more = if shown + 1 < places.len() { format!(" +{}", places.len() - shown - 1).len() + 1 } else { 0 };
            if text.len()
                + names.iter().map(|name: &String| name.len() + 1).sum::<usize>()
                + next.len()
                + 1
                + more
                + after
                > room
            {
                break;
            }
            names.push(next);
            shown += 1;
        }
        names.extend((shown < places.len()).then(|| format!("+{}", places.len() - shown)));
        if from_back {
            names.reverse();
        }
        let spans: [Span<'static>; 2] =
            [pen.span(text.clone(), *tone), pen.span(format!(" {}", names.join(" ")), Tone::Text)];
        text += &spans[1].content;
        match (index, is_stacked) {
            (0, _) => {}
            (_, true) => rows.push(vec![pen.span("     │ ", Tone::Strong)]),
            (_, false) => rows[0].push(pen.span(" │ ", Tone::Strong)),
        }
        room = if is_stacked { room } else { room.saturating_sub(text.len() + 3) };
        rows.last_mut().into_iter().for_each(|row| row.extend(spans.clone()));
    }
    if parts.is_empty() {
        rows[0].push(pen.span("empty", Tone::Text));
    }
    area.rows().zip(rows).for_each(|(area, row)| pen.line(area, row));
}
