//! The right half of the gallery: a board that does not show its answer, and a few words.

use crate::analysis::StateGraph;
use crate::tui::screen::graph;
use crate::view::Graphs;
use std::fs;
use std::path::Path;

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::format::{Input, Overrides, Source};
use crate::puzzle::{Cell, Puzzle};
use crate::rules::grid::GridRules;
use crate::tui::screen::{Needs, Pen, Tone, below, cells};
use crate::view::{Stage, bare_board};
use crate::words::wrap;

/// A file is read again for each frame, so only a small one gets a preview.
const MAX_BYTES: u64 = 1 << 16;
const MAX_STATES: usize = 1 << 18;

/// The first puzzle of a file, if it can be read and is small.
pub fn read(file: &Path) -> Option<Puzzle> {
    if fs::metadata(file).ok()?.len() > MAX_BYTES {
        return None;
    }
    let puzzle = Input::open(Source::File(file.to_owned()), &Overrides::default()).ok()?.case(0).ok()?;
    if puzzle.state_count() <= MAX_STATES { Some(puzzle) } else { None }
}

pub fn draw(pen: &mut Pen<'_>, area: Rect, puzzle: Option<&Puzzle>, words: &str) {
    let Some(puzzle) = puzzle else {
        pen.paragraph(Rect { width: area.width.min(70), ..area }, words, Tone::Text);
        return;
    };
    let room = Rect { height: area.height.saturating_sub(5).min(30), ..area };
    let rules = GridRules::new(puzzle);
    if puzzle.graph.is_some()
        && let Ok(source) = StateGraph::of(&rules)
    {
        let view = Graphs::of(&source).view(&Stage::empty(&rules).boards, 0);
        graph::draw(pen, &view.place(room.width.into(), room.height.into()), room);
    } else {
        let half_blocks = pen.skin.has_half_blocks();
        let needs = Needs { size: puzzle.size(), label: 1, titled: false, numbered: false, half_blocks };
        let grid = needs.grid(needs.any_fit(room), room, Cell::default());
        cells::draw(pen, &bare_board(&rules, grid.window), &grid, None);
    }

    let mut lines = vec![(puzzle.size_in_words().join(" · "), Tone::Accent)];
    lines.extend(wrap(words, usize::from(area.width).min(70)).into_iter().map(|line| (line, Tone::Text)));
    for (row, (text, tone)) in below(area, room.height.into()).rows().zip(lines) {
        pen.line(row, Line::from(pen.span(text, tone)).centered());
    }
}
