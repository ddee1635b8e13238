//! Keeping unsaved edits safe, and offering those that an earlier run left behind.

use anyhow::{Context as _, Result};

use super::files;
use crate::session::recovery::AbandonedEdits;
use crate::tui::app::{App, Choice, Context, Dialog};
use crate::words::list;

pub fn offer(app: &mut App, abandoned: AbandonedEdits) {
    let text =
        format!("gridwave last ended with unsaved edits to {}. Recover them?", list(abandoned.names().take(4), "and"));
    let discard = |app: &mut App| app.cx.abandoned.take().map(AbandonedEdits::discard).context("they are gone already");
    let choices = vec![
        Choice::new("Yes, recover them", recover).key('y'),
        Choice::new("No, throw them away", discard).key('n'),
        Choice::nothing("Later").key('l'),
    ];
    app.push(Dialog::menu("Recover unsaved edits?", &text, choices));
    app.cx.abandoned = Some(abandoned);
}

fn recover(app: &mut App) -> Result<()> {
    let Some(abandoned) = app.cx.abandoned.take() else { return Ok(()) };
    for document in abandoned.documents()? {
        app.cx.playlist.adopt(document);
    }
    files::after_opening(app);
    if let Some(recovery_writer) = &mut app.cx.recovery_writer {
        abandoned.pass_to(recovery_writer);
    }
    app.cx.say("recovered the edits, which are still unsaved");
    Ok(())
}

/// Brings the recovery copy up to date, and says whether the screen has changed.
pub fn keep_edits(cx: &mut Context) -> bool {
    let Some(recovery_writer) = &mut cx.recovery_writer else { return false };
    recovery_writer.keep(cx.playlist.modified());
    let Some(cause) = recovery_writer.failure() else { return false };
    cx.refuse(&format!("no recovery copy of the edits can be kept ({cause}), so save often"));
    true
}
