//! A path in a few signs, with equal moves counted: `↓2 →4`.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::analysis::AnySearch;
use crate::puzzle::{ExtraRule, Offset};
use crate::rules::State;
use crate::rules::grid::{Edge, GridRules, MoveKind, Transition};
use crate::rules::pieces::PiecesRules;
use crate::view::{Glyphs, arrow};

/// A leg of a leap has one arrow for each cell, up to this length. A longer leg has a number.
const LONGEST_SPELLED: i32 = 3;

/// Names that say no more than an arrow does.
const DIRECTIONS: [&str; 12] = ["U", "D", "L", "R", "UL", "UR", "DL", "DR", "F", "T", "CW", "CCW"];

/// Whether the puzzle's author has given this move a name of their own.
fn has_own_name(edge: &Edge) -> bool {
    edge.kind == MoveKind::Own && edge.is_named && !DIRECTIONS.contains(&edge.label.as_str())
}

/// One move by its name, or else as arrows, a leap's longer leg first: `→`, `↓↓→`, `↻`.
pub fn move_sign(edge: &Edge, glyphs: Glyphs) -> String {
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
        _ if has_own_name(edge) => edge.label.clone(),
        _ if edge.by == Offset::ZERO && glyphs == Glyphs::Ascii => edge.label.clone(),
        _ if edge.by == Offset::ZERO => if edge.label == "CCW" { "↺" } else { "↻" }.to_owned(),
        // How far the anchor goes as a piece rolls over says nothing of the piece.
        _ if edge.by.reach() == 1 || edge.from != edge.to => step(edge.by),
        _ if rows.abs() >= cols.abs() => leg(Offset::new(rows, 0)) + &leg(Offset::new(0, cols)),
        _ => leg(Offset::new(0, cols)) + &leg(Offset::new(rows, 0)),
    }
}

/// A move's sign, with the length of a ride or a slide, and any portal: `→(4)`, `↓◎`.
pub fn transition_sign(rules: &GridRules, transition: &Transition<'_>, glyphs: Glyphs) -> String {
    let portal = transition.portal(rules).map_or("", |_| if glyphs == Glyphs::Ascii { "@" } else { "◎" });
    match transition.steps {
        0 => portal.to_owned(),
        1 => move_sign(transition.edge, glyphs) + portal,
        steps => format!("{}({steps}){portal}", move_sign(transition.edge, glyphs)),
    }
}

/// As much of the path as fits in `width`. The run that led to `step` is in brackets, and is always shown.
pub fn runs(search: &AnySearch, path: &[State], step: Option<usize>, width: usize, glyphs: Glyphs) -> String {
    let run_at = |index: usize| match search {
        AnySearch::Grid(search, _) => run_on_grid(&search.rules, path, index, glyphs),
        AnySearch::Graph(..) => {
            let start = if index == 0 { search.name(path[0]) + " " } else { String::new() };
            let arrow = if glyphs == Glyphs::Ascii { '>' } else { '→' };
            (format!("{start}{arrow} {}", search.name(path[index + 1])), index..index + 1)
        }
        AnySearch::Pieces(search, ..) => run_of_pieces(&search.rules, path, index, glyphs),
    };
    let moves = path.len() - 1;
    let (mut listed, mut shown) = run_at(step.unwrap_or(0).saturating_sub(1));
    if step.is_some_and(|step| step > 0) {
        listed = format!("[{listed}]");
    }
    // The list grows from that run, to the right and to the left by turns, for as long as it fits.
    for round in 0..width {
        let grows_right = shown.end < moves && (shown.start == 0 || round % 2 == 0);
        if !grows_right && shown.start == 0 {
            break;
        }
        let (text, run) = run_at(if grows_right { shown.end } else { shown.start - 1 });
        if "...    ...".width() + listed.width() + text.width() > width {
            break;
        }
        let gap = if search.is_of_graph() { " " } else { "  " };
        listed = if grows_right { format!("{listed}{gap}{text}") } else { format!("{text}{gap}{listed}") };
        shown = shown.start.min(run.start)..shown.end.max(run.end);
    }
    let dots = if glyphs == Glyphs::Ascii { "..." } else { "…" };
    if shown.start > 0 {
        listed = format!("{dots} {listed}");
    }
    if shown.end < moves { format!("{listed} {dots}") } else { listed }
}

/// The run of equal moves around move `index`: its text, and its moves. Move `i` leads from `path[i]` to the next state.
fn run_on_grid(rules: &GridRules, path: &[State], index: usize, glyphs: Glyphs) -> (String, Range<usize>) {
    let sign_of = |index: usize| {
        let transition = Transition::between(rules, path[index], path[index + 1]);
        transition.map_or(String::new(), |transition| transition_sign(rules, &transition, glyphs))
    };
    let (sign, is_plain) = (sign_of(index), rules.extra_rules().iter().all(|&rule| rule == ExtraRule::Gates));
    // With no extra rules, two moves that change the state's number equally are equal. That is a faster test.
    let change = |index: usize| path[index + 1].index().wrapping_sub(path[index].index());
    let is_same = |&other: &usize| (is_plain && change(other) == change(index)) || sign_of(other) == sign;
    let before = (0..index).rev().take_while(is_same).count();
    let run = index - before..index + (index..path.len() - 1).take_while(is_same).count();
    let is_one_step = is_plain && sign.chars().count() == 1 && rules.cell(path[index]) != rules.cell(path[index + 1]);
    let [left, reached] = [run.start, run.end].map(|step| rules.cell(path[step]).floor);
    let text = match run.len() {
        _ if left != reached => format!("(floor {reached})"),
        count if is_one_step => format!("{sign}{count}"),
        1 => sign,
        count if glyphs == Glyphs::Ascii => format!("{sign}x{count}"),
        count => format!("{sign}×{count}"),
    };
    (text, run)
}

/// The same for several pieces.
fn run_of_pieces(rules: &PiecesRules, path: &[State], index: usize, glyphs: Glyphs) -> (String, Range<usize>) {
    let sign_of = |index: usize| {
        let made = rules.move_between(path[index], path[index + 1]);
        made.map_or(String::new(), |made| super::pieces::sign(rules, &made, glyphs))
    };
    let sign = sign_of(index);
    let is_same = |&other: &usize| sign_of(other) == sign;
    let before = (0..index).rev().take_while(is_same).count();
    let run = index - before..index + (index..path.len() - 1).take_while(is_same).count();
    let times = if glyphs == Glyphs::Ascii { 'x' } else { '×' };
    (if run.len() > 1 { format!("{sign}{times}{}", run.len()) } else { sign }, run)
}
