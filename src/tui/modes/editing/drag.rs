//! Dragging with the mouse: to paint walls, carry something, move along the timeline, or move the view on the map.

use crossterm::event::{MouseButton, MouseEventKind};

use crate::puzzle::{Cell, Nature, Offset, PlacedPiece, Placement, Puzzle, Role, Tile, ends};
use crate::session::{Edit, PieceEdit, UndoStep, piece_at};
use crate::tui::app::{Action, Context, Event, Handled, Mode, ModeId, Mouse, Response, close_and_run, open, run};
use crate::tui::commands::editing::{edit, edit_as};
use crate::tui::screen::{Picture, Scale};
use crate::view::{Body, Mark, Occupant, Overlay};

/// For something that is carried, `to` is `None` until it has been moved.
#[derive(Clone, Copy)]
pub enum Drag {
    Painting {
        tile: Tile,
        last: Cell,
        step: UndoStep,
    },
    /// A start or goal, which was picked up at `grip`.
    CarryingEnd {
        role: Role,
        from: Placement,
        grip: Cell,
        to: Option<Placement>,
    },
    /// One of several pieces, or its goal.
    CarryingPiece {
        index: usize,
        role: Role,
        from: Placement,
        grip: Cell,
        to: Option<Placement>,
    },
    /// A key, a door, a portal, a box or a target.
    CarryingTile {
        from: Cell,
        to: Option<Cell>,
    },
    /// Moving along the timeline. Its scale stays as it was when the drag began.
    Scrubbing(Scale),
    Panning,
}

/// A stroke that begins on a wall erases, and any other builds.
fn tile_for(cell: Cell, cx: &Context) -> Tile {
    if cx.puzzle().board.tile(cell) == Tile::WALL { Tile::FLOOR } else { Tile::WALL }
}

impl Drag {
    /// Takes hold of the piece, the box or the goal on `cell`, in a puzzle of several pieces.
    pub fn of_several(cell: Cell, puzzle: &Puzzle) -> Option<Self> {
        if !puzzle.has_several_pieces() {
            return None;
        }
        let nature = puzzle.grounds.nature(puzzle.board.tile(cell));
        match piece_at(puzzle, cell) {
            Some((index, role)) if role == Role::Start || !matches!(nature, Nature::Box { .. }) => {
                let from = puzzle.placed_pieces()[index].end(role)?;
                Some(Self::CarryingPiece { index, role, from, grip: cell, to: None })
            }
            _ => matches!(nature, Nature::Box { .. } | Nature::Target)
                .then_some(Self::CarryingTile { from: cell, to: None }),
        }
    }

    /// Takes hold of whatever is under the mouse. In a presentation, a click only moves the cursor.
    pub fn begin(mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        let &Mouse { position, layout, .. } = mouse;
        if layout.timeline.contains(position) {
            return Self::Scrubbing(layout.scale).drag_to(mouse, cx);
        } else if layout.map.is_some_and(|map| map.area.contains(position)) {
            return Self::Panning.drag_to(mouse, cx);
        }
        let (Some(cell), false) =
            (cx.point_at(mouse), layout.is_presenting || cx.puzzle().has_several_pieces() || layout.boards.is_empty())
        else {
            return Ok(Response::Done);
        };
        let puzzle = cx.puzzle();
        let over = Role::BOTH
            .into_iter()
            .find_map(|role| Some((role, puzzle.ends(role)[ends::covering(puzzle, role, cell)?])));
        // If its pose has a board of its own, a start or goal can be picked up only on that board.
        let is_elsewhere = |end: Placement| {
            end.pose() != cx.session().plane().pose
                && layout.boards.iter().any(|board| board.view.plane().is_some_and(|plane| plane.pose == end.pose()))
        };
        open(match over.filter(|&(_, end)| !is_elsewhere(end)) {
            Some((role, from)) => Self::CarryingEnd { role, from, grip: cell, to: None },
            None if puzzle.board.tile(cell).is_lock()
                || puzzle.portals().any(|(tile, _)| tile == puzzle.board.tile(cell)) =>
            {
                Self::CarryingTile { from: cell, to: None }
            }
            None => Self::Painting { tile: tile_for(cell, cx), last: cell, step: UndoStep::New },
        })
    }

    fn paint(from: Cell, to: Cell, tile: Tile, step: UndoStep) -> Handled {
        run(move |app| {
            let changed = edit_as(app, &Edit::Line(from.line_to(to), tile), step)?;
            app.push(Self::Painting { tile, last: to, step: if changed { UndoStep::Joined } else { step } });
            Ok(())
        })
    }

    fn drag_to(self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        let &Mouse { position, layout, .. } = mouse;
        let plane = cx.session().plane();
        let pointed = if matches!(self, Self::Scrubbing(_) | Self::Panning) { None } else { cx.point_at(mouse) };
        let is_same_board = plane == cx.session().plane();
        match (self, pointed) {
            (Self::Scrubbing(scale), _) => {
                run(move |app| app.act(Action::GoTo(scale.layer_at(position.x))).map(|()| app.push(self)))
            }
            (Self::Panning, _) => {
                if let Some(map) = layout.map {
                    cx.screen.camera.look_at(map.cell_near(position).on(layout.centre.floor));
                }
                open(self)
            }
            // A drag that strays onto another board must not draw a line across this one.
            (Self::Painting { tile, last, step }, Some(cell)) if cell != last => {
                Self::paint(if is_same_board { last } else { cell }, cell, tile, step)
            }
            (Self::CarryingTile { from, .. }, Some(cell)) => {
                open(Self::CarryingTile { from, to: (cell != from).then_some(cell) })
            }
            (Self::CarryingPiece { index, role, from, grip, .. }, Some(cell)) => {
                let now =
                    Placement::new(cx.puzzle().size().step_within(cell, grip.offset_to(from.cell())), from.pose());
                open(Self::CarryingPiece { index, role, from, grip, to: (now != from).then_some(now) })
            }
            (Self::CarryingEnd { role, from, grip, to }, Some(cell)) => {
                // It takes the pose of any other board that it is carried onto.
                let pose = if is_same_board { to.unwrap_or(from).pose() } else { cx.session().plane().pose };
                let pose = if layout.is_merged() { from.pose() } else { pose };
                let by = if pose == from.pose() { grip.offset_to(from.cell()) } else { Offset::ZERO };
                let now = Placement::new(cx.puzzle().size().step_within(cell, by), pose);
                open(Self::CarryingEnd { role, from, grip, to: (now != from).then_some(now) })
            }
            _ => Ok(Response::Done),
        }
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        let change = match (mouse.kind, *self) {
            (MouseEventKind::Drag(MouseButton::Left), _) => return self.drag_to(mouse, cx),
            (MouseEventKind::Up(_), Self::CarryingEnd { role, from, to: Some(to), .. }) => Edit::Move(role, from, to),
            (MouseEventKind::Up(_), Self::CarryingPiece { index, role, to: Some(to), .. }) => {
                Edit::OfSeveral(PieceEdit::Put(index, role, to))
            }
            (MouseEventKind::Up(_), Self::CarryingTile { from, to: Some(to) })
                if cx.puzzle().boxes().contains(&from) =>
            {
                Edit::OfSeveral(PieceEdit::MoveBox(from, to))
            }
            (MouseEventKind::Up(_), Self::CarryingTile { from, to: Some(to) }) => Edit::MoveTile(from, to),
            (MouseEventKind::Up(_) | MouseEventKind::Down(_), _) => return Ok(Response::CloseAndPass),
            _ => return Ok(Response::Pass),
        };
        close_and_run(move |app| edit(app, &change))
    }
}

impl Mode for Drag {
    fn id(&self) -> ModeId {
        ModeId::Drag
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Mouse(mouse) => self.mouse(mouse, cx),
            Event::Action(Action::StepsDue(_)) => Ok(Response::Pass),
            Event::Action(_) | Event::Paste(_) | Event::Edited(_) | Event::Replaced => Ok(Response::CloseAndPass),
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        match *self {
            Self::CarryingEnd { role, to: Some(to), .. } => picture.ghost = cx.viewpoint().outline(role, to),
            Self::CarryingPiece { index, role, to: Some(to), .. } => {
                let Some(placed) = cx.puzzle().placed_pieces().into_iter().nth(index) else { return };
                let ghost = Body::alone(Occupant::Ghost(if role == Role::Start { 's' } else { 'g' }));
                let moved = PlacedPiece { start: to, ..placed };
                let cells = moved.cells(Role::Start, cx.puzzle().size());
                picture.ghost = cells.map(|cell| Mark::at(cell, Overlay::Body(ghost))).collect();
            }
            Self::CarryingTile { from, to: Some(cell) } => {
                let board = &cx.puzzle().board;
                let is_box_to_target = cx.puzzle().boxes().contains(&from) && cx.puzzle().targets().contains(&cell);
                let occupant = if board.tile(cell) == Tile::FLOOR || is_box_to_target {
                    Occupant::Ghost(board.tile(from).symbol())
                } else {
                    Occupant::Blocked
                };
                picture.ghost = vec![Mark { cell, plane: None, overlay: Overlay::Body(Body::alone(occupant)) }];
            }
            Self::Scrubbing(scale) => picture.scale = Some(scale),
            _ => {}
        }
    }
}
