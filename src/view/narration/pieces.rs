//! The words for several pieces: their moves, and why they cannot be brought to their goals.

use super::runs::move_sign;
use crate::puzzle::Offset;
use crate::rules::pieces::{Kind, PieceMove, PiecesRules, has_wrong_parity};
use crate::search::Search;
use crate::view::Glyphs;
use crate::words::count;

pub const WRONG_PARITY: &str = "the tiles have the wrong parity: with two of them swapped, they could be put in order";

/// "A", "the walker", "a box".
pub fn any_of(kind: &Kind) -> String {
    match (&kind.name, kind.slots.len()) {
        (Some(name), 1) => name.clone(),
        (Some(name), _) => format!("a {name} {}", kind.piece.name),
        (None, 1) => format!("the {}", kind.piece.name),
        (None, _) => format!("a {}", kind.piece.name),
    }
}

/// A move in a few signs: `A→2`, `↑■`. The only piece needs no name.
pub fn sign(rules: &PiecesRules, made: &PieceMove<'_>, glyphs: Glyphs) -> String {
    let name = match &made.kind.name {
        _ if rules.piece_count() == 1 => String::new(),
        Some(name) if made.kind.slots.len() == 1 => name.clone(),
        _ => made.from.cell().to_string(),
    };
    let steps = if made.steps() > 1 { made.steps().to_string() } else { String::new() };
    let push = made.pushed_to.map_or("", |_| if glyphs == Glyphs::Ascii { "$" } else { "■" });
    format!("{name}{}{steps}{push}", move_sign(made.edge, glyphs))
}

/// A move in a few words: "A moved right 2", "push up", "white moved to (2,1)".
pub fn brief(rules: &PiecesRules, made: &PieceMove<'_>) -> String {
    let side = Offset::SIDES.iter().position(|&side| side == made.edge.by && made.edge.from == made.edge.to);
    let way = match side.map(|side| ["up", "down", "left", "right"][side]) {
        Some(way) if made.steps() > 1 => format!("{way} {}", made.steps()),
        Some(way) => way.to_owned(),
        None => format!("to {}", made.kind.describe(made.to)),
    };
    match made.pushed_to {
        Some(_) => format!("push {way}"),
        None if rules.piece_count() == 1 => format!("step {way}"),
        None => format!("{} moved {way}", made.kind.title()),
    }
}

/// A move in a sentence.
pub fn in_full(made: &PieceMove<'_>) -> String {
    let [from, to] = [made.from, made.to].map(|placement| made.kind.describe(placement));
    let push = made.pushed_to.map_or(String::new(), |end| format!(", and pushes a box to {end}"));
    format!("{} goes from {from} to {to}{push}", any_of(made.kind))
}

/// Why a search that ran out of positions found no path.
pub fn why_no_path(search: &Search, rules: &PiecesRules) -> String {
    let (boxes, positions) = (rules.boxes(), count(search.trace.len(), "position"));
    if has_wrong_parity(rules.puzzle()) {
        WRONG_PARITY.to_owned()
    } else if boxes.slots.len() < boxes.goals.len() {
        format!("there are more targets than boxes: {} against {}", boxes.goals.len(), boxes.slots.len())
    } else if boxes.slots.is_empty() {
        format!("the pieces can reach {positions}, and none has them on their goals")
    } else {
        format!("after {positions}, every push leaves a box that can reach no target, or repeats a position")
    }
}
