//! Playing with several pieces: picking one, and moving it with the arrows or the mouse.

use anyhow::{Context, Result, ensure};

use super::steering;
use crate::puzzle::{Cell, Move, Offset, Repeat};
use crate::rules::pieces::{PiecesRules, Standing};
use crate::rules::{Rules, State};
use crate::search::Direction;
use crate::session::Walk;
use crate::view::{Mark, MoveKey, Overlay, Shade, Side, position};
use crate::words::list;

fn picked(walk: &Walk, rules: &PiecesRules) -> Standing {
    rules.standing(walk.here())[walk.picked]
}

/// The legal moves of the picked piece.
fn own_options(walk: &Walk, rules: &PiecesRules) -> Vec<(usize, State)> {
    walk.options().into_iter().filter(|&(index, _)| rules.mover_of(index).0 == walk.picked).collect()
}

/// The legal moves of the picked piece that no arrow makes.
pub fn unkeyed_options(walk: &Walk, rules: &PiecesRules) -> Vec<(usize, State)> {
    let keyed = Offset::SIDES.map(|side| walk.edge_toward(side));
    own_options(walk, rules).into_iter().filter(|&(index, _)| !keyed.contains(&Some(index))).collect()
}

pub fn pick_next(walk: &mut Walk, direction: Direction) {
    walk.picked = direction.wrapping(walk.picked, walk.pieces().map_or(1, PiecesRules::piece_count));
}

/// Picks the piece whose name is this capital letter or digit. Returns whether there is one.
pub fn pick_named(walk: &mut Walk, key: &str) -> bool {
    let Some(rules) = walk.pieces().filter(|_| key.chars().all(|letter| !letter.is_lowercase())) else { return false };
    let Some(kind) = rules.movers().iter().find(|kind| kind.name.as_deref() == Some(key)) else { return false };
    walk.picked = kind.slots.clone().find(|&slot| slot > walk.picked).unwrap_or(kind.slots.start);
    true
}

/// Moves the picked piece to this side. Returns whether it has such a move.
pub fn arrow(walk: &mut Walk, side: Offset) -> Result<bool> {
    let Some(rules) = walk.pieces() else { return Ok(false) };
    // With only one free cell, an arrow can mean only one move.
    if rules.has_one_gap() {
        let option = walk.options().into_iter().find(|&(index, _)| rules.mover_of(index).1 == side);
        walk.picked = option.map_or(walk.picked, |(index, _)| rules.mover_of(index).0);
    }
    let Some(index) = walk.edge_toward(side) else { return Ok(false) };
    walk.make(index)?;
    join_ride(walk);
    Ok(true)
}

/// If the last two moves are one ride, makes them one move. So several presses of an arrow count as one.
fn join_ride(walk: &mut Walk) {
    let (Some(rules), &[.., first, second, last]) = (walk.pieces(), &walk.states[..]) else { return };
    let is_ride = |step: &Move| matches!(step.repeat, Repeat::Ride(_));
    if !rules.move_between(second, last).is_some_and(|made| made.kind.piece.moves.iter().any(is_ride)) {
        return;
    }
    let direct = rules.options(first).into_iter().find(|&(_, next)| next == last);
    if first == last || direct.is_some() {
        walk.undo(2);
        direct.into_iter().for_each(|option| walk.take(option));
    }
}

/// A press on a piece picks it. On any other cell, it gives the move of the picked piece that ends there.
pub fn press(walk: &mut Walk, cell: Cell) -> Result<Option<(usize, State)>> {
    let Some(rules) = walk.pieces() else { return Ok(None) };
    if let Some(one) = rules.covering(walk.here(), cell).filter(|one| one.slot < rules.piece_count()) {
        let only = walk.options().into_iter().find(|&(index, _)| rules.mover_of(index).0 == one.slot);
        let moves_at_once = rules.has_one_gap();
        walk.picked = one.slot;
        return Ok(if moves_at_once { only } else { None });
    }
    let covers = |&(_, next): &(usize, State)| {
        rules.move_between(walk.here(), next).is_some_and(|made| made.kind.cells(made.to).any(|own| own == cell))
    };
    let option = own_options(walk, rules).into_iter().find(covers);
    option.map(Some).with_context(|| format!("no move of {} leads to {cell}", rules.title(picked(walk, rules))))
}

/// The move that takes the picked piece nearest to where it has been dragged.
pub fn dragged(walk: &Walk, by: Offset) -> Result<Option<(usize, State)>> {
    let Some(rules) = walk.pieces().filter(|_| by != Offset::ZERO) else { return Ok(None) };
    let miss = |went: Offset| (went.rows - by.rows).pow(2) + (went.cols - by.cols).pow(2);
    let miss_of = |&(_, next): &(usize, State)| {
        rules.move_between(walk.here(), next).map_or(i32::MAX, |made| miss(made.from.cell().offset_to(made.to.cell())))
    };
    let best =
        own_options(walk, rules).into_iter().min_by_key(miss_of).filter(|best| miss_of(best) < miss(Offset::ZERO));
    ensure!(best.is_some(), "{} cannot go that way", rules.title(picked(walk, rules)));
    Ok(best)
}

pub fn instruction(walk: &Walk, rules: &PiecesRules) -> String {
    let mut parts = Vec::new();
    if rules.has_one_gap() {
        return "an arrow, or a click on a tile, slides one into the gap".to_owned();
    } else if rules.piece_count() > 1 {
        parts.push("Tab or a click picks a piece");
    }
    if Offset::SIDES.into_iter().any(|side| walk.edge_toward(side).is_some()) {
        parts.push(match (rules.boxes().slots.is_empty(), rules.piece_count()) {
            (false, _) => "arrows move and push",
            (true, 1) => "arrows move it",
            (true, _) => "arrows or a drag move it",
        });
    }
    if !unkeyed_options(walk, rules).is_empty() {
        parts.push("a number or a drag moves it");
    }
    list(parts, "and")
}

/// The position, with the picked piece lit, the keys of its moves, and the move that has been hinted at.
pub fn side<'a>(walk: &Walk, rules: &PiecesRules, choice: usize, hinted: Option<State>) -> Side<'a> {
    let mut side = position::side("", rules, walk.here(), None);
    if rules.piece_count() > 1 && !walk.has_arrived() && !rules.has_one_gap() {
        side.marks.extend(position::piece_marks(rules, picked(walk, rules), true));
    }
    for (index, (key, (_, next))) in steering::numbered_moves(walk).into_iter().enumerate() {
        let is_chosen = hinted.map_or(index == choice, |hinted| hinted == next);
        let made = key.zip(rules.move_between(walk.here(), next));
        side.marks
            .extend(made.map(|(key, made)| Mark::at(made.to.cell(), Overlay::MoveKey(MoveKey { key, is_chosen }))));
    }
    if let Some(made) = hinted.and_then(|next| rules.move_between(walk.here(), next)) {
        let cells = made.kind.cells(made.to).chain(made.pushed_to);
        side.marks.extend(cells.map(|cell| Mark::at(cell, Overlay::Shade(Shade::Good))));
    }
    side
}
