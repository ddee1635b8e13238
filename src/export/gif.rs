//! The animation: the search layer by layer, and then the piece travelling along its path.

use std::collections::HashMap;
use std::io;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::figure::Figure;
use super::fonts::Renderer;
use super::page::layout::PageLayout;
use super::shapes::Graphic;
use super::slides::sample;
use super::{Export, Output};
use crate::analysis::Analysis;
use crate::progress;
use crate::puzzle::script;
use crate::search::Moment;
use crate::view::{Rgb, Wave};

/// A longer search, or a longer path, is sampled.
const MAX_LAYERS: usize = 60;
const MAX_STEPS: usize = 40;
/// How long the end of the search stays, in hundredths of a second.
const PAUSE: u16 = 180;

/// What one frame shows, and for how many hundredths of a second.
struct Shot {
    moment: Moment,
    /// The step of the path that the piece is at, once it travels.
    step: Option<usize>,
    delay: u16,
}

pub fn animate(export: &Export, analysis: &Analysis, renderer: &mut Renderer) -> io::Result<Vec<u8>> {
    let (end, palette) = (export.wave(analysis, export.moment), export.theme.palette());
    let figure = |moment: Moment, step| Figure::of(export, export.frame(analysis, moment, step), Output::Gif);
    let finished = figure(end.moment, None);
    let page = PageLayout::new(&finished).fixed(if script::captions(&export.puzzle).is_empty() { 4 } else { 6 });
    let Graphic { width, height, .. } = page.draw(&finished, palette);
    let (Ok(gif_width), Ok(gif_height)) = (u16::try_from(width), u16::try_from(height)) else {
        return Err(io::Error::other("the picture would be too large for a GIF"));
    };
    let mut encoder = Encoder::new(Vec::new(), gif_width, gif_height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let (shots, mut before) = (shots(&end), Vec::new());
    for (index, &Shot { moment, step, delay }) in shots.iter().enumerate() {
        progress::report(0.3 + 0.7 * index as f64 / shots.len() as f64);
        let pixels = renderer.pixels(&Graphic { height, ..page.draw(&figure(moment, step), palette) }, 1.0)?;
        let pixels: Vec<Rgb> = pixels.data().chunks(4).map(|pixel| Rgb([pixel[0], pixel[1], pixel[2]])).collect();
        let frame = Frame { delay, width: gif_width, height: gif_height, ..changes(&before, &pixels) };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        before = pixels;
    }
    encoder.into_inner().map_err(io::Error::other)
}

fn shots(end: &Wave<'_>) -> Vec<Shot> {
    // The fewer frames there are, the longer each one stays.
    let delay_for = |frames: &[usize]| (600 / (frames.len() - 1).max(1)).clamp(10, 70) as u16;
    let layers = sample(end.moment.layer, MAX_LAYERS);
    let moments = layers.iter().map(|&layer| Moment::at(layer)).filter(|&moment| moment != end.moment);
    let mut shots: Vec<Shot> = moments.map(|moment| Shot { moment, step: None, delay: delay_for(&layers) }).collect();
    shots.push(Shot { moment: end.moment, step: None, delay: PAUSE });
    if end.path.len() > 1 {
        let steps = sample(end.path.len() - 1, MAX_STEPS);
        shots.extend(steps.iter().map(|&step| Shot { moment: end.moment, step: Some(step), delay: delay_for(&steps) }));
    }
    let last = shots.len() - 1;
    shots[0].delay = PAUSE / 2;
    shots[last].delay = PAUSE;
    shots
}

/// A frame in which every pixel that has not changed is transparent. That compresses to almost nothing.
fn changes(before: &[Rgb], after: &[Rgb]) -> Frame<'static> {
    let changed = || after.iter().copied().enumerate().filter(|(pixel, colour)| before.get(*pixel) != Some(colour));
    // Smoothing makes more colours than a frame can hold, so only the most common ones are kept.
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    for run in changed().map(|(_, colour)| colour).collect::<Vec<_>>().chunk_by(|a, b| a == b) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (std::cmp::Reverse(counts[colour]), colour.0));
    colours.insert(0, Rgb::default());
    colours.truncate(256);
    let indices: HashMap<Rgb, u8> = counts.keys().map(|&colour| (colour, nearest(&colours, colour))).collect();
    let mut buffer = vec![0; after.len()];
    // Most pixels have the colour of the one before, and need no look-up.
    let (mut last_colour, mut last_index) = (None, 0);
    for (pixel, colour) in changed() {
        if last_colour != Some(colour) {
            (last_colour, last_index) = (Some(colour), indices[&colour]);
        }
        buffer[pixel] = last_index;
    }
    let palette = Some(colours.iter().flat_map(|colour| colour.0).collect());
    Frame { buffer: buffer.into(), palette, transparent: Some(0), dispose: DisposalMethod::Keep, ..Frame::default() }
}

/// The index of the colour that is most like `colour`. Index 0 is transparent, and is never chosen.
fn nearest(colours: &[Rgb], colour: Rgb) -> u8 {
    let difference =
        |&index: &usize| colours[index].0.iter().zip(colour.0).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>();
    (1..colours.len()).min_by_key(difference).unwrap_or(1) as u8
}
