//! Putting down a start or goal. Its outline follows the cursor until it is put down.

use anyhow::{Context as _, Result, ensure};

use crate::puzzle::{Placement, Role, ends};
use crate::rules::grid::Plane;
use crate::session::GraphEdit;
use crate::session::{Edit, PieceEdit, piece_at};
use crate::tui::app::{Action, App, Context, Event, Handled, Mode, ModeId, Response};
use crate::tui::commands::editing::{edit_at_cursor, edit_graph};
use crate::tui::screen::{CameraAim, Picture};

struct Placing(Role);

/// Puts a start or goal at the cursor. If it does not fit, its outline stays on the cursor to show why.
pub fn place(app: &mut App, role: Role, how: fn(Role, Placement) -> Edit) -> Result<()> {
    let placed = edit_at_cursor(app, &how(role, app.cx.session().placement()));
    if placed.is_err() && !app.cx.puzzle().piece.is_simple() {
        app.push(Placing(role));
    }
    placed
}

/// Makes the cursor's cell or node the only start or goal.
pub fn put(app: &mut App, role: Role) -> Result<()> {
    match app.cx.puzzle().graph {
        Some(_) => edit_graph(app, GraphEdit::Place(role, app.cx.session().node)),
        None => place(app, role, Edit::Place),
    }
}

/// Adds one there, or removes it.
pub fn toggle(app: &mut App, role: Role) -> Result<()> {
    match app.cx.puzzle().graph {
        Some(_) => edit_graph(app, GraphEdit::Toggle(role, app.cx.session().node)),
        None => place(app, role, Edit::Toggle),
    }
}

/// Turns the start or goal under the cursor. If there is none, it turns the pose to be placed.
pub fn turn(app: &mut App) -> Result<()> {
    let cursor = app.cx.session().cursor;
    if !app.cx.puzzle().pieces.is_empty() {
        let (index, role) = piece_at(app.cx.puzzle(), cursor).context("there is no piece under the cursor")?;
        return edit_at_cursor(app, &Edit::OfSeveral(PieceEdit::Turn(index, role)));
    }
    let under = Role::BOTH.into_iter().find(|&role| ends::covering(app.cx.puzzle(), role, cursor).is_some());
    let Some(role) = under else {
        next_pose(&mut app.cx)?;
        if !app.is_open(ModeId::Placing) && !app.cx.screen.options.inspector {
            let role = if app.cx.puzzle().starts.is_empty() { Role::Start } else { Role::Goal };
            app.push(Placing(role));
        }
        return Ok(());
    };
    app.pop(ModeId::Placing);
    edit_at_cursor(app, &Edit::Turn(role, cursor))?;
    let session = app.cx.session_mut();
    if let Some(index) = ends::covering(session.puzzle(), role, cursor) {
        session.set_plane(Plane { pose: session.puzzle().ends(role)[index].pose(), ..session.plane() });
    }
    Ok(())
}

fn next_pose(cx: &mut Context) -> Result<()> {
    let piece = &cx.puzzle().piece;
    ensure!(piece.poses.len() > 1, "the {} has only one pose", piece.name);
    let plane = cx.session().plane();
    let pose = (plane.pose + 1) % piece.poses.len();
    cx.say(&format!("the pose to be placed is now {}", piece.poses[pose].name));
    cx.session_mut().set_plane(Plane { pose, ..plane });
    cx.screen.camera.aim = CameraAim::Cursor;
    Ok(())
}

impl Mode for Placing {
    fn id(&self) -> ModeId {
        ModeId::Placing
    }

    fn handle(&mut self, event: Event<'_>, _: &mut Context) -> Handled {
        Ok(match event {
            Event::Action(Action::Cursor(_) | Action::Leap(_) | Action::Turn | Action::StepsDue(_)) => Response::Pass,
            Event::Action(_) | Event::Paste(_) | Event::Edited(_) | Event::Replaced => Response::CloseAndPass,
            Event::Mouse(mouse) if mouse.is_press() => Response::CloseAndPass,
            _ => Response::Pass,
        })
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        picture.ghost = cx.viewpoint().outline(self.0, cx.session().placement());
    }
}
