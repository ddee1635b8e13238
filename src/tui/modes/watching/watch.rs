//! Watching the search: the mode at the bottom of the stack, which gives every action its usual meaning.

use anyhow::bail;

use super::{pasting, pointer};
use crate::puzzle::{Algorithm, Oddities, script};
use crate::search::Moment;
use crate::tui::app::{Action, Context, Event, Handled, Mode, ModeId, Response, run};
use crate::tui::commands::{editing, files, viewing};
use crate::tui::modes::editing::editor::{commands as editor, new_board};
use crate::tui::modes::editing::placing;
use crate::tui::modes::explaining::{panels, replay};
use crate::tui::modes::stage::{self, BACK, HELP, NEXT, play_hint};
use crate::tui::screen::{Hint, Layout, Picture, Tone, Zoom};
use crate::view::stages::search;
use crate::view::{Aside, Feature, GraphShape, Mark, View, narration};
use crate::words::one_line;

pub struct Watch;

impl Watch {
    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        match action {
            Action::Step(direction, size) => {
                cx.step_by_hand();
                if stage::turns_page(cx, direction, size) {
                    return run(move |app| files::turn_page(app, direction));
                }
                cx.playback_mut().step(direction, size);
            }
            Action::GoTo(layer) => {
                cx.step_by_hand();
                cx.playback_mut().go_to(Moment::at(layer));
            }
            // At the end of the search, playing replays the path or, if there is none, begins again.
            Action::Play if !cx.player.is_playing() && cx.playback().is_at_end() => {
                if cx.wave().path.len() > 1 {
                    return run(replay::open);
                }
                self.act(Action::GoTo(0), cx)?;
                cx.player.toggle();
            }
            Action::Play => cx.player.toggle(),
            Action::StepsDue(steps) => {
                let playback = cx.playback_mut();
                playback.go_to(Moment::at(playback.moment().layer.saturating_add(steps)));
                if playback.is_at_end() {
                    cx.player.pause();
                }
                cx.follow_playing();
            }
            Action::Cursor(by) => return run(move |app| viewing::step_cursor(app, by)),
            Action::Leap(by) => return run(move |app| viewing::leap(app, by)),
            Action::Floor(direction) => return run(move |app| viewing::change_floor(app, direction)),
            Action::Plane(direction) => return run(move |app| viewing::change_plane(app, direction)),
            Action::Turn => return run(placing::turn),
            Action::Undo => return run(editing::undo),
            Action::Inspect => return run(|app| panels::toggle(app, Feature::Inspector)),
            Action::Difference => bail!("first press x and choose a mistake, or paste a table of distances"),
            Action::Other => {}
        }
        Ok(Response::Done)
    }
}

impl Mode for Watch {
    fn id(&self) -> ModeId {
        ModeId::Watch
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        if matches!(event, Event::Replaced) {
            (cx.screen.options.shape, cx.lit_nodes) = Default::default();
        }
        match event {
            Event::Replaced if cx.document().is_blank() => run(new_board::begin),
            Event::Replaced if !cx.puzzle().has_start() && cx.document().is_modified() => run(editor::toggle),
            Event::Action(action) => self.act(action, cx),
            Event::Mouse(mouse) => pointer::handle(mouse, cx),
            Event::Paste(text) => {
                let text = text.to_owned();
                run(move |app| pasting::take(app, &text))
            }
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let viewpoint = cx.viewpoint();
        picture.stage = stage::with_speed(cx, search::watched(&viewpoint, stage::caption(cx)));
        picture.stage.aside = aside(cx, picture.stage.aside.take());
        picture.ghost = viewpoint.missing_end();
        let puzzle = cx.puzzle();
        let is_opening = cx.playback().moment() == Moment::default() && cx.playback().outcome().is_none();
        if is_opening && !puzzle.notes.is_empty() && script::captions(puzzle).is_empty() && puzzle.scenes.is_empty() {
            picture.notice.get_or_insert((one_line(&puzzle.notes), Tone::Highlight));
        }
    }

    fn marks(&self, cx: &Context, layout: &Layout) -> Vec<Mark> {
        search::marks(&cx.viewpoint(), layout.is_merged())
    }

    fn hints(&self, cx: &Context, layout: &Layout) -> Option<Vec<Hint>> {
        let session = cx.session();
        let playlist = &cx.playlist;
        let has_more = playlist.position() + 1 < playlist.length()
            || session.document.case().is_some_and(|case| case.pasted_input.is_some());
        // A built-in lesson has no hint for PgDn, until one of its scenes has been shown.
        let has_lecture =
            !cx.puzzle().scenes.is_empty() && (session.scene.is_some() || session.document.store.file().is_some());
        let mut hints = if has_lecture { vec![("PgDn", "next scene")] } else { Vec::new() };
        if cx.player.is_playing() {
            hints.extend([play_hint(cx), ("+", "faster"), ("-", "slower"), ("End", "end")]);
        } else if session.playback.is_at_end() {
            if has_more {
                hints.push((if playlist.steps_into_next() { "Space" } else { "]" }, "next puzzle"));
            }
            hints.push(BACK);
            match session.playback.path() {
                Some(_) if session.playback.search().algorithm() != Algorithm::Bfs => {
                    hints.extend([("p", "replay"), ("x", "race"), ("A", "search")])
                }
                Some(_) if cx.puzzle().graph.is_some() => hints.push(("p", "replay")),
                Some(_) => hints.extend([("p", "replay"), ("B", "storyboard")]),
                None => hints.push(("Home", "again")),
            }
        } else if session.playback.moment().is_within_layer() {
            hints.extend([(">", "move"), (".", "dequeue"), ("Space", "layer"), ("<", "back")]);
        } else {
            hints.extend([NEXT, BACK, play_hint(cx)]);
            if has_more && !playlist.steps_into_next() {
                hints.push(("]", "case"));
            }
            hints.extend(if cx.puzzle().has_several_pieces() { Some(("t", "try")) } else { zoom_hint(layout) });
        }
        if layout.small_boards.placed.len() > 1 && !cx.player.is_playing() {
            hints.insert(hints.len().min(2), ("→", "position"));
        } else if cx.wave().view == View::Reach {
            hints.insert(1, ("Tab", "next piece"));
        }
        if let Some((_, graph)) = layout.graphs.first() {
            let sorting = if cx.screen.options.shape == GraphShape::Sorted { "unsort" } else { "sort into layers" };
            hints.insert(hints.len().min(2), if graph.is_listed { ("f", "find") } else { ("y", sorting) });
        }
        if layout.large.is_some() && layout.miniatures.len() != 1 {
            hints.insert(1, ("Tab", "next board"));
        }
        hints.push(("E", "edit"));
        if session.document.is_modified() {
            hints.extend([("Ctrl+S", "save"), ("u", "undo")]);
        }
        hints.extend([HELP, ("q", "quit")]);
        Some(hints)
    }
}

fn zoom_hint(layout: &Layout) -> Option<Hint> {
    match layout.boards.first()?.grid {
        grid if !grid.is_whole => Some(("0", "whole")),
        grid if matches!(grid.zoom, Zoom::Rows(_)) => None,
        _ => Some(("0", "numbers")),
    }
}

/// The line under the sentence: the most useful of several things that could be said.
fn aside<'a>(cx: &Context, of_stage: Option<Aside<'a>>) -> Option<Aside<'a>> {
    let puzzle = cx.puzzle();
    let wave = cx.wave();
    let is_opening = wave.moment == Moment::default();
    let is_between_layers = !wave.moment.is_within_layer();
    // Two of these are said only beside a notice about the last action, so that they do not stay on the screen.
    if is_opening && !puzzle.has_goal() && cx.notice.is_some() {
        Some(Aside::Words(("No goal: g puts the goal at the cursor.".to_owned(), Tone::Accent)))
    } else if of_stage.is_some() {
        of_stage
    } else if is_between_layers && !is_opening && (cx.screen.options.code || cx.screen.options.queue) {
        narration::closing_try(&wave).map(|text| Aside::Words((text, Tone::Quiet)))
    } else if narration::cue(&wave).is_some_and(|cue| !cx.document().is_caption_true(cue)) && cx.notice.is_some() {
        let text = if cx.document().current().is_overridden() {
            "The captions are hidden, since an option such as --piece has changed the puzzle."
        } else {
            "The captions were for the board as it was. Undo, or a save, brings them back."
        };
        Some(Aside::Words((text.to_owned(), Tone::Quiet)))
    } else {
        Oddities::of(&puzzle.piece).sentence().map(Aside::Oddities)
    }
}
