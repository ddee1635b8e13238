//! What happens with no key pressed: playing, finished jobs, and changes to the file.

use std::time::{Duration, Instant};

use super::files;
use crate::session::recovery::RecoveryWriter;
use crate::tui::app::{Action, App, ModeId};

const FRAME: Duration = Duration::from_millis(33);
/// How often a file is looked at for changes.
const GLANCE: Duration = Duration::from_millis(400);

/// How long the app can be left alone, if not for ever.
pub fn patience(app: &mut App, now: Instant) -> Option<Duration> {
    let job = app.cx.is_waiting.then_some(FRAME);
    let player = &app.cx.player;
    let step = player.since.map(|last| (last + player.step_time().max(FRAME)).saturating_duration_since(now));
    let is_watching = app.cx.document().store.file().is_some() && !app.is_open(ModeId::Gallery);
    let is_keeping = app.cx.recovery_writer.as_ref().is_some_and(RecoveryWriter::is_writing);
    [step, job, (is_watching || is_keeping).then_some(GLANCE)].into_iter().flatten().min()
}

/// Does whatever has fallen due, and says whether the screen may have changed.
pub fn tick(app: &mut App, now: Instant) -> bool {
    let has_news = app.poll();
    let steps = app.cx.player.steps_due(now);
    if steps > 0 {
        let result = app.act(Action::PlayOn(steps));
        app.report(result);
    }
    (files::look_at_file(app) | app.poll()) || steps > 0 || has_news
}
