//! The panels beside the board: the inspector, the pseudocode, the findings of a prediction, the moves on offer.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Pen, below, fitted};
use crate::search::{Moment, State, Try, Verdict};
use crate::session::{Grade, Quiz, Walk};
use crate::tui::action::Action;
use crate::tui::app::{Activity, App};
use crate::tui::layout::Panel;
use crate::tui::skin::Tone;

pub const CODE: [&str; 8] = [
    "queue the starts, marked",
    "for layer = 0, 1, 2, ...",
    "  stop if goal or empty",
    "  take each s of the layer:",
    "    for each move from s:",
    "      if blocked: skip",
    "      if marked: skip",
    "      mark it and queue it",
];

/// Rows to one step of scrolling.
const PAGE: usize = 4;

type Row = Vec<Span<'static>>;

pub fn draw(pen: &mut Pen<'_>, app: &App, panel: Panel, area: Rect) {
    pen.buffer.set_style(area, pen.skin.on(pen.skin.palette().panel));
    let inner = Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area };
    let (title, rows) = match (panel, &app.activity) {
        (Panel::MoveGrid, _) => return super::move_grid::draw(pen, app, area),
        (Panel::Findings, Activity::Predicting(quiz)) => findings(pen, app, quiz, inner.width.into()),
        (Panel::Options, Activity::Walking(walk)) => options(pen, walk, inner.width.into()),
        (Panel::Code, _) => code(pen, app, inner.width.into()),
        _ => inspector(pen, app),
    };
    pen.text(inner, &title, Tone::Strong);
    let (body, hidden) = (below(inner, 1), rows.len().saturating_sub(usize::from(inner.height).saturating_sub(1)));
    // Scrolling past the end comes round to the top.
    let first = (app.show.scroll % (hidden.div_ceil(PAGE) + 1) * PAGE).min(hidden);
    for (index, (row, spans)) in body.rows().zip(rows.into_iter().skip(first)).enumerate() {
        match first < hidden && index + 1 == usize::from(body.height) {
            true => pen.text(
                row,
                &format!("… {} more: {} scrolls", hidden - first + 1, Action::ScrollPanel.key()),
                Tone::Quiet,
            ),
            false => pen.line(row, clipped(spans, row.width.into())),
        }
    }
}

fn clipped(spans: Row, mut room: usize) -> Row {
    let clip = |span: Span<'static>| {
        let text = fitted(&span.content, room);
        room = room.saturating_sub(span.width());
        span.content(text)
    };
    spans.into_iter().map(clip).collect()
}

fn inspector(pen: &Pen<'_>, app: &App) -> (String, Vec<Row>) {
    let (search, wave, state) = (app.session().search(), app.wave(), app.inspected());
    let (space, name) = (&search.space, search.space.describe(state));
    if !app.is_real(state) {
        let (puzzle, placement) = (space.puzzle(), space.placement(state));
        let blocker = puzzle.footprint(placement).find(|&cell| !puzzle.bears(crate::puzzle::Role::Start, cell));
        let cause = blocker.map_or("off the board".to_owned(), |cell| format!("{} at {cell}", puzzle.board.tile(cell)));
        return (
            name,
            vec![vec![pen.span("the piece cannot be here:", Tone::Quiet)], vec![pen.span(cause, Tone::Bad)]],
        );
    }
    let distance = wave.place_of(state).map(|place| search.trace.distance_at(place));
    let tries = search.tries_from(state, wave.moment);
    let width = tries.iter().map(|made| made.edge.label.chars().count()).max().unwrap_or(0);
    let row = |made: &Try<'_>| {
        let text = match (made.verdict, distance) {
            (Verdict::New(next), Some(distance)) if wave.place_of(next).is_some() => {
                format!("was new, at {}", distance + 1)
            }
            (verdict, _) => verdict.brief(distance.map(|distance| distance + 1)),
        };
        let tone = match made.verdict {
            Verdict::New(_) => Tone::Good,
            Verdict::Seen(..) => Tone::Quiet,
            Verdict::Refused(_) => Tone::Bad,
        };
        vec![pen.span(format!("{:width$}  ", made.edge.label), Tone::Text), pen.span(text, tone)]
    };
    let standing = distance.map_or("not seen yet".to_owned(), |distance| format!("distance {distance}"));
    let is_short = name.chars().count() + standing.len() < 27;
    let title =
        if is_short { format!("{name}: {standing}") } else { format!("{}: {standing}", space.abbreviate(state)) };
    (title, tries.iter().map(row).collect())
}

/// The line that ran last is lit. At the turn of a layer, a mark stays by the last move's own line.
fn code(pen: &Pen<'_>, app: &App, width: usize) -> (String, Vec<Row>) {
    let (search, wave) = (app.session().search(), app.wave());
    let last = search.last_taken(wave.moment).map(|(place, tried)| {
        let tries = search.tries_from(search.trace.state_at(place), wave.moment);
        match tries.get(tried.wrapping_sub(1)).map(|made| made.verdict) {
            None => 4,
            Some(Verdict::Refused(_)) => 5,
            Some(Verdict::Seen(..)) => 6,
            Some(Verdict::New(_)) => 7,
        }
    });
    let (lit, marked) = match wave.moment {
        _ if app.session().is_at_end() => (2, last),
        moment if moment == Moment::default() => (0, None),
        moment if !moment.is_within_layer() => (1, last),
        moment => (last.unwrap_or(3), Some(if moment.tried > 1 { 4 } else { 3 })),
    };
    let row = |(index, line): (usize, &&str)| match index == lit {
        true => vec![pen.span(format!("▸{line:<0$}", width.saturating_sub(1)), Tone::Selected)],
        false => vec![pen.span(format!(" {line}"), if Some(index) == marked { Tone::Text } else { Tone::Quiet })],
    };
    let current = search
        .last_taken(wave.moment)
        .filter(|_| wave.moment.is_within_layer())
        .map(|(place, _)| search.space.abbreviate(search.trace.state_at(place)));
    (
        current.map_or("The search".to_owned(), |state| format!("The search: s = {state}")),
        CODE.iter().enumerate().map(row).collect(),
    )
}

fn findings(pen: &Pen<'_>, app: &App, quiz: &Quiz, width: usize) -> (String, Vec<Row>) {
    let space = &app.session().search().space;
    let name = |guess: crate::session::Guess| {
        guess.plane.map_or(guess.cell.to_string(), |plane| space.abbreviate(space.state(plane, guess.cell)))
    };
    let [wrong, missed, hits] = quiz.score;
    let title =
        if quiz.score == [0; 3] { "Predict".to_owned() } else { format!("Score: {hits} of {}", hits + missed + wrong) };
    let Some(findings) = &quiz.findings else {
        let advice =
            crate::words::wrap("Mark each state that you expect in the next layer, with Enter or a click.", width);
        let rows = advice.into_iter().map(|line| vec![pen.span(line, Tone::Quiet)]);
        return (
            title,
            rows.chain(quiz.guesses.iter().map(|&guess| vec![pen.span(format!("? {}", name(guess)), Tone::Text)]))
                .collect(),
        );
    };
    let mut rows = Vec::new();
    for group in findings.chunk_by(|a, b| a.grade == b.grade) {
        let (heading, tone) = match group[0].grade {
            Grade::Wrong => ("Wrong", Tone::Bad),
            Grade::Missed => ("Missed", Tone::Highlight),
            Grade::Hit => ("Right", Tone::Good),
        };
        rows.push(vec![pen.span(heading, tone)]);
        rows.extend(group.iter().map(|finding| {
            vec![pen.span(format!("{} ", name(finding.guess)), Tone::Text), pen.span(&finding.reason, Tone::Quiet)]
        }));
    }
    (title, rows)
}

fn options(pen: &Pen<'_>, walk: &Walk, room: usize) -> (String, Vec<Row>) {
    let (space, here) = (walk.space(), walk.here());
    let lines = |text: &str, tone: Tone| -> Vec<Row> {
        crate::words::wrap(text, room).into_iter().map(|line| vec![pen.span(line, tone)]).collect()
    };
    if walk.has_arrived() {
        let way = |(name, path): (&str, &[State])| {
            [lines(name, Tone::Quiet), lines(&space.labels(path).collect::<Vec<_>>().join("  "), Tone::Text)].concat()
        };
        let better = walk.better_way();
        let ways = [("Your way:", walk.states.as_slice()), ("A shortest way:", &better)];
        return ("On the goal".to_owned(), ways.into_iter().filter(|(_, path)| path.len() > 1).flat_map(way).collect());
    }
    let width = space.edges(here).iter().map(|edge| edge.label.chars().count()).max().unwrap_or(0);
    let row = |(index, (edge, next)): (usize, (usize, _))| {
        let key = char::from_digit(index as u32 + 1, 10).unwrap_or(' ');
        let text = format!("{key} {:width$} to {}", space.edges(here)[edge].label, space.abbreviate(next));
        vec![pen.span(text, if index == walk.choice { Tone::Selected } else { Tone::Text })]
    };
    let advice = lines("Press its number, an arrow or r, or click where it lands.", Tone::Quiet);
    (
        "Your move".to_owned(),
        walk.options().into_iter().enumerate().map(row).chain([Vec::new()]).chain(advice).collect(),
    )
}
