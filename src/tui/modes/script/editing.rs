//! Keeps the screen as a scene, and rewords, reorders and removes scenes.

use anyhow::{Context as _, Result, ensure};

use super::showing::{plain_scene, show};
use crate::puzzle::script::{Scene, SceneChanges, Shown};
use crate::search::{Direction, Until};
use crate::session::{Edit, UndoStep, keep_scene};
use crate::tui::app::{App, Choice, Dialog, ModeId};
use crate::tui::commands::editing::edit_as;
use crate::tui::commands::menus;
use crate::view::View;
use crate::words::one_line;

/// What is on the screen, as a scene. Changes to the board are not included.
pub fn captured(app: &mut App) -> Result<Scene> {
    // The paths can be shown only at the end of the search, and never beside a comparison.
    let has_path = !app.is_open(ModeId::Compare) && app.cx.playback().path().is_some();
    let (session, options) = (app.cx.session(), app.cx.screen.options);
    let switches = [
        (Shown::Predict, app.is_open(ModeId::Predict)),
        (Shown::Storyboard, has_path && app.is_open(ModeId::Storyboard)),
        (Shown::Moves, app.is_open(ModeId::MoveTable)),
        (Shown::PastGoal, session.playback.wants.until == Until::Empty),
        (Shown::AllPaths, has_path && session.playback.wants.alternative.is_some()),
    ];
    let uses_cursor =
        ((options.inspector || options.tree.is_some()) && options.inspects_cursor) || options.view == View::Reach;
    let mut scene = Scene {
        show: switches.into_iter().filter(|&(_, is_on)| is_on).map(|(shown, _)| shown).chain(options.shown()).collect(),
        cursor: (uses_cursor && session.puzzle().graph.is_none()).then_some(session.cursor),
        node: if uses_cursor { app.cx.node_name() } else { None },
        lit_nodes: app.cx.lit_nodes.clone(),
        position: options.chosen.map(|index| index + 1),
        highlight: app.cx.highlights.clone(),
        ..Scene::default()
    };
    if !session.playback.is_at_end() {
        let moment = session.playback.moment();
        (scene.layer, scene.dequeues, scene.tries) = (Some(moment.layer), moment.dequeues, moment.tries);
    }
    for mode in app.modes() {
        mode.record(&mut scene)?;
    }
    Ok(scene)
}

/// Keeps the screen as the next scene, and asks for its caption.
pub fn keep(app: &mut App) -> Result<()> {
    let scene = captured(app)?;
    let index = keep_scene(app.cx.session_mut(), scene, None)?;
    show(app, index);
    reword(app, index, UndoStep::Joined)
}

/// Asks for the caption of the scene on screen or, if there is none, of the layer.
pub fn caption(app: &mut App) -> Result<()> {
    let on_screen = if app.is_open(ModeId::Scene) { app.cx.session().scene } else { None };
    match on_screen.filter(|&index| index < app.cx.puzzle().scenes.len()).or_else(|| plain_scene(&app.cx)) {
        Some(index) => reword(app, index, UndoStep::New),
        None => menus::caption(app),
    }
}

pub fn toggle_highlight(app: &mut App) -> Result<()> {
    if let Some(name) = app.cx.node_name() {
        if app.cx.lit_nodes.extract_if(.., |lit| *lit == name).count() == 0 {
            app.cx.lit_nodes.push(name);
        }
        return Ok(());
    }
    let (cursor, highlights) = (app.cx.session().cursor, &mut app.cx.highlights);
    if highlights.extract_if(.., |&mut cell| cell == cursor).count() == 0 {
        highlights.push(cursor);
    }
    Ok(())
}

/// A copy of the scenes to change. It is refused if scene `index` has gone while a dialog was open.
fn scenes_with(app: &App, index: usize) -> Result<Vec<Scene>> {
    ensure!(index < app.cx.puzzle().scenes.len(), "the scenes have changed meanwhile");
    Ok(app.cx.puzzle().scenes.to_vec())
}

/// Replaces the scenes, and shows the one at `index`.
fn replace(app: &mut App, scenes: Vec<Scene>, index: usize, label: &str, step: UndoStep) -> Result<()> {
    let last = scenes.len().checked_sub(1);
    edit_as(app, &Edit::Scenes(scenes, label.to_owned()), step)?;
    match last {
        Some(last) => show(app, index.min(last)),
        None => drop(app.pop(ModeId::Scene)),
    }
    app.cx.say(label);
    Ok(())
}

fn reword(app: &mut App, index: usize, step: UndoStep) -> Result<()> {
    let is_new = step == UndoStep::Joined;
    let submit = move |app: &mut App, typed: &str| {
        let mut scenes = scenes_with(app, index)?;
        typed.clone_into(&mut scenes[index].caption);
        replace(app, scenes, index, &format!("{} scene {}", if is_new { "kept" } else { "reworded" }, index + 1), step)
    };
    let scene = &app.cx.puzzle().scenes[index];
    let mut question = "What does its caption say?".to_owned();
    if is_new && scene.what_if != SceneChanges::default() {
        question += " The board's changes on screen are its what if.";
    }
    Dialog::prompt_lines(&format!("Scene {}", index + 1), &question, &scene.caption, submit).ask(app)
}

/// Asks for the text of scene `index`, or of a new scene that is put there.
fn write_text(app: &mut App, index: usize, is_new: bool) -> Result<()> {
    let submit = move |app: &mut App, typed: &str| {
        ensure!(!typed.is_empty(), "type some text");
        let mut scenes = app.cx.puzzle().scenes.to_vec();
        if is_new && index <= scenes.len() {
            scenes.insert(index, Scene { layer: Some(0), ..Scene::default() });
        }
        typed.clone_into(&mut scenes.get_mut(index).context("the scenes have changed meanwhile")?.text);
        replace(app, scenes, index, &format!("wrote scene {}", index + 1), UndoStep::New)?;
        if is_new { reword(app, index, UndoStep::Joined) } else { Ok(()) }
    };
    let now = if is_new { "" } else { &app.cx.puzzle().scenes[index].text };
    Dialog::prompt_lines(
        &format!("Scene {}", index + 1),
        "Type the text that stands in place of the board. Its headline comes after.",
        now,
        submit,
    )
    .ask(app)
}

pub fn list(app: &mut App) -> Result<()> {
    let scenes = &app.cx.puzzle().scenes;
    ensure!(!scenes.is_empty(), "there are no scenes yet: set the screen up, and ' keeps it as one");
    let choice = |(index, scene): (usize, &Scene)| {
        let caption = if scene.caption.is_empty() { "(no caption)".to_owned() } else { one_line(&scene.caption) };
        Choice::new(caption, move |app| menu(app, index))
    };
    let last = app.cx.session().scene.unwrap_or(0).min(scenes.len() - 1);
    let update = Choice::new(format!("Update scene {} to what is on screen", last + 1), move |app| {
        let scene = captured(app)?;
        let index = keep_scene(app.cx.session_mut(), scene, Some(last))?;
        show(app, index);
        app.cx.say(&format!("updated scene {}", index + 1));
        Ok(())
    });
    let add_text = Choice::new(format!("Add a scene of text after scene {}", last + 1), move |app| {
        write_text(app, last + 1, true)
    });
    let text = "Choose one to show, reword, move or remove.";
    let dialog = Dialog::numbered("Scenes", text, scenes.iter().enumerate().map(choice))
        .with([update.key('u'), add_text.key('t')]);
    Dialog { selected: Some(last), ..dialog }.ask(app)
}

fn shift(app: &mut App, index: usize, direction: Direction) -> Result<()> {
    let other = direction.beside(index, app.cx.puzzle().scenes.len()).context("it can go no further")?;
    let mut scenes = scenes_with(app, index)?;
    scenes.swap(index, other);
    replace(app, scenes, other, &format!("moved scene {} to place {}", index + 1, other + 1), UndoStep::New)?;
    list(app)
}

fn remove(app: &mut App, index: usize) -> Result<()> {
    let mut scenes = scenes_with(app, index)?;
    scenes.remove(index);
    replace(app, scenes, index, &format!("removed scene {}", index + 1), UndoStep::New)
}

fn menu(app: &mut App, index: usize) -> Result<()> {
    scenes_with(app, index)?;
    show(app, index);
    let mut choices = vec![
        Choice::nothing("Show it").key('s'),
        Choice::new("Change its caption", move |app| reword(app, index, UndoStep::New)).key('c'),
        Choice::new("Move it earlier", move |app| shift(app, index, Direction::Back)).key('e'),
        Choice::new("Move it later", move |app| shift(app, index, Direction::Forward)).key('l'),
        Choice::new("Remove it", move |app| remove(app, index)).key('r'),
    ];
    if !app.cx.puzzle().scenes[index].text.is_empty() {
        choices.insert(2, Choice::new("Change its text", move |app| write_text(app, index, false)).key('t'));
    }
    Dialog::menu(&format!("Scene {}", index + 1), "", choices).ask(app)
}
