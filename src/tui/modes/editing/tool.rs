//! Opening a tool in place of the editor, and coming back to the editor with Esc.

use anyhow::Result;

use crate::tui::app::{App, Handled, Mode, ModeId, close_and_run};

pub fn open(app: &mut App, tool: impl Mode + 'static) -> Result<()> {
    if let Some(editor) = app.pop(ModeId::Editor) {
        app.paused_editor = Some(editor);
    }
    app.push(tool);
    Ok(())
}

/// A tool's answer to Esc.
pub fn escape() -> Handled {
    close_and_run(|app| match app.paused_editor.take() {
        Some(editor) => app.push_again(editor),
        None => Ok(()),
    })
}
