//! Pages of scenes. An explorer that no one sees is set up for each, so a page shows just what the screen would.

use std::collections::BTreeSet;
use std::thread;
use std::time::Duration;

use anyhow::{Context as _, Result};
use ratatui::layout::Rect;

use super::showing::{moment, set_up};
use crate::export::{Export, Figure, Output};
use crate::progress;
use crate::puzzle::script::{Scene, Shown};
use crate::search::{Moment, Timeline};
use crate::session::{Document, Playlist, Store};
use crate::tui::app::{App, Context};
use crate::tui::commands::tableau::tableau;
use crate::tui::modes::watching::watch::Watch;
use crate::tui::screen::{Settings, Skin};
use crate::words::one_line;

/// The puzzle's scenes or, lacking any, `look` at each layer up to its own.
pub fn pages(export: &Export, look: &Scene) -> Result<Vec<Scene>> {
    if !export.puzzle.scenes.is_empty() {
        return Ok(export.puzzle.scenes.to_vec());
    }
    let analysis = export.analysis();
    let end = analysis.search.timeline(export.wants.until).nearest(moment(look));
    let needs_end = [Shown::AllPaths, Shown::Storyboard];
    let show: BTreeSet<Shown> = look.show.iter().copied().filter(|shown| !needs_end.contains(shown)).collect();
    let at =
        |moment: Moment| Scene { layer: Some(moment.layer), dequeues: 0, tries: 0, show: show.clone(), ..look.clone() };
    Ok(export.pages(end).into_iter().filter(|&moment| moment != end).map(at).chain([look.clone()]).collect())
}

/// A scene with no caption has whatever one its layer has.
pub fn figures(export: &Export, scenes: &[Scene], kind: Output) -> Result<Vec<Figure>> {
    let playlist = Playlist::of(Document::new(export.puzzle.clone(), None, Store::fresh(None)));
    let skin = Skin { theme: export.theme, ascii: export.ascii, truecolor: true };
    let mut app = App::new(
        Context::new(playlist, Settings { skin, area: Rect::new(0, 0, 160, 48), ..Settings::default() }),
        &[],
        Watch,
    );
    let mut figures = Vec::new();
    for (index, scene) in scenes.iter().enumerate() {
        // The first setting up only starts the search, if that is a long one.
        let mut is_set_up = set_up(&mut app, scene);
        if app.cx.playback().has_work() {
            while app.cx.playback().has_work() {
                progress::report(0.5 * index as f64 / scenes.len() as f64);
                app.cx.playback_mut().work();
            }
            is_set_up = set_up(&mut app, scene);
        }
        is_set_up.map_err(|cause| anyhow::anyhow!("scene {} cannot be shown: {cause}", index + 1))?;
        while app.poll() {
            progress::stop_if_cancelled();
            thread::sleep(Duration::from_millis(1));
        }
        let mut tableau = tableau(&app);
        if !scene.caption.is_empty() {
            tableau.caption = Some(one_line(&scene.caption));
        }
        figures.push(Figure::of(export, tableau, kind));
    }
    Some(figures).filter(|figures| !figures.is_empty()).context("there are no scenes")
}
