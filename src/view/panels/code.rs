//! The panel of pseudocode, in which the lines that have just run are lit.
//!
//! Each listing does what the board shows: it marks, queues and stops at the same points.

use crate::analysis::TryResult;
use crate::puzzle::Algorithm;
use crate::search::{Moment, Outcome, Until};
use crate::view::{Listing, Tone, Wave};

/// The width of the panel, in characters.
pub const WIDTH: u16 = 34;

/// What a line of code is for. That decides when it is lit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Scan,
    Begin,
    Loop,
    GoalTest,
    Dequeue,
    Blocked,
    Meet,
    Visited,
    Enqueue,
    NoPath,
    WalkBack,
}

use Part::*;

/// A line's part, and its text. A line that makes a search differ from BFS begins with `*`.
type Line = (Part, &'static str);

const BFS: &[Line] = &[
    (Begin, " queue = [start]"),
    (Begin, " visited = {start}"),
    (Begin, " dist[start] = 0"),
    (Loop, " while queue is not empty:"),
    (GoalTest, "   if goal in visited: break"),
    (Loop, "   repeat len(queue) times:"),
    (Dequeue, "     here = queue.pop_front()"),
    (Dequeue, "     for next in moves(here):"),
    (Blocked, "       if blocked(next): skip"),
    (Visited, "       if next in visited: skip"),
    (Enqueue, "       visited.add(next)"),
    (Enqueue, "       dist[next] = dist[here]+1"),
    (Enqueue, "       parent[next] = here"),
    (Enqueue, "       queue.push_back(next)"),
    (NoPath, " if goal not in visited: no path"),
];

const DFS: &[Line] = &[
    (Begin, " stack = [start]; visited = {}"),
    (Begin, " dist[start] = 0"),
    (Loop, " while stack is not empty:"),
    (GoalTest, "   if goal is on top: break"),
    (Dequeue, "*  here = stack.pop()"),
    (Dequeue, "*  visited.add(here)"),
    (Dequeue, "   for next in moves(here):"),
    (Blocked, "     if blocked(next): skip"),
    (Visited, "     if next in visited: skip"),
    (Enqueue, "     dist[next] = dist[here]+1"),
    (Enqueue, "     parent[next] = here"),
    (Enqueue, "     stack.remove(next) if there"),
    (Enqueue, "*    push next, under siblings"),
    (NoPath, " if stack is empty: no path"),
];

const BIDIRECTIONAL: &[Line] = &[
    (Begin, "*queue = [start, goal]"),
    (Begin, " wave[start], wave[goal] = S, G"),
    (Begin, " dist[start] = dist[goal] = 0"),
    (Loop, " while queue is not empty:"),
    (Dequeue, "   here = queue.pop_front()"),
    (Dequeue, "   # wave G makes moves backward"),
    (Dequeue, "   for next in moves(here):"),
    (Blocked, "     if blocked(next): skip"),
    (Meet, "*    if in the other wave: meet"),
    (Visited, "     if next has a wave: skip"),
    (Enqueue, "     wave[next] = wave[here]"),
    (Enqueue, "     dist[next] = dist[here]+1"),
    (Enqueue, "     parent[next] = here"),
    (Enqueue, "     queue.push_back(next)"),
    (GoalTest, "*  if the waves met: break"),
    (NoPath, " if they never met: no path"),
    (WalkBack, " path = from where they met, the"),
    (WalkBack, "   parents back to each end"),
];

const ZERO_ONE: &[Line] = &[
    (Begin, " deque = [start]"),
    (Begin, " cost[start] = 0; the rest = inf"),
    (Loop, " while deque is not empty:"),
    (GoalTest, "   if goal is in front: break"),
    (Dequeue, "   here = deque.pop_front()"),
    (Dequeue, "   for next, w in moves(here):"),
    (Blocked, "     if blocked(next): skip"),
    (Visited, "     new = cost[here] + w"),
    (Visited, "     if new >= cost[next]: skip"),
    (Enqueue, "     cost[next] = new"),
    (Enqueue, "     parent[next] = here"),
    (Enqueue, "     deque.remove(next) if there"),
    (Enqueue, "*    if w == 0: push_front(next)"),
    (Enqueue, "     else: push_back(next)"),
    (NoPath, " if deque is empty: no path"),
];

const DIJKSTRA: &[Line] = &[
    (Begin, " heap = [start]"),
    (Begin, " cost[start] = 0; the rest = inf"),
    (Loop, " while heap is not empty:"),
    (GoalTest, "   if goal is the least: break"),
    (Dequeue, "*  here = pop_min(cost)"),
    (Dequeue, "   for next, w in moves(here):"),
    (Blocked, "     if blocked(next): skip"),
    (Visited, "     new = cost[here] + w"),
    (Visited, "*    if new >= cost[next]: skip"),
    (Enqueue, "     cost[next] = new"),
    (Enqueue, "     parent[next] = here"),
    (Enqueue, "     heap.push_or_update(next)"),
    (NoPath, " if heap is empty: no path"),
];

const GREEDY: &[Line] = &[
    (Begin, " heap = [start]"),
    (Begin, " visited = {start}"),
    (Begin, " cost[start] = 0"),
    (Loop, " while heap is not empty:"),
    (GoalTest, "   if goal is the least: break"),
    (Dequeue, "*  here = pop_min(estimate)"),
    (Dequeue, "   for next, w in moves(here):"),
    (Blocked, "     if blocked(next): skip"),
    (Visited, "     if next in visited: skip"),
    (Enqueue, "     visited.add(next)"),
    (Enqueue, "     cost[next] = cost[here] + w"),
    (Enqueue, "     parent[next] = here"),
    (Enqueue, "     heap.push(next)"),
    (NoPath, " if heap is empty: no path"),
];

/// The outer loop that counts regions. BFS is inside it.
const REGIONS: &[Line] = &[
    (Scan, " for cell in reading order:"),
    (Scan, "   if blocked(cell): skip"),
    (Scan, "   if cell in region: skip"),
    (Begin, "   count += 1; size[count] = 1"),
    (Begin, "   region[cell] = count"),
    (Begin, "   queue = [cell]"),
    (Loop, "   while queue is not empty:"),
    (Dequeue, "     here = queue.pop_front()"),
    (Dequeue, "     for next in moves(here):"),
    (Blocked, "       if blocked(next): skip"),
    (Visited, "       if next in region: skip"),
    (Enqueue, "       region[next] = count"),
    (Enqueue, "       size[count] += 1"),
    (Enqueue, "       queue.push_back(next)"),
    (NoPath, " the answer is count"),
];

/// The outer loop around any other search.
const SCAN: [Line; 2] = [(Scan, " for each start not yet reached:"), (Scan, "   count += 1, and then:")];

const WALK_BACK: [Line; 3] = [
    (WalkBack, " path = [goal]"),
    (WalkBack, " while path[0] has a parent:"),
    (WalkBack, "   path.prepend(parent[path[0]])"),
];

/// The code for this search of this puzzle.
fn code(wave: &Wave<'_>) -> Vec<(Part, String)> {
    let mut lines = code_for_any_state(wave);
    // In a graph, nothing is blocked.
    if wave.search().is_of_graph() {
        lines.retain(|(_, text)| !text.contains("blocked("));
        for (_, text) in &mut lines {
            *text = text
                .replace("moves(here)", "adj[here]")
                .replace("in reading order", "in nodes")
                .replace("cell", "node");
        }
    }
    lines
}

fn code_for_any_state(wave: &Wave<'_>) -> Vec<(Part, String)> {
    let (algorithm, puzzle) = (wave.search().algorithm(), wave.puzzle());
    let (search, walk_back): (&[Line], &[Line]) = match algorithm {
        Algorithm::Bfs if puzzle.counts_regions() => {
            return REGIONS.iter().map(|&(part, text)| (part, text.to_owned())).collect();
        }
        Algorithm::Bfs => (BFS, &WALK_BACK),
        Algorithm::Dfs => (DFS, &WALK_BACK),
        Algorithm::Bidirectional => (BIDIRECTIONAL, &[]),
        Algorithm::ZeroOne => (ZERO_ONE, &WALK_BACK),
        Algorithm::Dijkstra | Algorithm::AStar => (DIJKSTRA, &WALK_BACK),
        Algorithm::Greedy => (GREEDY, &WALK_BACK),
    };
    let mut lines = Vec::new();
    let scan = if puzzle.counts_regions() { &SCAN[..] } else { &[] };
    for &(part, text) in scan.iter().chain(search).chain(walk_back) {
        let mut text = text.to_owned();
        if algorithm == Algorithm::AStar {
            text = text.replace("pop_min(cost)", "pop_min(cost+estimate)");
        }
        if part == Begin && wave.search().rules.starts().len() > 1 {
            text = text.replace("= [start", "= [starts").replace("{start", "{starts").replace("[start]", "[starts]");
        }
        let applies = match part {
            GoalTest => puzzle.has_goal() && wave.wants.until == Until::Goal,
            NoPath => puzzle.has_goal() && (wave.wants.until == Until::Goal || algorithm == Algorithm::Bfs),
            Meet | WalkBack => puzzle.has_goal(),
            _ => true,
        };
        if applies {
            lines.push((part, text));
        }
    }
    lines
}

/// The parts of the code that have just run.
fn lit_parts(wave: &Wave<'_>) -> Vec<Part> {
    let Some((_, tries, tried)) = wave.being_expanded() else {
        return match wave.outcome {
            Some(Outcome::Moves(_)) if wave.is_at_end() => vec![GoalTest, WalkBack],
            Some(Outcome::NoPath | Outcome::Regions(_)) => vec![NoPath],
            _ if begins_region(wave) => vec![Scan, Begin],
            _ if wave.moment == Moment::default() => vec![Begin],
            _ => vec![Loop],
        };
    };
    // With no tries counted, this step has dequeued the state and tried all its moves.
    let mut parts = if wave.moment.tries <= 1 { vec![Dequeue] } else { Vec::new() };
    parts.extend(tries[..tried].last().map(|last| match last.result {
        TryResult::Refused(_) => Blocked,
        TryResult::Met(_) => Meet,
        TryResult::Seen(..) => Visited,
        TryResult::New(_) | TryResult::Lowered(..) => Enqueue,
    }));
    parts
}

fn begins_region(wave: &Wave<'_>) -> bool {
    let trace = &wave.search().trace;
    let first = trace.layer(wave.moment.layer).start;
    wave.search().counts_regions() && trace.region(trace.region_of(first)).start == first
}

pub fn rows(wave: &Wave<'_>) -> usize {
    code(wave).len()
}

pub fn listing(wave: &Wave<'_>, width: usize) -> Listing {
    let lit = lit_parts(wave);
    // A lit line is padded, so that its background spans the panel.
    let room = width.saturating_sub(1);
    let row = |(part, line): (Part, String)| {
        let (is_changed, text) = (line.starts_with('*'), &line[1..]);
        vec![match (lit.contains(&part), is_changed) {
            (true, true) => (format!("*{text:room$}"), Tone::Selected),
            (true, false) => (format!("▸{text:room$}"), Tone::Selected),
            (false, true) => (line, Tone::Highlight),
            (false, false) => (line, Tone::Text),
        }]
    };
    let title = match wave.being_expanded() {
        Some((state, ..)) => format!("The code: here = {}", wave.search().brief_name(state)),
        None if wave.search().algorithm() != Algorithm::Bfs => "The code: * is not as in BFS".to_owned(),
        None => "The code".to_owned(),
    };
    (title, code(wave).into_iter().map(row).collect())
}
