//! Making scenes by doing, and rewording, reordering and removing them.

use anyhow::{Context as _, Result, ensure};

use super::showing::{plain_scene, show};
use crate::puzzle::script::{Scene, SceneChanges, Shown};
use crate::search::{Direction, Until};
use crate::session::{Edit, UndoStep, keep_scene};
use crate::tui::app::{App, Choice, Dialog, ModeId};
use crate::tui::commands::editing::edit_as;
use crate::tui::commands::menus;
use crate::words::one_line;

/// What is on the screen, but for any "what if".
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
    let uses_cursor = (options.inspector || options.tree.is_some()) && options.inspects_cursor;
    let mut scene = Scene {
        show: switches.into_iter().filter(|&(_, is_on)| is_on).map(|(shown, _)| shown).chain(options.shown()).collect(),
        cursor: uses_cursor.then_some(session.cursor),
        highlight: app.cx.highlights.clone(),
        ..Scene::default()
    };
    if !session.playback.is_at_end() {
        let moment = session.playback.moment();
        (scene.layer, scene.dequeues, scene.tries) = (Some(moment.layer), moment.taken, moment.tried);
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

/// Of the scene on the screen or, off the script, of the layer.
pub fn caption(app: &mut App) -> Result<()> {
    match app
        .cx
        .session()
        .scene
        .filter(|&index| index < app.cx.puzzle().scenes.len())
        .filter(|_| app.is_open(ModeId::Scene))
        .or_else(|| plain_scene(&app.cx))
    {
        Some(index) => reword(app, index, UndoStep::New),
        None => menus::caption(app),
    }
}

pub fn toggle_highlight(app: &mut App) -> Result<()> {
    let (cursor, highlights) = (app.cx.session().cursor, &mut app.cx.highlights);
    if highlights.extract_if(.., |&mut cell| cell == cursor).count() == 0 {
        highlights.push(cursor);
    }
    Ok(())
}

/// Changes the list, and shows the scene that then has the index that `alter` gives.
fn change(
    app: &mut App,
    label: &str,
    step: UndoStep,
    alter: impl FnOnce(&mut Vec<Scene>) -> Option<usize>,
) -> Result<()> {
    let mut scenes = app.cx.puzzle().scenes.to_vec();
    let index = alter(&mut scenes).context("the scenes have changed meanwhile")?;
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
    let submit = move |app: &mut App, typed: &str| {
        let label = format!("{} scene {}", if step == UndoStep::Joined { "kept" } else { "reworded" }, index + 1);
        change(app, &label, step, |scenes| {
            scenes.get_mut(index).map(|scene| typed.clone_into(&mut scene.caption)).map(|()| index)
        })
    };
    let is_altered = step == UndoStep::Joined && app.cx.puzzle().scenes[index].what_if != SceneChanges::default();
    let note = if is_altered { " The board's changes on screen are its what if." } else { "" };
    Dialog::prompt(
        &format!("Scene {}", index + 1),
        &format!("What does its caption say?{note}"),
        &app.cx.puzzle().scenes[index].caption,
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
    let text = "Choose one to show, reword, move or remove.";
    let dialog = Dialog::numbered("Scenes", text, scenes.iter().enumerate().map(choice)).with([update.key('u')]);
    Dialog { selected: Some(last), ..dialog }.ask(app)
}

fn menu(app: &mut App, index: usize) -> Result<()> {
    ensure!(index < app.cx.puzzle().scenes.len(), "the scenes have changed meanwhile");
    show(app, index);
    let shift = |label: &str, direction: Direction| {
        Choice::new(label, move |app| {
            let other = direction.beside(index, app.cx.puzzle().scenes.len()).context("it can go no further")?;
            change(app, &format!("moved scene {} to place {}", index + 1, other + 1), UndoStep::New, |scenes| {
                (index < scenes.len()).then(|| scenes.swap(index, other)).map(|()| other)
            })?;
            list(app)
        })
    };
    let remove = move |app: &mut App| {
        change(app, &format!("removed scene {}", index + 1), UndoStep::New, |scenes| {
            (index < scenes.len()).then(|| scenes.remove(index)).map(|_| index)
        })
    };
    let choices = [
        Choice::nothing("Show it"),
        Choice::new("Reword it", move |app| reword(app, index, UndoStep::New)),
        shift("Move it earlier", Direction::Back),
        shift("Move it later", Direction::Forward),
        Choice::new("Remove it", remove),
    ];
    Dialog::numbered(&format!("Scene {}", index + 1), "", choices).ask(app)
}
