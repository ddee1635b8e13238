//! The stage for one search at one moment. Most other stages begin from this one.

use anyhow::Result;
use std::ops::Range;

use anyhow::{anyhow, ensure};

use super::{focus, pieces};
use crate::analysis::{Analysis, Wants};
use crate::puzzle::{Algorithm, Cue, limits};
use crate::rules::pieces::has_wrong_parity;
use crate::search::{Moment, Search};
use crate::view::panels::inspector;
use crate::view::{
    Aside, Feature, Mark, Meaning, Panel, Plot, PlotColour, QueueView, Side, Stage, Tone, Viewpoint, Wave, narration,
};

/// The search's numbers, its sentence, and the panels that are switched on.
pub fn plain<'a>(viewpoint: &Viewpoint<'a>) -> Stage<'a> {
    let Viewpoint { wave, options, judge, .. } = *viewpoint;
    let search = wave.search();
    let mut stage = Stage {
        focus: viewpoint.cursor,
        layer: Some(wave.moment.layer),
        result: wave.outcome.map(|outcome| narration::result(search, outcome, narration::DECIMALS)),
        algorithm: Some(search.algorithm()),
        lacks: if search.algorithm() == Algorithm::Bidirectional { &[Feature::PastGoal] } else { &[] },
        sentence: narration::sentence(&wave, judge),
        panels: Panel::of_searches(viewpoint, &[(search, wave.moment, "The".to_owned())]),
        plots: vec![layer_sizes(search)],
        renaming: wave.renaming(),
        graphs: viewpoint.graphs(vec![(search, wave.moment)]),
        ..Stage::of(viewpoint.boards(wave.board(), vec![Side::new("", wave)]))
    };
    focus::follow(&mut stage, search, wave.moment, wave.path);
    pieces::fill(&mut stage, viewpoint);
    if wave.has_given_up() {
        stage.result = Some("stopped at the limit".to_owned());
    }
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
    stage.is_caption_new = match narration::cue(&wave) {
        Some(Cue::Layer(layer)) => wave.moment == Moment::at(layer),
        Some(Cue::End) => wave.moment == wave.search().end() && wave.wants.alternative.is_none(),
        None => false,
    };
    stage.seen = Some(wave.found());
    if !wave.moment.is_within_layer() || wave.search().counts_regions() {
        stage.aside = findings(&wave);
    }
    if inspector::is_at_cursor(viewpoint) {
        stage.renaming.extend([(Meaning::Piece, "inspected"), (Meaning::Right, "new from here")]);
    }
    stage
}

/// What is known by now: the sizes of the regions, that no search is needed, or the moves of the path.
pub fn findings<'a>(wave: &Wave<'a>) -> Option<Aside<'a>> {
    if wave.search().counts_regions() {
        narration::regions::sizes(wave).map(|sizes| Aside::Words((sizes, Tone::Highlight)))
    } else if wave.outcome.is_none() && has_wrong_parity(wave.puzzle()) {
        Some(Aside::Words((format!("No path: {}.", narration::pieces::WRONG_PARITY), Tone::Highlight)))
    } else {
        Aside::moves(wave, None)
    }
}

/// The marks that go with [`watched`]. They come later, since they depend on whether the boards are merged.
pub fn marks(viewpoint: &Viewpoint<'_>, is_merged: bool) -> Vec<Mark> {
    if inspector::is_at_cursor(viewpoint) { inspector::marks(viewpoint, is_merged) } else { viewpoint.wave.marks() }
}

/// Refuses unless the puzzle is a graph, or a board that is small enough to be drawn as one.
pub fn allow_graph(analysis: &Analysis) -> Result<()> {
    let source = analysis.graph().map_err(|cause| anyhow!("{cause}"))?;
    let (nodes, edges) = limits::DRAWN;
    ensure!(
        analysis.search.is_of_graph() || source.is_drawable(),
        "a board is drawn as a graph only if it has up to {nodes} states and {edges} moves"
    );
    Ok(())
}

fn layer_sizes(search: &Search) -> Plot<'_> {
    let mean_size = |layers: Range<usize>| {
        (search.trace.layer(layers.end - 1).end - search.trace.layer(layers.start).start).div_ceil(layers.len())
    };
    Plot { label: "layers", note: String::new(), size: Box::new(mean_size), colour: PlotColour::Layers }
}
