//! The pseudocode, with the lines that have just run lit.

use crate::puzzle::Algorithm;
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

pub const ROWS: usize = 9;

/// A search's lines, and which of them makes it other than BFS.
fn code(algorithm: Algorithm) -> ([(Line, &'static str); ROWS], Option<usize>) {
    let mut code = [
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
    let (changed, text) = match algorithm {
        Algorithm::Bfs => return (code, None),
        Algorithm::Bidirectional => (0, "queue = [start, goal]"),
        Algorithm::Dfs => (3, "  here = queue.pop_back()"),
        Algorithm::ZeroOne => (8, "    push, in front if free"),
        Algorithm::Dijkstra => (3, "  here = pop least d"),
        Algorithm::AStar => (3, "  here = pop least d + est"),
        Algorithm::Greedy => (3, "  here = pop least est"),
    };
    code[changed].1 = text;
    // The rest follows from that line.
    code[2].1 =
        if algorithm == Algorithm::Bidirectional { "  if the waves met: stop" } else { "  if goal is first: stop" };
    if algorithm.counts_cost() {
        code[7].1 = "    d[next] = d[here]+cost";
    }
    if algorithm.finds_cheapest() {
        code[6].1 = "    if no cheaper: skip";
    } else if algorithm == Algorithm::Dfs {
        code[6].1 = "    if taken(next): skip";
    }
    (code, Some(changed))
}

pub fn listing(cx: &Context, _: &Layout, width: usize) -> Listing {
    let wave = cx.wave();
    let taken = cx.playback().search().at_work(wave.moment).and(wave.last_dequeued());
    let lit = match (&taken, wave.moment.tried) {
        (None, _) if matches!(wave.outcome, Some(Outcome::Moves(_))) && cx.playback().is_at_end() => vec![Line::Goal],
        (None, _) if wave.moment == Moment::default() => vec![Line::Begin],
        (None, _) => vec![Line::While],
        (Some((_, tries, tried)), _) => {
            let result = tries[..*tried].last().map(|made| match made.result {
                TryResult::Refused(_) => Line::Blocked,
                TryResult::Seen(..) | TryResult::Met(_) => Line::Seen,
                TryResult::New(_) | TryResult::Lowered(..) => Line::New,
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
    let (code, changed) = code(cx.playback().search().algorithm());
    let row = |(index, (line, text)): (usize, &(Line, &str))| {
        let (mark, tone) = match (Some(index) == changed, lit.contains(line)) {
            (true, is_lit) => ('*', if is_lit { Tone::Selected } else { Tone::Highlight }),
            (false, true) => ('▸', Tone::Selected),
            (false, false) => (' ', Tone::Text),
        };
        vec![(format!("{mark}{text:<0$}", if tone == Tone::Selected { width.saturating_sub(1) } else { 0 }), tone)]
    };
    let title = match taken {
        Some((state, ..)) => format!("The code: here = {}", cx.rules().abbreviate(state)),
        None if changed.is_some() => "The code: * is not as in BFS".to_owned(),
        None => "The code".to_owned(),
    };
    (title, code.iter().enumerate().map(row).collect())
}
