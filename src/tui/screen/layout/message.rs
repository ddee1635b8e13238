//! The words under the board: one sentence or the caption, and one more thing if there is room.
//!
//! The rows that are kept for them are the same at every moment, so the board keeps still. Words that need more rows
//! cover the timeline for as long as they show.

use crate::puzzle::Puzzle;
use crate::tui::screen::{Picture, Tone, Words};
use crate::view::{Aside, Glyphs, narration};
use crate::words::{one_line, trimmed, wrap};

const USUAL_ROWS: usize = 2;
/// A longer message is cut short.
const MAX_ROWS: usize = 8;

/// How many rows are kept for the words.
pub fn reserved_rows(picture: &Picture<'_>, width: usize) -> usize {
    let stage = &picture.stage;
    let puzzle = stage.boards.rules.puzzle();
    let (mut caption, mut notes) = (0, 0);
    if stage.caption.is_some() {
        caption = tallest_caption(puzzle, width);
        notes = wrapped(&one_line(&puzzle.notes), Tone::Text, width).len();
    }
    if picture.is_page {
        0
    } else if picture.is_presenting {
        caption + if shows_only_caption(picture) { 0 } else { USUAL_ROWS }
    } else if stage.plots.is_empty() {
        // With no timeline, the words get its row. A game has its notes above them.
        USUAL_ROWS + notes.max(1)
    } else if caption > 0 {
        USUAL_ROWS.max(caption)
    } else {
        // The notes show at layer 0, where the timeline has nothing to say and may be covered.
        USUAL_ROWS.max(notes.saturating_sub(1))
    }
}

pub fn rows(picture: &Picture<'_>, width: usize, glyphs: Glyphs) -> Vec<Words> {
    let stage = &picture.stage;
    let wrapped_words = |(text, tone): &Words| wrapped(text, *tone, width);
    if picture.is_page {
        return picture.notice.iter().flat_map(wrapped_words).collect();
    }
    let caption = wrapped(stage.caption.as_deref().unwrap_or_default(), Tone::Highlight, width);
    let mut rows = if picture.is_presenting { caption.clone() } else { Vec::new() };
    let is_news = |words: &Option<Words>| matches!(words, Some((_, Tone::Bad | Tone::Good)));
    let has_news =
        is_news(&picture.notice) || is_news(&picture.warning) || matches!(stage.aside, Some(Aside::Table(_)));
    if shows_only_caption(picture) && !has_news {
        return rows;
    }
    let shows_caption = stage.is_caption_new && !caption.is_empty() && !picture.is_presenting;
    if shows_caption {
        rows.extend(caption);
    }
    match &picture.notice {
        Some(notice) => rows.extend(wrapped_words(notice)),
        None if shows_caption => {}
        None => rows.extend(wrapped(&stage.sentence, Tone::Text, width)),
    }
    let (more, may_be_left_out) = match (&picture.warning, &stage.aside) {
        (Some(warning), _) => (wrapped_words(warning), false),
        (_, Some(Aside::Words(words))) => (wrapped_words(words), words.1 == Tone::Quiet),
        (_, Some(Aside::Table(table))) => {
            let tones = std::iter::once(Tone::Quiet).chain(std::iter::repeat(Tone::Strong));
            (table.iter().cloned().zip(tones).collect(), false)
        }
        (_, Some(Aside::Oddities(text))) if picture.tool.is_none() => {
            (wrapped(text, Tone::Highlight, width), stage.layer != Some(0))
        }
        (_, Some(Aside::Moves(search, path, step))) => {
            let runs = narration::runs(search, path, *step, width.saturating_sub(6), glyphs);
            (wrapped(&format!("Path: {runs}"), Tone::Highlight, width), true)
        }
        _ => (Vec::new(), true),
    };
    if !may_be_left_out || rows.len() + more.len() <= reserved_rows(picture, width) {
        rows.extend(more);
    }
    rows
}

/// A presentation shows only the caption, unless there is a panel that the sentence explains.
fn shows_only_caption(picture: &Picture<'_>) -> bool {
    let stage = &picture.stage;
    let has_panels = picture.tool.is_some() || !stage.panels.is_empty() || !stage.queues.is_empty();
    picture.is_presenting && stage.caption.is_some() && !has_panels
}

fn tallest_caption(puzzle: &Puzzle, width: usize) -> usize {
    let captions = puzzle.captions.values().chain(puzzle.scenes.iter().map(|scene| &scene.caption)).take(100);
    captions.map(|caption| wrapped(&trimmed(caption), Tone::Text, width).len()).max().unwrap_or(0)
}

fn wrapped(text: &str, tone: Tone, width: usize) -> Vec<Words> {
    wrap(text, width).into_iter().take(MAX_ROWS).map(|line| (line, tone)).collect()
}
