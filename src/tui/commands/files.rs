//! Opening, reloading and turning pages. Nothing unsaved is let go without a question.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context as _, Result, bail, ensure};

use super::reading::Question;
use super::{editing, saving};
use crate::format::library::Entry;
use crate::format::{Input, Overrides, Source};
use crate::search::Direction;
use crate::session::{Document, FileChange, Playlist, SourceCase};
use crate::tui::app::{App, Choice, Dialog, Event, ModeId, Request, Work};
use crate::tui::screen::Camera;
use crate::view::{Grouping, View};
use crate::words::{list, shortened};

/// Ways of leaving the open puzzles.
#[derive(Clone)]
pub enum Leave {
    Quit,
    New,
    Open(PathBuf),
    Read(Arc<Input>),
    BuiltIn(&'static Entry),
    Paste(Arc<Input>),
    /// One of the others, and what is done on arriving.
    Then(Box<Self>, fn(&mut App) -> Result<()>),
}

pub fn leave_then(app: &mut App, way: Leave, then: fn(&mut App) -> Result<()>) -> Result<()> {
    leave(app, Leave::Then(Box::new(way), then))
}

pub fn leave(app: &mut App, way: Leave) -> Result<()> {
    ensure!(!app.is_open(ModeId::Job(Work::Saving)), "still saving: that must end first");
    let names: Vec<String> = app
        .cx
        .playlist
        .modified()
        .map(|document| shortened(&document.name(), 40) + &document.store.case_note())
        .collect();
    let is_quitting = matches!(way, Leave::Quit);
    let is_cutting_short = is_quitting && app.is_open(ModeId::Job(Work::Exporting));
    let anyway = |label: &str, way: Leave| Choice::new(label, move |app| leave_anyway(app, &way));
    let who = match names.len() {
        0 if is_cutting_short => {
            let text = "An export is still running. Quit and lose it?";
            return Dialog::confirm("Exporting", text, anyway("Yes, quit", way), "No, wait").ask(app);
        }
        0 => return leave_anyway(app, &way),
        1 => format!("{} has", names[0]),
        2 | 3 => format!("{} have", list(names, "and")),
        many => format!("{many} puzzles have"),
    };
    let going = if is_quitting { "Quit" } else { "Go on" };
    let export = if is_cutting_short { ", and an export is still running" } else { "" };
    let is_hidden = !app.cx.playlist.modified().any(Document::is_modified);
    let hidden = if is_hidden { " that were undone or replaced" } else { "" };
    let text = format!("{who} unsaved edits{hidden}{export}. {going} and lose them?");
    let yes = anyway(&format!("Yes, {} without saving", going.to_lowercase()), way.clone());
    let save_first = Choice::new("Save first", move |app| {
        app.cx.playlist.turn_to_unsaved()?;
        arrive(app);
        let way = way.clone();
        saving::save(app, Some(Rc::new(move |app| leave(app, way.clone()))))
    });
    Dialog::confirm("Unsaved edits", &text, yes, "No, stay").with([save_first.key('s')]).ask(app)
}

fn leave_anyway(app: &mut App, way: &Leave) -> Result<()> {
    let plain = Overrides::default();
    app.cx.playlist = match way {
        Leave::Then(way, then) => return leave_anyway(app, way).and_then(|()| then(app)),
        Leave::Quit | Leave::New => Playlist::of(Document::blank(None)),
        Leave::Open(path) => match Playlist::open(std::slice::from_ref(path), &plain, 0) {
            Err(error) => {
                let question = Question::in_error(&error, Source::named(path), &plain).filter(|_| path.is_file());
                return question.ok_or(error)?.ask(app, |app, input| leave_anyway(app, &Leave::Read(input)));
            }
            Ok(playlist) => playlist,
        },
        Leave::Read(input) => Playlist::of_inputs(vec![Arc::clone(input)], 0)?,
        Leave::Paste(input) => {
            let mut playlist = Playlist::of(Document::blank(None));
            playlist.current.open_pasted(input, 0, "pasted a puzzle")?;
            playlist
        }
        Leave::BuiltIn(entry) => Playlist::around(entry)?,
    };
    arrive(app);
    app.cx.requests.extend(matches!(way, Leave::Quit).then_some(Request::Quit));
    Ok(())
}

/// Offers the other ways in which the puzzle's text can be read.
pub fn read_again(app: &mut App) -> Result<()> {
    let case = app.cx.document().case();
    let question = case
        .and_then(|case| Question::about(case.input_with_notes.as_ref()?))
        .context("this puzzle can be read in only one way")?;
    match case.is_some_and(|case| case.paste_id.is_some()) {
        true => question.ask(app, |app, input| take_pasted(app, &input, 0)),
        false => question.ask(app, |app, input| leave(app, Leave::Read(input))),
    }
}

/// Says what was decided in reading the puzzle, and whether an answer that came with it agrees.
pub fn tell_reading(app: &mut App) {
    let Some(SourceCase { input_with_notes: Some(input), index, .. }) = app.cx.document().case() else { return };
    let notes = input.notes.iter().map(|note| note.replace("`--format`", "Ctrl+R"));
    let notes: Vec<String> = notes
        .chain(
            input
                .verdict(*index, app.cx.puzzle())
                .filter(|_| !app.cx.document().is_modified() || input.stamp.is_none()),
        )
        .collect();
    if !notes.is_empty() {
        app.cx.say(&notes.join("; "));
    }
}

/// Forgets all that belonged to the last puzzle.
pub fn arrive(app: &mut App) {
    app.broadcast(Event::Replaced);
    let cx = &mut app.cx;
    cx.player.pause();
    cx.last_wall = None;
    cx.highlights.clear();
    cx.screen.camera = Camera { still: cx.screen.camera.still, ..Camera::default() };
    cx.screen.grouping = Grouping::AsFits;
    let session = &mut cx.playlist.current;
    session.playback.wants.ways = cx.screen.view == View::Ways;
    session.playback.wants.alternative = None;
    session.playback.rest();
    tell_reading(app);
}

/// Goes to the next or the previous case of a paste or, failing that, puzzle of the playlist.
pub fn turn_page(app: &mut App, direction: Direction) -> Result<()> {
    let session = app.cx.session();
    if let Some(SourceCase { index, pasted_input: Some(input), .. }) = session.document.case().cloned()
        && let Some(next) = direction.beside(index, input.case_count())
    {
        return take_pasted(app, &input, next);
    }
    let playlist = &mut app.cx.playlist;
    let Some(next) = direction.beside(playlist.position(), playlist.length()) else {
        let end = if direction == Direction::Forward { "last" } else { "first" };
        bail!("this is the {end} puzzle here; O opens the gallery");
    };
    playlist.turn_to(next)?;
    arrive(app);
    Ok(())
}

/// Puts one case of a paste in the puzzle's place.
pub fn take_pasted(app: &mut App, input: &Arc<Input>, index: usize) -> Result<()> {
    let session = app.cx.session_mut();
    let cases = input.case_count();
    let case = if cases > 1 { format!("case {} of {cases} of ", index + 1) } else { String::new() };
    let what = if input.format.judge().is_some() { format!("{} input", input.format) } else { "puzzle".to_owned() };
    let label = format!("opened {case}the pasted {what}");
    session.open_pasted(input, index, &label)?;
    arrive(app);
    app.cx.say(&format!("{label}; u undoes it"));
    if app.cx.document().store.path().is_none() {
        tell_reading(app);
    }
    Ok(())
}

/// Follows a change that another program has made to the file. Says whether there was one.
pub fn look_at_file(app: &mut App) -> bool {
    let is_busy = app.is_open(ModeId::Job(Work::Saving))
        || app.is_open(ModeId::Gallery)
        || app.is_open(ModeId::Menu)
        || app.is_open(ModeId::Prompt);
    let has_edits = app.cx.document().is_modified();
    let store = &mut app.cx.session_mut().document.store;
    match if is_busy { None } else { store.check_for_change() } {
        None => return false,
        Some(FileChange::Edited(input)) if has_edits => {
            let text = format!(
                "{} has changed on disk, and there are unsaved edits here too. Reload it? Undo can bring the edits back.",
                store.name
            );
            let yes = Choice::new("Yes, reload it", move |app| reload(app, &input));
            app.cx.player.pause();
            app.push(Dialog::confirm("The file has changed", &text, yes, "No, keep my edits"));
        }
        Some(FileChange::Edited(input)) => {
            let result = reload(app, &input);
            app.report(result);
        }
        Some(FileChange::Undone | FileChange::Broken) => app.cx.notice = None,
    }
    true
}

fn reload(app: &mut App, input: &Arc<Input>) -> Result<()> {
    app.cx.playlist.reload(input)?;
    editing::puzzle_changed(app, "reloaded the file, which had changed");
    Ok(())
}
