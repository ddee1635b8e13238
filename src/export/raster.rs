//! A drawing as pixels, lettered in a bitmap font that is built into the program.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use super::shapes::{Drawing, Font, Lettering, Point, Shape};
use crate::scene::Rgb;

struct Image {
    width: usize,
    height: usize,
    pixels: Vec<Rgb>,
}

/// Row by row.
pub fn pixels(&Drawing { width, height, background, ref shapes }: &Drawing) -> Vec<Rgb> {
    let mut image = Image { width, height, pixels: vec![background; width * height] };
    for shape in shapes {
        match shape {
            &Shape::Box(corner, size, fill) => image.fill(corner, size, fill),
            &Shape::Squares { corner: (x, y), side, cols, ref fills } => {
                for (index, &fill) in fills.iter().enumerate() {
                    let corner = (x + (index % cols * side) as f32, y + (index / cols * side) as f32);
                    image.fill(corner, (side as f32, side as f32), fill);
                }
            }
            Shape::Polygon(points, fill) => image.polygon(points, *fill),
            Shape::Text(lettering) => image.text(lettering),
        }
    }
    image.pixels
}

impl Image {
    fn fill(&mut self, (x, y): Point, (width, height): Point, fill: Rgb) {
        let [left, right] = [x, x + width].map(|x| (x.round() as usize).min(self.width));
        for row in (y.round() as usize)..((y + height).round() as usize).min(self.height) {
            self.pixels[row * self.width..][left..right].fill(fill);
        }
    }

    /// Each row is filled from where it first meets an edge to where it last does.
    fn polygon(&mut self, points: &[Point], fill: Rgb) {
        let span = |values: &mut dyn Iterator<Item = f32>| {
            values.fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)))
        };
        let (top, bottom) = span(&mut points.iter().map(|point| point.1));
        for row in top as usize..=bottom as usize {
            let y = row as f32 + 0.5;
            let edges = points.iter().zip(points.iter().cycle().skip(1)).filter(|(a, b)| (a.1 <= y) != (b.1 <= y));
            let (left, right) = span(&mut edges.map(|(a, b)| a.0 + (b.0 - a.0) * (y - a.1) / (b.1 - a.1)));
            if left <= right {
                self.fill((left, row as f32), (right - left, 1.0), fill);
            }
        }
    }

    fn text(&mut self, Lettering { at, is_centred, text, font, ink }: &Lettering) {
        let (weight, height) = match font {
            Font::Small => (FontWeight::Regular, RasterHeight::Size16),
            Font::Plain | Font::Fixed => (FontWeight::Regular, RasterHeight::Size20),
            Font::Bold => (FontWeight::Bold, RasterHeight::Size20),
            Font::Large => (FontWeight::Bold, RasterHeight::Size32),
        };
        // The font has only Latin letters, and words in another script are better left out than garbled.
        if text.chars().any(|letter| letter.is_alphabetic() && get_raster(letter, weight, height).is_none()) {
            return;
        }
        let advance = get_raster_width(weight, height);
        let left = (at.0 - if *is_centred { (advance * text.chars().count()) as f32 / 2.0 } else { 0.0 }) as usize;
        let top = (at.1 as usize).saturating_sub(height.val() / 2);
        for (letter, left) in text.chars().zip((left..).step_by(advance)) {
            let Some(glyph) = get_raster(letter, weight, height) else { continue };
            for (place, &cover) in glyph.pixels().iter().enumerate() {
                let (x, y) = (left + place % glyph.width(), top + place / glyph.width());
                if let Some(pixel) = self.pixels.get_mut(y * self.width + x).filter(|_| x < self.width) {
                    // Four steps of smoothing leave room in a GIF's 256 colours.
                    *pixel = pixel.toward(*ink, (u32::from(cover) + 32) / 64 * 25);
                }
            }
        }
    }
}
