//! The themes' colours, named by role.
//!
//! The wave is one hue whose lightness carries the order, and the path is amber against it, a pair
//! that the common kinds of colour blindness leave apart. All else is told by its text as well.

use super::{Look, Shade};
use crate::puzzle::Tile;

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
    floor: [Rgb; 2],
    wall: Rgb,
    /// From the oldest layer to the newest.
    ramp: [Rgb; 2],
    frontier: Rgb,
    fresh: Rgb,
    pub path: Rgb,
    start: Rgb,
    goal: Rgb,
    lock: Rgb,
    maybe: Rgb,
}

const DARK: Palette = Palette {
    background: rgb(0x11141b),
    panel: rgb(0x252b39),
    text: rgb(0xe6e9ef),
    quiet: rgb(0x8f99ad),
    accent: rgb(0x6fd3f2),
    highlight: rgb(0xffc145),
    good: rgb(0x4fe0a6),
    bad: rgb(0xff7a5c),
    floor: [rgb(0x1d222d), rgb(0x252b38)],
    wall: rgb(0x5d5e63),
    ramp: [rgb(0x1c46a0), rgb(0x35a6d6)],
    frontier: rgb(0xc4f3ff),
    fresh: rgb(0xffffff),
    path: rgb(0xffb82e),
    start: rgb(0x35d39a),
    goal: rgb(0xf07bd0),
    lock: rgb(0xa98bff),
    maybe: rgb(0xcdbcff),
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
    ramp: [rgb(0xcfe4fa), rgb(0x63aeea)],
    frontier: rgb(0x0a4fae),
    fresh: rgb(0x062a63),
    path: rgb(0xffb82e),
    start: rgb(0x35d39a),
    goal: rgb(0xf58fd8),
    lock: rgb(0x7444e0),
    maybe: rgb(0xc3aeff),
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
    ramp: [rgb(0xe2e2e2), rgb(0xbbbbbb)],
    frontier: rgb(0x666666),
    fresh: rgb(0x444444),
    path: rgb(0x666666),
    start: rgb(0x999999),
    goal: rgb(0x999999),
    lock: rgb(0x555555),
    maybe: rgb(0xaaaaaa),
};

impl Theme {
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
    /// The colour of a layer by its age: 0 is the oldest, and 255 the newest.
    pub fn wake(&self, age: u8) -> Rgb {
        self.ramp[0].toward(self.ramp[1], u32::from(age) * 100 / 255)
    }

    pub const fn frontier(&self) -> Rgb {
        self.frontier
    }

    /// The colour of a cell.
    pub fn fill(&self, look: &Look) -> Rgb {
        let floor = self.floor[usize::from(look.odd)];
        let ground = match look.tile {
            Tile::WALL => self.wall,
            door if door.is_door() => floor.toward(self.lock, if look.spent { 20 } else { 100 }),
            _ => floor,
        };
        let end = if look.start { Some(self.start) } else { look.goal.then_some(self.goal) };
        // A wall that has been broken into keeps some of its own colour.
        let over = |colour: Rgb| if look.tile == Tile::WALL { colour.toward(self.wall, 45) } else { colour };
        let fill = match look.shade {
            Shade::Bare => end.unwrap_or(ground),
            Shade::Missed => ground.toward(self.bad, 22),
            Shade::Covered => end.unwrap_or(ground.toward(self.ramp[1], 28)),
            Shade::Wake(age) => end.unwrap_or(over(self.wake(age))),
            Shade::Faded(age) => end.unwrap_or(self.wake(age).toward(ground, 55)),
            Shade::Frontier if look.start && look.label == super::Label::Number(0) => self.start,
            Shade::Frontier => over(self.frontier),
            Shade::Again => end.unwrap_or(over(self.ramp[1].toward(self.frontier, 65))),
            Shade::Fresh => over(self.fresh),
            Shade::Corridor | Shade::Track => end.unwrap_or(self.path.toward(ground, 55)),
            Shade::Path => end.unwrap_or(over(self.path)),
            Shade::Piece => self.path,
            Shade::Swept => end.unwrap_or(ground).toward(self.path, 30),
            Shade::Maybe => self.maybe,
            Shade::Good => self.good,
            Shade::Bad => self.bad,
        };
        match look.shade {
            Shade::Bare | Shade::Missed => fill.toward(self.wall, look.walled.into()),
            // Walls in the wave darken it, since grey would wash it out.
            Shade::Wake(_) | Shade::Faded(_) => fill.toward(rgb(0x000000), u32::from(look.walled) * 2 / 5),
            _ => fill,
        }
    }

    /// The colour of the cursor on a cell: one that shows against both it and its neighbours. It is
    /// fainter on the boards of other planes.
    pub fn cursor(&self, look: &Look, is_own: bool) -> Rgb {
        let fill = self.fill(look);
        let ink = if (fill.luminance() - self.text.luminance()).abs() > 0.2 {
            self.text
        } else {
            self.goal.toward(self.bad, 50)
        };
        if is_own { ink } else { fill.toward(ink, 35) }
    }

    /// The colour of a cell's text.
    pub fn ink(&self, look: &Look) -> Rgb {
        let fill = self.fill(look);
        let is_plain = !look.start && !look.goal && look.label == super::Label::None;
        match look.shade {
            Shade::Bare | Shade::Covered if is_plain && look.tile.is_key() && !look.spent => {
                self.lock.toward(fill.ink(), 25)
            }
            Shade::Bare | Shade::Covered if is_plain && !look.tile.is_door() => fill.toward(fill.ink(), 25),
            Shade::Faded(_) if !look.start && !look.goal => fill.toward(fill.ink(), 72),
            _ => fill.ink(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Label;

    #[test]
    fn every_number_is_legible_and_the_frontier_stands_out_most() {
        let contrast =
            |a: Rgb, b: Rgb| (a.luminance().max(b.luminance()) + 0.05) / (a.luminance().min(b.luminance()) + 0.05);
        for palette in [DARK, LIGHT, MONO] {
            let ages = (0..=255).flat_map(|age| [Shade::Wake(age), Shade::Faded(age)]);
            for shade in ages.chain([
                Shade::Frontier,
                Shade::Again,
                Shade::Fresh,
                Shade::Corridor,
                Shade::Path,
                Shade::Maybe,
                Shade::Good,
                Shade::Bad,
            ]) {
                let look = Look { shade, label: Label::Number(1), ..Look::default() };
                assert!(contrast(palette.fill(&look), palette.ink(&look)) >= 4.4, "{shade:?}");
            }
            assert!(contrast(palette.frontier, palette.floor[0]) > 2.0 * contrast(palette.wake(255), palette.floor[0]));
        }
    }
}
