//! The stage for one scene of a lecture, made with no explorer and no other thread.

use anyhow::{Result, ensure};

use super::comparison::ComparisonView;
use super::{path, prediction, search};
use crate::analysis::{Analysis, Comparison, Quiz, Rival, Wants};
use crate::progress;
use crate::puzzle::script::{self, Scene, Shown};
use crate::puzzle::{Puzzle, effort};
use crate::rules::grid::{GridRules, Plane};
use crate::search::{Moment, SearchTimeline, Snapshot, Timeline, Until};
use crate::view::{
    Glyphs, GraphShape, Panel, Stage, Theme, ViewOptions, Viewpoint, Wave, highlight_marks, move_list, narration,
    node_highlight_marks,
};
use crate::words::trimmed;

/// A slide has as many frames of a storyboard as would fit on a screen of this size.
const SLIDE_IN_CHARACTERS: (usize, usize) = (160, 48);

pub const NEVER_REACHED: &str = "the search never comes to its moment, so this is the nearest";

/// The moment that a scene asks for.
pub fn moment(scene: &Scene) -> Moment {
    scene.layer.map_or(Moment::END, |layer| Moment { layer, dequeues: scene.dequeues, tries: scene.tries })
}

/// What a scene needs from the search, apart from all the shortest paths.
pub fn wants(scene: &Scene) -> Wants {
    let until = if scene.show.contains(&Shown::PastGoal) { Until::Empty } else { Until::Goal };
    Wants { until, ways: scene.show.contains(&Shown::Ways), alternative: None }
}

/// Runs the searches that scenes need, and keeps them for the stage to borrow.
/// A scene reuses the search of the one before it if they have the same puzzle.
#[derive(Default)]
pub struct SceneRunner {
    analysis: Option<Analysis>,
    comparison: Option<(Rival, Comparison)>,
    quiz: Quiz,
}

impl SceneRunner {
    /// The stage for a scene of `lecture`, or the reason why the scene cannot be shown.
    pub fn stage(&mut self, lecture: &Puzzle, scene: &Scene, theme: Theme, glyphs: Glyphs) -> Result<Stage<'_>> {
        let has = |shown: Shown| scene.show.contains(&shown);
        let puzzle = script::puzzle_in(scene, lecture)?;
        self.comparison = None;
        if let Some(rival) = scene.compare.as_deref().and_then(Rival::named) {
            rival.suits(&puzzle)?;
            self.comparison = Some((rival.clone(), Comparison::new(&puzzle, &rival)));
        }
        let compared = self.comparison.as_ref().map(|(rival, both)| ComparisonView::at(rival, both, moment(scene)));

        let mut wants = wants(scene);
        if has(Shown::AllPaths) {
            path::allow_all_paths(&puzzle)?;
            wants.alternative = Some(0);
        }
        self.analysis.take_if(|analysis| *analysis.search.puzzle() != puzzle);
        let analysis = self.analysis.get_or_insert_with(|| Analysis::new(GridRules::new(&puzzle)));
        while !analysis.is_complete(wants) {
            analysis.advance(wants);
            progress::searched(analysis.search.share());
        }

        let analysis = &*analysis;
        let timeline = SearchTimeline(&analysis.search, wants.until);
        let mut shown = timeline.nearest(moment(scene));
        let reached = compared.map_or(shown, |compared| compared.moment);
        if has(Shown::AllPaths) || has(Shown::Storyboard) {
            // A comparison has moments of its own, and may have given the result before the search has.
            if Snapshot::of(&analysis.search, shown).outcome().is_none()
                && compared.is_some_and(|view| view.result().is_some())
            {
                shown = timeline.last_moment();
            }
            path::need_path(Snapshot::of(&analysis.search, shown).outcome())?;
        }
        if has(Shown::Predict) {
            prediction::allow(&puzzle)?;
        }
        // The explorer shows a slow comparison at its nearest moment without complaint, and so does a slide.
        let is_slow_comparison = compared.is_some() && !effort::is_quick(&puzzle);
        ensure!(scene.layer.is_none() || reached == moment(scene) || is_slow_comparison, NEVER_REACHED);

        let options = ViewOptions::of_scene(scene);
        let start = puzzle.first_start();
        let cursor = scene.cursor.unwrap_or(start.cell());
        let plane = Plane { pose: start.pose(), floor: cursor.floor, ..Plane::default() };
        let wave = Wave::new(analysis, shown, wants, options.view);
        let named = scene.node.as_ref().and_then(|name| puzzle.graph.as_ref()?.find(name).ok());
        let viewpoint =
            Viewpoint { wave, options, cursor, plane, node: named.unwrap_or(puzzle.first_node()), judge: None };
        if options.shape != GraphShape::Usual {
            super::search::allow_graph(analysis)?;
        }

        let mut stage = match compared {
            _ if has(Shown::Predict) => prediction::stage(&viewpoint, &self.quiz),
            _ if has(Shown::Storyboard) => {
                path::storyboard(&viewpoint, path::storyboard_page(&wave, 0, SLIDE_IN_CHARACTERS), glyphs)
            }
            Some(compared) if !has(Shown::AllPaths) => compared.stage(&viewpoint),
            _ => watched(&viewpoint, lecture, theme),
        };
        stage.boards.add_marks(&highlight_marks(&puzzle, &scene.highlight));
        stage.boards.add_marks(&node_highlight_marks(&puzzle, &scene.lit_nodes));
        if stage.caption.is_some() {
            stage.boards.add_marks(&viewpoint.missing_end());
        }
        if has(Shown::Moves) {
            stage.panels = vec![Panel::fixed(move_list(&puzzle.piece))];
        }
        if !scene.caption.is_empty() {
            stage.caption = Some(trimmed(&scene.caption));
        }
        Ok(stage)
    }
}

/// The search itself, with the caption of its layer. That caption may be false if the scene has changed the puzzle.
fn watched<'a>(viewpoint: &Viewpoint<'a>, lecture: &Puzzle, theme: Theme) -> Stage<'a> {
    let wave = &viewpoint.wave;
    let caption = if wave.puzzle() == lecture { narration::caption(wave) } else { None };
    let mut stage = search::watched(viewpoint, caption.unwrap_or_default());
    if let Some(sentence) = path::all_paths_sentence(wave, theme) {
        stage.sentence = sentence;
    }
    let is_merged = stage.boards.for_page()[0].is_merged();
    stage.boards.add_marks(&search::marks(viewpoint, is_merged));
    stage
}
