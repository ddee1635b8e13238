//! The stage for one search at one moment. Most other stages begin from this one.

use std::ops::Range;

use crate::analysis::{GridSearch, Wants};
use crate::puzzle::{Algorithm, Cell};
use crate::search::{FrontierKind, Snapshot};
use crate::view::panels::inspector;
use crate::view::{
    Aside, Feature, Mark, Meaning, Panel, Plot, PlotColour, QueueView, Side, Stage, Viewpoint, Wave, narration,
};

/// The search's numbers, its sentence, and the panels that are switched on.
pub fn plain<'a>(viewpoint: &Viewpoint<'a>) -> Stage<'a> {
    let Viewpoint { wave, options, judge, .. } = *viewpoint;
    let search = wave.search();
    let mut stage = Stage {
        focus: focus(viewpoint),
        layer: Some(wave.moment.layer),
        result: wave.outcome.map(|outcome| narration::result(search, outcome, narration::DECIMALS)),
        algorithm: Some(search.algorithm()),
        lacks: if search.algorithm() == Algorithm::Bidirectional { &[Feature::PastGoal] } else { &[] },
        sentence: narration::sentence(&wave, judge),
        panels: Panel::of_graphs(options, &[(search, wave.moment, "The".to_owned())]),
        plots: vec![layer_sizes(search)],
        renaming: wave.renaming(),
        ..Stage::of(viewpoint.boards(wave.rules(), vec![Side::new("", wave)]))
    };
    if options.inspector {
        stage.panels.push(Panel::Inspector(*viewpoint));
    }
    if options.code {
        stage.panels.push(Panel::Code(wave));
    }
    if options.queue {
        stage.queues.push(QueueView { whose: "", search, moment: wave.moment });
    }
    stage
}

/// What the user sees while stepping through the search: the plain stage, the caption, and the moves of the path.
pub fn watched<'a>(viewpoint: &Viewpoint<'a>, caption: String) -> Stage<'a> {
    let wave = viewpoint.wave;
    let mut stage = plain(viewpoint);
    // The closing caption and the list of moves say enough.
    if !caption.is_empty() && wave.wants == Wants::default() && wave.path.len() > 1 {
        stage.sentence.clear();
    }
    stage.caption = Some(caption);
    stage.seen = Some(Snapshot::of(wave.search(), wave.moment).found());
    if !wave.moment.is_within_layer() {
        stage.aside = Aside::moves(wave.path, None);
    }
    if inspector::is_at_cursor(viewpoint) {
        stage.renaming.extend([(Meaning::Piece, "inspected"), (Meaning::Right, "new from here")]);
    }
    stage
}

/// The marks that go with [`watched`]. They come later, since they depend on whether the boards are merged.
pub fn marks(viewpoint: &Viewpoint<'_>, is_merged: bool) -> Vec<Mark> {
    if inspector::is_at_cursor(viewpoint) { inspector::marks(viewpoint, is_merged) } else { viewpoint.wave.marks() }
}

fn layer_sizes(search: &GridSearch) -> Plot<'_> {
    let mean_size = |layers: Range<usize>| {
        (search.trace.layer(layers.end - 1).end - search.trace.layer(layers.start).start).div_ceil(layers.len())
    };
    Plot { label: "layers", note: String::new(), size: Box::new(mean_size), colour: PlotColour::Layers }
}

/// The cell to keep in sight. It depends only on the moment, and not on how the user came to it.
fn focus(viewpoint: &Viewpoint<'_>) -> Cell {
    let wave @ Wave { moment, .. } = viewpoint.wave;
    let search = wave.search();
    let has_layers = search.frontier_kind() == FrontierKind::Queue;
    let index = if moment.is_within_layer() || (!has_layers && moment != search.end()) {
        Snapshot::of(search, moment).last_dequeued().map(|(index, _)| index)
    } else {
        search.trace.arrival().filter(|&(_, layer)| layer == moment.layer).map(|(goal, _)| goal)
    };
    match index {
        Some(index) => wave.rules().cell(search.trace.state_at(index)),
        None => nearest_to_goal(viewpoint, moment.layer),
    }
}

/// The cell of `layer` that is nearest to the goal. A large layer is sampled.
pub fn nearest_to_goal(viewpoint: &Viewpoint<'_>, layer: usize) -> Cell {
    let (rules, trace) = (viewpoint.wave.rules(), &viewpoint.wave.search().trace);
    let start = rules.puzzle().starts.first().map_or(viewpoint.cursor, |start| start.cell());
    if layer == 0 {
        return start;
    }
    let goal = rules.puzzle().goals.first().map(|goal| goal.cell());
    let squared_distance = |cell: &Cell| {
        let goal = goal?;
        let legs = [cell.row.abs_diff(goal.row), cell.col.abs_diff(goal.col), cell.floor.abs_diff(goal.floor)];
        Some(legs.iter().map(|leg| leg * leg).sum::<usize>())
    };
    let states = trace.states(trace.layer(layer.min(trace.last_layer())));
    let sample = states.iter().step_by(states.len() / 1024 + 1).map(|&state| rules.cell(state));
    sample.min_by_key(squared_distance).unwrap_or(start)
}
