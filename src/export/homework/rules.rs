//! A puzzle's rules for someone who has only the paper: in a picture, and in plain words.

use std::collections::BTreeSet;

use crate::export::figure::{Card, Square};
use crate::puzzle::{Cost, Graph, Move, NodeId, Offset, Piece, Puzzle, Repeat};
use crate::words::{count, list};

/// At most this many poses get a picture.
const MAX_CARDS: usize = 4;
/// At most this many moves of a pose are listed.
const MAX_MOVES: usize = 24;
/// A pose with a longer move gets no picture.
const REACH: usize = 4;

/// For example "2 up and 1 right".
fn direction_words(by: Offset) -> String {
    let legs = [(by.rows, "up", "down"), (by.cols, "left", "right")].into_iter().filter(|&(steps, ..)| steps != 0);
    list(legs.map(|(steps, less, more)| format!("{} {}", steps.abs(), if steps < 0 { less } else { more })), "and")
}

fn move_words(piece: &Piece, step: &Move, from: usize) -> String {
    let mut parts = Vec::new();
    if step.by != Offset::ZERO {
        parts.push(direction_words(step.by));
    }
    if let Some(to) = step.to.filter(|&to| to != from) {
        parts.push(format!("turn to {}", piece.poses[to].name));
    }
    match step.repeat {
        Repeat::Never => {}
        Repeat::ANY => parts.push("as often as you like".to_owned()),
        Repeat::Ride(most) => parts.push(format!("up to {most} times")),
        Repeat::Slide => parts.push("again and again until it is stopped".to_owned()),
    }
    if step.cost != Cost::ONE {
        parts.push(format!("at cost {}", step.cost));
    }
    parts.join(", ")
}

/// The moves that the picture and the words show. Both give them the same letters.
fn listed_moves(piece: &Piece, pose: usize) -> impl Iterator<Item = &Move> {
    piece.moves.iter().filter(move |step| step.applies_to(pose)).take(MAX_MOVES)
}

fn letter(index: usize) -> char {
    char::from(b'a' + (index % 26) as u8)
}

pub fn cards(piece: &Piece) -> Vec<Card> {
    (0..piece.poses.len().min(MAX_CARDS)).filter_map(|pose| card(piece, pose)).collect()
}

/// Shows the piece, the cells that must be clear for it to turn, and a letter where each move takes its dot.
fn card(piece: &Piece, pose: usize) -> Option<Card> {
    let cells = &piece.poses[pose].cells;
    let targets: Vec<Offset> = listed_moves(piece, pose).map(|step| step.by).collect();
    let turns = listed_moves(piece, pose).filter(|step| step.by == Offset::ZERO);
    let passed_over: Vec<Offset> = turns.flat_map(|step| step.clear.iter().copied()).collect();
    let reach = targets.iter().chain(cells).chain(&passed_over).map(|at| at.reach()).max()?.max(1);
    if reach > REACH {
        return None;
    }
    let square = |at: Offset| {
        let sign = if at == Offset::ZERO { Some('●') } else { targets.iter().position(|&to| to == at).map(letter) };
        Square { is_piece: cells.contains(&at), is_passed_over: passed_over.contains(&at), sign }
    };
    let span = -(reach as i32)..=reach as i32;
    let rows = span.clone().map(|row| span.clone().map(|col| square(Offset::new(row, col))).collect());
    Some(Card { title: piece.pose_name(pose).unwrap_or(&piece.name).to_owned(), rows: rows.collect() })
}

pub fn sentences(puzzle: &Puzzle) -> Vec<String> {
    if let Some(graph) = &puzzle.graph {
        return vec![graph_sentence(graph)];
    }
    let (piece, name) = (&puzzle.piece, &puzzle.piece.name);
    let mut all = Vec::new();
    if !piece.covers_one_cell() {
        all.push(format!("The {name} covers several cells, and none of them may be a wall. Its place is the cell with the dot, so its number goes there."));
    }
    for pose in 0..piece.poses.len().min(MAX_CARDS) {
        let moves = listed_moves(piece, pose).enumerate();
        let moves: Vec<String> =
            moves.map(|(index, step)| format!("({}) {}", letter(index), move_words(piece, step, pose))).collect();
        let when = piece.pose_name(pose).map_or(String::new(), |pose| format!(" when {pose}"));
        all.push(format!("The {name}'s moves{when}, in the order in which they are tried: {}.", moves.join("; ")));
    }
    let rules = special_rules(puzzle);
    if !rules.is_empty() {
        all.push(rules.join(" "));
    }
    all
}

/// The picture does not show the order of the edges, so it is spelled out.
fn graph_sentence(graph: &Graph) -> String {
    let of_node = |node: NodeId| {
        let names: Vec<&str> = graph.steps().filter(|step| step.from == node).map(|step| graph.name(step.to)).collect();
        (!names.is_empty()).then(|| format!("from {} to {}", graph.name(node), names.join(", ")))
    };
    let lists: Vec<String> = (0..graph.nodes.len() as NodeId).filter_map(of_node).collect();
    format!("One move follows one edge. The neighbours are tried in this order: {}.", lists.join("; "))
}

/// A sentence for each rule that this puzzle has beyond its piece's moves.
fn special_rules(puzzle: &Puzzle) -> Vec<String> {
    let needs_clear_cells = |is_turn: bool| {
        puzzle.piece.moves.iter().any(|step| (step.by == Offset::ZERO) == is_turn && !step.clear.is_empty())
    };
    let has_costs = puzzle.board.grounds().any(|tile| puzzle.grounds.cost(tile) != Cost::ONE);
    let (jumper, jumps) = puzzle.special.as_ref().map_or(("", 0), |special| (&special.piece.name, special.budget));
    let rules: [(bool, &str); 9] = [
        (
            !puzzle.thin_walls.is_empty(),
            "A line between two cells is a wall. A diagonal step needs a free way round its corner, and a longer leap passes over.",
        ),
        (needs_clear_cells(true), "A turn needs all the shaded cells clear."),
        (needs_clear_cells(false), "A move is blocked by a wall that it would pass through."),
        (puzzle.size().floors > 1, "Going to the same cell of the next floor, or of the one before, is one move."),
        (puzzle.breaks > 0, &format!("It may step into a wall {} in all.", count(puzzle.breaks, "time"))),
        (jumps > 0, &format!("It may move as the {jumper} does {} in all.", count(jumps, "time"))),
        (puzzle.board.kinds().has_locks(), "A small letter is a key, and opens the door with that capital letter."),
        (has_costs, "A move into a cell marked $ costs that much; any other costs 1."),
        (puzzle.goal_is_edge(), "Every open cell of the border is a goal."),
    ];
    let natures: BTreeSet<&str> = puzzle.natures().filter_map(|(_, nature)| Some(nature.words()?.rule)).collect();
    let applying = rules.into_iter().filter(|&(applies, _)| applies).map(|(_, sentence)| sentence);
    applying.chain(natures).map(str::to_owned).collect()
}
