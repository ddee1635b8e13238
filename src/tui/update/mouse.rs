//! The mouse: painting, carrying and placing on the board, and clicks on everything around it.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::puzzle::{Cell, Offset, Placement, Role, Tile};
use crate::session::Edit;
use crate::tui::action::Action as A;
use crate::tui::app::{Activity, App, Command, Hand, Leave, Overlay};
use crate::tui::draw::timeline::Scale;
use crate::tui::gallery::{Gallery, Line};
use crate::tui::keys;
use crate::tui::layout::Panel;
use crate::tui::move_grid::{self, MoveGrid};

impl App {
    /// Says whether the screen may have changed.
    pub(super) fn mouse(&mut self, mouse: MouseEvent) -> bool {
        let position = Position::new(mouse.column, mouse.row);
        let result = match mouse.kind {
            _ if self.layout.is_too_small() => return false,
            MouseEventKind::Moved => return self.hover(position),
            MouseEventKind::Down(button) => {
                self.notice = None;
                self.press(button, position)
            }
            MouseEventKind::Drag(MouseButton::Left) => self.drag(position),
            MouseEventKind::Up(MouseButton::Left) => self.release(),
            MouseEventKind::ScrollDown
            | MouseEventKind::ScrollUp
            | MouseEventKind::ScrollLeft
            | MouseEventKind::ScrollRight => {
                self.wheel(mouse, position);
                Ok(())
            }
            _ => return false,
        };
        result.unwrap_or_else(|reason| self.refuse(&reason));
        true
    }

    /// The cursor goes with the mouse only where there is something to see by it.
    fn hover(&mut self, position: Position) -> bool {
        let before = (self.session().cursor, self.session().plane());
        let is_wanted = self.overlay.is_none()
            && self.gallery.is_none()
            && (self.show.inspector || matches!(self.hand, Hand::Placing(_)));
        is_wanted && self.point_at(position).is_some() && before != (self.session().cursor, self.session().plane())
    }

    /// Puts the cursor on the cell at `position`, in the plane of the board that is there.
    fn point_at(&mut self, position: Position) -> Option<Cell> {
        let board = self.layout.board_at(position)?;
        let planes = crate::search::Planes::of(self.puzzle());
        // The layout is the last frame's, and keys pressed since may have changed the puzzle.
        let plane = (board.planes.end <= planes.count()).then(|| planes.get(board.planes.start))?;
        let cell =
            Some(board.grid.cell_near(position).on(plane.floor)).filter(|&cell| self.puzzle().size().contains(cell))?;
        let (centre, is_one_plane) = (board.grid.centre().on(plane.floor), board.planes.len() == 1);
        if is_one_plane {
            self.session_mut().set_plane(plane);
        }
        self.session_mut().cursor = cell;
        self.look_at(centre);
        Some(cell)
    }

    fn press(&mut self, button: MouseButton, position: Position) -> Result<(), String> {
        let hint =
            self.hints(self.layout.hints).into_iter().find(|(_, area)| area.contains(position) && !self.is_bare());
        if let Some(((key, _), _)) = hint {
            self.click_hint(key);
        } else if matches!(self.overlay, Some(Overlay::Dialog(_) | Overlay::Help(_))) {
            self.click_overlay(position);
        } else if self.gallery.is_some() {
            self.click_gallery(position);
        } else if button == MouseButton::Right {
            self.point_at(position);
            match self.hand {
                Hand::Placing(_) => self.act(A::Turn),
                _ => self.open_context_menu(position),
            }
        } else if let Some(&(panel, area)) = self.layout.panels.iter().find(|(_, area)| area.contains(position)) {
            return self.click_panel(panel, area, position);
        } else if self.layout.header.contains(position) {
            self.act(A::Palette);
        } else if self.layout.timeline.contains(position) {
            self.hand = Hand::Scrubbing(Scale::new(self.moment().layer, self.layout.timeline));
            return self.drag(position);
        } else if self.layout.map.is_some_and(|map| map.area.contains(position)) {
            self.hand = Hand::Panning;
            return self.drag(position);
        } else if let Some(cell) = self.point_at(position).filter(|_| button == MouseButton::Left) {
            return self.click_cell(cell);
        }
        Ok(())
    }

    /// With the mouse, "start" and "goal" wait for a click on the board.
    fn click_hint(&mut self, key: &str) {
        match (A::of_key(key), &self.overlay) {
            (Some(A::Place(role)), None) => self.hand = Hand::Placing(role),
            (Some(A::Wall), None) => self.say("click or drag on the board to add and remove walls"),
            // The field's own answer is what "accept" means, even after a click on "one more".
            (Some(A::Play), Some(Overlay::Dialog(dialog)))
                if matches!(dialog.choices.first().map(|choice| &choice.command), Some(Command::Nudge(_))) =>
            {
                self.choose(None)
            }
            _ => keys::event(key).into_iter().for_each(|key| self.key(key)),
        }
    }

    fn click_overlay(&mut self, position: Position) {
        match self.overlay.as_ref().and_then(|overlay| {
            if let Overlay::Dialog(dialog) = overlay { Some(dialog.areas(self.layout.screen)) } else { None }
        }) {
            Some(areas) if areas.choices.contains(position) => {
                self.choose(Some(areas.first + usize::from(position.y - areas.choices.y)))
            }
            Some(areas) if areas.frame.contains(position) => {}
            _ => self.overlay = None,
        }
    }

    fn click_gallery(&mut self, position: Position) {
        let (Some(gallery), [list, preview]) = (&mut self.gallery, Gallery::areas(self.layout.body)) else { return };
        let line = gallery
            .lines(list.height.into())
            .into_iter()
            .nth(position.y.wrapping_sub(list.y).into())
            .filter(|_| list.contains(position));
        match line {
            Some(Line::Entry(index)) if index != gallery.selected => return gallery.select(index),
            Some(Line::Entry(_)) => {}
            _ if preview.contains(position) => {}
            _ => return,
        }
        let entry = gallery.entry();
        self.run(Command::Leave(Leave::BuiltIn(entry)));
    }

    fn click_panel(&mut self, panel: Panel, area: ratatui::layout::Rect, position: Position) -> Result<(), String> {
        let piece = self.grid_piece();
        match (panel, &mut self.overlay) {
            (Panel::Options, _) => {
                (position.y - area.y).checked_sub(1).into_iter().for_each(|option| self.take_option(option.into()))
            }
            (Panel::MoveGrid, Some(Overlay::MoveGrid(grid))) => {
                if let Some(offset) = MoveGrid::offset_at(area, MoveGrid::reach(&piece, area.height), position) {
                    grid.cursor = offset;
                    return self.set_table(move_grid::toggled(&piece, offset)?);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn click_cell(&mut self, cell: Cell) -> Result<(), String> {
        let (puzzle, pose) = (self.puzzle(), self.session().plane().pose);
        let over =
            Role::BOTH.into_iter().find_map(|role| Some((role, puzzle.ends(role)[puzzle.end_over(role, cell)?])));
        // Side by side, a start or goal shows only on the boards of its own pose.
        let over = over.filter(|(_, end)| self.layout.is_merged() || end.pose() == pose);
        match (&self.activity, self.hand, over) {
            (_, Hand::Placing(role), _) => {
                self.edit(&Edit::Place(role, self.session().placement()))?;
                self.hand = Hand::Empty;
            }
            (Activity::Predicting(_), ..) => self.guess(),
            (Activity::Walking(walk), ..) => {
                let lands = |&(_, next): &(usize, _)| {
                    walk.space().cell(next) == cell
                        && (self.layout.is_merged() || walk.space().plane(next).pose == pose)
                };
                let option =
                    walk.options().iter().position(lands).ok_or_else(|| format!("no legal move leads to {cell}"))?;
                self.take_option(option);
            }
            (.., Some((role, from))) => self.hand = Hand::Carrying { role, from, grip: cell, to: from, moved: false },
            (.., None) => {
                let tile = if puzzle.board.tile(cell) == Tile::FLOOR { Tile::WALL } else { Tile::FLOOR };
                let begun = self.edit_joined(&Edit::Paint(vec![cell], tile), false);
                (self.hand, self.last_wall) =
                    (Hand::Painting { tile, last: cell, begun: begun == Ok(true) }, Some(cell));
                begun?;
            }
        }
        Ok(())
    }

    fn drag(&mut self, position: Position) -> Result<(), String> {
        match self.hand {
            Hand::Scrubbing(scale) => self.jump(scale.layer_at(position.x)),
            Hand::Panning => self
                .layout
                .map
                .into_iter()
                .for_each(|map| self.look_at(map.cell_near(position).on(self.camera.centre.floor))),
            Hand::Painting { tile, last, begun } => {
                let plane = self.session().plane();
                let cell = self.point_at(position).filter(|&cell| cell != last);
                // A drag that strays onto another board must not draw a line across this one.
                let from = if plane == self.session().plane() { Some(last) } else { cell };
                if let Some((from, cell)) = from.zip(cell) {
                    let changed = self.edit_joined(&Edit::Paint(from.line_to(cell), tile), begun).unwrap_or(false);
                    self.hand = Hand::Painting { tile, last: cell, begun: begun || changed };
                }
            }
            Hand::Carrying { role, from, grip, moved, .. } => {
                let Some(cell) = self.point_at(position) else { return Ok(()) };
                let pose = if self.layout.is_merged() { from.pose() } else { self.session().plane().pose };
                let by = if pose == from.pose() { grip.offset_to(from.cell()) } else { Offset::ZERO };
                let to = Placement::new(self.puzzle().size().step_within(cell, by), pose);
                self.hand = Hand::Carrying { role, from, grip, to, moved: moved || to != from };
            }
            Hand::Empty | Hand::Ghost(_) | Hand::Placing(_) => {}
        }
        Ok(())
    }

    /// A start or goal that was clicked and not dragged turns.
    fn release(&mut self) -> Result<(), String> {
        match self.hand {
            Hand::Placing(_) => Ok(()),
            Hand::Carrying { role, from, grip, to, moved } => {
                self.hand = Hand::Empty;
                match moved {
                    true => self.edit(&Edit::Move(role, from, to)),
                    false if self.puzzle().piece.poses.len() > 1 => self.edit(&Edit::Turn(role, grip)),
                    false => Ok(()),
                }
            }
            _ => {
                self.hand = Hand::Empty;
                Ok(())
            }
        }
    }

    /// The wheel scrolls a list or a board that has more to show, zooms with Ctrl, and steps on the timeline.
    fn wheel(&mut self, mouse: MouseEvent, position: Position) {
        let onward = matches!(mouse.kind, MouseEventKind::ScrollDown | MouseEventKind::ScrollRight);
        let sideways = matches!(mouse.kind, MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight)
            || mouse.modifiers.contains(KeyModifiers::SHIFT);
        let grid = self.layout.board_at(position).map(|board| board.grid).filter(|grid| !grid.is_whole);
        if self.gallery.is_some() || matches!(self.overlay, Some(Overlay::Dialog(_) | Overlay::Help(_))) {
            keys::event(if onward { "↓" } else { "↑" }).into_iter().for_each(|key| self.key(key));
        } else if self.layout.panels.iter().any(|(_, area)| area.contains(position)) {
            self.show.scroll = self.show.scroll.saturating_add_signed(if onward { 1 } else { -1 });
        } else if mouse.modifiers.contains(KeyModifiers::CONTROL) {
            self.act(if onward { A::ZoomOut } else { A::ZoomIn });
        } else if let Some(grid) = grid {
            let far = if onward { 3 } else { -3 } * grid.window.scale as i32;
            self.look_at(self.puzzle().size().step_within(
                grid.centre().on(self.camera.centre.floor),
                if sideways { Offset::new(0, far) } else { Offset::new(far, 0) },
            ));
        } else if self.layout.timeline.contains(position) {
            self.act(if onward {
                A::Forward(crate::search::Stride::Layer)
            } else {
                A::Back(crate::search::Stride::Layer)
            });
        }
    }
}
