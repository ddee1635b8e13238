//! The timeline: a bar for each layer so far, or for each few layers if they are many. Nothing ahead is drawn.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout as Split, Rect};
use ratatui::text::Line;

use crate::tui::screen::{Layout, Pen, Tone};
use crate::view::{Depth, PlotColour, Stage};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Draws the plots one above another, all to the same scale.
pub fn draw(pen: &mut Pen<'_>, stage: &Stage<'_>, layout: &Layout) {
    if !stage.boards.rules.puzzle().has_start() {
        return;
    }
    let Layout { scale, timeline, .. } = *layout;
    let (current, palette) = (stage.layer.unwrap_or(0), pen.skin.palette());
    let firsts = (0..=current).step_by(scale.layers).take(scale.track.width.into());
    let spans: Vec<Range<usize>> = firsts.map(|first| first..(first + scale.layers).min(current + 1)).collect();
    let tallest = stage.plots.iter().flat_map(|plot| spans.iter().cloned().map(&plot.size)).max().unwrap_or(0).max(1);
    let areas = Split::vertical(stage.plots.iter().map(|_| Constraint::Fill(1))).split(timeline);
    for (plot, area) in stage.plots.iter().zip(areas.iter().filter(|area| !area.is_empty())) {
        let last_row = Rect { y: area.bottom() - 1, height: 1, ..*area };
        pen.text(last_row, plot.label, Tone::Quiet);
        pen.line(last_row, Line::from(pen.span(&plot.note, Tone::Text)).right_aligned());
        for (index, layers) in spans.iter().enumerate() {
            let eighths = ((plot.size)(layers.clone()) * 8 * usize::from(area.height)).div_ceil(tallest);
            let style = pen.skin.inked(match plot.colour {
                PlotColour::Layers if layers.contains(&current) => palette.frontier,
                PlotColour::Layers => {
                    palette.on_ramp(Depth::of(layers.end as u64 - 1, current as u64)).toward(palette.frontier, 15)
                }
                PlotColour::First => palette.accent,
                PlotColour::Second => palette.highlight,
                PlotColour::Mistake => palette.bad,
            });
            for (y, eighths_below) in (area.y..area.bottom()).rev().zip((0..eighths).step_by(8)) {
                for column in index * scale.columns..(index + 1) * scale.columns {
                    pen.put(scale.track.x + column as u16, y, BARS[(eighths - eighths_below).min(8) - 1], style);
                }
            }
        }
    }
}
