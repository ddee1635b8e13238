//! The pseudocode, with the lines that have just run lit.

use crate::search::{Moment, Outcome, TryResult};
use crate::tui::app::Context;
use crate::tui::screen::{Layout, Listing, Tone};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Begin,
    While,
    Goal,
    Dequeue,
    Each,
    Blocked,
    Seen,
    New,
}

const CODE: [(Line, &str); 9] = [
    (Line::Begin, "queue = [start]"),
    (Line::While, "while queue is not empty:"),
    (Line::Goal, "  if layer has goal: stop"),
    (Line::Dequeue, "  here = queue.pop_front()"),
    (Line::Each, "  for next in moves(here):"),
    (Line::Blocked, "    if blocked(next): skip"),
    (Line::Seen, "    if seen(next): skip"),
    (Line::New, "    d[next] = d[here] + 1"),
    (Line::New, "    queue.push_back(next)"),
];
pub const ROWS: usize = CODE.len();

pub fn listing(cx: &Context, _: &Layout, width: usize) -> Listing {
    let wave = cx.wave();
    let taken = cx.session().search().at_work(wave.moment).and(wave.last_taken());
    let lit = match (&taken, wave.moment.tried) {
        (None, _) if matches!(wave.outcome, Some(Outcome::Moves(_))) && cx.session().is_at_end() => vec![Line::Goal],
        (None, _) if wave.moment == Moment::default() => vec![Line::Begin],
        (None, _) => vec![Line::While],
        (Some((_, tries, tried)), _) => {
            let result = tries[..*tried].last().map(|made| match made.result {
                TryResult::Refused(_) => Line::Blocked,
                TryResult::Seen(..) => Line::Seen,
                TryResult::New(_) => Line::New,
            });
            // One step may be a whole dequeue: the state was taken, and every move tried.
            let whole: &[Line] = match wave.moment.tried {
                0 => &[Line::Dequeue, Line::Each],
                1 => &[Line::Dequeue],
                _ => &[],
            };
            whole.iter().copied().chain(result).collect()
        }
    };
    let row = |(line, text): &(Line, &str)| match lit.contains(line) {
        true => vec![(format!("▸{text:<0$}", width.saturating_sub(1)), Tone::Selected)],
        false => vec![(format!(" {text}"), Tone::Text)],
    };
    let title =
        taken.map_or("The code".to_owned(), |(state, ..)| format!("The code: here = {}", cx.space().abbreviate(state)));
    (title, CODE.iter().map(row).collect())
}
