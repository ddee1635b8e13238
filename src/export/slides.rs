//! The slides of a lecture: one for each scene, or one for each layer.

use anyhow::{Result, anyhow};

use super::{Export, Figure, Output};
use crate::progress;
use crate::puzzle::script::{self, Scene, Shown};
use crate::search::{Moment, SearchTimeline, Timeline};
use crate::view::stages::scene::{self, SceneRunner};
use crate::words::{one_line, trimmed};

/// A longer search is sampled.
const MAX_SLIDES: usize = 40;

pub struct Slide {
    /// The puzzle's name.
    pub name: String,
    pub headline: String,
    pub body: SlideBody,
    pub purpose: Purpose,
}

pub enum SlideBody {
    Figure(Box<Figure>),
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum Purpose {
    Scene,
    Layer,
    /// It asks for a prediction, and the next slide is the answer.
    Question,
}

impl Slide {
    /// The headline is the caption or, if there is none, the first sentence.
    pub fn of(mut figure: Figure, purpose: Purpose) -> Self {
        let caption = figure.caption.take().filter(|caption| !caption.is_empty());
        figure.sentences.retain(|sentence| !sentence.is_empty());
        let headline = match caption {
            Some(caption) => caption,
            None if figure.sentences.is_empty() => figure.title.clone(),
            None => figure.sentences.remove(0),
        };
        Self { name: figure.title.clone(), headline, body: SlideBody::Figure(Box::new(figure)), purpose }
    }
}

/// Numbers from 0 to `last`, evenly spaced, with at most `most` gaps between them.
pub fn sample(last: usize, most: usize) -> Vec<usize> {
    let gaps = last.min(most);
    (0..=gaps).map(|index| index * last / gaps.max(1)).collect()
}

/// The moments that get a slide before the slide of `end`.
pub fn moments_before(end: Moment) -> impl Iterator<Item = Moment> {
    sample(end.layer, MAX_SLIDES).into_iter().map(Moment::at).filter(move |&moment| moment != end)
}

/// A slide for each layer up to the export's moment.
pub fn of_layers(export: &Export, output: Output) -> Vec<Slide> {
    let analysis = export.analysis();
    let end = export.wave(&analysis, export.moment).moment;
    let figure = |moment: Moment| Figure::of(export, export.frame(&analysis, moment, None), output);
    let mut shown = None;
    let slide = |moment: Moment| Slide::of(with_new_caption(figure(moment), &mut shown), Purpose::Layer);
    moments_before(end).chain([end]).map(slide).collect()
}

/// A layer's caption stays until the next one, but it is a headline only once.
fn with_new_caption(mut figure: Figure, shown: &mut Option<String>) -> Figure {
    let is_old = std::mem::replace(shown, figure.caption.clone()) == figure.caption;
    if is_old {
        figure.caption = None;
    }
    figure
}

/// The slides of the puzzle's own scenes. If it has none, they lead up to `last`, layer by layer.
pub fn lecture(export: &Export, last: &Scene, output: Output) -> Result<Vec<Slide>> {
    let scenes = &export.puzzle.scenes;
    let mut steps: Vec<(Scene, usize, Purpose)> = Vec::new();
    if scenes.is_empty() {
        steps.extend(layers_of(last, 0, end_of(export, last)).map(|layer| (layer, 0, Purpose::Layer)));
        steps.push((last.clone(), 0, Purpose::Layer));
    }
    for (index, scene) in scenes.iter().enumerate() {
        let (next, mut now) = (scenes.get(index + 1), scene.layer.unwrap_or(usize::MAX));
        let last_layer = || end_of(export, &Scene { layer: None, ..scene.clone() }).layer;
        let is_question = scene.text.is_empty() && scene.show.contains(&Shown::Predict) && now < last_layer();
        steps.push((scene.clone(), index, if is_question { Purpose::Question } else { Purpose::Scene }));
        let is_continued = |next: &&Scene| {
            (&next.what_if, &next.compare) == (&scene.what_if, &scene.compare)
                && scene.text.is_empty()
                && next.text.is_empty()
        };
        let next = next.filter(is_continued).map(|next| end_of(export, next));
        if is_question && next != Some(Moment::at(now + 1)) {
            now += 1;
            steps.push((layer_of(scene, now), index, Purpose::Scene));
        }
        // A web page is for stepping, so it has the layers between two scenes too.
        if let Some(next) = next
            && output == Output::Html
            && scene.compare.is_none()
        {
            steps.extend(layers_of(scene, now.saturating_add(1), next).map(|layer| (layer, index, Purpose::Layer)));
        }
    }
    let (mut runner, mut slides) = (SceneRunner::default(), Vec::new());
    for (done, (scene, index, purpose)) in steps.iter().enumerate() {
        let share = |done: usize| 0.5 * done as f64 / steps.len() as f64;
        let body = progress::part(share(done)..share(done + 1), || body_of(export, &mut runner, scene, output));
        slides.push(match body.map_err(|cause| anyhow!("scene {} cannot be shown: {cause}", index + 1))? {
            SlideBody::Figure(figure) => Slide::of(*figure, *purpose),
            body => Slide { name: one_line(&export.name), headline: trimmed(&scene.caption), body, purpose: *purpose },
        });
    }
    Ok(slides)
}

pub fn body_of(export: &Export, runner: &mut SceneRunner, scene: &Scene, output: Output) -> Result<SlideBody> {
    if !scene.text.is_empty() {
        return Ok(SlideBody::Text(trimmed(&scene.text)));
    }
    let mut stage = runner.stage(&export.puzzle, scene, export.theme, export.glyphs())?;
    // An earlier layer's caption would be false as this slide's headline.
    if output.is_deck() && scene.caption.is_empty() && !stage.is_caption_new {
        stage.caption = None;
    }
    // The panel of a prediction lists the marks, and nobody marks a slide.
    if scene.show.contains(&Shown::Predict) {
        stage.panels.clear();
    }
    Ok(SlideBody::Figure(Box::new(Figure::of(export, stage, output))))
}

/// The moment at which a scene stands. One that cannot be shown is refused later, by its number.
fn end_of(export: &Export, scene: &Scene) -> Moment {
    let puzzle = script::puzzle_in(scene, &export.puzzle).unwrap_or_else(|_| export.puzzle.clone());
    let export = Export { puzzle, wants: scene::wants(scene), ..export.clone() };
    SearchTimeline(&export.analysis().search, export.wants.until).nearest(scene::moment(scene))
}

/// The look of `scene` at each layer from `first` until just before `end`.
fn layers_of(scene: &Scene, first: usize, end: Moment) -> impl Iterator<Item = Scene> {
    moments_before(end).filter(move |moment| moment.layer >= first).map(|moment| layer_of(scene, moment.layer))
}

fn layer_of(scene: &Scene, layer: usize) -> Scene {
    let mut other =
        Scene { caption: String::new(), layer: Some(layer), dequeues: 0, tries: 0, position: None, ..scene.clone() };
    other.show.retain(|shown| !matches!(shown, Shown::AllPaths | Shown::Storyboard | Shown::Predict));
    other
}
