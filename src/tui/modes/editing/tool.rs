//! Opening a tool in place of the toolbox, and coming back to the toolbox with Esc.

use anyhow::Result;

use crate::tui::app::{App, Handled, Mode, ModeId, close_and_run};

pub fn open(app: &mut App, tool: impl Mode + 'static) -> Result<()> {
    if let Some(toolbox) = app.pop(ModeId::Toolbox) {
        app.paused_toolbox = Some(toolbox);
    }
    app.push(tool);
    Ok(())
}

/// A tool's answer to Esc.
pub fn escape() -> Handled {
    close_and_run(|app| match app.paused_toolbox.take() {
        Some(toolbox) => app.push_again(toolbox),
        None => Ok(()),
    })
}
