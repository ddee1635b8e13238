//! The two questions that a new board begins with: its size, and its piece.

use anyhow::Result;

use super::commands;
use crate::format::pieces;
use crate::puzzle::limits;
use crate::session::Edit;
use crate::tui::app::{App, Choice, Dialog, Level};
use crate::tui::commands::editing::edit;
use crate::tui::commands::menus;

/// The pieces that are offered first, with their keys.
const USUAL_PIECES: [(&str, char); 4] = [("walker", 'w'), ("king", 'k'), ("knight", 'n'), ("log", 'l')];

/// What is done once both questions are answered.
type Then = fn(&mut App) -> Result<()>;

pub fn begin(app: &mut App) -> Result<()> {
    begin_and(app, |_| Ok(()))
}

pub fn begin_and(app: &mut App, then: Then) -> Result<()> {
    commands::open(app);
    let size = app.cx.puzzle().size();
    let submit = move |app: &mut App, typed: &str| {
        edit(app, &Edit::Resize(limits::parse_size(typed)?))?;
        app.cx.notice = None;
        ask_piece(app, then)
    };
    let offer = format!("{}x{}", size.rows, size.cols);
    let dialog = Dialog::prompt("New board", "How many rows and columns?", &offer, submit)
        .with([Choice::new("Or a graph, of nodes and edges", begin_graph)]);
    // A paste of several lines is taken as a puzzle, not as a size.
    Dialog { before_paste: Some(|_, _| Ok(())), ..dialog }.ask(app)
}

/// Turns the new board into a graph with no nodes.
pub fn begin_graph(app: &mut App) -> Result<()> {
    app.pop_from(Level::Activity);
    edit(app, &Edit::NewGraph)?;
    app.cx.notice = None;
    commands::open(app);
    Ok(())
}

fn ask_piece(app: &mut App, then: Then) -> Result<()> {
    let mut choices = Vec::new();
    for known in &pieces::ALL {
        let key = USUAL_PIECES.iter().find(|&&(name, _)| name == known.name).map(|&(_, key)| key);
        if key.is_some() || known.piece() == app.cx.puzzle().piece {
            let pick = move |app: &mut App| {
                edit(app, &Edit::Piece(known.piece()))?;
                app.cx.notice = None;
                then(app)
            };
            let mut choice = Choice::new(known.name, pick).detail(known.about);
            choice.key = key;
            choices.push(choice);
        }
    }
    let selected = choices.iter().position(|choice| choice.label == app.cx.puzzle().piece.name);
    choices.push(Choice::new("another piece", move |app| menus::piece_and(app, Edit::Piece, then)).key('a'));
    Dialog { selected, ..Dialog::menu("New board", "Which piece moves on it?", choices) }.ask(app)
}
