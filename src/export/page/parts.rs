//! Draws the small parts of a page: the panels, the cards of moves, the queues and the legend's samples.

use unicode_width::UnicodeWidthStr;

use crate::export::figure::{Card, FigurePanel, FigureQueue};
use crate::export::shapes::{Font, Graphic, Point};
use crate::view::{Glyphs, Look, Paint, Palette, QueueTile, Rgb, writing};
use crate::words::wrap;

pub const MARGIN: f32 = 24.0;
/// The height of a line of text.
pub const LINE: f32 = 24.0;
/// The usual width of a panel.
pub const PANEL: f32 = 340.0;
/// The largest side of a card's square, and the height of a queue's tile.
const SQUARE: f32 = 26.0;
pub const TILE: f32 = 46.0;

/// The text in lines that fit in `width`. Its own line breaks and empty lines stay.
pub fn wrapped(text: &str, font: Font, width: f32) -> Vec<String> {
    let columns = (width / font.width()).min(10_000.0) as usize;
    text.lines().flat_map(|line| if line.is_empty() { vec![String::new()] } else { wrap(line, columns) }).collect()
}

/// A picture of some text, no wider than `width`.
pub fn lines(text: &str, font: Font, ink: Rgb, width: f32, background: Rgb) -> Graphic {
    let lines = wrapped(text, font, width);
    let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let mut graphic = Graphic::new((font.width() * widest as f32, LINE * lines.len() as f32), background);
    for (index, line) in lines.iter().enumerate() {
        graphic.text((0.0, LINE * (index as f32 + 0.5)), line, font, ink);
    }
    graphic
}

/// A panel that is wider than [`PANEL`] stands under the boards, and not beside them.
pub fn panel_width(FigurePanel { rows, .. }: &FigurePanel) -> f32 {
    let widest = rows.iter().map(|(text, _)| text.trim_end().width()).max().unwrap_or(0);
    let needed = Font::Fixed.width() * widest as f32 + 16.0;
    if needed > PANEL + MARGIN { needed } else { PANEL }
}

/// Draws the cards side by side in the middle of the page, and gives the `y` at which they end.
pub fn cards(graphic: &mut Graphic, cards: &[Card], palette: &Palette, top: f32) -> f32 {
    let Some(side) = cards.iter().map(|card| card.rows.len()).max() else { return top };
    let square = SQUARE.min(((graphic.width as f32 - MARGIN) / cards.len() as f32 - MARGIN) / side as f32).floor();
    let pitch = (side as f32 * square).max(100.0) + MARGIN;
    for (Card { title, rows }, index) in cards.iter().zip(0_u8..) {
        let middle = (graphic.width as f32 + (2.0 * f32::from(index) + 1.0 - cards.len() as f32) * pitch) / 2.0;
        let (left, whole) = ((middle - rows.len() as f32 * square / 2.0).round(), rows.len() as f32 * square + 1.0);
        graphic.centred((middle, top + LINE / 2.0), title, Font::Small, palette.quiet);
        graphic.fill((left, top + LINE), (whole, whole), palette.quiet);
        for (index, own) in rows.iter().flatten().enumerate() {
            let x = left + (index % rows.len()) as f32 * square + 1.0;
            let y = top + LINE + (index / rows.len()) as f32 * square + 1.0;
            let floor = palette.floor[0].toward(palette.path, if own.is_passed_over { 40 } else { 0 });
            let fill = if own.is_piece { palette.start } else { floor };
            graphic.fill((x, y), (square - 1.0, square - 1.0), fill);
            if let Some(sign) = own.sign {
                graphic.centred((x + square / 2.0, y + square / 2.0), &sign.to_string(), Font::Small, fill.ink());
            }
        }
    }
    top + 1.5 * LINE + side as f32 * square
}

/// Draws a panel, and gives the `y` at which it ends.
pub fn panel(
    graphic: &mut Graphic,
    listing @ FigurePanel { title, rows }: &FigurePanel,
    palette: &Palette,
    (x, mut y): Point,
) -> f32 {
    let width = panel_width(listing);
    graphic.fill((x, y), (width, LINE * (rows.len() + 1) as f32 + 8.0), palette.panel);
    y += LINE / 2.0 + 4.0;
    graphic.text((x + 8.0, y), title, Font::Bold, palette.text);
    for (text, is_lit) in rows {
        y += LINE;
        if *is_lit {
            graphic.fill((x, y - LINE / 2.0), (width, LINE), palette.accent);
        }
        graphic.text((x + 8.0, y), text, Font::Fixed, if *is_lit { palette.accent.ink() } else { palette.text });
    }
    y + LINE + 4.0
}

/// Draws a queue, and gives the `x` at which it ends.
pub fn queue(graphic: &mut Graphic, queue: &FigureQueue, palette: &Palette) -> f32 {
    let middle = TILE / 2.0;
    let width = TILE.max(Font::Small.width() * queue.name_width as f32 + 12.0);
    graphic.text((0.0, middle - 11.0), queue.name, Font::Bold, palette.text);
    graphic.text((0.0, middle + 11.0), queue.ends[0], Font::Small, palette.quiet);
    let mut x = 64.0;
    for (index, tile) in queue.dequeued.iter().chain(&queue.tiles).enumerate() {
        let centre = x + width / 2.0;
        match tile {
            QueueTile::State(look, name) => {
                let fill = Paint::of(look, palette).fill;
                graphic.plate((centre, middle), (width, TILE), fill);
                graphic.centred(
                    (centre, middle - 9.0),
                    &writing::in_colour(look, Glyphs::Ascii).0,
                    Font::Bold,
                    fill.ink(),
                );
                graphic.centred((centre, middle + 12.0), name, Font::Small, fill.ink());
            }
            QueueTile::More(count) => {
                graphic.centred((centre, middle), &format!("+{count}"), Font::Small, palette.quiet)
            }
            QueueTile::Boundary => {
                graphic.fill((x + 2.0, 0.0), (3.0, TILE), palette.text);
                x += 7.0 - width;
            }
        }
        x += width + if index == 0 && queue.dequeued.is_some() { 24.0 } else { 5.0 };
    }
    graphic.text((x + 4.0, middle), queue.ends[1], Font::Small, palette.quiet);
    x + 64.0
}

/// Draws the sample of a look for the legend.
pub fn swatch(graphic: &mut Graphic, look: &Look, palette: &Palette, centre: Point, glyphs: Glyphs) {
    let fill = if look.crossing.is_some() { palette.text } else { Paint::of(look, palette).fill };
    graphic.plate(centre, (22.0, 22.0), fill);
    let text = writing::crossing_sign(look, glyphs).map_or(writing::in_colour(look, glyphs).0, String::from);
    graphic.centred(centre, if text.width() > 2 { "" } else { &text }, Font::Small, fill.ink());
}
