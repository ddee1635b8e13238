//! What most modes begin from: the true search at the moment shown, and steps that run on into the next puzzle.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::puzzle::{Algorithm, Cell};
use crate::search::{Direction, FrontierKind, GridRules, Moment, Search, State, StepSize};
use crate::tui::app::Context;
use crate::tui::modes::explaining::{code, graph, inspector};
use crate::tui::screen::{Feature, Hint, Layout, Listing, PANEL_WIDTH, Panel, Plot, Settings, Stage};
use crate::view::{Boards, QueueView, Side, narration};

pub const NEXT: Hint = ("Space", "next");
pub const BACK: Hint = ("Bksp", "back");
pub const HELP: Hint = ("?", "help");
pub const DONE: Hint = ("Esc", "done");

pub fn play_hint(cx: &Context) -> Hint {
    ("Enter", if cx.player.is_playing() { "pause" } else { "play" })
}

pub fn of_search(cx: &Context) -> Stage<'_> {
    let wave = cx.wave();
    let search = cx.playback().search();
    let Settings { inspector, queue, code, .. } = cx.screen;
    let is_wordy = inspector && !cx.rules().extra_rules().is_empty();
    let panel = |rows: usize, listing: fn(&Context, &Layout, usize) -> Listing| Panel {
        width: Box::new(move |body: Rect| PANEL_WIDTH + if body.width > 110 || is_wordy { 6 } else { 0 }),
        height: rows + 1,
        ..Panel::tall(0, move |layout, width| listing(cx, layout, width))
    };
    let panels = [
        inspector.then(|| panel(inspector::height(cx), inspector::listing)),
        code.then(|| panel(code::ROWS, code::listing)),
    ];
    let queue = queue.then_some(QueueView { whose: "", search, moment: wave.moment });
    Stage {
        boards: scene(cx, cx.rules(), vec![Side::new("", wave)]),
        focus: focus(cx, wave.moment),
        layer: Some(wave.moment.layer),
        result: wave.outcome.map(|outcome| narration::result(search, outcome, narration::DECIMALS)),
        algorithm: Some(search.algorithm()),
        lacks: if search.algorithm() == Algorithm::Bidirectional { &[Feature::PastGoal] } else { &[] },
        sentence: narration::sentence(&wave, cx.document().judge()),
        panels: graph::panels(cx, &[(search, wave.moment, "The".to_owned())])
            .into_iter()
            .chain(panels.into_iter().flatten())
            .collect(),
        queues: queue.into_iter().collect(),
        plots: vec![layer_sizes(cx, wave.moment.layer)],
        renaming: wave.renaming(),
        ..Stage::empty(cx.rules())
    }
}

/// These sides, grouped as the user has asked, with a sheet for the plane that the cursor is in.
pub fn scene<'a>(cx: &Context, rules: &'a GridRules, sides: Vec<Side<'a>>) -> Boards<'a> {
    Boards { rules, sides, grouping: cx.screen.grouping, wanted: vec![rules.planes().number(cx.session().plane())] }
}

/// The author's caption, as far as it is still true.
pub fn caption(cx: &Context) -> Option<String> {
    let wave = cx.wave();
    let is_true = narration::cue(&wave)
        .is_some_and(|cue| cx.document().is_caption_true(cue) && cx.puzzle() == cx.document().puzzle());
    Some(narration::caption(&wave).filter(|_| is_true).unwrap_or_default())
}

fn layer_sizes(cx: &Context, current: usize) -> Plot<'_> {
    let trace = &cx.playback().search().trace;
    let palette = cx.screen.skin.palette();
    let size = |layers: Range<usize>| {
        (trace.layer(layers.end - 1).end - trace.layer(layers.start).start).div_ceil(layers.len())
    };
    let ink = move |layer: usize| {
        if layer == current { palette.frontier } else { palette.layer(layer).toward(palette.frontier, 15) }
    };
    let note = if cx.player.is_playing() { format!("▸ {} a second", cx.player.speed) } else { String::new() };
    Plot { label: "layers", note, size: Box::new(size), ink: Box::new(ink) }
}

/// The cell that the view follows. It depends on the moment alone.
fn focus(cx: &Context, moment: Moment) -> Cell {
    let search @ Search { rules, trace, .. } = cx.playback().search();
    let place = if moment.is_within_layer() || (search.frontier_kind() != FrontierKind::Queue && moment != search.end())
    {
        search.last_dequeued(moment).map(|(place, _)| place)
    } else {
        trace.arrival().filter(|&(_, layer)| layer == moment.layer).map(|(goal, _)| goal)
    };
    place.map_or_else(|| front(cx, moment.layer), |place| rules.cell(trace.state_at(place)))
}

/// The part of a layer that is nearest to the goal.
pub fn front(cx: &Context, layer: usize) -> Cell {
    let Search { rules, trace, .. } = cx.playback().search();
    let goal = cx.puzzle().goals.first().map(|goal| goal.cell());
    let remoteness = |cell: &Cell| {
        let goal = goal?;
        let legs = [cell.row.abs_diff(goal.row), cell.col.abs_diff(goal.col), cell.floor.abs_diff(goal.floor)];
        Some(legs.iter().map(|leg| leg * leg).sum::<usize>())
    };
    let states = trace.states(trace.layer(layer.min(trace.last_layer())));
    let sample = states.iter().step_by(states.len() / 1024 + 1).map(|&state: &State| rules.cell(state));
    let start = cx.puzzle().starts.first().map_or(cx.session().cursor, |start| start.cell());
    sample.filter(|_| layer > 0).min_by_key(remoteness).unwrap_or(start)
}

/// Whether this step goes past an end of the search, and on to another puzzle of the playlist.
pub fn turns_page(cx: &Context, direction: Direction, stride: StepSize) -> bool {
    let is_at_edge = match direction {
        Direction::Forward => cx.playback().is_at_end(),
        Direction::Back => cx.playback().moment() == Moment::default(),
    };
    let neighbour = direction.beside(cx.playlist.position(), cx.playlist.length());
    is_at_edge && stride == StepSize::Layer && cx.playlist.steps_into_next() && neighbour.is_some()
}
