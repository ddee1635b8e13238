//! Styles by role, and what must be done to a frame for the terminal that it goes to.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::puzzle::Tile;
use crate::scene::{Look, Palette, Rgb, Shade, Theme};

/// What a piece of text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Text,
    Strong,
    Quiet,
    Accent,
    Highlight,
    Good,
    Bad,
    Selected,
}

pub type Words = (String, Tone);

/// How the explorer looks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Skin {
    pub theme: Theme,
    pub ascii: bool,
    pub truecolor: bool,
}

/// Each sign that the explorer draws, and what stands for it in ASCII.
const SIGNS: (&str, &str) = ("×·─│╭╮╰╯←→↑↓▁▂▃▄▅▆▇█▀▌▐░▸…", "x--|++++<>^v__--==##\"[].>~");

impl Skin {
    pub const fn palette(self) -> &'static Palette {
        self.theme.palette()
    }

    pub fn is_mono(self) -> bool {
        self.theme == Theme::Mono
    }

    /// Whether a character can be split into two coloured halves.
    pub fn has_half_blocks(self) -> bool {
        !self.ascii && !self.is_mono()
    }

    /// The monochrome theme sets no colour at all: under `NO_COLOR`, each would cancel bold and reverse.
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

    /// The style of a cell of the board.
    pub fn cell(self, look: &Look) -> Style {
        let is_lit = matches!(
            look.shade,
            Shade::Frontier | Shade::Again | Shade::Fresh | Shade::Path | Shade::Piece | Shade::Good | Shade::Bad
        );
        let is_bold = is_lit || look.start || look.goal || look.tile.is_lock();
        let style = match self.is_mono() {
            true if matches!(look.shade, Shade::Path | Shade::Piece | Shade::Bad)
                || (is_lit && look.tile != Tile::WALL) =>
            {
                Style::new().reversed()
            }
            true => Style::new(),
            false => self.on(self.palette().fill(look)).fg(colour(self.palette().ink(look))),
        };
        if is_bold { style.bold() } else { style }
    }

    /// Brings a finished frame down to the colours and characters that the terminal has.
    pub fn finish(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if !self.truecolor {
                cell.fg = indexed(cell.fg);
                cell.bg = indexed(cell.bg);
            }
            let sign = cell.symbol().parse::<char>().ok().filter(|sign| self.ascii && !sign.is_ascii());
            if let Some((_, plain)) =
                sign.and_then(|sign| SIGNS.0.chars().zip(SIGNS.1.chars()).find(|&(known, _)| known == sign))
            {
                cell.set_char(plain);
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
    let error = |offer: [i32; 3]| wanted.iter().zip(offer).map(|(a, b)| (a - b).pow(2)).sum::<i32>();
    // A colour with a clear hue keeps it, or the oldest layers would pass for walls.
    let has_hue = red.max(green).max(blue) - red.min(green).min(blue) > 45;
    let index = if has_hue || error(cube) < error([8 + 10 * grey; 3]) {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    } else {
        232 + grey
    };
    Color::Indexed(index as u8)
}
