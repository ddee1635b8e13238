//! The editor as a mode. It joins the painter and the advisor, and chooses what is said under the board.

use ratatui::layout::Rect;

use super::advisor::Advisor;
use super::painter::Painter;
use super::palette::Palette;
use super::palette::Tool;
use crate::puzzle::Puzzle;
use crate::search::Moment;
use crate::session::{Edit, Reshape};
use crate::tui::app::{Action, Context, Event, Handled, Key, Message, Mode, ModeId, Response, run};
use crate::tui::commands::editing::edit;
use crate::tui::commands::viewing;
use crate::tui::modes::stage::{BACK, DONE, HELP};
use crate::tui::screen::{Hint, Layout, Pen, Picture, Tone, ToolPanel};
use crate::view::{Aside, Mark, Meaning, narration};

#[derive(Default)]
pub struct Editor {
    painter: Painter,
    advisor: Advisor,
}

impl Editor {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut editor = Self::default();
        editor.painter.palette = Palette::for_puzzle(puzzle);
        editor
    }

    fn key(&mut self, key: &Key<'_>, cx: &mut Context) -> Handled {
        match key.name {
            "Enter" if self.advisor.is_suggesting() => {
                if let Some(change) = self.advisor.suggested_edit() {
                    return run(move |app| edit(app, &change));
                }
            }
            "Tab" if self.advisor.is_suggesting() => self.advisor.next_suggestion(),
            "a" => return run(super::commands::advice),
            "N" if !cx.puzzle().pieces.is_empty() => {
                self.painter.in_hand.take_at_cursor(cx);
                let in_hand = self.painter.in_hand;
                return run(move |app| in_hand.ask_name(app));
            }
            name => return self.painter.key(name, cx),
        }
        Ok(Response::Done)
    }

    /// At layer 0 the sentence says how to draw. Once the search has begun, it follows the search.
    fn write_words(&self, cx: &Context, picture: &mut Picture<'_>) {
        let is_selecting = self.painter.palette.tool == Tool::Select;
        let stage = &mut picture.stage;
        stage.caption = None;
        if cx.playback().moment() == Moment::default() || is_selecting || self.painter.is_half_way() {
            let about = if is_selecting { None } else { self.painter.palette.about(cx.puzzle()) };
            if about.is_some() {
                picture.warning.take_if(|(_, tone)| *tone == Tone::Accent);
            }
            stage.sentence = self.painter.instruction(cx);
            stage.aside = about.map(|about| Aside::Words((about, Tone::Quiet)));
            picture.notice = cx.notice.clone();
        } else {
            stage.sentence = narration::sentence(&cx.wave(), cx.document().judge());
            if let Some((done, _)) = picture.notice.take_if(|(_, tone)| *tone == Tone::Text) {
                stage.aside = Some(Aside::Words((done, Tone::Quiet)));
            }
        }
    }
}

impl Mode for Editor {
    fn id(&self) -> ModeId {
        ModeId::Editor
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        let painter = &mut self.painter;
        match event {
            _ if cx.puzzle().graph.is_some() => return Ok(Response::CloseAndPass),
            // Pieces are edited where they start, so the cursor brings that position back.
            Event::Action(Action::Cursor(_) | Action::Plane(_))
                if cx.puzzle().has_several_pieces() && cx.playback().moment() != Moment::default() =>
            {
                cx.playback_mut().go_to(Moment::default());
                return self.handle(event, cx);
            }
            Event::Key(key) => return self.key(key, cx),
            Event::Mouse(mouse) => return painter.mouse(mouse, cx),
            Event::Action(Action::Plane(direction)) if !cx.puzzle().pieces.is_empty() => {
                painter.in_hand.take_next(direction, cx);
            }
            Event::Action(Action::Cursor(by)) if cx.puzzle().has_several_pieces() => viewing::move_cursor(cx, by),
            Event::Message(Message::ToggleReview) => self.advisor.toggle_review(cx),
            Event::Message(Message::ToggleWhatIf) => self.advisor.toggle_what_if(cx),
            Event::Message(&Message::Suggest(aim)) => {
                painter.anchor = None;
                self.advisor.suggest(aim, painter.palette.symmetry, cx)?;
            }
            Event::Message(Message::CropToSelection) => {
                painter.finish_selecting(cx);
                let Some(area) = painter.selection.area.take() else { return Ok(Response::Pass) };
                return run(move |app| edit(app, &Edit::Reshape(Reshape::Crop(area))));
            }
            Event::Escape if painter.anchor.take().is_some() || painter.selection.let_go() || self.advisor.close() => {}
            Event::Edited(_) => {
                painter.follow_edit(cx);
                self.advisor.restart_after_edit(cx);
            }
            Event::Poll => cx.is_waiting |= self.advisor.poll(),
            _ => return Ok(Response::Pass),
        }
        Ok(Response::Done)
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let palette = &self.painter.palette;
        let drawing = |pen: &mut Pen<'_>, area: Rect| palette.draw(pen, cx.puzzle(), area);
        let panel = ToolPanel::new(palette.width(), palette.listing(cx.puzzle()), drawing);
        picture.tool = Some(ToolPanel { is_left: true, ..panel });
        picture.ghost = self.painter.ghost(cx);
        if cx.playback().moment() == Moment::default()
            && let Some(side) = self.painter.in_hand.side(cx)
        {
            (picture.stage.boards.sides, picture.stage.small_boards) = (vec![side], None);
            picture.stage.renaming.push((Meaning::Moved, "in hand"));
        }
        self.write_words(cx, picture);
        self.advisor.show(cx, picture);
    }

    fn marks(&self, cx: &Context, layout: &Layout) -> Vec<Mark> {
        match self.advisor.suggested_edit() {
            Some(change) => super::preview::marks(cx, layout, &change),
            None => self.painter.marks(cx, layout),
        }
    }

    fn hints(&self, cx: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let (selection, undo) = (&self.painter.selection, ("u", "undo"));
        let flips = [("|", "mirror"), ("-", "flip"), ("r", "turn")];
        Some(if self.advisor.suggested_edit().is_some() {
            vec![("Enter", "take it"), ("Tab", "another"), undo, DONE]
        } else if self.advisor.is_suggesting() {
            vec![undo, DONE]
        } else if selection.is_carrying() {
            [&[("Enter", "put down")], &flips[..], &[("Esc", "cancel")]].concat()
        } else if self.painter.palette.tool == Tool::Select {
            let last =
                [("Del", "clear"), ("x", "cut"), if selection.area.is_some() { ("Esc", "let go") } else { DONE }];
            [[("m", "move"), ("c", "copy"), ("V", "paste")], flips, last].concat()
        } else {
            let mut hints = vec![
                ("Space", "step"),
                undo,
                ("Ctrl+S", "save"),
                ("C", "change"),
                ("a", "advice"),
                ("t", "try"),
                HELP,
                DONE,
            ];
            if cx.playback().is_at_end() && cx.playback().moment() != Moment::default() {
                hints[0] = BACK;
            }
            if !cx.puzzle().pieces.is_empty() {
                hints.splice(1..1, [("Tab", "piece"), ("r", "turn")]);
            } else if cx.puzzle().piece.poses.len() > 1 {
                hints.insert(1, ("r", "turn"));
            }
            hints
        })
    }
}
