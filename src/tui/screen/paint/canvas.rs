//! A surface of square pixels, two to a character, with letters over them.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::skin::colour;
use crate::tui::screen::Pen;
use crate::view::Rgb;

/// A rectangle that may reach off the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Patch {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }

    pub fn points(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.y + self.height).flat_map(move |y| (self.x..self.x + self.width).map(move |x| (x, y)))
    }

    /// From characters to the pixels that they cover.
    pub const fn pixels(self) -> Self {
        Self { y: 2 * self.y, height: 2 * self.height, ..self }
    }

    /// From pixels to the characters that they touch.
    pub const fn characters(self) -> Self {
        let top = self.y.div_euclid(2);
        Self { y: top, height: (self.y + self.height + 1).div_euclid(2) - top, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Letter {
    pub symbol: char,
    /// `None` is black or white, whichever reads better.
    pub ink: Option<Rgb>,
    pub modifier: Modifier,
}

pub struct Canvas {
    area: Rect,
    pixels: Vec<Rgb>,
    letters: Vec<Option<Letter>>,
}

impl Canvas {
    pub fn new(area: Rect, background: Rgb) -> Self {
        let characters = area.area() as usize;
        Self { area, pixels: vec![background; 2 * characters], letters: vec![None; characters] }
    }

    /// The whole canvas, in characters.
    pub fn bounds(&self) -> Patch {
        Patch::new(0, 0, self.area.width.into(), self.area.height.into())
    }

    pub fn fill(&mut self, pixels: Patch, fill: Rgb) {
        let bounds = self.bounds().pixels();
        for (x, y) in pixels.points().filter(|&point| bounds.contains(point)) {
            self.pixels[(y * bounds.width + x) as usize] = fill;
        }
    }

    pub fn put(&mut self, (x, y): (i32, i32), letter: Letter) {
        let bounds = self.bounds();
        if bounds.contains((x, y)) {
            self.letters[(y * bounds.width + x) as usize] = Some(letter);
        }
    }

    pub fn write(&mut self, (x, y): (i32, i32), text: &str, ink: Option<Rgb>, modifier: Modifier) {
        for (symbol, x) in text.chars().zip(x..) {
            self.put((x, y), Letter { symbol, ink, modifier });
        }
    }

    fn letter(&self, (x, y): (i32, i32)) -> Option<Letter> {
        *self.letters.get((y * self.bounds().width + x) as usize)?
    }

    pub fn is_blank(&self, (x, y): (i32, i32)) -> bool {
        self.letter((x, y)).is_none_or(|letter| matches!(letter.symbol, ' ' | '#' | '░'))
    }

    /// Adds `modifier` to these characters. Those that are blank get `ink`.
    pub fn restyle(&mut self, characters: Patch, ink: Rgb, modifier: Modifier) {
        for point in characters.points() {
            let old = self.letter(point).unwrap_or(Letter { symbol: ' ', ink: Some(ink), modifier });
            self.put(point, Letter { modifier: old.modifier | modifier, ..old });
        }
    }

    /// Gives these characters another background. Toggling `modifier` makes that show with no colour too.
    pub fn invert(&mut self, characters: Patch, fill: Rgb, modifier: Modifier) {
        self.fill(characters.pixels(), fill);
        for (x, y) in characters.points() {
            let old = self.letter((x, y));
            let modifier = (old.map_or(Modifier::empty(), |old| old.modifier) ^ modifier) | Modifier::BOLD;
            self.put((x, y), Letter { symbol: old.map_or(' ', |old| old.symbol), ink: None, modifier });
        }
    }

    /// Copies the canvas to the frame. A character has one background, so the two pixels under a letter are mixed.
    /// If the letter's ink would be hard to read on that, black or white is used.
    pub fn show(&self, pen: &mut Pen<'_>) {
        let width = usize::from(self.area.width);
        for (position, index) in self.area.positions().zip(0..) {
            let upper = self.pixels[index / width * 2 * width + index % width];
            let lower = self.pixels[(index / width * 2 + 1) * width + index % width];
            let (symbol, style) = match self.letters[index] {
                Some(letter) if pen.skin.is_mono() => (letter.symbol, Style::new().add_modifier(letter.modifier)),
                Some(Letter { symbol, ink, modifier }) => {
                    let under = upper.toward(lower, 50);
                    let ink = ink.filter(|ink| ink.contrast(under) > 1.8).unwrap_or(under.ink());
                    (symbol, Style::new().bg(colour(under)).fg(colour(ink)).add_modifier(modifier))
                }
                None if pen.skin.is_mono() => continue,
                None if upper == lower || !pen.skin.has_half_blocks() => (' ', Style::new().bg(colour(upper))),
                None => ('▀', Style::new().fg(colour(upper)).bg(colour(lower))),
            };
            pen.put(position.x, position.y, symbol, style);
        }
    }
}
