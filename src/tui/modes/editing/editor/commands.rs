//! Opening the editor, and its menus for advice and for the board's shape.

use anyhow::{Context as _, Result};

use super::mode::Editor;
use crate::analysis::advice::Aim;
use crate::session::{Axis, Edit, Reshape};
use crate::tui::app::{App, Choice, Dialog, Level, Message, ModeId};
use crate::tui::commands::editing::edit;
use crate::tui::commands::menus::editing;
use crate::tui::modes::editing::graph::GraphEditor;

pub fn toggle(app: &mut App) -> Result<()> {
    if app.pop(ModeId::Editor).is_none() {
        open(app);
    }
    Ok(())
}

pub fn open(app: &mut App) {
    if !app.is_open(ModeId::Editor) {
        app.pop_from(Level::Activity);
        app.paused_editor = None;
        match app.cx.puzzle().graph {
            Some(_) => app.push(GraphEditor::default()),
            None => app.push(Editor::new(app.cx.puzzle())),
        }
    }
}

pub fn advice(app: &mut App) -> Result<()> {
    let choice = |key: char, label: &str, detail: &str, message: Message| {
        let send = move |app: &mut App| {
            open(app);
            app.send(message.clone()).map(drop)
        };
        Choice::new(label, send).detail(detail).key(key)
    };
    let mut choices = vec![
        choice('r', "Review", "how long, and is there only one way?", Message::ToggleReview),
        choice('w', "What if", "what a wall on each cell would do", Message::ToggleWhatIf),
        choice('h', "Make it harder", "", Message::Suggest(Aim::Harder)),
        choice('u', "Make it unique", "", Message::Suggest(Aim::Unique)),
    ];
    if app.cx.puzzle().has_several_pieces() {
        choices.retain(|choice| choice.key != Some('w'));
    }
    Dialog::menu("Advice", "", choices).ask(app)
}

pub fn reshape(app: &mut App) -> Result<()> {
    let cursor = app.cx.session().cursor;
    let choice = |key: char, label: &str, reshape: Reshape| editing(label, Edit::Reshape(reshape)).key(key);
    let choices = vec![
        choice('r', "Insert a row above the cursor", Reshape::Insert(Axis::Row, cursor.row)),
        choice('c', "Insert a column left of the cursor", Reshape::Insert(Axis::Column, cursor.col)),
        choice('R', "Remove the cursor's row", Reshape::Remove(Axis::Row, cursor.row)),
        choice('C', "Remove the cursor's column", Reshape::Remove(Axis::Column, cursor.col)),
        choice('b', "Add a border of walls", Reshape::Border),
        Choice::new("Trim to the selection, or to what is drawn", trim).key('t'),
    ];
    Dialog::menu("Rows and columns", "", choices).ask(app)
}

fn trim(app: &mut App) -> Result<()> {
    if app.send(Message::CropToSelection)? {
        return Ok(());
    }
    let crop = Reshape::trim(app.cx.puzzle());
    edit(app, &Edit::Reshape(crop.context("there is no empty margin to trim; select the part to keep")?))
}
