//! What most modes begin from: the true search at the moment shown, and steps that run on into the next puzzle.

use std::ops::Range;

use super::panels;
use crate::puzzle::Cell;
use crate::scene::{Scene, narration};
use crate::search::{Direction, Moment, Search, State, Stride};
use crate::tui::app::Context;
use crate::tui::screen::{Hint, Plot, Stage};

pub const NEXT: Hint = ("Space", "next");
pub const BACK: Hint = ("Bksp", "back");
pub const HELP: Hint = ("?", "help");
pub const DONE: Hint = ("Esc", "done");

pub fn play_hint(cx: &Context) -> Hint {
    ("Enter", if cx.player.is_playing() { "pause" } else { "play" })
}

pub fn of_search(cx: &Context) -> Stage<'_> {
    let wave = cx.wave();
    let layer = wave.moment.layer;
    let result = wave.outcome.map(|outcome| outcome.to_string());
    Stage {
        scene: Scene::of(cx.space(), wave),
        focus: focus(cx, wave.moment),
        layer,
        sentence: narration::sentence(&wave, cx.session().judge()),
        panels: panels::open(cx),
        queue: cx.screen.queue.then_some(wave),
        plots: vec![layer_sizes(cx, layer)],
        standing: Some(std::iter::once(format!("layer {layer}")).chain(result.clone()).collect()),
        result,
        ..Stage::empty(cx.space())
    }
}

fn layer_sizes(cx: &Context, current: usize) -> Plot<'_> {
    let trace = &cx.session().search().trace;
    let palette = cx.screen.skin.palette();
    let size = |layers: Range<usize>| {
        (trace.places(layers.end - 1).end - trace.places(layers.start).start).div_ceil(layers.len())
    };
    let ink = move |layer: usize| {
        if layer == current { palette.frontier() } else { palette.wake((128 + 127 * (layer + 1) / current) as u8) }
    };
    let note = if cx.player.is_playing() { format!("▸ {} a second", cx.player.speed) } else { String::new() };
    Plot { label: "layers", note, size: Box::new(size), ink: Box::new(ink) }
}

/// The cell that the view follows. It depends on the moment alone.
fn focus(cx: &Context, moment: Moment) -> Cell {
    let search @ Search { space, trace, .. } = cx.session().search();
    let place = if moment.is_within_layer() {
        search.last_taken(moment).map(|(place, _)| place)
    } else {
        trace.arrival().filter(|&(_, layer)| layer == moment.layer).map(|(goal, _)| goal)
    };
    place.map_or_else(|| front(cx, moment.layer), |place| space.cell(trace.state_at(place)))
}

/// The part of a layer that is nearest to the goal.
pub fn front(cx: &Context, layer: usize) -> Cell {
    let Search { space, trace, .. } = cx.session().search();
    let goal = cx.puzzle().goals.first().map(|goal| goal.cell());
    let remoteness = |cell: &Cell| {
        let goal = goal?;
        let legs = [cell.row.abs_diff(goal.row), cell.col.abs_diff(goal.col), cell.floor.abs_diff(goal.floor)];
        Some(legs.iter().map(|leg| leg * leg).sum::<usize>())
    };
    let states = trace.states(trace.places(layer.min(trace.last_layer())));
    let sample = states.iter().step_by(states.len() / 1024 + 1).map(|&state: &State| space.cell(state));
    let start = cx.puzzle().starts.first().map_or(cx.session().cursor, |start| start.cell());
    sample.filter(|_| layer > 0).min_by_key(remoteness).unwrap_or(start)
}

/// Whether this step goes past an end of the search, and on to another puzzle of the playlist.
pub fn turns_page(cx: &Context, direction: Direction, stride: Stride) -> bool {
    let is_at_edge = match direction {
        Direction::Forward => cx.session().is_at_end(),
        Direction::Back => cx.session().moment() == Moment::default(),
    };
    let neighbour = direction.beside(cx.playlist.position(), cx.playlist.length());
    is_at_edge && stride == Stride::Layer && cx.playlist.flows() && neighbour.is_some()
}
