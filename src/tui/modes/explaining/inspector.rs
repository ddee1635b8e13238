//! The inspector: one state, and what comes of each move from it.

use crate::puzzle::{ExtraRule, Role, ends};
use crate::search::{State, Try, TryResult};
use crate::tui::app::Context;
use crate::tui::screen::{Layout, Listing, Tone};
use crate::view::{Mark, Overlay, Shade, narration, piece_marks, way_back, way_marks};

/// A portal may have millions of twins.
const MOST_MARKED: usize = 10_000;

/// The state that is being expanded, which the code and the queue speak of too, unless the cursor has moved since.
pub fn followed(cx: &Context) -> Option<State> {
    let search = cx.playback().search();
    let (place, _) = search.at_work(cx.playback().moment()).filter(|_| !cx.screen.inspects_cursor)?;
    Some(search.trace.state_at(place))
}

/// The state that the inspector is about, and whether the piece can be there. On a merged board it is the cell's nearest.
fn inspected(cx: &Context, layout: &Layout) -> (State, bool) {
    let session = cx.session();
    let rules = cx.rules();
    let wave = cx.wave();
    let planes = rules.planes().on_floor(session.cursor.floor).filter(|_| layout.is_merged());
    let nearest = planes.filter_map(|plane| wave.index_of(rules.state(plane, session.cursor))).min();
    let at_cursor = nearest.map_or(session.cursor_state(), |place| session.playback.search().trace.state_at(place));
    let state = followed(cx).unwrap_or(at_cursor);
    (state, wave.index_of(state).is_some() || ends::fits(cx.puzzle(), Role::Start, rules.placement(state)))
}

/// The way from the start to the cursor, and what comes of each move from there.
pub fn marks(cx: &Context, layout: &Layout) -> Vec<Mark> {
    let (state, true) = inspected(cx, layout) else { return Vec::new() };
    let search = cx.playback().search();
    let rules = cx.rules();
    let wave = cx.wave();
    let mut marks = piece_marks(rules, state);
    let tries = search.tries_from(state, wave.moment);
    marks.extend(tries.iter().flat_map(|made| wave.try_marks(state, made)));
    if let Some(place) = wave.index_of(state).filter(|_| wave.path.is_empty()) {
        marks.extend(way_marks(rules, &way_back(search, place)));
    }
    let found = tries.iter().filter(|made| matches!(made.result, TryResult::New(_))).flat_map(|made| &made.gains);
    marks.extend(found.take(MOST_MARKED).map(|&next| Mark::shading(rules, next, Shade::Good)));
    // A blocker shows over the cells that other moves merely sweep.
    marks.sort_by_key(|mark| mark.overlay == Overlay::Shade(Shade::Bad));
    marks
}

/// The most rows that it may take.
pub fn height(cx: &Context) -> usize {
    let (rules, search) = (cx.rules(), cx.playback().search());
    let for_each_move = if has_long_words(cx) { 2 } else { 1 };
    for_each_move * rules.most_moves()
        + usize::from(search.algorithm().estimates())
        + usize::from(rules.extra_rules().contains(&ExtraRule::Fire))
}

/// Whether a move's way needs a row of its own.
fn has_long_words(cx: &Context) -> bool {
    cx.rules().extra_rules().iter().any(|extra_rule| !matches!(extra_rule, ExtraRule::Fire | ExtraRule::Arrows))
}

pub fn listing(cx: &Context, layout: &Layout, _width: usize) -> Listing {
    let (state, is_real) = inspected(cx, layout);
    let search = cx.playback().search();
    let wave = cx.wave();
    let name = cx.rules().describe(state);
    if !is_real {
        let puzzle = cx.puzzle();
        let blocker =
            puzzle.footprint(cx.rules().placement(state)).find(|&cell| !ends::may_cover(puzzle, Role::Start, cell));
        let cause = blocker.map_or("off the board".to_owned(), |cell| format!("{} at {cell}", puzzle.board.tile(cell)));
        return (name, vec![vec![("the piece cannot be here:".to_owned(), Tone::Quiet)], vec![(cause, Tone::Bad)]]);
    }
    let place = wave.index_of(state);
    let tries = search.tries_from(state, wave.moment);
    let width = tries.iter().map(|made| made.edge.label.chars().count()).max().unwrap_or(0);
    // Of the state that is being expanded, only the moves tried so far have a result.
    let tried = Some(wave.moment.tried).filter(|&tried| tried > 0 && followed(cx).is_some());
    let row = |(number, made): (usize, &Try<'_>)| {
        let words = match (made.result, made.offer) {
            _ if tried.is_some_and(|tried| number > tried) => ("not tried yet".to_owned(), Tone::Quiet),
            _ if tried == Some(number) => (made.brief(), Tone::Selected),
            (TryResult::New(next), Some(offer)) if wave.index_of(next).is_some() => {
                (format!("was new, at {offer}"), Tone::Good)
            }
            (TryResult::New(_) | TryResult::Lowered(..) | TryResult::Met(_), _) => (made.brief(), Tone::Good),
            (TryResult::Seen(..), _) => (made.brief(), Tone::Quiet),
            (TryResult::Refused(_), _) => (made.brief(), Tone::Bad),
        };
        let label = (format!("{:width$}  ", made.edge.label), Tone::Text);
        match narration::reach(cx.rules(), made).filter(|_| tried.is_none_or(|tried| number <= tried)) {
            None => vec![vec![label, words]],
            Some(reach) if made.successors > 1 => vec![vec![label, (reach, words.1)]],
            Some(reach) => vec![vec![label, (reach, Tone::Text)], vec![(" ".repeat(width + 2), Tone::Text), words]],
        }
    };
    let standing = place.map_or("not seen yet".to_owned(), |place| search.score(place).named());
    let estimate = place.filter(|_| search.algorithm().estimates());
    let estimate = estimate.map(|place| vec![(narration::standing(search, place), Tone::Highlight)]);
    let fire = cx.rules().extra_rules().contains(&ExtraRule::Fire).then(|| match cx.rules().burns_at(state) {
        Some(0) => vec![("on fire from the start".to_owned(), Tone::Bad)],
        Some(time) => vec![(format!("burns at move {time}"), Tone::Bad)],
        None => vec![("never burns".to_owned(), Tone::Good)],
    });
    let name = if name.chars().count() + standing.len() < 27 { name } else { cx.rules().abbreviate(state) };
    (format!("{name}: {standing}"), estimate.into_iter().chain(fire).chain((1..).zip(&tries).flat_map(row)).collect())
}
