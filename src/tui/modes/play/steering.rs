//! Which key makes which move. An arrow makes the move that goes that way, and every other move has a key of its own.

use crate::puzzle::{Cell, Keys, Nature, Offset, PlacedPiece, Puzzle, Repeat};
use crate::rules::grid::{MoveKind, Plane, Transition};
use crate::rules::{Rules, State};
use crate::session::Walk;
use crate::view::{Glyphs, arrow};
use crate::words::list;

/// The keys of the moves that are numbered on the board. Letters that mean something else in a game are left out.
const KEYS: &str = "123456789acdgmoptvwxy";
/// The keys of the first two moves that turn the piece without moving it.
pub const TURN_KEYS: [&str; 2] = ["r", "e"];

/// The indices of the moves that turn the piece without moving it.
pub fn turns(walk: &Walk) -> impl Iterator<Item = usize> + '_ {
    let edges = if walk.pieces().is_some() { &[] } else { walk.board().edges(walk.here()) };
    (0..edges.len()).filter(|&edge| !edges[edge].changes_cell()).take(TURN_KEYS.len())
}

/// The legal moves that no arrow, turning key or floor key makes. Each gets a key from `KEYS`, while there are any
/// left.
pub fn numbered_moves(walk: &Walk) -> Vec<(Option<char>, (usize, State))> {
    let others =
        walk.pieces().map_or_else(|| unkeyed_options(walk), |rules| super::pieces::unkeyed_options(walk, rules));
    KEYS.chars().map(Some).chain(std::iter::repeat(None)).zip(others).take(1000).collect()
}

fn unkeyed_options(walk: &Walk) -> Vec<(usize, State)> {
    let edges = walk.board().edges(walk.here());
    let keyed: Vec<usize> =
        Offset::SIDES.into_iter().filter_map(|side| walk.edge_toward(side)).chain(turns(walk)).collect();
    walk.options().into_iter().filter(|&(edge, _)| !keyed.contains(&edge) && edges[edge].floors() == 0).collect()
}

/// The key that makes this move with one press, if there is one.
pub fn key_for(walk: &Walk, option @ (edge, next): (usize, State)) -> Option<String> {
    if let Some((Some(key), _)) = numbered_moves(walk).into_iter().find(|&(_, other)| other == option) {
        return Some(key.into());
    }
    if let Some((_, key)) = turns(walk).zip(TURN_KEYS).find(|&(turn, _)| turn == edge) {
        return Some(key.to_owned());
    }
    let side = Offset::SIDES.into_iter().find(|&side| walk.edge_toward(side) == Some(edge))?;
    let is_one_press = walk.options().into_iter().find(|&(other, _)| other == edge) == Some((edge, next));
    if is_one_press { Some(arrow(side, Glyphs::Unicode).to_owned()) } else { None }
}

/// If the last move was this ride, makes it one cell longer. So pressing an arrow several times moves a rook several
/// cells, and counts as one move. Returns whether the ride got longer.
pub fn extend_ride(walk: &mut Walk, edge: usize) -> bool {
    let [.., from, here] = walk.states[..] else { return false };
    let is_ride =
        |state: State| walk.board().edges(state).get(edge).is_some_and(|edge| matches!(edge.repeat, Repeat::Ride(_)));
    if walk.has_arrived() || !is_ride(from) || Transition::by(walk.board(), from, edge, here).is_none() {
        return false;
    }
    walk.undo(1);
    let mut further = walk
        .options()
        .into_iter()
        .filter(|&(other, _)| other == edge)
        .map(|(_, next)| next)
        .skip_while(|&next| next != here);
    let next = further.find(|&next| next != here);
    walk.take((edge, next.unwrap_or(here)));
    next.is_some()
}

/// How to move from here, in a sentence.
pub fn instruction(walk: &Walk) -> String {
    if let Some(rules) = walk.pieces() {
        return super::pieces::instruction(walk, rules);
    }
    let edges = walk.board().edges(walk.here());
    let straight: Vec<usize> = Offset::SIDES.into_iter().filter_map(|side| walk.edge_toward(side)).collect();
    let rides = straight.iter().any(|&edge| matches!(edges[edge].repeat, Repeat::Ride(_)));
    let mut parts = Vec::new();
    if !straight.is_empty() {
        parts.push(if rides { "arrows move, and the same arrow again rides on" } else { "arrows move" }.to_owned());
    }
    for (edge, key) in turns(walk).zip(TURN_KEYS) {
        let label = &edges[edge].label;
        parts.push(if label.len() > 1 { format!("{key} turns {label}") } else { format!("{key} turns") });
    }
    if edges.iter().any(|edge| edge.floors() != 0) {
        parts.push("{ and } change floor".to_owned());
    }
    if let Some(&(_, (edge, _))) = numbered_moves(walk).first() {
        parts.push(match edges[edge].kind {
            MoveKind::Hop => "Enter, or a twin's number, takes the portal".to_owned(),
            _ => "a number on the board, or a click there, moves to it".to_owned(),
        });
    }
    list(parts, "and")
}

/// The move that a click on `cell` means: one that ends there, or else one that passes over it.
pub fn clicked(walk: &Walk, cell: Cell) -> Option<(usize, State)> {
    let (rules, options) = (walk.board(), walk.options());
    let passes = |&&(edge, next): &&(usize, State)| {
        let Some(transition) = Transition::by(rules, walk.here(), edge, next) else { return false };
        (1..=transition.steps).any(|steps| rules.cell(transition.after(rules, steps)) == cell)
    };
    let covers = |&&(_, next): &&(usize, State)| rules.puzzle().footprint(rules.placement(next)).any(|own| own == cell);
    let ends = options.iter().find(|&&(_, next)| rules.cell(next) == cell);
    ends.or_else(|| options.iter().find(passes)).or_else(|| options.iter().find(covers)).copied()
}

/// What the player must do, in a sentence.
pub fn task(puzzle: &Puzzle) -> String {
    let with_goals: Vec<&PlacedPiece> = puzzle.pieces.iter().filter(|placed| placed.goal.is_some()).collect();
    let name = &puzzle.piece.name;
    match (&with_goals[..], puzzle.has_nature(Nature::Gem)) {
        _ if !puzzle.targets().is_empty() => "Push a box onto every target.".to_owned(),
        ([only], _) => format!("Bring {} to its goal.", only.title()),
        ([_, ..], _) => "Bring a piece to each goal.".to_owned(),
        ([], false) => format!("Take the {name} to the goal."),
        ([], true) if puzzle.has_goal_cells() => format!("Take the {name} to every gem, and then to the goal."),
        ([], true) => format!("Take the {name} to every gem."),
    }
}

/// What the player has spent and taken so far, in sentences.
pub fn holdings(walk: &Walk) -> Vec<String> {
    let (rules, mut sentences) = (walk.board(), Vec::new());
    if walk.pieces().is_some() {
        return sentences;
    }
    if rules.has_costs() && !walk.has_arrived() {
        sentences.push(format!("Cost so far: {}.", walk.cost()));
    }
    let Plane { keys, gems, .. } = rules.plane(walk.here());
    if rules.planes().all_gems() != 0 {
        sentences.push(format!("Gems: {} of {}.", gems.count_ones(), rules.planes().all_gems().count_ones()));
    }
    if keys != Keys::NONE {
        sentences.push(format!("You hold {keys}."));
    }
    sentences
}
