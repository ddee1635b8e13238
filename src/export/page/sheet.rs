//! Lays out a worksheet on pages. Each board stands under its questions, as large as the page allows.

use super::layout::{self, BoardGrid};
use super::parts::{self, LINE};
use crate::export::Paper;
use crate::export::homework::{Block, Sheet};
use crate::export::shapes::{Font, Graphic};
use crate::view::{Palette, Rgb};

const MARGIN: f32 = 44.0;
/// The width between the margins. The text is about 10 points high.
const WIDTH: f32 = 840.0;
/// The sides of a cell: the least that can be written in, the least that can be read, and the most.
const WRITABLE: f32 = 34.0;
const READABLE: f32 = 28.0;
const LARGEST: f32 = 60.0;

/// A block's parts, at their natural sizes.
struct Drawn {
    text: Graphic,
    boards: Graphic,
    legend: Graphic,
    /// The least and the most by which the boards are scaled.
    scales: [f32; 2],
}

impl Drawn {
    fn of(block: &Block, palette: &Palette) -> Self {
        let mut text = parts::lines(&block.paragraphs.join("\n"), Font::Plain, palette.text, WIDTH, palette.background);
        text.height += LINE as usize / 4;
        let Some(figure) = &block.figure else {
            let [boards, legend] = [(); 2].map(|()| Graphic::new((0.0, 0.0), palette.background));
            return Self { text, boards, legend, scales: [1.0; 2] };
        };
        let grid = BoardGrid::for_room(figure, (WIDTH, WIDTH / 2.0));
        let least = if figure.has_graphs() {
            36.0
        } else if figure.is_blank {
            WRITABLE
        } else {
            READABLE
        };
        let scales = [least, LARGEST].map(|cell| (cell / grid.cell()).min(WIDTH / grid.size.0));
        Self {
            text,
            boards: grid.alone(figure, palette),
            legend: layout::legend(&figure.legend, figure.glyphs, palette, WIDTH),
            scales,
        }
    }

    /// `growth` goes from 0, for the smallest boards, to 1 for the largest.
    fn scale(&self, growth: f32) -> f32 {
        self.scales[0] + growth * (self.scales[1] - self.scales[0])
    }

    fn height(&self, growth: f32) -> f32 {
        self.text.size().1 + self.boards.size().1 * self.scale(growth) + self.legend.size().1 + LINE
    }
}

/// With no `paper`, there is one page of any length.
pub fn draw(sheet: &Sheet, paper: Option<Paper>, palette: &Palette, background: Rgb) -> Vec<Graphic> {
    let width = WIDTH + 2.0 * MARGIN;
    let height = paper.map_or(f32::INFINITY, |paper| width * paper.size().1 / paper.size().0);
    let heading = |rules: &[String]| {
        let mut heading = parts::lines(&sheet.title, Font::Bold, palette.text, WIDTH, background);
        heading.append(parts::lines(&sheet.status, Font::Plain, palette.accent, WIDTH, background), 0.0);
        heading.append(parts::lines(&rules.join("\n"), Font::Plain, palette.text, WIDTH, background), 0.0);
        heading
    };
    let mut page = heading(&sheet.rules);
    page.append(Graphic::drawn(WIDTH, background, |cards| parts::cards(cards, &sheet.cards, palette, 0.0)), 0.0);
    let mut blocks: Vec<Drawn> = sheet.blocks.iter().map(|block| Drawn::of(block, palette)).collect();
    let mut pages = Vec::new();
    while !blocks.is_empty() {
        let room = height - 2.0 * MARGIN - page.size().1;
        let needed = |blocks: &[Drawn], growth: f32| blocks.iter().map(|block| block.height(growth)).sum::<f32>();
        let count = (1..=blocks.len()).rfind(|&count| needed(&blocks[..count], 0.0) <= room).unwrap_or(1);
        let (least, most) = (needed(&blocks[..count], 0.0), needed(&blocks[..count], 1.0));
        let growth = ((room - least) / (most - least).max(1.0)).clamp(0.0, 1.0);
        for block in blocks.drain(..count) {
            let (scale, size) = (block.scale(growth), block.boards.size());
            page.height += LINE as usize;
            page.append(block.text, 0.0);
            page.place(block.boards, ((WIDTH - scale * size.0) / 2.0, page.size().1), scale);
            page.height += (scale * size.1) as usize;
            page.append(block.legend, 0.0);
        }
        // A block that is taller than a page is made smaller.
        let mut whole =
            Graphic::new((width, if paper.is_some() { height } else { page.size().1 + 2.0 * MARGIN }), background);
        let scale = ((whole.size().1 - 2.0 * MARGIN) / page.size().1).min(1.0);
        whole.place(std::mem::replace(&mut page, heading(&[])), (MARGIN, MARGIN), scale);
        pages.push(whole);
    }
    pages
}
