//! The slides of a PDF: one for each scene of a lecture, or one for each layer.

use anyhow::{Result, anyhow};

use super::{Export, Figure, Output};
use crate::progress;
use crate::puzzle::script::{Scene, Shown};
use crate::search::{Moment, SearchTimeline, Timeline};
use crate::view::stages::scene::{self, SceneRunner};

/// A longer search is sampled.
const MAX_SLIDES: usize = 40;

/// Numbers from 0 to `last`, evenly spaced, with at most `most` gaps between them.
pub fn sample(last: usize, most: usize) -> Vec<usize> {
    let gaps = last.min(most);
    (0..=gaps).map(|index| index * last / gaps.max(1)).collect()
}

/// The moments that get a slide before the slide of `end`.
pub fn moments_before(end: Moment) -> impl Iterator<Item = Moment> {
    sample(end.layer, MAX_SLIDES).into_iter().map(Moment::at).filter(move |&moment| moment != end)
}

/// The puzzle's own scenes. If it has none, the lecture leads up to `last`, layer by layer.
pub fn lecture(export: &Export, last: &Scene) -> Vec<Scene> {
    if !export.puzzle.scenes.is_empty() {
        return export.puzzle.scenes.to_vec();
    }
    let end = SearchTimeline(&export.analysis().search, export.wants.until).nearest(scene::moment(last));
    let mut earlier = Scene { dequeues: 0, tries: 0, ..last.clone() };
    earlier.show.retain(|shown| !matches!(shown, Shown::AllPaths | Shown::Storyboard));
    let scenes = moments_before(end).map(|moment| Scene { layer: Some(moment.layer), ..earlier.clone() });
    scenes.chain([last.clone()]).collect()
}

pub fn scene_figures(export: &Export, scenes: &[Scene], output: Output) -> Result<Vec<Figure>> {
    let mut runner = SceneRunner::default();
    let mut figures = Vec::new();
    for (index, scene) in scenes.iter().enumerate() {
        let share = |index: usize| 0.5 * index as f64 / scenes.len() as f64;
        let stage = progress::part(share(index)..share(index + 1), || {
            runner.stage(&export.puzzle, scene, export.theme, export.glyphs())
        });
        let stage = stage.map_err(|cause| anyhow!("scene {} cannot be shown: {cause}", index + 1))?;
        figures.push(Figure::of(export, stage, output));
    }
    Ok(figures)
}
