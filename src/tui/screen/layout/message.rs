//! The words under the board: the caption, what just happened, and whatever still needs saying.

use crate::tui::screen::{Picture, Tone, Words};
use crate::view::{Aside, Glyphs, narration};
use crate::words::{one_line, wrap};

/// No one message takes more rows than this.
const MOST_ROWS: usize = 4;

/// There are as many rows at every step as can be, so that the board keeps still.
pub fn rows(picture: &Picture<'_>, width: usize, glyphs: Glyphs) -> Vec<Words> {
    let wrapped = |(text, tone): &Words| -> Vec<Words> {
        wrap(text, width).into_iter().take(MOST_ROWS).map(|line| (line, *tone)).collect()
    };
    let pad = |rows: &mut Vec<Words>, least: usize| rows.resize(least.max(rows.len()), (String::new(), Tone::Text));
    let stage = &picture.stage;
    if picture.is_page {
        return picture.notice.iter().flat_map(wrapped).collect();
    }
    let mut rows = Vec::new();
    if let Some(caption) = &stage.caption {
        let puzzle = stage.boards.rules.puzzle();
        let captions = puzzle.captions.values().chain(puzzle.scenes.iter().map(|scene| &scene.caption)).take(100);
        let tallest = captions.map(|caption| wrapped(&(one_line(caption), Tone::Text)).len()).max();
        rows = wrapped(&(caption.clone(), Tone::Highlight));
        pad(&mut rows, tallest.unwrap_or(0));
        let is_news = |words: &&Option<Words>| matches!(words, Some((_, Tone::Bad | Tone::Good)));
        let has_news = [&picture.notice, &picture.warning].iter().any(is_news);
        // The queue and the code are explained by the sentence.
        let has_table = matches!(stage.aside, Some(Aside::Table(_)));
        if picture.is_presenting && !has_news && !has_table && stage.queues.is_empty() && picture.panels().is_empty() {
            return rows;
        }
    }
    let least = if rows.is_empty() { 1 + stage.plots.len().max(1) } else { rows.len() + 1 };
    rows.extend(wrapped(picture.notice.as_ref().unwrap_or(&(stage.sentence.clone(), Tone::Text))));
    let aside = picture.warning.clone().or_else(|| match stage.aside.as_ref()? {
        Aside::Words(words) => Some(words.clone()),
        Aside::Table(_) => None,
        Aside::Oddities(text) => picture.tool.is_none().then(|| (text.clone(), Tone::Highlight)),
        Aside::Moves(path, step) => {
            let runs = narration::runs(stage.boards.rules, path, *step, width.saturating_sub(6), glyphs);
            Some((format!("Path: {runs}"), Tone::Highlight))
        }
    });
    rows.extend(aside.iter().flat_map(wrapped).take(3));
    if let Some(Aside::Table(table)) = &stage.aside {
        rows.extend(
            table
                .iter()
                .zip(0..)
                .map(|(row, index)| (row.clone(), if index == 0 { Tone::Quiet } else { Tone::Strong })),
        );
    }
    pad(&mut rows, if picture.is_drawn_on { 3 } else { least });
    rows
}
