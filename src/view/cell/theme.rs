//! The themes, and the colours of each.
//!
//! The search is blue and the path is amber, since people with the common kinds of colour blindness can tell those
//! apart. From the start to the frontier, each colour of the ramp stands out more from the floor than the one before.
//! So near and far can be told apart without seeing hue.

use super::palette::Palette;
use super::rgb::{Rgb, rgb};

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
    wall: rgb(0x94908a),
    ramp: [rgb(0x33247a), rgb(0x2b3ca0), rgb(0x1e56b4), rgb(0x116fa8), rgb(0x0a7f8a)],
    is_stepped: false,
    fade: 25,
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
    ice: rgb(0x35464f),
    arrow: rgb(0x4a4433),
    fireproof: rgb(0x2f5d3a),
    fire: [rgb(0xd9381e), rgb(0x701c16)],
    portals: [rgb(0xb388ff), rgb(0x9be564), rgb(0xff9e80), rgb(0x5fffff), rgb(0xffff87)],
    gem: rgb(0x7dffc4),
    tokens: [
        rgb(0x6f94d6),
        rgb(0x9a82cf),
        rgb(0x55a8b0),
        rgb(0xd4776e),
        rgb(0xaab4c6),
        rgb(0x86a862),
        rgb(0xc985a8),
        rgb(0xa8845c),
        rgb(0xf2f0e8),
        rgb(0x57506b),
    ],
    boxes: [rgb(0xa8683a), rgb(0xf07bd0)],
    regions: [rgb(0x005fd7), rgb(0x008700), rgb(0xaf005f), rgb(0xaf5f00), rgb(0x5f00d7), rgb(0x008787), rgb(0x870000)],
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
    ramp: [rgb(0xe0d6ff), rgb(0xc2cbff), rgb(0x9cc0fa), rgb(0x72bce8), rgb(0x45b8bd)],
    is_stepped: false,
    fade: 20,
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
    ice: rgb(0xdff3f1),
    arrow: rgb(0xe6dcb8),
    fireproof: rgb(0xb7dbb0),
    fire: [rgb(0xd9381e), rgb(0xf3aa96)],
    portals: [rgb(0x8700d7), rgb(0x356b00), rgb(0xc4320a), rgb(0x008787), rgb(0x875f00)],
    gem: rgb(0x00875f),
    tokens: [
        rgb(0x87afeb),
        rgb(0xb39ceb),
        rgb(0x6cc2ca),
        rgb(0xeb8f86),
        rgb(0xa3adbf),
        rgb(0xa3c77d),
        rgb(0xdfa0c2),
        rgb(0xc9a57a),
        rgb(0xd9d2b8),
        rgb(0x57506b),
    ],
    boxes: [rgb(0xb9773f), rgb(0xe866c3)],
    regions: [rgb(0x87afff), rgb(0x87d787), rgb(0xffafd7), rgb(0xffd787), rgb(0xd7afff), rgb(0x87d7d7), rgb(0xffaf87)],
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
    ramp: [rgb(0xe0e0e0), rgb(0xd2d2d2), rgb(0xc4c4c4), rgb(0xb6b6b6), rgb(0xa8a8a8)],
    is_stepped: false,
    fade: 20,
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
    ice: rgb(0xf4f4f4),
    arrow: rgb(0xe0e0e0),
    fireproof: rgb(0xe0e0e0),
    fire: [rgb(0x777777), rgb(0xa0a0a0)],
    portals: [rgb(0x555555); 5],
    gem: rgb(0x555555),
    tokens: [rgb(0xc4c4c4); 10],
    boxes: [rgb(0x8a8a8a), rgb(0x5a5a5a)],
    regions: [rgb(0xd2d2d2); 7],
};

/// A terminal with 256 colours cannot show the ramps above. These ramps use its colours, and do not fade.
const DARK_256: Palette = Palette {
    ramp: [rgb(0x000087), rgb(0x0000d7), rgb(0x005f87), rgb(0x005fd7), rgb(0x008787)],
    is_stepped: true,
    fade: 0,
    ..DARK
};
const LIGHT_256: Palette = Palette {
    ramp: [rgb(0xd7d7ff), rgb(0xafd7ff), rgb(0x87d7d7), rgb(0x87afff), rgb(0x5fafaf)],
    is_stepped: true,
    fade: 0,
    ..LIGHT
};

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::{Depth, Look, Paint, Shade};

    #[test]
    fn farther_always_stands_out_more_and_walls_stand_out_from_all() {
        for palette in [DARK, LIGHT, MONO, DARK_256, LIGHT_256] {
            let ramp = [0, 25, 50, 75, 100].map(|percent| palette.on_ramp(Depth(percent)));
            let strength = |colour: Rgb| colour.contrast(palette.background);
            assert!(ramp.windows(2).all(|pair| strength(pair[0]) < strength(pair[1])), "{ramp:?}");
            for colour in ramp.into_iter().chain(palette.floor).chain([palette.ice]) {
                assert!(strength(palette.wall) > 1.3 * strength(colour), "{colour:?}");
            }
        }
    }

    #[test]
    fn every_number_is_legible_and_the_frontier_stands_out_most() {
        use Shade::*;
        for palette in [DARK, LIGHT, MONO, DARK_256, LIGHT_256] {
            for depth in (0..=100).map(Depth) {
                for shade in [Visited, Faded, Frontier, Again, NextLayer, OtherPath, Path, Maybe, Good, Bad] {
                    let Paint { ground, plate, ink, .. } =
                        Paint::of(&Look { shade, depth: Some(depth), ..Look::default() }, &palette);
                    let least = if shade == Faded { 4.0 } else { 4.4 };
                    assert!(
                        plate.map_or(ground.contrast(ink), |plate| plate.contrast(plate.ink())) >= least,
                        "{shade:?} {ground:?}"
                    );
                }
                let floor = palette.floor[0];
                assert!(palette.frontier.contrast(floor) > 2.0 * palette.on_ramp(depth).contrast(floor));
            }
        }
    }
}
