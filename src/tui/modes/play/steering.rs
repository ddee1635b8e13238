//! Which key makes which move. An arrow makes the move that goes that way, and every other move has a key of its own.

use crate::puzzle::{Offset, Repeat};
use crate::rules::State;
use crate::rules::grid::{MoveKind, Transition, attempt};
use crate::session::Walk;
use crate::view::{Glyphs, arrow};
use crate::words::list;

/// The keys of the moves that are numbered on the board. Letters that mean something else in a game are left out.
const KEYS: &str = "123456789acdgmoptvwxy";
/// The keys of the first two moves that turn the piece without moving it.
pub const TURN_KEYS: [&str; 2] = ["r", "e"];

/// The indices of the moves that turn the piece without moving it.
pub fn turns(walk: &Walk) -> impl Iterator<Item = usize> + '_ {
    let edges = walk.rules().edges(walk.here());
    (0..edges.len()).filter(|&edge| !edges[edge].changes_cell()).take(TURN_KEYS.len())
}

/// The legal moves that no arrow, turning key or floor key makes. Each gets a key from `KEYS`, while there are any
/// left.
pub fn numbered_moves(walk: &Walk) -> Vec<(Option<char>, (usize, State))> {
    let edges = walk.rules().edges(walk.here());
    let keyed: Vec<usize> =
        Offset::SIDES.into_iter().filter_map(|side| walk.edge_toward(side)).chain(turns(walk)).collect();
    let others = walk.options().into_iter().filter(|&(edge, _)| !keyed.contains(&edge) && edges[edge].floors() == 0);
    KEYS.chars().map(Some).chain(std::iter::repeat(None)).zip(others).take(1000).collect()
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
    let is_one_press = attempt(walk.rules(), walk.here(), edge) == Ok(next);
    if is_one_press { Some(arrow(side, Glyphs::Unicode).to_owned()) } else { None }
}

/// If the last move was this ride, makes it one cell longer. So pressing an arrow several times moves a rook several
/// cells, and counts as one move. Returns whether the ride got longer.
pub fn extend_ride(walk: &mut Walk, edge: usize) -> bool {
    let [.., from, here] = walk.states[..] else { return false };
    let is_ride =
        |state: State| walk.rules().edges(state).get(edge).is_some_and(|edge| matches!(edge.repeat, Repeat::Ride(_)));
    if walk.has_arrived() || !is_ride(from) || Transition::by(walk.rules(), from, edge, here).is_none() {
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
    let edges = walk.rules().edges(walk.here());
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
