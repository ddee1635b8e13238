//! A drag of the mouse: painting, carrying a start or goal, scrubbing the timeline, panning on the map.

use crossterm::event::{MouseButton, MouseEventKind};

use super::placing;
use crate::puzzle::{Cell, Offset, Placement, Role, Tile};
use crate::session::{Edit, UndoStep};
use crate::tui::app::{Action, Context, Handled, Level, Mode, Mouse, Response, open, run};
use crate::tui::commands::editing::{edit, edit_as};
use crate::tui::screen::{Picture, Scale};

#[derive(Clone, Copy)]
pub enum Drag {
    Painting {
        tile: Tile,
        last: Cell,
        step: UndoStep,
    },
    /// A start or goal, which was picked up at `grip`. It has nowhere to go until it has been moved.
    Carrying {
        role: Role,
        from: Placement,
        grip: Cell,
        to: Option<Placement>,
    },
    /// The timeline, at the scale that it had when it was taken hold of.
    Scrubbing(Scale),
    Panning,
}

impl Drag {
    /// Takes hold of whatever is under the mouse.
    pub fn begin(mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        let &Mouse { position, layout, .. } = mouse;
        if layout.timeline.contains(position) {
            return Self::Scrubbing(layout.scale).go_on(mouse, cx);
        } else if layout.map.is_some_and(|map| map.area.contains(position)) {
            return Self::Panning.go_on(mouse, cx);
        }
        let Some(cell) = cx.point_at(mouse) else { return Ok(Response::Done) };
        let puzzle = cx.puzzle();
        let over =
            Role::BOTH.into_iter().find_map(|role| Some((role, puzzle.ends(role)[puzzle.end_over(role, cell)?])));
        // Side by side, a start or goal shows only on the boards of its own pose.
        if let Some((role, from)) =
            over.filter(|(_, end)| layout.is_merged() || end.pose() == cx.session().plane().pose)
        {
            return open(Self::Carrying { role, from, grip: cell, to: None });
        }
        let tile = if puzzle.board.tile(cell) == Tile::FLOOR { Tile::WALL } else { Tile::FLOOR };
        cx.last_wall = Some(cell);
        run(move |app| {
            let changed = edit_as(app, &Edit::Paint(vec![cell], tile), UndoStep::New);
            let step = if matches!(changed, Ok(true)) { UndoStep::Joined } else { UndoStep::New };
            app.open(Self::Painting { tile, last: cell, step });
            changed.map(drop)
        })
    }

    fn go_on(self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        let &Mouse { position, layout, .. } = mouse;
        let plane = cx.session().plane();
        match self {
            Self::Scrubbing(scale) => {
                run(move |app| app.act(Action::GoTo(scale.layer_at(position.x))).map(|()| app.open(self)))
            }
            Self::Panning => {
                if let Some(map) = layout.map {
                    cx.screen.camera.look_at(map.cell_near(position).on(layout.centre.floor));
                }
                open(self)
            }
            Self::Painting { tile, last, step } => {
                let Some(cell) = cx.point_at(mouse).filter(|&cell| cell != last) else { return Ok(Response::Done) };
                // A drag that strays onto another board must not draw a line across this one.
                let from = if plane == cx.session().plane() { last } else { cell };
                run(move |app| {
                    let changed = edit_as(app, &Edit::Paint(from.line_to(cell), tile), step).unwrap_or(false);
                    app.opening(Self::Painting {
                        tile,
                        last: cell,
                        step: if changed { UndoStep::Joined } else { step },
                    })
                })
            }
            Self::Carrying { role, from, grip, to } => {
                let Some(cell) = cx.point_at(mouse) else { return Ok(Response::Done) };
                let pose = if layout.is_merged() { from.pose() } else { cx.session().plane().pose };
                let by = if pose == from.pose() { grip.offset_to(from.cell()) } else { Offset::ZERO };
                let now = Placement::new(cx.puzzle().size().step_within(cell, by), pose);
                open(Self::Carrying { role, from, grip, to: (to.is_some() || now != from).then_some(now) })
            }
        }
    }
}

impl Mode for Drag {
    fn level(&self) -> Level {
        Level::Hand
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Handled {
        Ok(if matches!(action, Action::PlayOn(_)) { Response::Pass } else { Response::CloseAndPass })
    }

    /// A start or goal that was clicked and not dragged turns.
    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        let change = match (mouse.kind, *self) {
            (MouseEventKind::Drag(MouseButton::Left), _) => return self.go_on(mouse, cx),
            (MouseEventKind::Up(_), Self::Carrying { role, from, to: Some(to), .. }) => Edit::Move(role, from, to),
            (MouseEventKind::Up(_), Self::Carrying { role, grip, .. }) if cx.puzzle().piece.poses.len() > 1 => {
                Edit::Turn(role, grip)
            }
            (MouseEventKind::Up(_) | MouseEventKind::Down(_), _) => return Ok(Response::CloseAndPass),
            _ => return Ok(Response::Pass),
        };
        run(move |app| {
            app.close::<Self>();
            edit(app, &change)
        })
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        picture.ghost.clear();
        match *self {
            Self::Carrying { role, to: Some(to), .. } => picture.ghost = placing::outline(cx, role, to),
            Self::Scrubbing(scale) => picture.scale = Some(scale),
            _ => {}
        }
    }
}
