//! The timeline: a bar for each layer so far, as tall as the layer is large. Nothing ahead is drawn.
//! Where a bar stands for several layers, it has their mean size.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::Pen;
use crate::scene::Rgb;
use crate::search::Moment;
use crate::tui::app::{Activity, App, Hand};
use crate::tui::skin::Tone;

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// Columns for the words at each end.
const LABEL: u16 = 7;
const NOTE: u16 = 19;

/// How layers are laid along the timeline. It depends on the current layer alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    track: Rect,
    /// Columns to a bar, and layers to a bar. One of the two is 1.
    columns: usize,
    layers: usize,
}

impl Scale {
    pub fn new(layer: usize, area: Rect) -> Self {
        let track = Rect { x: area.x + LABEL, width: area.width.saturating_sub(LABEL + NOTE).max(1), ..area };
        let room = usize::from(track.width);
        Self {
            track,
            columns: if 2 * (layer + 1) <= room { 2 } else { 1 },
            layers: (layer + 1).div_ceil(room).next_power_of_two(),
        }
    }

    /// The last layer of the bar at `x`, as the bar is drawn up to there. The first bar is the beginning.
    pub fn layer_at(self, x: u16) -> usize {
        match usize::from(x.min(self.track.right() - 1).saturating_sub(self.track.x)) / self.columns {
            0 => 0,
            bar => (bar + 1) * self.layers - 1,
        }
    }
}

pub fn draw(pen: &mut Pen<'_>, app: &App) {
    let (area, moment, palette) = (app.layout.timeline, app.moment(), app.skin.palette());
    if area.is_empty() {
        return;
    }
    let Activity::Comparing(comparison) = &app.activity else {
        let trace = &app.session().search().trace;
        let ink = |layer: usize| {
            if layer == moment.layer {
                palette.frontier()
            } else {
                palette.wake((128 + 127 * (layer + 1) / moment.layer) as u8)
            }
        };
        let note =
            if app.playing.is_some() { format!("▸ {} a second", 2_f64.powi(app.speed)) } else { String::new() };
        let size = |layers: Range<usize>| {
            (trace.places(layers.end - 1).end - trace.places(layers.start).start).div_ceil(layers.len())
        };
        return bars(pen, app, &[Plot { label: "layers", note, size: &size, ink: &ink }]);
    };
    let size = |side: usize, layer: usize| {
        let run = &comparison.runs[side];
        if layer > run.last_layer() {
            0
        } else {
            run.waiting(if layer == moment.layer { moment } else { Moment::at(layer) })
        }
    };
    let note =
        |side: usize| comparison.ending(side).unwrap_or_else(|| format!("{} in queue", size(side, moment.layer)));
    let sizes = [0, 1].map(|side| move |layers: Range<usize>| size(side, layers.end - 1));
    let right = Plot { label: "true", note: note(0), size: &sizes[0], ink: &|_| palette.accent };
    bars(pen, app, &[right, Plot { label: "other", note: note(1), size: &sizes[1], ink: &|_| palette.bad }]);
}

struct Plot<'a> {
    label: &'static str,
    note: String,
    size: &'a dyn Fn(Range<usize>) -> usize,
    ink: &'a dyn Fn(usize) -> Rgb,
}

/// The plots one above another, to one scale.
fn bars(pen: &mut Pen<'_>, app: &App, plots: &[Plot<'_>]) {
    let (area, current) = (app.layout.timeline, app.moment().layer);
    // The bars keep still under a pointer that is dragging along them.
    let scale = if let Hand::Scrubbing(scale) = app.hand { scale } else { Scale::new(current, area) };
    let firsts = (0..=current).step_by(scale.layers).take(scale.track.width.into());
    let spans: Vec<Range<usize>> = firsts.map(|first| first..(first + scale.layers).min(current + 1)).collect();
    let tallest = plots.iter().flat_map(|plot| spans.iter().cloned().map(plot.size)).max().unwrap_or(0).max(1);
    for (plot, area) in plots.iter().zip(
        Layout::vertical(plots.iter().map(|_| Constraint::Fill(1))).split(area).iter().filter(|area| !area.is_empty()),
    ) {
        let last_row = Rect { y: area.bottom() - 1, height: 1, ..*area };
        pen.text(last_row, plot.label, Tone::Quiet);
        pen.line(last_row, Line::from(pen.span(&plot.note, Tone::Text)).right_aligned());
        for (index, layers) in spans.iter().enumerate() {
            let eighths = ((plot.size)(layers.clone()) * 8 * usize::from(area.height)).div_ceil(tallest);
            for (y, bar) in (area.y..area.bottom())
                .rev()
                .zip((0..eighths).step_by(8).map(|below| BARS[(eighths - below).min(8) - 1]))
            {
                (0..scale.columns).for_each(|column| {
                    pen.put(
                        scale.track.x + (index * scale.columns + column) as u16,
                        y,
                        bar,
                        pen.skin.inked((plot.ink)(layers.end - 1)),
                    )
                });
            }
        }
    }
}
