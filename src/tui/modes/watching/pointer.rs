//! What the mouse does when no mode has a better use for it.

use crossterm::event::{KeyModifiers, MouseButton, MouseEventKind};

use crate::puzzle::{Cell, Offset};
use crate::search::{Direction, StepSize};
use crate::tui::app::{Action, Context, Handled, Mouse, Response, run};
use crate::tui::commands::{menus, viewing};
use crate::tui::modes::editing::drag::Drag;
use crate::tui::screen::Zoom;
use crate::view::Pointer;

pub fn handle(mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
    let &Mouse { position, layout, .. } = mouse;
    if let Some(direction) = mouse.wheel() {
        return wheel(mouse, direction, cx);
    }
    if let Some(miniature) = layout.miniatures.iter().find(|board| board.room.contains(position))
        && mouse.is_click()
        && let Some((_, Some(plane))) = miniature.view.clicked(cx.puzzle(), Cell::default())
    {
        cx.pick_plane(plane, layout);
        return Ok(Response::Done);
    }
    if let Some(&(index, _)) = layout.small_boards.placed.iter().find(|(_, grid)| grid.area.contains(position))
        && mouse.is_click()
    {
        viewing::point(cx, Pointer::Chosen(index));
        return Ok(Response::Done);
    }
    match mouse.kind {
        // The cursor follows the mouse only while the inspector is open.
        MouseEventKind::Moved if cx.screen.options.inspector && !cx.puzzle().has_several_pieces() => {
            _ = cx.point_at(mouse)
        }
        MouseEventKind::Down(MouseButton::Right) => {
            cx.point_at(mouse);
            return run(move |app| menus::at_cursor(app, position));
        }
        MouseEventKind::Down(MouseButton::Left) if layout.header.contains(position) => return run(menus::palette),
        MouseEventKind::Down(MouseButton::Left) => return Drag::begin(mouse, cx),
        _ => {}
    }
    Ok(Response::Done)
}

/// The wheel scrolls a list or a board that has more to show, zooms with Ctrl, and steps on the timeline.
fn wheel(mouse: &Mouse<'_>, direction: Direction, cx: &mut Context) -> Handled {
    let &Mouse { kind, position, modifiers, layout } = mouse;
    let sign = if direction == Direction::Forward { 1 } else { -1 };
    if layout.panel_at(position).is_some() {
        cx.screen.scroll = cx.screen.scroll.saturating_add_signed(sign as isize);
    } else if layout.small_boards.area.contains(position) {
        return run(move |app| app.act(Action::Cursor(Offset::new(sign, 0))));
    } else if modifiers.contains(KeyModifiers::CONTROL) {
        return run(move |app| viewing::zoom(app, if sign > 0 { Zoom::further } else { Zoom::nearer }));
    } else if let Some(grid) = layout.board_at(position).map(|board| board.grid).filter(|grid| !grid.is_whole) {
        let far = 3 * sign * grid.window.scale as i32;
        let is_sideways = matches!(kind, MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight);
        let by = if is_sideways || modifiers.contains(KeyModifiers::SHIFT) {
            Offset::new(0, far)
        } else {
            Offset::new(far, 0)
        };
        let centre = cx.puzzle().size().step_within(grid.centre().on(layout.centre.floor), by);
        cx.screen.camera.look_at(centre);
    } else if layout.timeline.contains(position) {
        return run(move |app| app.act(Action::Step(direction, StepSize::Layer)));
    }
    Ok(Response::Done)
}
