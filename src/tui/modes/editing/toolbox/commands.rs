//! Opening the toolbox, and the commands that the user types.

use anyhow::{Context as _, Result};

use super::mode::Toolbox;
use crate::analysis::advice::Aim;
use crate::puzzle::Role;
use crate::session::{Axis, Edit, Reshape};
use crate::tui::app::{App, Dialog, Level, Message, ModeId};
use crate::tui::commands::editing::edit;
use crate::words::one_line;

pub fn toggle(app: &mut App) -> Result<()> {
    if app.pop(ModeId::Toolbox).is_none() {
        open(app);
    }
    Ok(())
}

fn open(app: &mut App) {
    app.pop_from(Level::Activity);
    app.paused_toolbox = None;
    app.push(Toolbox::default());
}

pub fn suggest(app: &mut App, aim: Aim) -> Result<()> {
    if !app.is_open(ModeId::Toolbox) {
        open(app);
    }
    app.send(Message::Suggest(aim)).map(drop)
}

fn at_cursor(app: &App, axis: Axis) -> usize {
    let cursor = app.cx.session().cursor;
    if axis == Axis::Row { cursor.row } else { cursor.col }
}

pub fn insert(app: &mut App, axis: Axis) -> Result<()> {
    edit(app, &Edit::Reshape(Reshape::Insert(axis, at_cursor(app, axis))))
}

pub fn remove(app: &mut App, axis: Axis) -> Result<()> {
    edit(app, &Edit::Reshape(Reshape::Remove(axis, at_cursor(app, axis))))
}

pub fn add_border(app: &mut App) -> Result<()> {
    edit(app, &Edit::Reshape(Reshape::Border))
}

/// Crops the board to the selection, or else to what is drawn on it.
pub fn crop(app: &mut App) -> Result<()> {
    if app.send(Message::CropToSelection)? {
        return Ok(());
    }
    let crop = Reshape::trim(app.cx.puzzle());
    edit(app, &Edit::Reshape(crop.context("there is no empty margin to crop; select the part to keep")?))
}

pub fn toggle_edge_as_goal(app: &mut App) -> Result<()> {
    edit(app, &if app.cx.puzzle().goal_is_edge { Edit::RemoveAll(Role::Goal) } else { Edit::EdgeAsGoal })
}

/// The input box has only one line. Notes with several lines keep their line breaks unless they are changed.
pub fn notes(app: &mut App) -> Result<()> {
    let submit = |app: &mut App, typed: &str| {
        if typed == one_line(&app.cx.puzzle().notes) { Ok(()) } else { edit(app, &Edit::Notes(typed.to_owned())) }
    };
    Dialog::prompt("Notes", "One line, which a player sees under the board.", &app.cx.puzzle().notes, submit).ask(app)
}
