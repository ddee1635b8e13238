//! The panels that explain the true search: the inspector and the pseudocode.

use ratatui::layout::Rect;

use crate::puzzle::Role;
use crate::scene::{Mark, Shade, piece_marks};
use crate::search::{Moment, State, Try, TryResult};
use crate::tui::app::Context;
use crate::tui::screen::{Layout, PANEL_WIDTH, Panel, Pen, Row, Tone};

const CODE: [&str; 8] = [
    "queue the starts, marked",
    "for layer = 0, 1, 2, ...",
    "  stop if goal or empty",
    "  take each s of the layer:",
    "    for each move from s:",
    "      if blocked: skip",
    "      if marked: skip",
    "      mark it and queue it",
];

/// How far back from the cursor its path is drawn.
const LONGEST_LINEAGE: usize = 20_000;

pub fn open(cx: &Context) -> Vec<Panel<'_>> {
    let panel = |rows: usize, content: fn(&Context, &Layout, usize) -> (String, Vec<Row>)| Panel {
        width: Box::new(|body: Rect| PANEL_WIDTH + if body.width > 110 { 6 } else { 0 }),
        height: rows + 1,
        draw: Box::new(move |pen: &mut Pen<'_>, area: Rect, layout: &Layout| {
            let (title, rows) = content(cx, layout, area.width.into());
            pen.list(area, &title, rows, cx.screen.scroll);
        }),
    };
    let inspector = cx.screen.inspector.then(|| panel(cx.space().most_moves(), inspector));
    inspector.into_iter().chain(cx.screen.code.then(|| panel(CODE.len(), code))).collect()
}

/// The state that the inspector is about, and whether the piece can be there. On a merged board it is the cell's nearest.
fn inspected(cx: &Context, layout: &Layout) -> (State, bool) {
    let session = cx.session();
    let space = cx.space();
    let wave = cx.wave();
    let planes = space.planes().on_floor(session.cursor.floor).filter(|_| layout.is_merged());
    let nearest = planes.filter_map(|plane| wave.place_of(space.state(plane, session.cursor))).min();
    let state = nearest.map_or(session.cursor_state(), |place| session.search().trace.state_at(place));
    (state, wave.place_of(state).is_some() || cx.puzzle().fits(Role::Start, space.placement(state)))
}

/// The way from the start to the cursor, and what comes of each move from there.
pub fn inspector_marks(cx: &Context, layout: &Layout) -> Vec<Mark> {
    let (state, true) = inspected(cx, layout) else { return Vec::new() };
    let search = cx.session().search();
    let wave = cx.wave();
    let mut marks: Vec<Mark> =
        search.tries_from(state, wave.moment).iter().flat_map(|made| wave.try_marks(state, made)).collect();
    marks.extend(piece_marks(cx.space(), state, Shade::Piece));
    let lineage = wave.place_of(state).into_iter().flat_map(|place| search.lineage(place)).take(LONGEST_LINEAGE);
    marks.extend(lineage.skip(1).map(|place| Mark::on(cx.space(), search.trace.state_at(place), Shade::Corridor)));
    // A blocker shows over all else, and the piece over the cells that it merely sweeps.
    let from_the_bottom = [Shade::Swept, Shade::Corridor, Shade::Piece, Shade::Good, Shade::Bad];
    marks.sort_by_key(|mark| from_the_bottom.iter().position(|&shade| shade == mark.shade));
    marks
}

fn inspector(cx: &Context, layout: &Layout, _width: usize) -> (String, Vec<Row>) {
    let (state, is_real) = inspected(cx, layout);
    let search = cx.session().search();
    let wave = cx.wave();
    let name = cx.space().describe(state);
    if !is_real {
        let puzzle = cx.puzzle();
        let blocker = puzzle.footprint(cx.space().placement(state)).find(|&cell| !puzzle.bears(Role::Start, cell));
        let cause = blocker.map_or("off the board".to_owned(), |cell| format!("{} at {cell}", puzzle.board.tile(cell)));
        return (name, vec![vec![("the piece cannot be here:".to_owned(), Tone::Quiet)], vec![(cause, Tone::Bad)]]);
    }
    let distance = wave.place_of(state).map(|place| search.trace.distance_at(place));
    let tries = search.tries_from(state, wave.moment);
    let width = tries.iter().map(|made| made.edge.label.chars().count()).max().unwrap_or(0);
    let row = |&Try { edge, result }: &Try<'_>| {
        let further = distance.map(|distance| distance + 1);
        let words = match (result, further) {
            (TryResult::New(next), Some(further)) if wave.place_of(next).is_some() => {
                (format!("was new, at {further}"), Tone::Good)
            }
            (TryResult::New(_), _) => (result.brief(further), Tone::Good),
            (TryResult::Seen(..), _) => (result.brief(further), Tone::Quiet),
            (TryResult::Refused(_), _) => (result.brief(further), Tone::Bad),
        };
        vec![(format!("{:width$}  ", edge.label), Tone::Text), words]
    };
    let standing = distance.map_or("not seen yet".to_owned(), |distance| format!("distance {distance}"));
    let name = if name.chars().count() + standing.len() < 27 { name } else { cx.space().abbreviate(state) };
    (format!("{name}: {standing}"), tries.iter().map(row).collect())
}

/// The line that ran last is lit. At the turn of a layer, a mark stays by the last move's own line.
fn code(cx: &Context, _: &Layout, width: usize) -> (String, Vec<Row>) {
    let wave = cx.wave();
    let taken = wave.last_taken();
    let last = taken.as_ref().map(|(_, tries, tried)| match tries[..*tried].last().map(|made| made.result) {
        None => 4,
        Some(TryResult::Refused(_)) => 5,
        Some(TryResult::Seen(..)) => 6,
        Some(TryResult::New(_)) => 7,
    });
    let (lit, marked) = match wave.moment {
        _ if cx.session().is_at_end() => (2, last),
        moment if moment == Moment::default() => (0, None),
        moment if !moment.is_within_layer() => (1, last),
        moment => (last.unwrap_or(3), Some(if moment.tried > 1 { 4 } else { 3 })),
    };
    let row = |(index, line): (usize, &&str)| match index == lit {
        true => vec![(format!("▸{line:<0$}", width.saturating_sub(1)), Tone::Selected)],
        false => vec![(format!(" {line}"), if Some(index) == marked { Tone::Text } else { Tone::Quiet })],
    };
    let current = taken.filter(|_| wave.moment.is_within_layer()).map(|(state, ..)| cx.space().abbreviate(state));
    let title = current.map_or("The search".to_owned(), |state| format!("The search: s = {state}"));
    (title, CODE.iter().enumerate().map(row).collect())
}
