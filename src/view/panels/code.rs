//! The panel of pseudocode, in which the lines that have just run are lit.

use crate::analysis::TryResult;
use crate::puzzle::Algorithm;
use crate::rules::grid::names;
use crate::search::{Moment, Outcome};
use crate::view::{Listing, Tone, Wave};

pub const ROWS: usize = 9;

// The number of each line of the code.
const BEGIN: usize = 0;
const WHILE: usize = 1;
const GOAL_TEST: usize = 2;
const DEQUEUE: usize = 3;
const EACH_MOVE: usize = 4;
const BLOCKED: usize = 5;
const VISITED: usize = 6;
const DISTANCE: usize = 7;
const ENQUEUE: usize = 8;

/// The code of a search, and the line that makes it differ from BFS.
fn code(algorithm: Algorithm) -> ([&'static str; ROWS], Option<usize>) {
    let mut code = [
        "queue = [start]",
        "while queue is not empty:",
        "  if layer has goal: stop",
        "  here = queue.pop_front()",
        "  for next in moves(here):",
        "    if blocked(next): skip",
        "    if seen(next): skip",
        "    d[next] = d[here] + 1",
        "    queue.push_back(next)",
    ];
    let (changed, text) = match algorithm {
        Algorithm::Bfs => return (code, None),
        Algorithm::Bidirectional => (BEGIN, "queue = [start, goal]"),
        Algorithm::Dfs => (DEQUEUE, "  here = queue.pop_back()"),
        Algorithm::ZeroOne => (ENQUEUE, "    push, in front if free"),
        Algorithm::Dijkstra => (DEQUEUE, "  here = pop least d"),
        Algorithm::AStar => (DEQUEUE, "  here = pop least d + est"),
        Algorithm::Greedy => (DEQUEUE, "  here = pop least est"),
    };
    code[changed] = text;
    // The other changes follow from that one.
    code[GOAL_TEST] =
        if algorithm == Algorithm::Bidirectional { "  if the waves met: stop" } else { "  if goal is first: stop" };
    if algorithm.counts_cost() {
        code[DISTANCE] = "    d[next] = d[here]+cost";
    }
    if algorithm.finds_cheapest() {
        code[VISITED] = "    if no cheaper: skip";
    } else if algorithm == Algorithm::Dfs {
        code[VISITED] = "    if taken(next): skip";
    }
    (code, Some(changed))
}

/// The lines that have just run.
fn lit_lines(wave: &Wave<'_>) -> Vec<usize> {
    let Some((_, tries, tried)) = wave.being_expanded() else {
        return match wave.outcome {
            Some(Outcome::Moves(_)) if wave.is_at_end() => vec![GOAL_TEST],
            _ if wave.moment == Moment::default() => vec![BEGIN],
            _ => vec![WHILE],
        };
    };
    let mut lines = match wave.moment.tries {
        // This step dequeued the state and tried all its moves.
        0 => vec![DEQUEUE, EACH_MOVE],
        1 => vec![DEQUEUE],
        _ => Vec::new(),
    };
    match tries[..tried].last().map(|last| last.result) {
        Some(TryResult::Refused(_)) => lines.push(BLOCKED),
        Some(TryResult::Seen(..) | TryResult::Met(_)) => lines.push(VISITED),
        Some(TryResult::New(_) | TryResult::Lowered(..)) => lines.extend([DISTANCE, ENQUEUE]),
        None => {}
    }
    lines
}

pub fn listing(wave: &Wave<'_>, width: usize) -> Listing {
    let (code, changed) = code(wave.search().algorithm());
    let lit = lit_lines(wave);
    // A lit line is padded, so that its background spans the panel.
    let room = width.saturating_sub(1);
    let row = |line: usize| {
        let text = code[line];
        vec![match (lit.contains(&line), changed == Some(line)) {
            (true, true) => (format!("*{text:room$}"), Tone::Selected),
            (true, false) => (format!("▸{text:room$}"), Tone::Selected),
            (false, true) => (format!("*{text}"), Tone::Highlight),
            (false, false) => (format!(" {text}"), Tone::Text),
        }]
    };
    let title = match wave.being_expanded() {
        Some((state, ..)) => format!("The code: here = {}", names::abbreviate(wave.rules(), state)),
        None if changed.is_some() => "The code: * is not as in BFS".to_owned(),
        None => "The code".to_owned(),
    };
    (title, (0..ROWS).map(row).collect())
}
