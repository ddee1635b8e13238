//! The style for each role, and the fitting of a frame to the colours and characters that a terminal has.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use super::font;
use crate::puzzle::Offset;
use crate::view::{CellLabel, Glyphs, Look, Occupant, Paint, Palette, Rgb, Shade, Theme, Tone, writing};

/// How the explorer looks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Skin {
    pub theme: Theme,
    pub ascii: bool,
    pub truecolor: bool,
}

/// Each sign that the explorer draws, and what stands for it in ASCII.
const SIGNS: (&str, &str) = (
    "×·─│╭╮╰╯←→↑↓▁▂▃▄▅▆▇█▀▌▐░▸…━┃┏┓┗┛┣┫┳┻╋▲▼◀▶◤◥◣◢╲╱↖↗↙↘↻↕◆▕⇄◎★☆✓■●•",
    "x--|++++<>^v__--==##\"[].>~-|+++++++++^v<>\\//\\\\/\\//\\o=*|=@*.+$@.",
);

impl Skin {
    pub const fn palette(self) -> &'static Palette {
        if self.truecolor { self.theme.palette() } else { self.theme.palette_of_256() }
    }

    pub fn is_mono(self) -> bool {
        self.theme == Theme::Mono
    }

    /// Whether a character can be split into two coloured halves.
    pub fn has_half_blocks(self) -> bool {
        !self.ascii && !self.is_mono()
    }

    /// The monochrome theme sets no colour at all: under `NO_COLOR`, setting one would cancel bold and reverse.
    pub fn style(self, tone: Tone) -> Style {
        let palette = self.palette();
        let (ink, mono) = match tone {
            Tone::Text => (palette.text, Modifier::empty()),
            Tone::Strong => (palette.text, Modifier::BOLD),
            Tone::Quiet => (palette.quiet, Modifier::empty()),
            Tone::Accent => (palette.accent, Modifier::BOLD),
            Tone::Highlight => (palette.highlight, Modifier::BOLD),
            Tone::Good => (palette.good, Modifier::BOLD),
            Tone::Bad => (palette.bad, Modifier::BOLD),
            Tone::Selected if self.is_mono() => (palette.text, Modifier::BOLD | Modifier::REVERSED),
            Tone::Selected => return self.on(palette.accent).bold(),
        };
        if self.is_mono() { Style::new().add_modifier(mono) } else { Style::new().fg(colour(ink)).add_modifier(mono) }
    }

    /// Legible text on a background of this colour.
    pub fn on(self, fill: Rgb) -> Style {
        if self.is_mono() { Style::new() } else { Style::new().bg(colour(fill)).fg(colour(fill.ink())) }
    }

    /// Text in this colour.
    pub fn inked(self, ink: Rgb) -> Style {
        if self.is_mono() { Style::new() } else { Style::new().fg(colour(ink)) }
    }

    pub fn glyphs(self) -> Glyphs {
        if self.ascii { Glyphs::Ascii } else { Glyphs::Unicode }
    }

    /// The style of a look that stands apart from any board: in the queue, or in the legend.
    pub fn swatch(self, look: &Look) -> Style {
        let palette = self.palette();
        let is_lit = look.occupant() == Some(Occupant::Piece)
            || matches!(look.shade, Shade::Frontier | Shade::NextLayer | Shade::Path | Shade::Bad);
        match look.crossing {
            _ if self.is_mono() && is_lit => Style::new().reversed().bold(),
            Some(_) => self.on(palette.text).bold(),
            None => self.on(Paint::of(look, palette).fill).bold(),
        }
    }

    /// The text of such a look.
    pub fn sample(self, look: &Look, width: usize) -> String {
        match look.move_key {
            _ if self.is_mono() => writing::without_colour(look, width, self.glyphs()),
            Some(move_key) => move_key.key.to_string(),
            None => self.cell_text(look).0,
        }
    }

    /// What is written in a cell that has its colours, and any letter for its corner.
    pub fn cell_text(self, look: &Look) -> (String, Option<char>) {
        let (text, badge) = writing::in_colour(look, self.glyphs());
        match look.label {
            CellLabel::Back(by) if by != Offset::ZERO && !self.ascii => (font::heavy_arrow(by).to_owned(), badge),
            _ => (text, badge),
        }
    }

    /// Brings a finished frame down to the colours and characters that the terminal has.
    pub fn finish(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if !self.truecolor {
                cell.fg = indexed(cell.fg);
                cell.bg = indexed(cell.bg);
            }
            if self.ascii
                && let Ok(sign) = cell.symbol().parse::<char>()
                && let Some(index) = SIGNS.0.chars().position(|known| known == sign)
            {
                cell.set_char(SIGNS.1.as_bytes()[index].into());
            }
        }
    }
}

pub const fn colour(Rgb([red, green, blue]): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

/// The nearest of the 256 indexed colours, leaving out the first 16, which users redefine.
fn indexed(colour: Color) -> Color {
    let Color::Rgb(red, green, blue) = colour else { return colour };
    let wanted = [red, green, blue].map(i32::from);
    let steps = wanted.map(|part| if part < 48 { 0 } else { ((part - 35) / 40).max(1) });
    let cube = steps.map(|step| if step == 0 { 0 } else { 55 + 40 * step });
    let grey = ((wanted.iter().sum::<i32>() / 3 - 3) / 10).clamp(0, 23);
    let error = |candidate: [i32; 3]| wanted.iter().zip(candidate).map(|(a, b)| (a - b).pow(2)).sum::<i32>();
    // A colour with a clear hue keeps it, or the oldest layers would pass for walls.
    let has_hue = red.max(green).max(blue) - red.min(green).min(blue) > 45;
    let index = if has_hue || error(cube) < error([8 + 10 * grey; 3]) {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    } else {
        232 + grey
    };
    Color::Indexed(index as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Nature, Tile};
    use crate::view::{Body, Depth, Surface};

    #[test]
    fn near_and_far_and_ice_and_all_keys_differ_on_every_terminal() {
        for (theme, truecolor) in
            [Theme::Dark, Theme::Light].into_iter().flat_map(|theme| [(theme, true), (theme, false)])
        {
            let palette = Skin { theme, truecolor, ascii: false }.palette();
            let differ = |a: Look, b: Look| {
                let [a, b] = [a, b].map(|look| Paint::of(&look, palette).fill);
                let apart = a.0.iter().zip(b.0).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>() >= 25;
                apart && (truecolor || indexed(colour(a)) != indexed(colour(b)))
            };
            let ice = Look { tile: Tile::ground(b'~'), surface: Surface::of(Nature::Ice), ..Look::default() };
            for shade in [Shade::Visited, Shade::Faded] {
                let at = |percent: u8| Look { shade, depth: Some(Depth(percent)), ..ice };
                for percent in [0, 25, 50, 75] {
                    assert!(differ(at(percent), at(percent + 25)), "{theme:?} {shade:?} {percent}");
                    assert!(differ(at(percent), ice) && differ(at(percent + 25), ice), "{theme:?} {shade:?} {percent}");
                }
            }
            let tile = |symbol: u8| Look { tile: Tile::from_symbol(symbol).unwrap(), ..Look::default() };
            for (key, other) in (b'a'..=b'f').flat_map(|key| b"#.ABCDEF".map(|other| (key, other))) {
                assert_eq!(differ(tile(key), tile(other)), other != key.to_ascii_uppercase());
                for occupant in [Occupant::Start, Occupant::Goal, Occupant::Piece] {
                    assert!(differ(tile(key), Look { body: Some(Body::alone(occupant)), ..Look::default() }));
                }
            }
        }
    }
}
