//! The words under the board: the caption, what just happened, and whatever still needs saying.

use crate::puzzle::Puzzle;
use crate::tui::screen::{Picture, Tone, Words};
use crate::view::{Aside, Glyphs, narration};
use crate::words::{one_line, wrap};

/// A longer message is cut short.
const MAX_ROWS: usize = 4;

/// The rows of text. Empty rows are added so that their number changes rarely, and the board keeps still.
pub fn rows(picture: &Picture<'_>, width: usize, glyphs: Glyphs) -> Vec<Words> {
    let stage = &picture.stage;
    if picture.is_page {
        return picture.notice.as_ref().map_or(Vec::new(), |(text, tone)| wrapped(text, *tone, width));
    }
    let mut rows = Vec::new();
    if let Some(caption) = &stage.caption {
        rows = wrapped(caption, Tone::Highlight, width);
        pad(&mut rows, tallest_caption(stage.boards.rules.puzzle(), width));
        if picture.is_presenting && !needs_more_than_caption(picture) {
            return rows;
        }
    }
    let fewest = if rows.is_empty() { 1 + stage.plots.len().max(1) } else { rows.len() + 1 };
    rows.extend(match &picture.notice {
        Some((text, tone)) => wrapped(text, *tone, width),
        None => wrapped(&stage.sentence, Tone::Text, width),
    });
    let aside = match (&picture.warning, &stage.aside) {
        (Some((text, tone)), _) | (_, Some(Aside::Words((text, tone)))) => wrapped(text, *tone, width),
        (_, Some(Aside::Oddities(text))) if picture.tool.is_none() => wrapped(text, Tone::Highlight, width),
        (_, Some(Aside::Moves(path, step))) => {
            let runs = narration::runs(stage.boards.rules, path, *step, width.saturating_sub(6), glyphs);
            wrapped(&format!("Path: {runs}"), Tone::Highlight, width)
        }
        _ => Vec::new(),
    };
    rows.extend(aside.into_iter().take(3));
    if let Some(Aside::Table(table)) = &stage.aside {
        for (index, row) in table.iter().enumerate() {
            rows.push((row.clone(), if index == 0 { Tone::Quiet } else { Tone::Strong }));
        }
    }
    pad(&mut rows, if picture.is_drawn_on { 3 } else { fewest });
    rows
}

/// A presentation shows only the caption, unless there is news, a table, or a panel that the sentence explains.
fn needs_more_than_caption(picture: &Picture<'_>) -> bool {
    let is_news = |words: &Option<Words>| matches!(words, Some((_, Tone::Bad | Tone::Good)));
    let stage = &picture.stage;
    let has_panels = picture.tool.is_some() || !stage.panels.is_empty() || !stage.queues.is_empty();
    is_news(&picture.notice) || is_news(&picture.warning) || matches!(stage.aside, Some(Aside::Table(_))) || has_panels
}

fn tallest_caption(puzzle: &Puzzle, width: usize) -> usize {
    let captions = puzzle.captions.values().chain(puzzle.scenes.iter().map(|scene| &scene.caption)).take(100);
    captions.map(|caption| wrapped(&one_line(caption), Tone::Text, width).len()).max().unwrap_or(0)
}

fn wrapped(text: &str, tone: Tone, width: usize) -> Vec<Words> {
    wrap(text, width).into_iter().take(MAX_ROWS).map(|line| (line, tone)).collect()
}

fn pad(rows: &mut Vec<Words>, fewest: usize) {
    rows.resize(fewest.max(rows.len()), (String::new(), Tone::Text));
}
