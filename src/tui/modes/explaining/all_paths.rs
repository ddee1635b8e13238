//! Every state on some shortest path, and each of those paths in turn.

use anyhow::Result;

use super::replay;
use crate::puzzle::{Algorithm, limits};
use crate::search::Direction;
use crate::tui::app::{App, Context, Event, Handled, Level, Mode, ModeId, Response};
use crate::tui::modes::watching::watch;
use crate::tui::screen::{Hint, Layout, Picture};
use crate::view::stages::path;

/// Which path it is at is in the session, since the study works it out.
struct AllPaths;

pub fn toggle(app: &mut App) -> Result<()> {
    choose(app, |_, _| None)
}

pub fn close(app: &mut App) {
    app.pop(ModeId::AllPaths);
    app.cx.playback_mut().wants.alternative = None;
}

pub fn step(app: &mut App, direction: Direction) -> Result<()> {
    choose(app, |number, paths| match direction {
        Direction::Forward => Some((number + 1) % paths),
        Direction::Back => Some(number.checked_sub(1).unwrap_or(paths - 1)),
    })
}

/// Opens on the first path or, if it is open, goes to the one that is `next` after this one of so many.
fn choose(app: &mut App, next: impl Fn(u64, u64) -> Option<u64>) -> Result<()> {
    path::allow_all_paths(app.cx.puzzle())?;
    replay::need_path(app)?;
    app.pop_from(Level::Activity);
    app.pop(ModeId::AllPaths);
    app.cx.player.pause();
    let session = app.cx.session_mut();
    let paths = session.playback.analysis().alternatives().unwrap_or(1);
    session.playback.wants.alternative =
        session.playback.wants.alternative.map_or(Some(0), |number| next(number, paths));
    session.playback.work_a_little();
    if session.playback.wants.alternative.is_some() {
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
        let own = vec![("n", "next path"), ("N", "previous"), ("p", "replay"), ("B", "storyboard"), ("a", "just one")];
        cx.playback().path().filter(|_| !cx.player.is_playing()).map(|_| watch::with_editing_hints(cx, own, Vec::new()))
    }
}
