//! A win: how it compares with the best possible and with the player's own best, and the window that says so.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::analysis::advice::Best;
use crate::rules::Rules;
use crate::session::{BestResult, BestResults, Walk};
use crate::tui::screen::{Pen, Tone, Words};
use crate::words::count;

const WIDTH: u16 = 52;

/// "9 moves", or "cost 12 in 9 moves".
pub fn describe_result(walk: &Walk, BestResult { cost, moves }: BestResult) -> String {
    if walk.board().has_costs() { format!("cost {cost} in {}", count(moves, "move")) } else { count(moves, "move") }
}

pub fn headline(walk: &Walk) -> String {
    let cost = if walk.board().has_costs() { format!(", at cost {}", walk.cost()) } else { String::new() };
    format!("Solved in {}{cost}", count(walk.moves(), "move"))
}

pub fn comparison(walk: &Walk) -> String {
    let start = walk.start_words();
    match walk.best.least_cost() {
        None if walk.best.is_unknown(0) => "There are too many positions to find the best.".to_owned(),
        None => "The best possible is still being worked out.".to_owned(),
        Some(least) if least >= walk.cost() => format!("That is the best possible{start}."),
        Some(least) if walk.board().has_costs() => format!("The best possible{start} is cost {least}."),
        Some(least) => format!("The best possible{start} is {}.", Best::plain(least.whole_part() as usize)),
    }
}

/// Keeps the result if it is the player's best, and says how it compares with that. A win with hints is not kept.
pub fn keep(walk: &Walk, best_results: &BestResults) -> Option<Words> {
    if walk.hints > 0 {
        return None;
    }
    let (puzzle, new) = (walk.board().puzzle(), BestResult { cost: walk.cost().to_f64(), moves: walk.moves() });
    match best_results.get(puzzle) {
        Some(old) if old == new => None,
        Some(old) if old < new => Some((format!("Your best is {}.", describe_result(walk, old)), Tone::Quiet)),
        old => match best_results.set(puzzle, new) {
            Ok(()) => {
                old.map(|old| (format!("A new best for you: it was {}.", describe_result(walk, old)), Tone::Good))
            }
            Err(cause) => Some((format!("It could not be saved: {}.", cause.kind()), Tone::Bad)),
        },
    }
}

/// Draws the window that announces the win. `onward` says what Enter does.
pub fn draw(pen: &mut Pen<'_>, body: Rect, walk: &Walk, note: Option<&Words>, onward: &str) {
    let is_best = walk.best.least_cost() == Some(walk.cost());
    let stars = match (is_best, walk.hints) {
        (true, 0) => "★ ★ ★",
        (true, _) => "★ ★ ☆",
        (false, _) => "★ ☆ ☆",
    };
    let search = walk.board().puzzle().algorithm().title();
    let words = [
        (stars.to_owned(), Tone::Highlight),
        (headline(walk), Tone::Strong),
        (comparison(walk), if is_best { Tone::Good } else { Tone::Text }),
    ];
    let hints = (walk.hints > 0)
        .then(|| (format!("You had {}, so it sets no best result.", count(walk.hints, "hint")), Tone::Quiet));
    let mut lines: Vec<Line<'static>> =
        words.into_iter().chain(hints).chain(note.cloned()).map(|(text, tone)| pen.span(text, tone).into()).collect();
    let keys = [("b", format!(" watch {search} find it   ")), ("Enter", format!(" {onward}"))];
    lines.extend([
        Line::default(),
        keys.into_iter().flat_map(|(key, words)| [pen.span(key, Tone::Accent), pen.span(words, Tone::Text)]).collect(),
    ]);
    let (width, height) = (WIDTH.min(body.width), (lines.len() as u16 + 2).min(body.height));
    // The window covers the half of the board that the piece is not in.
    let is_high = 2 * walk.cell().row < walk.board().puzzle().size().rows;
    let top = if is_high { body.bottom() - height } else { body.y };
    let window = Rect::new(body.x + (body.width - width) / 2, top, width, height);
    pen.window(window, if is_best && walk.hints == 0 { "Perfect" } else { "Solved" });
    for (row, line) in window.inner(Margin::new(1, 1)).rows().zip(lines) {
        pen.line(row, line.centered());
    }
}
