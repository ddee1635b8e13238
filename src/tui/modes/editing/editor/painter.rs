//! What each key and click does with the brush and the tool in hand.

use std::collections::BTreeMap;

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::palette::{Item, Palette, Tool};
use super::pieces::InHand;
use super::preview;
use super::selection::Selection;
use super::swatch::{Kind, Swatch};
use crate::puzzle::{Area, Cell, Flip, Ground, Nature, Offset, Role, Symmetry, ThinWall, Tile, ends};
use crate::session::{Brush, BrushShape, BrushStroke, Edit, PieceEdit, UndoStep};
use crate::tui::app::{Context, Handled, Mouse, Response, open, run};
use crate::tui::commands::editing::{edit, edit_at_cursor, puzzle_changed};
use crate::tui::modes::editing::drag::Drag;
use crate::tui::screen::{CameraAim, Layout};
use crate::view::Mark;

#[derive(Default)]
pub struct Painter {
    pub palette: Palette,
    pub selection: Selection,
    pub in_hand: InHand,
    /// Where a line, a box, a selection or a pair of portals was begun.
    pub anchor: Option<Cell>,
    /// The last key, and where the cursor was. The same key at the same cell goes on to the next swatch.
    last_press: Option<(Item, Cell)>,
    /// While the mouse button is down: the last cell painted, the brush, and how the next edit joins the undo history.
    mouse_held: Option<(Cell, Stroke, UndoStep)>,
    /// The ground that the pen has painted over. It comes back when the pen erases that cell.
    covered: BTreeMap<Cell, Ground>,
}

/// What a stroke does to each cell.
#[derive(Clone)]
enum Stroke {
    Paints(Brush),
    ThinWalls { is_built: bool },
}

fn is_cursor_on_end(cx: &Context) -> bool {
    Role::BOTH.into_iter().any(|role| ends::covering(cx.puzzle(), role, cx.session().cursor).is_some())
}

impl Painter {
    /// A brush's key picks it and paints at the cursor. Enter paints with what is in hand.
    pub fn key(&mut self, key: &str, cx: &mut Context) -> Handled {
        let last_press = self.last_press.take();
        let is_selecting = self.palette.tool == Tool::Select;
        match (key, key.parse(), Item::of_key(key)) {
            ("Enter", ..) => {}
            ("V" | "Ctrl+V", ..) => {
                self.selection.paste(cx)?;
                self.palette.pick(Item::Tool(Tool::Select));
                self.anchor = None;
                return Ok(Response::Done);
            }
            ("m" | "c" | "x" | "Del" | "|" | "-" | "r", ..) if is_selecting => return self.selection_key(key, cx),
            ("_" | "|", ..) if !is_selecting => {
                if self.palette.kind != Kind::ThinWall {
                    self.pick(Item::Brush(Kind::ThinWall), cx);
                }
                self.palette.side = if key == "_" { Offset::new(1, 0) } else { Offset::new(0, 1) };
            }
            (_, Ok(digit), _) if self.palette.kind == Kind::Cost && !is_selecting => self.palette.set_cost(digit),
            (.., Some(item @ Item::Brush(kind))) if !is_selecting => {
                self.last_press = Some((item, cx.session().cursor));
                let has_several = kind.swatches(cx.puzzle()).len() > 1;
                if kind != self.palette.kind {
                    self.pick(item, cx);
                } else if has_several && last_press == self.last_press {
                    self.palette.next_swatch();
                    self.anchor = None;
                }
                if has_several && self.erases(cx) {
                    return Ok(Response::Done);
                }
            }
            (.., Some(item)) => {
                self.pick(item, cx);
                return Ok(Response::Done);
            }
            _ => return Ok(Response::Pass),
        }
        cx.screen.camera.aim = CameraAim::Cursor;
        self.apply(cx)
    }

    pub fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        if let Some(panel) = mouse.clicked_panel() {
            match self.palette.item_at(Position::new(mouse.position.x - panel.x, mouse.position.y - panel.y)) {
                Some(Item::Brush(kind)) if kind == self.palette.kind && self.palette.tool != Tool::Select => {
                    self.palette.next_swatch();
                }
                Some(item) => self.pick(item, cx),
                None => {}
            }
            return Ok(Response::Done);
        }
        let left = MouseButton::Left;
        let is_pointing =
            [MouseEventKind::Moved, MouseEventKind::Down(left), MouseEventKind::Drag(left)].contains(&mouse.kind);
        match (mouse.kind, if is_pointing { cx.point_at(mouse) } else { None }) {
            (MouseEventKind::Down(_), Some(cell)) => self.mouse_down(mouse, cell, cx),
            (MouseEventKind::Drag(_), Some(cell)) => self.mouse_dragged(cell, cx),
            // Releasing the button ends a drag. After a plain click, the second click ends the line or box.
            (MouseEventKind::Up(_), _) => match self.mouse_held.take() {
                Some((from, ..)) if from != cx.session().cursor && self.is_half_way() => self.apply(cx),
                _ => Ok(Response::Pass),
            },
            _ => Ok(Response::Pass),
        }
    }

    /// Whether a stroke, a selection or a move has been begun and not yet finished.
    pub fn is_half_way(&self) -> bool {
        self.anchor.is_some() || self.selection.is_carrying()
    }

    pub fn follow_edit(&mut self, cx: &Context) {
        let (size, board) = (cx.puzzle().size(), &cx.puzzle().board);
        self.anchor.take_if(|anchor| !size.contains(*anchor));
        self.covered.retain(|&cell, _| size.contains(cell) && board.tile(cell) != Tile::FLOOR);
        self.selection.follow(cx);
        if self.palette.kind != Kind::Goal {
            self.in_hand.take_at_cursor(cx);
        }
    }

    pub fn finish_selecting(&mut self, cx: &Context) {
        if let Some(area) = self.growing_selection(cx) {
            (self.selection.area, self.anchor) = (Some(area), None);
        }
    }

    pub fn instruction(&self, cx: &Context) -> String {
        let (swatch, key) = (self.palette.swatch(cx.puzzle()), self.palette.key());
        let title = swatch.title(cx.puzzle());
        let is_pair = matches!(&swatch, Swatch::Brush(brush) if brush.is_pair());
        let is_begun = self.anchor.is_some();
        if let Swatch::End(role) = swatch
            && let Some(words) = self.in_hand.instruction(role, cx)
            && self.palette.tool != Tool::Select
        {
            return words;
        }
        match self.palette.tool {
            Tool::Select if self.selection.is_carrying() => "Move it, then press Enter or click.".to_owned(),
            Tool::Select if is_begun => "Go to the other corner, then press Enter or a key below.".to_owned(),
            Tool::Select if self.selection.area.is_some() => "Drag the selection, or use the keys below.".to_owned(),
            Tool::Select => "Drag, or press Enter at two corners, to select. v again selects all.".to_owned(),
            _ if matches!(swatch, Swatch::End(_)) => format!("The arrows move. {key} or a click puts the {title}."),
            _ if matches!(swatch, Swatch::Piece(_)) => format!("The arrows move. {key} or a click puts a {title}."),
            Tool::Pen if swatch == Swatch::ThinWall => {
                "_ is the wall below the cursor, and | the one to its right. Or click, or drag along a side.".to_owned()
            }
            _ if is_pair && is_begun => format!("Now press {key}, or click, where its twin goes."),
            _ if is_pair => format!("Press {key}, or click, where the first portal goes."),
            _ if is_begun => format!("Go to the other end, and press {key}. Esc lets go."),
            Tool::Pen => format!("The arrows move. {key}, a click or a drag paints {title}."),
            Tool::Fill => format!("{key} or a click fills the tinted cells with {title}."),
            Tool::Frame => format!("Drag, or press {key} at two corners, for a frame of {title}. b again is solid."),
            tool => format!("Drag, or press {key} at each end, for a {tool} of {title}."),
        }
    }

    /// The selection, and what the stroke in hand would paint.
    pub fn marks(&self, cx: &Context, layout: &Layout) -> Vec<Mark> {
        let area = self.selection.destination(cx).or(self.growing_selection(cx)).or(self.selection.area);
        let is_tinted = |cell: Cell| Some(cell) == self.anchor || area.is_some_and(|area| area.within(cell).is_some());
        let mut marks = preview::tint(cx, layout, is_tinted);
        if (self.palette.tool != Tool::Pen || self.anchor.is_some())
            && let Some(change) = self.pending_edit(cx)
            && !matches!(change, Edit::Place(..))
        {
            marks.extend(preview::marks(cx, layout, &change));
        }
        marks
    }

    /// With the start or the goal in hand, a piece of several cells is outlined at the cursor.
    pub fn ghost(&self, cx: &Context) -> Vec<Mark> {
        match self.palette.swatch(cx.puzzle()) {
            _ if cx.puzzle().piece.is_simple() || self.palette.tool == Tool::Select || is_cursor_on_end(cx) => {
                Vec::new()
            }
            Swatch::End(role) => cx.viewpoint().outline(role, cx.session().placement()),
            Swatch::Brush(_) | Swatch::ThinWall | Swatch::Piece(_) => Vec::new(),
        }
    }

    fn pick(&mut self, item: Item, cx: &mut Context) {
        if item == Item::Tool(Tool::Select) && self.palette.tool == Tool::Select {
            self.selection.area = Some(Area::whole(cx.puzzle().size(), cx.session().cursor.floor));
        }
        self.palette.pick(item);
        self.palette.side = Offset::new(1, 0);
        self.anchor = None;
        if self.palette.tool != Tool::Select {
            self.selection = Selection::default();
        }
        match (item, self.palette.symmetry) {
            (Item::Mirror, Symmetry::None) => cx.say("strokes are no longer mirrored"),
            (Item::Mirror, how) => {
                cx.say(&format!("every stroke is now mirrored, {}. y again changes how", how.name()))
            }
            _ => {}
        }
    }

    /// Whether the tool needs two cells, such as the two ends of a line.
    fn needs_two_cells(&self, cx: &Context) -> bool {
        match (self.palette.tool, self.palette.swatch(cx.puzzle())) {
            (Tool::Select, _) => !self.selection.is_carrying(),
            (_, Swatch::End(_) | Swatch::Piece(_)) => false,
            (_, Swatch::Brush(brush)) if brush.is_pair() => true,
            (tool, _) => !matches!(tool, Tool::Pen | Tool::Fill),
        }
    }

    /// The edit that Enter would make now.
    fn pending_edit(&self, cx: &Context) -> Option<Edit> {
        let (puzzle, cursor) = (cx.puzzle(), cx.session().cursor);
        let is_pair = match self.palette.swatch(puzzle) {
            _ if self.palette.tool == Tool::Select => return self.selection.pending_edit(cx),
            Swatch::End(role) => return Some(self.in_hand.put(role, cx)),
            Swatch::Piece(piece) => return Some(Edit::OfSeveral(PieceEdit::Add(piece, cursor))),
            Swatch::Brush(brush) => brush.is_pair(),
            Swatch::ThinWall => false,
        };
        let shape = match self.palette.tool {
            _ if is_pair && self.anchor == Some(cursor) => return None,
            _ if is_pair => BrushShape::Cells(vec![self.anchor?, cursor]),
            Tool::Pen if self.palette.kind == Kind::Floor && puzzle.board.tile(cursor) == Tile::FLOOR => {
                return Some(Edit::Erase(cursor));
            }
            Tool::Line => BrushShape::Line(self.anchor?, cursor),
            Tool::Frame => BrushShape::Outline(Area::between(self.anchor?, cursor)),
            Tool::Solid => BrushShape::Solid(Area::between(self.anchor?, cursor)),
            Tool::Fill => BrushShape::Fill(cursor),
            Tool::Pen | Tool::Select => BrushShape::Cells(vec![cursor]),
        };
        Some(self.edit(shape, self.stroke(cx), cx))
    }

    /// What a stroke that began at the cursor would do.
    fn stroke(&self, cx: &Context) -> Stroke {
        // A box and a target can share a cell, so the pen adds or removes one and keeps the other.
        let shared = match (self.palette.kind, cx.puzzle().grounds.nature(cx.puzzle().board.tile(cx.session().cursor)))
        {
            (Kind::Box, Nature::Target) | (Kind::Target, Nature::Box { is_on_target: false }) => {
                Some(Nature::Box { is_on_target: true })
            }
            (Kind::Box, Nature::Box { is_on_target: true }) => Some(Nature::Target),
            (Kind::Target, Nature::Box { is_on_target: true }) => Some(Nature::Box { is_on_target: false }),
            _ => None,
        };
        if let (Some(nature), Tool::Pen) = (shared, self.palette.tool) {
            return Stroke::Paints(Brush::Ground(Ground::of(nature)));
        }
        match self.palette.swatch(cx.puzzle()) {
            Swatch::Brush(brush) if !self.erases(cx) => Stroke::Paints(brush),
            Swatch::ThinWall => {
                let wall =
                    ThinWall::beside(cx.puzzle().size(), self.anchor.unwrap_or(cx.session().cursor), self.palette.side);
                let stands = wall.is_some_and(|wall| cx.puzzle().thin_walls.contains(wall));
                Stroke::ThinWalls { is_built: !stands || self.palette.tool == Tool::Frame }
            }
            _ => Stroke::Paints(self.eraser(cx)),
        }
    }

    fn edit(&self, shape: BrushShape, stroke: Stroke, cx: &Context) -> Edit {
        let Palette { side, symmetry, .. } = self.palette;
        match stroke {
            Stroke::Paints(brush) => Edit::Paint(BrushStroke { shape, brush, symmetry }),
            Stroke::ThinWalls { is_built } => {
                Edit::ThinWalls { walls: shape.thin_walls(cx.puzzle(), side, symmetry), is_built }
            }
        }
    }

    /// The pen erases a cell that already has its paint.
    fn erases(&self, cx: &Context) -> bool {
        let Swatch::Brush(brush) = self.palette.swatch(cx.puzzle()) else { return false };
        let tile = cx.puzzle().board.tile(cx.session().cursor);
        self.palette.tool == Tool::Pen && !brush.is_pair() && brush.is_on(cx.puzzle(), tile)
    }

    fn eraser(&self, cx: &Context) -> Brush {
        self.covered.get(&cx.session().cursor).cloned().map_or(Brush::Tile(Tile::FLOOR), Brush::Ground)
    }

    /// Sets the first of two cells at the cursor, or makes the edit.
    fn apply(&mut self, cx: &mut Context) -> Handled {
        let cursor = cx.session().cursor;
        if self.needs_two_cells(cx) && self.anchor.is_none() {
            (self.anchor, self.selection.area) = (Some(cursor), None);
            return Ok(Response::Done);
        }
        let (change, destination) = (self.pending_edit(cx), self.selection.destination(cx));
        self.finish_selecting(cx);
        self.anchor = None;
        let Some(change) = change else { return Ok(Response::Done) };
        change.apply(cx.puzzle())?;
        self.selection.put_down(destination);
        let (tile, grounds) = (cx.puzzle().board.tile(cursor), &cx.puzzle().grounds);
        self.covered.remove(&cursor);
        if tile.is_ground()
            && !self.erases(cx)
            && !matches!(grounds.nature(tile), Nature::Portal(_) | Nature::Box { .. } | Nature::Target)
        {
            self.covered.insert(cursor, grounds.of(tile));
        }
        run(move |app| edit(app, &change))
    }

    /// The selection that is being made, from the anchor to the cursor.
    fn growing_selection(&self, cx: &Context) -> Option<Area> {
        if self.palette.tool == Tool::Select { Some(Area::between(self.anchor?, cx.session().cursor)) } else { None }
    }

    fn selection_key(&mut self, key: &str, cx: &mut Context) -> Handled {
        self.finish_selecting(cx);
        let change = match key {
            "m" => self.selection.lift(cx).map(|()| None),
            "c" => self.selection.copy(cx).map(|()| None),
            "x" => self.selection.copy(cx).and_then(|()| self.selection.clear()).map(Some),
            "Del" => self.selection.clear().map(Some),
            "|" => self.selection.flip(Flip::LeftRight, cx),
            "-" => self.selection.flip(Flip::TopBottom, cx),
            _ => self.selection.flip(Flip::Turn, cx),
        };
        let Some(change) = change? else { return Ok(Response::Done) };
        run(move |app| edit_at_cursor(app, &change))
    }

    fn mouse_down(&mut self, mouse: &Mouse<'_>, cell: Cell, cx: &mut Context) -> Handled {
        // With one of the first four brushes, a start or goal is picked up and not painted over.
        let picks_up = matches!(self.palette.kind, Kind::Wall | Kind::Floor | Kind::Start | Kind::Goal);
        if (picks_up || self.palette.kind == Kind::Piece)
            && self.palette.tool == Tool::Pen
            && let Some(drag) = Drag::of_several(cell, cx.puzzle())
        {
            self.in_hand.take_at_cursor(cx);
            return open(drag);
        } else if picks_up && is_cursor_on_end(cx) && self.palette.tool == Tool::Pen {
            return Drag::begin(mouse, cx);
        }
        if let Some(board) = mouse.layout.board_at(mouse.position)
            && self.anchor.is_none()
        {
            self.palette.side = board.grid.side_near(mouse.position);
        }
        let stroke = self.stroke(cx);
        let after = self.pending_edit(cx).and_then(|change| change.apply(cx.puzzle()).ok());
        let step = if after.is_some_and(|(new, _)| new != *cx.puzzle()) { UndoStep::Joined } else { UndoStep::New };
        self.mouse_held = Some((cell, stroke, step));
        let is_in_selection = self.selection.area.is_some_and(|area| area.within(cell).is_some());
        if is_in_selection && !self.selection.is_carrying() {
            return self.selection.lift(cx).map(|()| Response::Done);
        }
        self.apply(cx)
    }

    fn mouse_dragged(&mut self, cell: Cell, cx: &mut Context) -> Handled {
        let Some((last, stroke, step)) = self.mouse_held.clone() else { return Ok(Response::Done) };
        let is_end = matches!(self.palette.kind, Kind::Start | Kind::Goal | Kind::Piece);
        if self.palette.tool != Tool::Pen || self.needs_two_cells(cx) || is_end || last == cell {
            return Ok(Response::Done);
        }
        // A line of thin walls keeps to its row or its column, however the mouse strays.
        let cell = match stroke {
            Stroke::ThinWalls { .. } if self.palette.side.rows == 0 => Cell { col: last.col, ..cell },
            Stroke::ThinWalls { .. } => Cell { row: last.row, ..cell },
            Stroke::Paints(_) => cell,
        };
        let line = BrushShape::Line(if last.floor == cell.floor { last } else { cell }, cell);
        let change = self.edit(line, stroke.clone(), cx);
        let done = cx.session_mut().edit(&change, step)?;
        self.mouse_held = Some((cell, stroke, if done.is_some() { UndoStep::Joined } else { step }));
        let Some(done) = done else { return Ok(Response::Done) };
        run(move |app| {
            puzzle_changed(app, &done);
            Ok(())
        })
    }
}
