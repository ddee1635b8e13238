//! The toolbox as a mode: what each key and click does with the brush and the tool in hand.

use std::collections::BTreeMap;

use anyhow::Result;
use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Rect;

use super::advisor::Advisor;
use super::picker::{self, Picker, Swatch, Tool};
use super::preview;
use super::selection::Selection;
use crate::puzzle::{Area, Cell, Flip, Ground, Nature, Role, Tile, ends};
use crate::session::{Brush, BrushShape, BrushStroke, Edit, Reshape, UndoStep};
use crate::tui::app::{App, Choice, Context, Dialog, Event, Handled, Key, Message, Mode, ModeId, Mouse, Response, run};
use crate::tui::commands::editing::{edit, edit_at_cursor, puzzle_changed};
use crate::tui::modes::editing::drag::Drag;
use crate::tui::modes::play;
use crate::tui::modes::stage::DONE;
use crate::tui::screen::{Hint, Layout, Pen, Picture, Tone, ToolPanel};
use crate::view::Mark;

const HELP: &str = "1 to 0 pick a brush, and the same key again the next of its sort. p, n, b, f and v pick a tool, and y a \
                    mirror. w or a click paints. a is advice, d shows what each wall would do, t tries the puzzle, and o \
                    has more. Space still steps the search.";

#[derive(Default)]
pub struct Toolbox {
    picker: Picker,
    selection: Selection,
    advisor: Advisor,
    /// Where a line, a box, a selection or a pair of portals was begun.
    anchor: Option<Cell>,
    /// While the mouse button is down: the last cell painted, the brush, and how the next edit joins the undo history.
    mouse_held: Option<(Cell, Brush, UndoStep)>,
    /// The ground that the pen has painted over. It comes back when the pen erases that cell.
    covered: BTreeMap<Cell, Ground>,
}

impl Toolbox {
    /// Whether the tool needs two cells, such as the two ends of a line.
    fn needs_two_cells(&self, cx: &Context) -> bool {
        match (self.picker.tool, self.picker.swatch(cx.puzzle())) {
            (Tool::Select, _) => !self.selection.is_carrying(),
            (_, Swatch::End(_)) => false,
            (tool, Swatch::Brush(brush)) => brush.is_pair() || !matches!(tool, Tool::Pen | Tool::Fill),
        }
    }

    /// The edit that `w` would make now.
    fn pending_edit(&self, cx: &Context) -> Option<Edit> {
        let (puzzle, cursor) = (cx.puzzle(), cx.session().cursor);
        let brush = match self.picker.swatch(puzzle) {
            _ if self.picker.tool == Tool::Select => return self.selection.pending_edit(cx),
            Swatch::End(role) => return Some(Edit::Place(role, cx.session().placement())),
            Swatch::Brush(brush) => brush,
        };
        let shape = match self.picker.tool {
            _ if brush.is_pair() => BrushShape::Cells(vec![self.anchor.filter(|&anchor| anchor != cursor)?, cursor]),
            Tool::Line => BrushShape::Line(self.anchor?, cursor),
            Tool::Box => BrushShape::Outline(Area::between(self.anchor?, cursor)),
            Tool::Solid => BrushShape::Solid(Area::between(self.anchor?, cursor)),
            Tool::Fill => BrushShape::Fill(cursor),
            Tool::Pen | Tool::Select => BrushShape::Cells(vec![cursor]),
        };
        Some(self.stroke(shape, if self.erases(cx) { self.eraser(cx) } else { brush }))
    }

    fn eraser(&self, cx: &Context) -> Brush {
        self.covered.get(&cx.session().cursor).cloned().map_or(Brush::Tile(Tile::FLOOR), Brush::Ground)
    }

    fn stroke(&self, shape: BrushShape, brush: Brush) -> Edit {
        Edit::Paint(BrushStroke { shape, brush, symmetry: self.picker.symmetry })
    }

    /// The pen erases a cell that already has its paint.
    fn erases(&self, cx: &Context) -> bool {
        let Swatch::Brush(brush) = self.picker.swatch(cx.puzzle()) else { return false };
        let tile = cx.puzzle().board.tile(cx.session().cursor);
        self.picker.tool == Tool::Pen && !brush.is_pair() && brush.is_on(cx.puzzle(), tile)
    }

    /// Sets the first of two cells at the cursor, or makes the edit.
    fn apply(&mut self, cx: &mut Context) -> Handled {
        if self.needs_two_cells(cx) && self.anchor.is_none() {
            (self.anchor, self.selection.area) = (Some(cx.session().cursor), None);
            return Ok(Response::Done);
        }
        let (change, destination) = (self.pending_edit(cx), self.selection.destination(cx));
        self.finish_selecting(cx);
        self.anchor = None;
        let Some(change) = change else { return Ok(Response::Done) };
        change.apply(cx.puzzle())?;
        self.selection.put_down(destination);
        let cursor = cx.session().cursor;
        let tile = cx.puzzle().board.tile(cursor);
        self.covered.remove(&cursor);
        if tile.is_ground() && !self.erases(cx) && !matches!(cx.puzzle().grounds.nature(tile), Nature::Portal(_)) {
            self.covered.insert(cursor, cx.puzzle().grounds.of(tile));
        }
        run(move |app| edit(app, &change))
    }

    /// The selection that is being made, from the anchor to the cursor.
    fn growing_selection(&self, cx: &Context) -> Option<Area> {
        if self.picker.tool == Tool::Select { Some(Area::between(self.anchor?, cx.session().cursor)) } else { None }
    }

    fn finish_selecting(&mut self, cx: &Context) {
        if let Some(area) = self.growing_selection(cx) {
            (self.selection.area, self.anchor) = (Some(area), None);
        }
    }

    fn pick(&mut self, key: &str, cx: &mut Context) -> Handled {
        let was_selecting = self.picker.tool == Tool::Select;
        let Some(words) = self.picker.press(key, cx.puzzle()) else { return Ok(Response::Pass) };
        if self.picker.tool != Tool::Select || !was_selecting {
            self.selection = Selection::default();
        } else if key == "v" {
            self.selection.area = Some(Area::whole(cx.puzzle().size(), cx.session().cursor.floor));
        }
        self.anchor = None;
        if !words.is_empty() {
            cx.say(&words);
        }
        Ok(Response::Done)
    }

    fn selection_key(&mut self, key: &str, cx: &mut Context) -> Handled {
        if !["m", "c", "x", "Del", "|", "-", "r"].contains(&key) {
            return self.pick(key, cx);
        }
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
        let is_on_end = Role::BOTH.into_iter().any(|role| ends::covering(cx.puzzle(), role, cell).is_some());
        let is_in_selection = self.selection.area.is_some_and(|area| area.within(cell).is_some());
        let brush = match self.picker.swatch(cx.puzzle()) {
            Swatch::Brush(brush) if !self.erases(cx) => brush,
            _ => self.eraser(cx),
        };
        // A wall cannot go on a start or goal, so a click there picks it up.
        let picks_up =
            matches!(self.picker.swatch(cx.puzzle()), Swatch::End(_) | Swatch::Brush(Brush::Tile(Tile::WALL)));
        if is_on_end && picks_up && self.picker.tool == Tool::Pen && self.anchor.is_none() {
            return Drag::begin(mouse, cx);
        }
        let before = self.pending_edit(cx).and_then(|change| change.apply(cx.puzzle()).ok());
        let step = if before.is_some_and(|(new, _)| new != *cx.puzzle()) { UndoStep::Joined } else { UndoStep::New };
        self.mouse_held = Some((cell, brush, step));
        if is_in_selection && !self.selection.is_carrying() {
            return self.selection.lift(cx).map(|()| Response::Done);
        }
        self.apply(cx)
    }

    fn mouse_dragged(&mut self, cell: Cell, cx: &mut Context) -> Handled {
        let is_pen = self.picker.tool == Tool::Pen
            && !self.needs_two_cells(cx)
            && !matches!(self.picker.swatch(cx.puzzle()), Swatch::End(_));
        let Some((last, brush, step)) = self.mouse_held.clone().filter(|&(last, ..)| is_pen && last != cell) else {
            return Ok(Response::Done);
        };
        let change =
            self.stroke(BrushShape::Line(if last.floor == cell.floor { last } else { cell }, cell), brush.clone());
        let done = cx.session_mut().edit(&change, step)?;
        self.mouse_held = Some((cell, brush, if done.is_some() { UndoStep::Joined } else { step }));
        let Some(done) = done else { return Ok(Response::Done) };
        run(move |app| {
            puzzle_changed(app, &done);
            Ok(())
        })
    }

    fn instruction(&self, cx: &Context) -> String {
        let swatch = self.picker.swatch(cx.puzzle());
        let title = swatch.title(cx.puzzle());
        match (self.picker.tool, &swatch, self.anchor.is_some()) {
            (Tool::Select, ..) if self.selection.is_carrying() => {
                "Move it with the arrows or the mouse; w or a click puts it down."
            }
            (Tool::Select, _, true) => "Go to the other corner, then press w, or any of the keys below.",
            (Tool::Select, ..) if self.selection.area.is_some() => "Drag the selection, or use the keys below.",
            (Tool::Select, ..) => "Drag, or press w at two corners, to select. v again selects all.",
            (_, Swatch::End(_), _) => return format!("w or a click puts the {title} at the cursor."),
            (_, Swatch::Brush(brush), false) if brush.is_pair() => "Press w, or click, where the first portal goes.",
            (_, Swatch::Brush(brush), true) if brush.is_pair() => "Now press w, or click, where its twin goes.",
            (Tool::Pen, ..) => return format!("w or a click paints {title}, or takes it away again. Drag to draw."),
            (Tool::Fill, ..) => return format!("w or a click fills the tinted cells with {title}."),
            (_, _, true) => "Go to the other end, and press w. Esc lets go.",
            (tool, _, false) => {
                return format!(
                    "Drag, or press w at each end, for a {tool} of {title}.{}",
                    if tool == Tool::Box { " b again is solid." } else { "" }
                );
            }
        }
        .to_owned()
    }

    fn key(&mut self, key: &Key<'_>, cx: &mut Context) -> Handled {
        match key.name {
            "Enter" | "w" if self.advisor.is_suggesting() => {
                if let Some(change) = self.advisor.pending_edit() {
                    return run(move |app| edit(app, &change));
                }
            }
            "Tab" if self.advisor.is_suggesting() => self.advisor.next_suggestion(),
            "Enter" | "w" => return self.apply(cx),
            "a" => self.advisor.toggle_review(cx),
            "d" => self.advisor.toggle_what_if(cx),
            "o" => return run(more),
            "?" => return run(|app| Dialog::menu("The toolbox", HELP, Vec::new()).ask(app)),
            "t" => return run(play::try_out),
            "V" | "Ctrl+V" => {
                self.selection.paste(cx)?;
                (self.picker.tool, self.anchor) = (Tool::Select, None);
            }
            name if self.picker.tool == Tool::Select => return self.selection_key(name, cx),
            name => return self.pick(name, cx),
        }
        Ok(Response::Done)
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        if let Some(panel) = mouse.clicked_panel() {
            return Picker::key_at((mouse.position.y - panel.y).into())
                .map_or(Ok(Response::Done), |key| self.pick(key, cx));
        }
        let left = MouseButton::Left;
        let is_pointing =
            [MouseEventKind::Moved, MouseEventKind::Down(left), MouseEventKind::Drag(left)].contains(&mouse.kind);
        match (mouse.kind, if is_pointing { cx.point_at(mouse) } else { None }) {
            (MouseEventKind::Down(_), Some(cell)) => self.mouse_down(mouse, cell, cx),
            (MouseEventKind::Drag(_), Some(cell)) => self.mouse_dragged(cell, cx),
            // Releasing the button ends a drag. After a plain click, the second click ends the line or box.
            (MouseEventKind::Up(_), _) => match self.mouse_held.take() {
                Some((from, ..))
                    if from != cx.session().cursor && (self.anchor.is_some() || self.selection.is_carrying()) =>
                {
                    self.apply(cx)
                }
                _ => Ok(Response::Pass),
            },
            _ => Ok(Response::Pass),
        }
    }

    fn follow_edit(&mut self, cx: &mut Context) -> Handled {
        self.anchor = self.anchor.filter(|&anchor| cx.puzzle().size().contains(anchor));
        self.covered
            .retain(|&cell, _| cx.puzzle().size().contains(cell) && cx.puzzle().board.tile(cell) != Tile::FLOOR);
        self.selection.follow(cx);
        self.advisor.follow(cx);
        Ok(Response::Done)
    }
}

/// A menu of the commands that have no key, and a few related ones.
fn more(app: &mut App) -> Result<()> {
    let keyless = app.bindings().filter(|binding| binding.keys.is_empty());
    let choices = keyless.chain(["R", "t", "P", "m", "b", "Ctrl+S"].into_iter().filter_map(|key| app.binding(key)));
    let keyed = |(binding, key)| Choice::of(binding).without_shortcuts().key(key);
    Dialog::menu("More", "", choices.zip(('a'..='z').filter(|key| !"jkq".contains(*key))).map(keyed).collect()).ask(app)
}

impl Mode for Toolbox {
    fn id(&self) -> ModeId {
        ModeId::Toolbox
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Key(key) => self.key(key, cx),
            Event::Mouse(mouse) => self.mouse(mouse, cx),
            Event::Message(&Message::Suggest(aim)) => {
                self.anchor = None;
                self.advisor.suggest(aim, self.picker.symmetry, cx)?;
                Ok(Response::Done)
            }
            Event::Message(Message::CropToSelection) => {
                self.finish_selecting(cx);
                let Some(area) = self.selection.area.take() else { return Ok(Response::Pass) };
                run(move |app| edit(app, &Edit::Reshape(Reshape::Crop(area))))
            }
            Event::Escape if self.anchor.take().is_some() || self.selection.let_go() || self.advisor.close() => {
                Ok(Response::Done)
            }
            Event::Edited(_) => self.follow_edit(cx),
            Event::Poll => {
                cx.is_waiting |= self.advisor.poll();
                Ok(Response::Done)
            }
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let drawing = |pen: &mut Pen<'_>, area: Rect| self.picker.draw(pen, cx.puzzle(), area);
        let panel = ToolPanel::new(picker::WIDTH, self.picker.listing(cx.puzzle()), drawing);
        picture.tool = Some(ToolPanel { is_left: true, ..panel });
        let stage = &mut picture.stage;
        stage.plots.clear();
        (stage.caption, stage.aside, stage.sentence) = (None, None, self.instruction(cx));
        // The picker has brushes for the start and the goal, so the advice to press s and g is hidden.
        picture.warning.take_if(|(_, tone)| *tone == Tone::Accent);
        picture.ghost = match self.picker.swatch(cx.puzzle()) {
            Swatch::End(role)
                if self.picker.tool != Tool::Select
                    && ends::covering(cx.puzzle(), role, cx.session().cursor).is_none() =>
            {
                cx.viewpoint().outline(role, cx.session().placement())
            }
            _ => Vec::new(),
        };
        self.advisor.show(cx, picture);
    }

    fn marks(&self, cx: &Context, layout: &Layout) -> Vec<Mark> {
        if self.advisor.is_suggesting() {
            return self.advisor.pending_edit().map_or_else(Vec::new, |change| preview::marks(cx, layout, &change));
        }
        let area = self.selection.destination(cx).or(self.growing_selection(cx)).or(self.selection.area);
        let mut marks = preview::tint(cx, layout, |cell| {
            Some(cell) == self.anchor || area.is_some_and(|area| area.within(cell).is_some())
        });
        // The pen has no preview where it would erase, or before the cursor has been moved.
        let is_idle = self.picker.tool == Tool::Pen
            && self.anchor.is_none()
            && (self.erases(cx) || !cx.screen.options.inspects_cursor);
        if !is_idle
            && let Some(change) = self.pending_edit(cx)
            && !matches!(change, Edit::Place(..))
        {
            marks.extend(preview::marks(cx, layout, &change));
        }
        marks
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let flips = [("|", "mirror"), ("-", "flip"), ("r", "turn")];
        Some(match self.picker.tool {
            _ if self.advisor.is_suggesting() && self.advisor.pending_edit().is_none() => vec![("u", "undo"), DONE],
            _ if self.advisor.is_suggesting() => vec![("Enter", "take it"), ("Tab", "another"), ("u", "undo"), DONE],
            Tool::Select if self.selection.is_carrying() => {
                [&[("w", "put down")], &flips[..], &[("Esc", "cancel")]].concat()
            }
            Tool::Select => [
                &[("m", "move"), ("c", "copy"), ("V", "paste")],
                &flips[..],
                &[
                    ("Del", "clear"),
                    ("x", "cut"),
                    ("o", "more"),
                    if self.selection.area.is_some() { ("Esc", "let go") } else { DONE },
                ],
            ]
            .concat(),
            _ => vec![
                ("w", "paint"),
                ("a", "advice"),
                ("d", "what if"),
                ("t", "try it"),
                ("o", "more"),
                ("u", "undo"),
                ("Ctrl+S", "save"),
                DONE,
            ],
        })
    }
}
