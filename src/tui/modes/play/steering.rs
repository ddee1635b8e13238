//! Which key makes which move. An arrow makes the move that goes that way, and every other move has a key of its own.

use crate::puzzle::{Offset, Repeat};
use crate::rules::State;
use crate::rules::grid::{MoveKind, Transition, attempt};
use crate::session::Walk;
use crate::view::{Glyphs, arrow};
use crate::words::list;

/// For the moves that are shown on the board. The letters that mean something else here are left out.
const KEYS: &str = "123456789acdgmopstvwxy";
/// For the first two turns on the spot.
pub const TURN_KEYS: [&str; 2] = ["r", "e"];

/// The indices of the turns on the spot.
pub fn turns(walk: &Walk) -> impl Iterator<Item = usize> + '_ {
    let edges = walk.rules().edges(walk.here());
    (0..edges.len()).filter(|&edge| !edges[edge].travels()).take(TURN_KEYS.len())
}

/// The options that no arrow, turning key or floor key makes, each with its key if there is one left.
pub fn offers(walk: &Walk) -> Vec<(Option<char>, (usize, State))> {
    let edges = walk.rules().edges(walk.here());
    let keyed: Vec<usize> =
        Offset::SIDES.into_iter().filter_map(|side| walk.edge_toward(side)).chain(turns(walk)).collect();
    let others = walk.options().into_iter().filter(|&(edge, _)| !keyed.contains(&edge) && edges[edge].floors() == 0);
    KEYS.chars().map(Some).chain(std::iter::repeat(None)).zip(others).take(1000).collect()
}

/// The key that makes an option at one press, if any does.
pub fn key_for(walk: &Walk, option @ (edge, next): (usize, State)) -> Option<String> {
    let offered = offers(walk).into_iter().find(|&(_, other)| other == option).and_then(|(key, _)| key);
    let turn = turns(walk).zip(TURN_KEYS).find(|&(own, _)| own == edge).map(|(_, key)| key);
    let side = Offset::SIDES.into_iter().find(|&side| walk.edge_toward(side) == Some(edge));
    let side = side.filter(|_| attempt(walk.rules(), walk.here(), edge) == Ok(next));
    offered.map(String::from).or(turn.or(side.map(|side| arrow(side, Glyphs::Unicode))).map(str::to_owned))
}

/// Makes a ride one stop longer, if the last move was that ride and it can go further. So an arrow moves a rook at
/// once, and the same arrow again is still the same move.
pub fn ride_on(walk: &mut Walk, edge: usize) -> bool {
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
    let arrows = (!straight.is_empty()).then_some(if rides {
        "arrows move, and the same arrow again rides on"
    } else {
        "arrows move"
    });
    let turns = turns(walk).zip(TURN_KEYS).map(|(edge, key)| {
        format!(
            "{key} turns{}",
            if edges[edge].label.len() > 1 { format!(" {}", edges[edge].label) } else { String::new() }
        )
    });
    let stairs = edges.iter().any(|edge| edge.floors() != 0).then(|| "{ and } change floor".to_owned());
    let offered = offers(walk).first().map(|&(_, (edge, _))| match edges[edge].kind {
        MoveKind::Hop => "Enter, or a twin's number, takes the portal".to_owned(),
        _ => "a number on the board, or a click there, moves to it".to_owned(),
    });
    list(arrows.map(str::to_owned).into_iter().chain(turns).chain(stairs).chain(offered), "and")
}
