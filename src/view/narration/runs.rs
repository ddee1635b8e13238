//! A path in a few signs, with equal moves counted: `↓2 →4`.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::puzzle::Offset;
use crate::rules::State;
use crate::rules::grid::{Edge, GridRules, MoveKind, Transition};
use crate::view::{Glyphs, arrow};

/// A leap is spelled out an arrow to a cell, as far as this.
const LONGEST_SPELLED: i32 = 3;

/// One move as arrows, a leap's longer leg first: `→`, `↓↓→`, `↻`.
fn move_sign(edge: &Edge, glyphs: Glyphs) -> String {
    let Offset { rows, cols } = edge.by;
    let step = |by: Offset| match (glyphs, by.rows.signum(), by.cols.signum()) {
        (Glyphs::Unicode, ..) => arrow(by, glyphs).to_owned(),
        (Glyphs::Ascii, rows, cols) => {
            [["U", "", "D"][(rows + 1) as usize], ["L", "", "R"][(cols + 1) as usize]].concat()
        }
    };
    let leg = |by: Offset| match by.reach() as i32 {
        cells @ ..=LONGEST_SPELLED => step(by).repeat(cells as usize),
        cells => format!("({cells}{})", step(by)),
    };
    match edge.kind {
        MoveKind::Stairs(_) => edge.label.clone(),
        _ if edge.by == Offset::ZERO && glyphs == Glyphs::Ascii => edge.label.clone(),
        _ if edge.by == Offset::ZERO => if edge.label == "CCW" { "↺" } else { "↻" }.to_owned(),
        // How far the anchor goes as a piece rolls over says nothing of the piece.
        _ if edge.by.reach() == 1 || edge.from != edge.to => step(edge.by),
        _ if rows.abs() >= cols.abs() => leg(Offset::new(rows, 0)) + &leg(Offset::new(0, cols)),
        _ => leg(Offset::new(0, cols)) + &leg(Offset::new(rows, 0)),
    }
}

/// The same, with how many steps a ride or a slide takes, and any portal: `→(4)`, `↓◎`.
pub fn transition_sign(rules: &GridRules, transition: &Transition<'_>, glyphs: Glyphs) -> String {
    let portal = transition.portal(rules).map_or("", |_| if glyphs == Glyphs::Ascii { "@" } else { "◎" });
    match transition.steps {
        0 => portal.to_owned(),
        1 => move_sign(transition.edge, glyphs) + portal,
        steps => format!("{}({steps}){portal}", move_sign(transition.edge, glyphs)),
    }
}

/// As much of the path as fits `width`, around the move that led to `step`, which is in brackets.
pub fn runs(rules: &GridRules, path: &[State], step: Option<usize>, width: usize, glyphs: Glyphs) -> String {
    // The move with this index leads from that state of the path to the next.
    let moves = path.len() - 1;
    let transition = |index: usize| Transition::between(rules, path[index], path[index + 1]);
    let sign = |index: usize| transition(index).map(|transition| transition_sign(rules, &transition, glyphs));
    let sum = |index: usize| path[index + 1].index().wrapping_sub(path[index].index());
    let run_at = |index: usize| {
        let own = sign(index);
        let is_same =
            |&other: &usize| (rules.extra_rules().is_empty() && sum(other) == sum(index)) || sign(other) == own;
        let before = (0..index).rev().take_while(is_same).count();
        let run: Range<usize> = index - before..index + (index..moves).take_while(is_same).count();
        let own = own.unwrap_or_default();
        let is_one_step = own.chars().count() == 1
            && rules.extra_rules().is_empty()
            && rules.cell(path[index]) != rules.cell(path[index + 1]);
        let [left, reached] = [run.start, run.end].map(|step| rules.cell(path[step]).floor);
        let text = match run.len() {
            _ if left != reached => format!("(floor {reached})"),
            count if is_one_step => format!("{own}{count}"),
            1 => own,
            count if glyphs == Glyphs::Ascii => format!("{own}x{count}"),
            count => format!("{own}×{count}"),
        };
        (if step.is_some_and(|step| run.contains(&step.wrapping_sub(1))) { format!("[{text}]") } else { text }, run)
    };
    // The list grows from that run, to each side in turn, for as long as it fits.
    let (mut listed, mut shown) = run_at(step.unwrap_or(1).max(1) - 1);
    for turn in 0..width {
        let goes_on = shown.end < moves && (shown.start == 0 || turn % 2 == 0);
        let Some(next) = (if goes_on { Some(shown.end) } else { shown.start.checked_sub(1) }) else { break };
        let (text, run) = run_at(next);
        if "...    ...".width() + listed.width() + text.width() > width {
            break;
        }
        listed = if goes_on { format!("{listed}  {text}") } else { format!("{text}  {listed}") };
        shown = shown.start.min(run.start)..shown.end.max(run.end);
    }
    let dots = if glyphs == Glyphs::Ascii { "..." } else { "…" };
    let parts = [(shown.start > 0).then_some(dots), Some(&listed), (shown.end < moves).then_some(dots)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
