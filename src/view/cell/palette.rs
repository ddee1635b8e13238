//! The themes' colours, named by role.
//!
//! The wave is blue and the path amber, a pair that the common kinds of colour blindness leave apart.
//! A layer's colour depends on its distance alone, and comes round every five, so neighbouring layers
//! differ as much at the end of a long search as at its beginning.

use crate::puzzle::{Cost, Nature, Tile};
use crate::view::{ArrowKind, Blaze, Label, Look, Occupant, Shade, Surface};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

impl Rgb {
    /// This colour, `percent` of the way to `other`.
    pub fn toward(self, other: Self, percent: u32) -> Self {
        Self(std::array::from_fn(|part| {
            ((u32::from(self.0[part]) * (100 - percent) + u32::from(other.0[part]) * percent) / 100) as u8
        }))
    }

    /// Its relative luminance, from 0 to 1, near enough.
    pub fn luminance(self) -> f32 {
        self.0
            .into_iter()
            .zip([0.2126, 0.7152, 0.0722])
            .map(|(part, weight)| weight * (f32::from(part) / 255.0).powf(2.2))
            .sum()
    }

    /// As the web's guidelines measure it: 1 is none, and 4.5 enough for small text.
    pub fn contrast(self, other: Self) -> f32 {
        (self.luminance().max(other.luminance()) + 0.05) / (self.luminance().min(other.luminance()) + 0.05)
    }

    /// Black or white, whichever reads better on it.
    pub fn ink(self) -> Self {
        if self.luminance() > 0.18 { rgb(0x000000) } else { rgb(0xffffff) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Theme {
    #[default]
    Dark,
    /// For projectors and paper
    Light,
    /// No colour at all
    #[value(alias = "monochrome")]
    Mono,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub background: Rgb,
    pub panel: Rgb,
    pub text: Rgb,
    pub quiet: Rgb,
    pub accent: Rgb,
    /// The path's colour, as dark or light as text needs.
    pub highlight: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    pub floor: [Rgb; 2],
    wall: Rgb,
    layers: [Rgb; 5],
    /// How far the layers step back for the path, in percent.
    fade: u32,
    pub frontier: Rgb,
    fresh: Rgb,
    /// The path's steps and the piece, and then the line that joins them.
    pub path: Rgb,
    pub line: Rgb,
    /// The ground under a step whose number is too large for a plate.
    pub step: Rgb,
    pub start: Rgb,
    pub goal: Rgb,
    /// Each key's, and its door's.
    locks: [Rgb; 6],
    maybe: Rgb,
    /// The dearest ground, and ground that costs less than floor.
    mud: Rgb,
    road: Rgb,
    ice: Rgb,
    arrow: Rgb,
    fireproof: Rgb,
    /// Fire that has just spread, and older fire.
    fire: [Rgb; 2],
    portals: [Rgb; 5],
}

/// The colours of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub ground: Rgb,
    /// Whatever lies on the ground.
    pub body: Option<Rgb>,
    /// The plate behind the number of a step, or the letter of a key.
    pub plate: Option<Rgb>,
    /// The number's, where it has no plate.
    pub ink: Rgb,
    pub is_bold: bool,
    /// The plate behind a letter in the corner.
    pub badge: Rgb,
}

const LOCKS: [Rgb; 6] = [rgb(0xff5f5f), rgb(0xaf87ff), rgb(0x5fffff), rgb(0xafd700), rgb(0xd7af87), rgb(0xffff87)];

const DARK: Palette = Palette {
    background: rgb(0x11141b),
    panel: rgb(0x252b39),
    text: rgb(0xe6e9ef),
    quiet: rgb(0x8f99ad),
    accent: rgb(0x6fd3f2),
    highlight: rgb(0xffc145),
    good: rgb(0x9be564),
    bad: rgb(0xff7a5c),
    floor: [rgb(0x1d222d), rgb(0x252b38)],
    wall: rgb(0x5d5e63),
    layers: [rgb(0x3a2f8c), rgb(0x2546ad), rgb(0x1564c4), rgb(0x0b7a9e), rgb(0x0f6a63)],
    fade: 42,
    frontier: rgb(0xdcf7ff),
    fresh: rgb(0x7fcbe6),
    path: rgb(0xffb82e),
    line: rgb(0xffb82e),
    step: rgb(0x4d3410),
    start: rgb(0x35d39a),
    goal: rgb(0xf07bd0),
    locks: LOCKS,
    maybe: rgb(0xcdbcff),
    mud: rgb(0x7a7420),
    road: rgb(0x47606f),
    ice: rgb(0x74a9bd),
    arrow: rgb(0x4a4433),
    fireproof: rgb(0x2f5d3a),
    fire: [rgb(0xd9381e), rgb(0x701c16)],
    portals: [rgb(0xb388ff), rgb(0x9be564), rgb(0xff9e80), rgb(0x5fffff), rgb(0xffff87)],
};

const LIGHT: Palette = Palette {
    background: rgb(0xffffff),
    panel: rgb(0xe8ecf3),
    text: rgb(0x14171f),
    quiet: rgb(0x5a6475),
    accent: rgb(0x0a58b8),
    highlight: rgb(0x9a5200),
    good: rgb(0x007a52),
    bad: rgb(0xc4320a),
    floor: [rgb(0xf3f4f7), rgb(0xe6e8ee)],
    wall: rgb(0x3a3e48),
    layers: [rgb(0xdcd6ff), rgb(0xb5c6ff), rgb(0x8fc1fa), rgb(0x86d8ee), rgb(0xb4ecdf)],
    fade: 30,
    frontier: rgb(0x082f7a),
    fresh: rgb(0x2b6fd0),
    path: rgb(0xffb82e),
    line: rgb(0xb84a00),
    step: rgb(0xffe2a3),
    start: rgb(0x35d39a),
    goal: rgb(0xf58fd8),
    locks: [rgb(0xd70000), rgb(0x8700d7), rgb(0x008787), rgb(0x5f8700), rgb(0x875f00), rgb(0xaf005f)],
    maybe: rgb(0xc3aeff),
    mud: rgb(0xb5b04a),
    road: rgb(0xc4d6e0),
    ice: rgb(0xb9e6ea),
    arrow: rgb(0xe6dcb8),
    fireproof: rgb(0xb7dbb0),
    fire: [rgb(0xd9381e), rgb(0xf3aa96)],
    portals: [rgb(0x8700d7), rgb(0x356b00), rgb(0xc4320a), rgb(0x008787), rgb(0x875f00)],
};

/// Greys, for pictures. On a terminal the monochrome theme sets no colour at all.
const MONO: Palette = Palette {
    background: rgb(0xffffff),
    panel: rgb(0xe8e8e8),
    text: rgb(0x000000),
    quiet: rgb(0x555555),
    accent: rgb(0x000000),
    highlight: rgb(0x000000),
    good: rgb(0x444444),
    bad: rgb(0x222222),
    floor: [rgb(0xfafafa), rgb(0xf0f0f0)],
    wall: rgb(0x111111),
    layers: [rgb(0xe6e6e6), rgb(0xd9d9d9), rgb(0xcccccc), rgb(0xbfbfbf), rgb(0xb2b2b2)],
    fade: 30,
    frontier: rgb(0x444444),
    fresh: rgb(0x6e6e6e),
    path: rgb(0x333333),
    line: rgb(0x000000),
    step: rgb(0xffffff),
    start: rgb(0x999999),
    goal: rgb(0x999999),
    locks: [rgb(0x555555); 6],
    maybe: rgb(0xaaaaaa),
    mud: rgb(0xbbbbbb),
    road: rgb(0xffffff),
    ice: rgb(0xe0e0e0),
    arrow: rgb(0xe0e0e0),
    fireproof: rgb(0xe0e0e0),
    fire: [rgb(0x777777), rgb(0xa0a0a0)],
    portals: [rgb(0x555555); 5],
};

/// The 256 indexed colours are too coarse for the layers above, so these are among them, and do not fade.
const DARK_256: Palette =
    Palette { layers: [rgb(0x5f00af), rgb(0x0000af), rgb(0x005fd7), rgb(0x005f87), rgb(0x005f5f)], fade: 0, ..DARK };
const LIGHT_256: Palette =
    Palette { layers: [rgb(0xd7d7ff), rgb(0xafafff), rgb(0x87afff), rgb(0x87d7ff), rgb(0xafffd7)], fade: 0, ..LIGHT };

impl Theme {
    pub const fn palette_of_256(self) -> &'static Palette {
        match self {
            Self::Dark => &DARK_256,
            Self::Light => &LIGHT_256,
            Self::Mono => &MONO,
        }
    }

    pub const fn palette(self) -> &'static Palette {
        match self {
            Self::Dark => &DARK,
            Self::Light => &LIGHT,
            Self::Mono => &MONO,
        }
    }

    pub const fn next(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Mono,
            Self::Mono => Self::Dark,
        }
    }
}

impl Palette {
    pub fn layer(&self, distance: usize) -> Rgb {
        self.layers[distance % self.layers.len()]
    }

    pub fn paint(&self, look: &Look) -> Paint {
        let ground = self.ground(look).toward(self.maybe, if look.is_selected { 38 } else { 0 });
        // A start or goal of one cell would hide what has befallen it, so it gives way to that and keeps its letter.
        let gives_way = |occupant: Occupant| match look.shade {
            Shade::Bad | Shade::Good | Shade::Maybe | Shade::Lit | Shade::Fresh => true,
            Shade::Frontier => occupant == Occupant::Goal,
            Shade::Path => false,
            _ => occupant == Occupant::Goal && look.surface.fire.is_some(),
        };
        let body =
            look.body.filter(|body| !(body.is_alone && look.end() == Some(body.occupant) && gives_way(body.occupant)));
        let body = body.map(|body| self.occupant(body.occupant));
        let lock = self.lock(look.tile).filter(|_| look.lock().is_some());
        let fill = body.unwrap_or(ground);
        let is_quiet = body.is_none() && matches!(look.shade, Shade::Wake | Shade::Faded);
        let ink = match look.shade {
            _ if body.is_some() => fill.ink(),
            _ if look.label.is_change() => self.change(look.label),
            Shade::Path if !look.tile.is_door() => self.highlight,
            Shade::Faded => fill.toward(fill.ink(), 80),
            _ if look.surface.nature == Nature::Ice && look.label == Label::None => fill.toward(fill.ink(), 45),
            Shade::Bare if look.surface.is_portal() => self.surface(look.surface).unwrap_or(fill.ink()),
            Shade::Bare if look.toll.is_some() => fill.toward(fill.ink(), 62),
            Shade::Bare => lock.filter(|_| look.tile.is_key()).unwrap_or(fill.ink()),
            _ => fill.ink(),
        };
        let plate = match look.shade {
            Shade::Path => Some(self.path),
            Shade::Bare if look.tile.is_key() => lock,
            _ => None,
        };
        Paint {
            ground,
            body,
            plate: plate.filter(|_| body.is_none()),
            ink,
            is_bold: !is_quiet,
            badge: lock.or(self.surface(look.surface)).or(look.end().map(|end| self.occupant(end))).unwrap_or(fill),
        }
    }

    /// The one colour of a cell that is too small for more.
    pub fn fill(&self, look: &Look) -> Rgb {
        let paint = self.paint(look);
        let key = self.lock(look.tile).filter(|_| look.lock().is_some());
        let key = key.or(self.surface(look.surface).filter(|_| look.surface.is_portal()));
        look.offer
            .map(|offer| self.offer(offer.is_chosen))
            .or(paint.body)
            .or(key)
            .or(paint.plate)
            .unwrap_or(paint.ground)
    }

    /// The same for a cell that is too small even for a number.
    pub fn dot(&self, look: &Look) -> Rgb {
        if look.label.is_change() { self.change(look.label) } else { self.fill(look) }
    }

    /// The colour that goes with the sign of a cell's ground, if it has one.
    pub fn surface(&self, surface: Surface) -> Option<Rgb> {
        match (surface.nature, surface.fire) {
            (Nature::Portal(_), _) => Some(self.portals[usize::from(surface.twin) % self.portals.len()]),
            (_, Some(blaze)) => Some(self.blaze(blaze)),
            (Nature::Ice, _) => Some(self.ice),
            (Nature::Arrow(_), _) => Some(self.arrow),
            _ if surface.is_fireproof => Some(self.fireproof),
            _ => surface.is_exit.then(|| self.floor[0].toward(self.goal, 45)),
        }
    }

    /// The colour of a number in the what-if view.
    const fn change(&self, label: Label) -> Rgb {
        match label {
            Label::Shorter(_) => self.good,
            Label::Longer(_) => self.highlight,
            _ => self.bad,
        }
    }

    const fn blaze(&self, blaze: Blaze) -> Rgb {
        self.fire[blaze as usize]
    }

    /// The colour of ground that costs so much to enter.
    pub fn toll(&self, toll: Cost) -> Rgb {
        if toll < Cost::ONE {
            self.road
        } else {
            self.floor[0].toward(self.mud, 28 + 8 * toll.whole_part().min(9) as u32)
        }
    }

    pub const fn stroke(&self, kind: ArrowKind) -> Rgb {
        match kind {
            ArrowKind::Step | ArrowKind::Exit => self.line,
            ArrowKind::Try => self.text,
            ArrowKind::Refusal => self.bad,
        }
    }

    pub const fn offer(&self, is_chosen: bool) -> Rgb {
        if is_chosen { self.text } else { self.maybe }
    }

    fn ground(&self, look: &Look) -> Rgb {
        let floor = self.floor[usize::from(look.odd)];
        let layer = look.layer.map(|distance| self.layer(distance));
        let faded = layer.map(|layer| layer.toward(self.floor[0], self.fade));
        let (wave, own) = match (look.tile, self.lock(look.tile)) {
            // A wall that has been broken into keeps most of its own colour.
            (Tile::WALL, _) => (22, self.wall),
            (door, Some(colour)) if door.is_door() => (0, if look.spent { colour.toward(floor, 35) } else { colour }),
            (_, Some(colour)) if !look.spent => (100, floor.toward(colour, 18)),
            _ => match self.surface(look.surface) {
                Some(colour) if look.surface.is_portal() => (60, floor.toward(colour, 22)),
                Some(colour) if look.is_passed => (45, colour.toward(floor, 50)),
                // The chequer shows faintly through, so that a sheet of ice still has its cells.
                Some(colour) => (
                    if look.surface.nature == Nature::Ice { 62 } else { 35 },
                    colour.toward(floor, if look.odd { 0 } else { 10 }),
                ),
                None => look.toll.map_or((100, floor), |toll| (55, self.toll(toll))),
            },
        };
        let (wave, own) =
            look.surface.fire.filter(|_| !look.tile.is_door()).map_or((wave, own), |blaze| (0, self.blaze(blaze)));
        let over = |colour: Option<Rgb>| colour.map_or(own, |colour| own.toward(colour, wave));
        let lit = |colour: Rgb| if look.tile == Tile::WALL { own.toward(colour, 55) } else { colour };
        match look.shade {
            // Layer 0 would only be a rim around the start.
            Shade::Frontier | Shade::Wake | Shade::Faded | Shade::Path
                if look.layer == Some(0) && look.occupant() == Some(Occupant::Start) =>
            {
                own
            }
            Shade::Bare => own.toward(self.wall, look.walled.into()),
            Shade::Missed => own.toward(self.bad, 22).toward(self.wall, look.walled.into()),
            // Walls in the wave darken it, since grey would wash it out.
            Shade::Wake => over(layer).toward(rgb(0x000000), u32::from(look.walled) * 2 / 5),
            Shade::Faded | Shade::Path => over(faded).toward(rgb(0x000000), u32::from(look.walled) * 2 / 5),
            Shade::Backward => over(layer).toward(self.goal, 42),
            Shade::Frontier => lit(self.frontier),
            Shade::Again | Shade::Fresh => lit(self.fresh),
            Shade::Corridor => own.toward(self.path, 42),
            Shade::Swept => own.toward(self.path, 24),
            Shade::Lit if look.tile == Tile::WALL => own.toward(self.maybe, 30),
            Shade::Maybe | Shade::Lit => self.maybe,
            Shade::Good => self.good,
            Shade::Bad => self.bad,
        }
    }

    fn occupant(&self, occupant: Occupant) -> Rgb {
        match occupant {
            Occupant::Start | Occupant::Both => self.start,
            Occupant::Goal => self.goal,
            Occupant::Piece => self.path,
            Occupant::Ghost(_) => self.maybe,
            Occupant::Misfit => self.bad,
        }
    }

    fn lock(&self, tile: Tile) -> Option<Rgb> {
        tile.is_lock().then(|| self.locks[usize::from(tile.symbol().to_ascii_lowercase() as u8 - b'a')])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_is_legible_and_the_frontier_stands_out_most() {
        use Shade::*;
        for palette in [DARK, LIGHT, MONO, DARK_256, LIGHT_256] {
            for layer in 0..5 {
                for shade in [Wake, Faded, Frontier, Again, Fresh, Corridor, Path, Maybe, Good, Bad] {
                    let Paint { ground, plate, ink, .. } =
                        palette.paint(&Look { shade, layer: Some(layer), ..Look::default() });
                    let least = if shade == Faded { 4.0 } else { 4.4 };
                    assert!(
                        plate.map_or(ground.contrast(ink), |plate| plate.contrast(plate.ink())) >= least,
                        "{shade:?} {ground:?}"
                    );
                }
                let floor = palette.floor[0];
                assert!(palette.frontier.contrast(floor) > 2.0 * palette.layer(layer).contrast(floor));
            }
        }
    }
}
