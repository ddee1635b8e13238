//! What happens with no key pressed: playing, finished jobs, and changes to the file.

use std::time::{Duration, Instant};

use super::files;
use crate::session::recovery::RecoveryWriter;
use crate::tui::app::{Action, App, ModeId};

const FRAME: Duration = Duration::from_millis(33);
/// How often a file is looked at for changes.
const FILE_CHECK: Duration = Duration::from_millis(400);

/// How long the event loop may sleep. `None` means until the next event.
pub fn time_to_next_tick(app: &App, now: Instant) -> Option<Duration> {
    let mut waits = Vec::new();
    if app.cx.is_waiting {
        waits.push(FRAME);
    }
    if let Some(last) = app.cx.player.since {
        waits.push((last + app.cx.player.step_time().max(FRAME)).saturating_duration_since(now));
    }
    let is_watching_file = app.cx.document().store.file().is_some() && !app.is_open(ModeId::Gallery);
    if is_watching_file || app.cx.recovery_writer.as_ref().is_some_and(RecoveryWriter::is_writing) {
        waits.push(FILE_CHECK);
    }
    waits.into_iter().min()
}

/// Does whatever has fallen due, and says whether the screen may have changed.
pub fn tick(app: &mut App, now: Instant) -> bool {
    let has_news = app.poll();
    let steps = app.cx.player.steps_due(now);
    if steps > 0 {
        let result = app.act(Action::StepsDue(steps));
        app.report(result);
    }
    (files::check_file(app) | app.poll()) || steps > 0 || has_news
}
