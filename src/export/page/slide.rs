//! Lays out a slide: the headline on top, and the boards as large as the rest of the page allows.

use super::layout::{self, BoardGrid};
use super::parts::{self, LINE};
use crate::export::figure::Figure;
use crate::export::shapes::{Font, Graphic, Point, scale_to_fit};
use crate::export::slides::{Slide, SlideBody};
use crate::view::{Palette, Rgb};

const SIZE: Point = (1152.0, 648.0);
const MARGIN: f32 = 32.0;
const WIDTH: f32 = SIZE.0 - 2.0 * MARGIN;
/// Each part has the same room on every slide, so that the board keeps still.
const HEADLINE: f32 = 88.0;
const TOP: f32 = 16.0;
const SENTENCE: f32 = 34.0;
const FOOT: f32 = SIZE.1 - 34.0;
/// The most of the width that the boards take when panels stand beside them.
const BOARDS_SHARE: f32 = 0.56;

pub fn draw(slide: &Slide, number: usize, palette: &Palette) -> Graphic {
    let mut page = Graphic::new(SIZE, palette.background);
    write(&mut page, &slide.headline, (Font::Bold, palette.text, 1.65), TOP, HEADLINE);
    let (top, mut footer) = (TOP + HEADLINE + 4.0, vec![slide.name.as_str()]);
    match &slide.body {
        SlideBody::Text(text) => {
            write(&mut page, text, (Font::Plain, palette.text, 1.75), top + LINE, FOOT - top - LINE)
        }
        SlideBody::Figure(figure) => {
            let sentences: Vec<&str> = figure.paragraphs().map(String::as_str).collect();
            write(&mut page, &sentences.join("  "), (Font::Plain, palette.accent, 1.25), FOOT - SENTENCE, SENTENCE);
            draw_figure(&mut page, figure, palette, top, FOOT - SENTENCE);
            let legend = layout::legend(&figure.legend, figure.glyphs, palette, f32::MAX);
            let scale = (0.5 * WIDTH / legend.size().0).min(1.0);
            page.place(legend, (MARGIN, FOOT + 14.0 - 12.0 * scale), scale);
            footer.push(&figure.status);
        }
    }
    let footer = format!("{} · slide {number}", footer.join(" · "));
    let footer = parts::lines(&footer, Font::Small, palette.quiet, f32::MAX, palette.background);
    let scale = (0.5 * WIDTH / footer.size().0).min(1.0);
    let corner = (SIZE.0 - MARGIN - scale * footer.size().0, FOOT + 14.0 - 12.0 * scale);
    page.place(footer, corner, scale);
    page
}

/// Writes text across the page, as large as fits in `height`. Its style has the largest scale.
fn write(page: &mut Graphic, text: &str, (font, ink, mut scale): (Font, Rgb, f32), top: f32, height: f32) {
    let lines = |scale: f32| parts::lines(text, font, ink, WIDTH / scale, page.background);
    while scale > 0.05 && lines(scale).size().1 * scale > height {
        scale *= 0.95;
    }
    page.place(lines(scale), (MARGIN, top), scale);
}

fn draw_figure(page: &mut Graphic, figure: &Figure, palette: &Palette, top: f32, mut bottom: f32) {
    for queue in layout::queues(figure, palette).into_iter().rev() {
        let scale = (WIDTH / queue.size().0).min(1.0);
        bottom -= queue.size().1;
        page.place(queue, (MARGIN, bottom), scale);
    }
    let (panels, height) = (layout::panels(figure, palette), bottom - top);
    let room = (if panels.is_empty() { WIDTH } else { BOARDS_SHARE * WIDTH }, height);
    let boards = BoardGrid::for_room(figure, room).alone(figure, palette);
    if panels.is_empty() {
        return page.fit(boards, (MARGIN, top), room, 2.5);
    }
    let width = (boards.size().0 * scale_to_fit(boards.size(), room)).max(0.4 * WIDTH);
    page.fit(boards, (MARGIN, top), (width, height), 2.5);
    let room = (WIDTH - width - MARGIN / 2.0, height);
    page.fit(in_columns(panels, room, palette.background), (SIZE.0 - MARGIN - room.0, top), room, 1.3);
}

/// The panels in one column or in two, whichever can be larger in `room`.
fn in_columns(mut panels: Vec<Graphic>, room: Point, background: Rgb) -> Graphic {
    let size = |column: &[Graphic]| {
        column.iter().map(Graphic::size).fold((0.0, 0.0), |all: Point, own| (all.0.max(own.0), all.1 + own.1))
    };
    let both = |split: usize| {
        let (left, right) = (size(&panels[..split]), size(&panels[split..]));
        (left.0 + right.0 + 8.0, left.1.max(right.1))
    };
    let scale = |split: &usize| scale_to_fit(both(*split), room);
    let split = (1..=panels.len()).max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or(0);
    let mut graphic = Graphic::new(both(split), background);
    let (x, right) = (size(&panels[..split]).0 + 8.0, panels.split_off(split));
    graphic.place(Graphic::column(panels, background), (0.0, 0.0), 1.0);
    graphic.place(Graphic::column(right, background), (x, 0.0), 1.0);
    graphic
}
