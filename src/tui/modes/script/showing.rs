//! Sets the explorer up to show a scene, and goes from one scene to the next.

use anyhow::{Result, bail, ensure};
use ratatui::layout::Rect;

use crate::analysis::Rival;
use crate::puzzle::Cue;
use crate::puzzle::script::{Scene, Shown};
use crate::search::{Direction, Moment, StepSize};
use crate::tui::app::{Action, App, Context, Event, Handled, Level, Message, Mode, ModeId, Response, run};
use crate::tui::commands::{editing, files};
use crate::tui::modes::editing::move_table;
use crate::tui::modes::explaining::{all_paths, panels, storyboard};
use crate::tui::modes::teaching::{compare, predict};
use crate::tui::screen::{Hint, Layout, Pen, Picture, Tone, draw_message};
use crate::view::stages::scene::{NEVER_REACHED, moment, wants};
use crate::view::stages::search::allow_graph;
use crate::view::{GraphShape, ViewOptions};
use crate::words::trimmed;

const EDITED: &str = "The board has been edited since this scene was made, so its caption is hidden. u undoes the edit; a save keeps it for every scene.";
const OVERRIDDEN: &str = "An option such as --piece or --goal has changed the puzzle, so this scene's caption is hidden. Open the file without it to see the caption.";

/// The keys that make sense on a scene of text.
const PAGE_KEYS: [&str; 12] = ["Space", "Bksp", "PgDn", "PgUp", "(", ")", ";", "\"", "F", "F5", "Ctrl+S", "Ctrl+E"];

/// This mode is open for as long as the screen is at the scene's moment.
struct OnScript {
    /// Why the scene cannot be shown as it was made, if it cannot.
    trouble: Option<String>,
    /// The caption and the text of a scene that has no board.
    page: Option<(String, String)>,
}

/// The scene that is only a caption on the moment that is on screen, if there is one.
pub(super) fn plain_scene(cx: &Context) -> Option<usize> {
    let session = cx.session();
    let is_here = |scene: &Scene| {
        if scene.layer.is_none() { session.playback.is_at_end() } else { moment(scene) == session.playback.moment() }
    };
    cx.puzzle().scenes.iter().position(|scene| scene.is_plain() && is_here(scene))
}

/// Shows the first scene, unless it is on the screen already.
pub fn begin(app: &mut App) {
    if !app.cx.puzzle().scenes.is_empty() && plain_scene(&app.cx) != Some(0) {
        show(app, 0);
    }
}

/// Goes to the next or the previous scene, as a clicker does. With no scenes, it steps a layer.
pub fn step(app: &mut App, direction: Direction) -> Result<()> {
    let count = app.cx.puzzle().scenes.len();
    if count == 0 {
        let position = app.cx.playlist.position();
        app.act(Action::Step(direction, StepSize::Layer))?;
        if app.cx.playlist.position() != position {
            enter(app, direction);
        }
        return Ok(());
    }
    if direction == Direction::Forward && reveal_answer(app)? {
        return Ok(());
    }
    let has_next = app.cx.session().scene.is_some_and(|last| last + 1 < count);
    let may_undo = direction == Direction::Back || (has_next && app.is_open(ModeId::Presentation));
    let session = app.cx.session_mut();
    let is_undone = may_undo && session.undo_edits_since_scene();
    if is_undone {
        app.pop(ModeId::Scene);
        editing::puzzle_changed(app, "undid the edits");
    }
    let is_at_first = plain_scene(&app.cx) == Some(0);
    let next = match app.cx.session().scene.map(|last| last.min(count - 1)).or(is_at_first.then_some(0)) {
        None => Some(0),
        // If the lecturer has left the script, going back returns to the scene that was left.
        Some(last) if direction == Direction::Back && (is_undone || (!app.is_open(ModeId::Scene) && !is_at_first)) => {
            Some(last)
        }
        Some(last) => direction.beside(last, count),
    };
    match next {
        Some(index) => show(app, index),
        None if app.cx.playlist.steps_into_next() => {
            files::turn_page(app, direction).map(|()| enter(app, direction))?
        }
        None => bail!("this is the {} scene", if direction == Direction::Forward { "last" } else { "first" }),
    }
    if is_undone {
        app.cx.announce("back on the script, with the edits undone; U brings them back");
    }
    Ok(())
}

/// If the class has been asked to predict, shows the answer, unless the next scene does that. Says whether it did.
fn reveal_answer(app: &mut App) -> Result<bool> {
    if app.send(Message::RevealGuesses)? {
        return Ok(true);
    }
    let answer = Moment::at(app.cx.playback().moment().layer + 1);
    let next_scene = app.cx.session().scene.and_then(|last| app.cx.puzzle().scenes.get(last + 1));
    let is_asking = app.is_open(ModeId::Scene) && app.is_open(ModeId::Predict) && !app.cx.playback().is_at_end();
    if !is_asking || next_scene.map(moment) == Some(answer) {
        return Ok(false);
    }
    predict::toggle(app)?;
    app.act(Action::Step(Direction::Forward, StepSize::Layer))?;
    Ok(true)
}

/// Shows the first scene of a puzzle that was just entered, or its last scene if the user is going back.
fn enter(app: &mut App, direction: Direction) {
    match app.cx.puzzle().scenes.len() {
        0 => {}
        count => show(app, if direction == Direction::Forward { 0 } else { count - 1 }),
    }
}

pub(super) fn show(app: &mut App, index: usize) {
    let scene = app.cx.puzzle().scenes[index].clone();
    let trouble =
        set_up(app, &scene).err().map(|cause| format!("Scene {} cannot be shown as it was made: {cause}.", index + 1));
    let session = app.cx.session_mut();
    (session.scene, session.at_scene) = (Some(index), Some(session.document.puzzle().clone()));
    app.cx.notice = None;
    app.push(OnScript {
        trouble,
        page: (!scene.text.is_empty()).then(|| (trimmed(&scene.caption), trimmed(&scene.text))),
    });
}

/// Sets up as much of the scene as possible. The error says what could not be shown.
fn set_up(app: &mut App, scene: &Scene) -> Result<()> {
    app.pop(ModeId::Scene);
    app.pop_from(Level::Activity);
    all_paths::close(app);
    let has = |shown: Shown| scene.show.contains(&shown);
    let cx = &mut app.cx;
    cx.step_by_hand();
    (cx.screen.options, cx.screen.scroll) = (ViewOptions::of_scene(scene), 0);
    cx.highlights.clone_from(&scene.highlight);
    cx.lit_nodes.clone_from(&scene.lit_nodes);
    let session = cx.session_mut();
    let staged = session.stage(scene);
    session.rewind();
    if staged.is_ok() {
        session.cursor = scene.cursor.unwrap_or(session.cursor);
        let named = scene.node.as_ref().and_then(|name| session.puzzle().graph.as_ref()?.find(name).ok());
        session.node = named.unwrap_or(session.node);
    }
    session.playback.wants = wants(scene);
    session.playback.work_a_little();
    session.playback.go_to(moment(scene));
    panels::sync_mode(app);
    staged?;
    if app.cx.screen.options.shape != GraphShape::Usual {
        allow_graph(app.cx.playback().analysis())?;
    }
    let reached = match scene.compare.as_deref().and_then(Rival::named) {
        Some(rival) => compare::open_at(app, rival, moment(scene))?,
        None if app.cx.playback().is_searching() => moment(scene),
        None => app.cx.playback().moment(),
    };
    if has(Shown::AllPaths) {
        all_paths::toggle(app)?;
    }
    if has(Shown::Storyboard) {
        storyboard::toggle(app)?;
    }
    if has(Shown::Predict) {
        predict::open(app)?;
    }
    if has(Shown::Moves) {
        move_table::open(app, None)?;
    }
    ensure!(scene.layer.is_none() || reached == moment(scene), NEVER_REACHED);
    Ok(())
}

impl Mode for OnScript {
    fn id(&self) -> ModeId {
        ModeId::Scene
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            // With no board to step, a step goes to the next scene.
            Event::Action(Action::Step(direction, _)) if self.page.is_some() && !cx.puzzle().scenes.is_empty() => {
                run(move |app| step(app, direction))
            }
            // Any other key is for the board, so that comes back.
            Event::Key(key) if self.page.is_some() && !key.is_general && !PAGE_KEYS.contains(&key.name) => {
                Ok(Response::CloseAndPass)
            }
            Event::Edited(_) if self.page.is_some() => Ok(Response::CloseAndPass),
            Event::Action(Action::Step(..) | Action::GoTo(_) | Action::StepsDue(_) | Action::Difference)
            | Event::Replaced => Ok(Response::CloseAndPass),
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let (session, scenes) = (cx.session(), &cx.puzzle().scenes);
        let Some((index, scene)) = session.scene.and_then(|index| Some((index, scenes.get(index)?))) else { return };
        picture.badge += &format!("  scene {}/{}", index + 1, scenes.len());
        let is_true = self.trouble.is_none() && session.document.is_caption_true(Cue::End);
        picture.stage.caption = Some(if is_true { trimmed(&scene.caption) } else { String::new() });
        picture.stage.is_caption_new = true;
        picture.is_page |= self.page.is_some();
        if !is_true {
            let why_hidden = if cx.document().current().is_overridden() { OVERRIDDEN } else { EDITED };
            picture.warning = Some((self.trouble.as_deref().unwrap_or(why_hidden).to_owned(), Tone::Bad));
        }
    }

    fn draw(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let Some((caption, text)) = &self.page else { return };
        let width = layout.body.width.min(100);
        let mut area = Rect { x: layout.body.x + (layout.body.width - width) / 2, width, ..layout.body };
        area = pen.paragraph(area, caption, Tone::Highlight);
        for line in std::iter::once("").chain(text.lines()) {
            area = pen.paragraph(area, if line.is_empty() { " " } else { line }, Tone::Text);
        }
        draw_message(pen, layout);
    }

    fn hints(&self, cx: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let scene = cx.puzzle().scenes.get(cx.session().scene?)?;
        if self.page.is_some() {
            return Some(vec![("PgDn", "next scene"), ("PgUp", "back"), (";", "scenes"), ("?", "help"), ("q", "quit")]);
        } else if scene.show.contains(&Shown::Predict) {
            return Some(vec![("PgDn", "go on"), ("Enter", "mark"), ("Space", "reveal"), ("?", "help"), ("q", "quit")]);
        }
        Some(vec![
            ("PgDn", "next scene"),
            ("PgUp", "back"),
            ("Space", "next layer"),
            ("'", "keep a scene"),
            (";", "scenes"),
            ("?", "help"),
            ("q", "quit"),
        ])
    }
}
