//! What a search of several pieces shows: one position large, and the layer beside it as small boards.

use std::ops::Range;

use crate::analysis::{AnySearch, Reach, TryResult};
use crate::puzzle::{Algorithm, Offset};
use crate::rules::State;
use crate::rules::pieces::PiecesRules;
use crate::search::{Moment, Search, Snapshot};
use crate::view::position::{self, Reached};
use crate::view::{
    ArrowKind, Mark, Meaning, Occupant, Overlay, Side, SmallBoards, Stage, View, Viewpoint, Wave, narration,
};

/// Gives the stage of a search its boards. It does nothing unless the search is of several pieces.
pub fn fill<'a>(stage: &mut Stage<'a>, viewpoint: &Viewpoint<'a>) {
    let wave = viewpoint.wave;
    let AnySearch::Pieces(search, reach, _) = wave.search() else { return };
    let rules = &*search.rules;
    if wave.view == View::Reach {
        stage.boards.sides = vec![reached(viewpoint, rules, reach)];
        return;
    }
    let (indices, large) = (listed(&wave), large_index(viewpoint));
    let mut side = entry(search, rules, large);
    let from_path = wave.path.len() > 1 && wave.path.last() == Some(&search.trace.state_at(large));
    if let (true, [.., before, last]) = (from_path, wave.path) {
        side = step(rules, search.name(*last), *last, Some(*before));
    } else if let Some((state, tries, tried)) = wave.being_expanded()
        && state == search.trace.state_at(large)
    {
        side = position::side(format!("{}, taken out", search.name(state)), rules, state, None);
        stage.renaming.push((Meaning::Moved, "tries to move"));
        if wave.moment.tries > 0 {
            side.marks.extend(try_marks(rules, state, tried - 1, &tries[tried - 1].result));
        }
    }
    stage.boards.sides = vec![side];
    stage.renaming.push((Meaning::PassedOver, "where it was"));
    let title = match (search.algorithm(), wave.moment.is_within_layer() && !wave.is_at_end()) {
        (Algorithm::Bfs, true) => "the queue, first to last".to_owned(),
        (Algorithm::Bfs, false) => format!("layer {}, in the queue's order", wave.moment.layer),
        _ => "just found".to_owned(),
    };
    let side = Box::new(move |index: usize| {
        let parent = search.trace.parent(index).map(|parent| search.trace.state_at(parent));
        position::small_side(rules, search.trace.state_at(index), parent)
    });
    stage.small_boards = Some(SmallBoards { title, indices, large, side });
}

/// The queue indices of the small boards: the layer or, in the middle of one, what waits.
fn listed(wave: &Wave<'_>) -> Range<usize> {
    let (search, layer) = (wave.search(), wave.moment.layer);
    let snapshot = Snapshot::of(search, wave.moment);
    match snapshot.being_expanded() {
        None => search.trace.layer(layer),
        Some(_) if search.algorithm() == Algorithm::Bfs => snapshot.dequeued()..wave.seen,
        Some(_) => search.trace.layer(layer).end..wave.seen,
    }
}

/// The queue index of the large position: the one that the user chose, or else the one that matters most just now.
pub fn large_index(viewpoint: &Viewpoint<'_>) -> usize {
    let wave = &viewpoint.wave;
    let goal = wave.path.last().filter(|_| wave.moment == wave.search().end()).and_then(|&goal| wave.index_of(goal));
    let chosen = viewpoint.options.chosen.filter(|&index| index < wave.seen);
    chosen.or(goal).unwrap_or_else(|| current_index(wave.search(), wave.moment))
}

/// The entry that is being expanded or, between two layers of a BFS, the first of the new one.
fn current_index(search: &Search, moment: Moment) -> usize {
    let snapshot = Snapshot::of(search, moment);
    match (snapshot.being_expanded(), search.algorithm()) {
        (None, Algorithm::Bfs) => search.trace.layer(moment.layer).start.min(search.trace.len() - 1),
        _ => snapshot.last_dequeued().map_or(0, |(index, _)| index),
    }
}

/// One of two searches side by side, at the position that it has come to.
pub fn compared<'a>(search: &Search, rules: &PiecesRules, moment: Moment, name: &str) -> Side<'a> {
    let goal = search.trace.arrival().filter(|_| moment == search.end());
    let index = goal.or(Snapshot::of(search, moment).last_dequeued()).map_or(0, |(index, _)| index);
    Side { name: format!("{name}, at {}", search.score(index).named()), ..entry(search, rules, index) }
}

/// The entry with this queue index, and the move that found it.
fn entry<'a>(search: &Search, rules: &PiecesRules, index: usize) -> Side<'a> {
    let (state, parent) = (search.trace.state_at(index), search.trace.parent(index));
    let name = if parent.is_some() { search.name(state) } else { "the start".to_owned() };
    step(rules, name, state, parent.map(|parent| search.trace.state_at(parent)))
}

/// A position, with the move from the one before it in its title.
pub fn step<'a>(rules: &PiecesRules, mut name: String, state: State, before: Option<State>) -> Side<'a> {
    if let Some(made) = before.and_then(|before| rules.move_between(before, state)) {
        name += &format!(" · {}", narration::pieces::brief(rules, &made));
    }
    position::side(name, rules, state, before)
}

/// Lights the piece whose move has just been tried, with an arrow for that move.
fn try_marks(rules: &PiecesRules, state: State, move_index: usize, result: &TryResult) -> Vec<Mark> {
    let (slot, by) = rules.mover_of(move_index);
    let one = rules.standing(state)[slot];
    let mut marks = position::piece_marks(rules, one, true);
    let cells: Vec<_> = rules.kinds()[one.kind].cells(one.placement).collect();
    let front = if by > Offset::ZERO { cells[cells.len() - 1] } else { cells[0] };
    let kind = if matches!(result, TryResult::Refused(_)) { ArrowKind::Refusal } else { ArrowKind::Try };
    marks.extend((by != Offset::ZERO).then_some(Mark::at(front, Overlay::Arrow(by, kind))));
    marks
}

/// The index of the kind whose distances are shown: that of the piece or the box that starts under the cursor.
pub fn followed_kind(viewpoint: &Viewpoint<'_>, rules: &PiecesRules) -> usize {
    rules.covering(rules.start(), viewpoint.cursor).map_or(0, |one| one.kind)
}

fn reached<'a>(viewpoint: &Viewpoint<'a>, rules: &PiecesRules, reach: &'a Reach) -> Side<'a> {
    let (wave, number) = (viewpoint.wave, followed_kind(viewpoint, rules));
    let (search, kind) = (wave.search(), &rules.kinds()[number]);
    let newest = search.trace.layer(wave.moment.layer).start.min(wave.seen)..wave.seen;
    let name = format!("the first layer with {} on each cell", narration::pieces::any_of(kind));
    let mut side = Side::new(name, Reached { search, reach, board: wave.board(), kind: number, newest });
    for one in rules.standing(rules.start()).into_iter().filter(|one| one.kind == number) {
        side.marks.extend(position::body_marks(kind, one.placement, Occupant::Start));
    }
    let is_own = |mark: &Mark| kind.goals.iter().flat_map(|&goal| kind.cells(goal)).any(|cell| cell == mark.cell);
    side.marks.extend(position::goal_marks(rules).into_iter().filter(is_own));
    side
}
