//! The animation: the search layer by layer, then the piece travelling its path.

use std::collections::HashMap;
use std::io;

use gif::{Encoder, Frame, Repeat};

use super::figure::{Figure, Tableau};
use super::fonts::Letterer;
use super::page::PageLayout;
use super::shapes::Graphic;
use super::{Export, Output};
use crate::progress;
use crate::puzzle::script;
use crate::search::{Analysis, Moment, Timeline};
use crate::view::Rgb;

/// A longer search, or a longer path, is sampled.
const MOST_LAYERS: usize = 60;
const MOST_STEPS: usize = 40;
/// In hundredths of a second.
const PAUSE: u16 = 180;

pub fn animate(export: &Export, analysis: &Analysis, letterer: &mut Letterer) -> io::Result<Vec<u8>> {
    let search = &analysis.search;
    let end = search.timeline(export.wants.until).nearest(export.moment);
    let path = search.outcome_at(end).and(analysis.path(export.wants)).filter(|path| path.len() > 1);
    let mut shots: Vec<(Moment, Option<usize>, u16)> =
        sampled(end.layer, MOST_LAYERS).map(|(layer, delay)| (Moment::at(layer), None, delay)).collect();
    shots.retain(|&(moment, ..)| moment != end);
    shots.push((end, None, PAUSE));
    shots.extend(
        path.into_iter()
            .flat_map(|path| sampled(path.len() - 1, MOST_STEPS))
            .map(|(step, delay)| (end, Some(step), delay)),
    );
    let last = shots.len() - 1;
    shots[0].2 = PAUSE / 2;
    shots[last].2 = PAUSE;

    let figure = |moment: Moment, step: Option<usize>| {
        Figure::of(
            export,
            Tableau::at(export, analysis, moment, step).with_planes_of(export, analysis, end),
            Output::Gif,
        )
    };
    let page =
        PageLayout::new(&figure(end, None)).fixed(if script::captions(&export.puzzle).is_empty() { 4 } else { 6 });
    let Graphic { width, height, .. } = page.draw(&figure(end, None), export.theme.palette());
    let side =
        |pixels: usize| u16::try_from(pixels).map_err(|_| io::Error::other("the picture would be too large for a GIF"));
    let mut encoder = Encoder::new(Vec::new(), side(width)?, side(height)?, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let mut before: Vec<Rgb> = Vec::new();
    for (index, &(moment, step, delay)) in shots.iter().enumerate() {
        progress::report(0.3 + 0.7 * index as f64 / shots.len() as f64);
        let pixels =
            letterer.pixels(&Graphic { height, ..page.draw(&figure(moment, step), export.theme.palette()) }, 1.0)?;
        let pixels: Vec<Rgb> = pixels.data().chunks(4).map(|pixel| Rgb([pixel[0], pixel[1], pixel[2]])).collect();
        let frame = Frame { delay, width: side(width)?, height: side(height)?, ..changes(&before, &pixels) };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        before = pixels;
    }
    encoder.into_inner().map_err(io::Error::other)
}

/// At most `most` steps, evenly from 0 to `last`, each with how long it stays. The fewer, the longer.
pub fn sampled(last: usize, most: usize) -> impl Iterator<Item = (usize, u16)> {
    let count = last.min(most);
    (0..=count).map(move |index| (index * last / count.max(1), (600 / count.max(1)).clamp(10, 70) as u16))
}

/// A frame in which whatever has not changed is left transparent, which compresses to almost nothing.
fn changes(before: &[Rgb], after: &[Rgb]) -> Frame<'static> {
    // Smoothing makes more colours than a frame can have, so the commonest get the places.
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    let changed: Vec<Rgb> = after
        .iter()
        .enumerate()
        .filter(|&(pixel, colour)| before.get(pixel) != Some(colour))
        .map(|(_, &colour)| colour)
        .collect();
    changed.chunk_by(|a, b| a == b).for_each(|run| *counts.entry(run[0]).or_default() += run.len());
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (std::cmp::Reverse(counts[colour]), colour.0));
    colours.insert(0, Rgb::default());
    colours.truncate(256);
    let mut indices: HashMap<Rgb, u8> = HashMap::new();
    let mut last = None;
    let mut index = |colour: Rgb| match last {
        Some((known, index)) if known == colour => index,
        _ => {
            let index = *indices.entry(colour).or_insert_with(|| nearest(&colours, colour));
            last = Some((colour, index));
            index
        }
    };
    let buffer: Vec<u8> = after
        .iter()
        .enumerate()
        .map(|(pixel, &colour)| if before.get(pixel) == Some(&colour) { 0 } else { index(colour) })
        .collect();
    let palette = colours.iter().flat_map(|colour| colour.0).collect();
    Frame {
        buffer: buffer.into(),
        palette: Some(palette),
        transparent: Some(0),
        dispose: gif::DisposalMethod::Keep,
        ..Frame::default()
    }
}

/// The index of the colour that is most like `colour`. The first is for what has not changed.
fn nearest(colours: &[Rgb], colour: Rgb) -> u8 {
    let remoteness =
        |&index: &usize| colours[index].0.iter().zip(colour.0).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>();
    (1..colours.len()).min_by_key(remoteness).unwrap_or(1) as u8
}
