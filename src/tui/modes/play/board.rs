//! The board of a game: the piece, its last few moves, and the keys of the moves that it can make.

use super::steering;
use crate::rules::State;
use crate::session::Walk;
use crate::view::others::Steps;
use crate::view::{Mark, MoveKey, Overlay, Shade, Side, piece_marks};

/// How many moves are drawn behind the piece until it arrives. They are faint, so that the piece stands out.
const TRAIL: usize = 8;

/// `glide` is how many cells of the last move are shown, while it is animated. `choice` is the index of the numbered move
/// that Enter makes, unless a move has been hinted at.
pub fn side(walk: &Walk, glide: Option<usize>, choice: usize, hinted: Option<State>, is_mono: bool) -> Side<'_> {
    if let Some(rules) = walk.pieces() {
        return super::pieces::side(walk, rules, choice, hinted);
    }
    let rules = walk.board();
    let shown = &walk.states[..walk.states.len() - usize::from(glide.is_some())];
    let trail = match rules.puzzle().piece.poses.len() {
        2.. => TRAIL / 4,
        _ if walk.has_arrived() => walk.moves(),
        _ => TRAIL,
    };
    let mut steps = Steps::new(&shown[shown.len().saturating_sub(trail + 1)..]);
    steps.shade = if is_mono { Shade::Path } else { Shade::OtherPath };
    let mut side = Side {
        clock: shown.len() - 1,
        traveller: Some(walk.here()),
        marks: piece_marks(rules, walk.here()),
        ..Side::new("", steps)
    };
    if let (Some(steps), &[.., from]) = (glide, shown) {
        side.glide(rules, [from, walk.here()], steps);
        return side;
    }
    for (index, (key, (_, next))) in steering::numbered_moves(walk).into_iter().enumerate() {
        let is_chosen = hinted.map_or(index == choice, |hinted| hinted == next);
        side.marks.extend(key.map(|key| Mark::on(rules, next, Overlay::MoveKey(MoveKey { key, is_chosen }))));
    }
    let hinted = hinted.into_iter().flat_map(|next| piece_marks(rules, next));
    side.marks.extend(hinted.map(|mark| Mark { overlay: Overlay::Shade(Shade::Good), ..mark }));
    side
}
