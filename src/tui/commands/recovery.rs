//! Keeping unsaved edits safe, and offering those that an earlier run left behind.

use anyhow::{Context as _, Result};

use super::files;
use crate::session::recovery::Orphan;
use crate::tui::app::{App, Choice, Context, Dialog};
use crate::words::list;

pub fn offer(app: &mut App, orphan: Orphan) {
    let text =
        format!("gridwave last ended with unsaved edits to {}. Recover them?", list(orphan.names().take(4), "and"));
    let discard = |app: &mut App| app.cx.orphan.take().map(Orphan::discard).context("they are gone already");
    let choices = vec![
        Choice::new("Yes, recover them", recover).key('y'),
        Choice::new("No, throw them away", discard).key('n'),
        Choice::nothing("Later").key('l'),
    ];
    app.push(Dialog::menu("Recover unsaved edits?", &text, choices));
    app.cx.orphan = Some(orphan);
}

fn recover(app: &mut App) -> Result<()> {
    let Some(orphan) = app.cx.orphan.take() else { return Ok(()) };
    for session in orphan.sessions()? {
        app.cx.playlist.adopt(session);
    }
    files::arrive(app);
    if let Some(keeper) = &mut app.cx.keeper {
        orphan.pass_to(keeper);
    }
    app.cx.say("recovered the edits, which are still unsaved");
    Ok(())
}

/// Brings the recovery copy up to date, and says whether the screen has changed.
pub fn keep_edits(cx: &mut Context) -> bool {
    let Some(keeper) = &mut cx.keeper else { return false };
    keeper.keep(cx.playlist.modified());
    let Some(cause) = keeper.failure() else { return false };
    cx.refuse(&format!("no recovery copy of the edits can be kept ({cause}), so save often"));
    true
}
