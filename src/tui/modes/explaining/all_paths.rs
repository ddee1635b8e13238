//! Shows every state that is on some shortest path, and steps through those paths.

use anyhow::Result;

use super::replay;
use crate::puzzle::{Algorithm, limits};
use crate::tui::app::{App, Context, Event, Handled, Level, Mode, ModeId, Response};
use crate::tui::modes::stage::{DONE, HELP};
use crate::tui::screen::{Hint, Layout, Picture};
use crate::view::stages::path;

/// The number of the path on screen is kept in the playback, because the analysis has to find that path.
struct AllPaths;

pub fn toggle(app: &mut App) -> Result<()> {
    choose(app, |_, _| None)
}

pub fn close(app: &mut App) {
    app.pop(ModeId::AllPaths);
    app.cx.playback_mut().wants.alternative = None;
}

pub fn next(app: &mut App) -> Result<()> {
    choose(app, |number, paths| Some((number + 1) % paths))
}

/// Opens on the first path. If the mode is open already, `next` gets the number of the path and how many there are, and
/// picks another or closes the mode.
fn choose(app: &mut App, next: impl Fn(u64, u64) -> Option<u64>) -> Result<()> {
    path::allow_all_paths(app.cx.puzzle())?;
    replay::need_path(app)?;
    app.pop_from(Level::Activity);
    app.pop(ModeId::AllPaths);
    app.cx.player.pause();
    let playback = app.cx.playback_mut();
    let paths = playback.analysis().alternatives().unwrap_or(1);
    playback.wants.alternative = playback.wants.alternative.map_or(Some(0), |number| next(number, paths));
    playback.work_a_little();
    if playback.wants.alternative.is_some() {
        app.push(AllPaths);
    }
    Ok(())
}

impl Mode for AllPaths {
    fn id(&self) -> ModeId {
        ModeId::AllPaths
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        let closes = match event {
            Event::Escape | Event::Replaced => true,
            Event::Edited(_) => {
                cx.puzzle().algorithm() != Algorithm::Bfs || cx.puzzle().state_count() > limits::ALL_PATHS
            }
            _ => false,
        };
        if !closes {
            return Ok(Response::Pass);
        }
        cx.playback_mut().wants.alternative = None;
        Ok(Response::Close)
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        if let Some(sentence) = path::all_paths_sentence(&cx.wave(), cx.screen.skin.theme) {
            picture.stage.sentence = sentence;
        }
    }

    fn hints(&self, cx: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let own = vec![("n", "next path"), ("p", "replay"), ("B", "storyboard"), HELP, DONE];
        let shows_path = cx.playback().path().is_some() && !cx.player.is_playing();
        if shows_path { Some(own) } else { None }
    }
}
