//! The words under the board: the caption, what just happened, and whatever still needs saying.

use unicode_width::UnicodeWidthStr;

use super::{Aside, Picture, Tone, Words};
use crate::search::{Space, State};
use crate::words::{one_line, wrap};

/// No one message takes more rows than this.
const MOST_ROWS: usize = 4;

/// There are as many rows at every step as can be, so that the board keeps still.
pub fn rows(picture: &Picture<'_>, width: usize) -> Vec<Words> {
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
        let captions = stage.scene.space.puzzle().captions.values().take(100);
        let tallest = captions.map(|caption| wrapped(&(one_line(caption), Tone::Text)).len()).max();
        rows = wrapped(&(caption.clone(), Tone::Highlight));
        pad(&mut rows, tallest.unwrap_or(0));
        let is_amiss = [&picture.notice, &picture.warning].iter().any(|words| matches!(words, Some((_, Tone::Bad))));
        if picture.is_presenting && !is_amiss {
            return rows;
        }
    }
    let least = if rows.is_empty() { 1 + stage.scene.sides.len() } else { rows.len() + 1 };
    rows.extend(wrapped(picture.notice.as_ref().unwrap_or(&(stage.sentence.clone(), Tone::Text))));
    let aside = picture.warning.clone().or_else(|| match stage.aside.as_ref()? {
        Aside::Words(words) => Some(words.clone()),
        Aside::Oddities(text) => picture.tool.is_none().then(|| (text.clone(), Tone::Highlight)),
        Aside::Moves(path, step) => Some((moves(stage.scene.space, path, *step, width), Tone::Highlight)),
    });
    rows.extend(aside.iter().flat_map(wrapped).take(3));
    pad(&mut rows, least);
    rows
}

/// The path as a list of moves, as much of it as fits, around the one just made.
fn moves(space: &Space, path: &[State], step: Option<usize>, width: usize) -> String {
    let gap = if space.all_edges().any(|edge| edge.label.contains(',')) { "  " } else { " " };
    let label = |number: usize| {
        let label: String = space.labels(&path[number - 1..=number]).collect();
        if step == Some(number) { format!("[{label}]") } else { label }
    };
    // The list grows from that move, to each side in turn, for as long as it fits.
    let middle = step.unwrap_or(1).max(1);
    let (mut first, mut last) = (middle, middle);
    let mut listed = label(middle);
    for turn in 0..width {
        let (number, longer) = match (first > 1, last + 1 < path.len()) {
            (before, true) if !before || turn % 2 == 0 => (last + 1, format!("{listed}{gap}{}", label(last + 1))),
            (true, _) => (first - 1, format!("{}{gap}{listed}", label(first - 1))),
            _ => break,
        };
        if "Path: …  …".width() + longer.width() > width {
            break;
        }
        (first, last) = (first.min(number), last.max(number));
        listed = longer;
    }
    let dots = |cut: bool| if cut { " …" } else { "" };
    format!("Path:{} {listed}{}", dots(first > 1), dots(last + 1 < path.len()))
}
