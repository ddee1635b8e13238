//! Opening, reloading and going through puzzles. The user is asked before any unsaved edit is lost.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context as _, Result, bail, ensure};

use super::reading::ReadingQuestion;
use super::{editing, saving};
use crate::format::library::Entry;
use crate::format::{Input, Overrides, Source};
use crate::search::Direction;
use crate::session::{Document, FileChange, Playlist, SourceCase};
use crate::tui::app::{App, Choice, Dialog, Event, ModeId, Request, Work};
use crate::tui::screen::Camera;
use crate::view::{Grouping, View};
use crate::words::{list, shortened};

/// Where the user goes on leaving the open puzzles.
#[derive(Clone)]
pub enum Leave {
    Quit,
    New,
    Open(PathBuf),
    Read(Arc<Input>),
    BuiltIn(&'static Entry),
    Paste(Arc<Input>),
    /// One of the others, and a command to run afterwards.
    Then(Box<Self>, fn(&mut App) -> Result<()>),
}

pub fn leave_then(app: &mut App, target: Leave, then: fn(&mut App) -> Result<()>) -> Result<()> {
    leave(app, Leave::Then(Box::new(target), then))
}

pub fn leave(app: &mut App, target: Leave) -> Result<()> {
    ensure!(!app.is_open(ModeId::Job(Work::Saving)), "still saving: that must end first");
    let names: Vec<String> = app
        .cx
        .playlist
        .modified()
        .map(|document| shortened(&document.name(), 40) + &document.store.case_note())
        .collect();
    let is_quitting = matches!(target, Leave::Quit);
    let is_cutting_short = is_quitting && app.is_open(ModeId::Job(Work::Exporting));
    let anyway = |label: &str, target: Leave| Choice::new(label, move |app| leave_anyway(app, &target));
    let who = match names.len() {
        0 if is_cutting_short => {
            let text = "An export is still running. Quit and lose it?";
            return Dialog::confirm("Exporting", text, anyway("Yes, quit", target), "No, wait").ask(app);
        }
        0 => return leave_anyway(app, &target),
        1 => format!("{} has", names[0]),
        2 | 3 => format!("{} have", list(names, "and")),
        many => format!("{many} puzzles have"),
    };
    let going = if is_quitting { "Quit" } else { "Go on" };
    let export = if is_cutting_short { ", and an export is still running" } else { "" };
    let is_hidden = !app.cx.playlist.modified().any(Document::is_modified);
    let hidden = if is_hidden { " that were undone or replaced" } else { "" };
    let text = format!("{who} unsaved edits{hidden}{export}. {going} and lose them?");
    let yes = anyway(&format!("Yes, {} without saving", going.to_lowercase()), target.clone());
    let save_first = Choice::new("Save first", move |app| {
        app.cx.playlist.turn_to_unsaved()?;
        after_opening(app);
        let target = target.clone();
        saving::save(app, Some(Rc::new(move |app| leave(app, target.clone()))))
    });
    Dialog::confirm("Unsaved edits", &text, yes, "No, stay").with([save_first.key('s')]).ask(app)
}

fn leave_anyway(app: &mut App, target: &Leave) -> Result<()> {
    let plain = Overrides::default();
    app.cx.playlist = match target {
        Leave::Then(target, then) => return leave_anyway(app, target).and_then(|()| then(app)),
        Leave::Quit | Leave::New => Playlist::of(Document::blank(None)),
        Leave::Open(path) => match Playlist::open(std::slice::from_ref(path), &plain, 0) {
            Err(error) => {
                return match ReadingQuestion::in_error(&error, Source::named(path), &plain) {
                    Some(question) if path.is_file() => {
                        question.ask(app, |app, input| leave_anyway(app, &Leave::Read(input)))
                    }
                    _ => Err(error.into()),
                };
            }
            Ok(playlist) => playlist,
        },
        Leave::Read(input) => Playlist::of_inputs(vec![Arc::clone(input)], 0)?,
        Leave::Paste(input) => {
            let mut playlist = Playlist::of(Document::blank(None));
            playlist.current.open_pasted(input, 0, "pasted a puzzle")?;
            playlist
        }
        Leave::BuiltIn(entry) => Playlist::of_built_in(entry)?,
    };
    after_opening(app);
    if matches!(target, Leave::Quit) {
        app.cx.requests.push(Request::Quit);
    }
    Ok(())
}

/// Offers the other ways in which the puzzle's text can be read.
pub fn read_again(app: &mut App) -> Result<()> {
    let case = app.cx.document().case();
    let question = case
        .and_then(|case| ReadingQuestion::about(case.input_with_notes.as_ref()?))
        .context("this puzzle can be read in only one way")?;
    if app.cx.document().current().paste_id().is_some() {
        question.ask(app, |app, input| take_pasted(app, &input, 0))
    } else {
        question.ask(app, |app, input| leave(app, Leave::Read(input)))
    }
}

/// Says how the text was read, and whether an answer that came with it agrees with ours.
pub fn show_reading_notes(app: &mut App) {
    let Some(SourceCase { input_with_notes: Some(input), index, .. }) = app.cx.document().case() else { return };
    let mut notes: Vec<String> = input.notes.iter().map(|note| note.replace("`--format`", "Ctrl+R")).collect();
    if !app.cx.document().is_modified() || input.stamp.is_none() {
        notes.extend(input.verdict(*index, app.cx.puzzle()));
    }
    if !notes.is_empty() {
        app.cx.say(&notes.join("; "));
    }
}

/// Resets everything that belonged to the previous puzzle.
pub fn after_opening(app: &mut App) {
    app.broadcast(Event::Replaced);
    let cx = &mut app.cx;
    cx.player.pause();
    cx.remember_file();
    cx.highlights.clear();
    cx.screen.camera = Camera::default();
    (cx.screen.options.grouping, cx.screen.options.chosen) = (Grouping::AsFits, None);
    let session = &mut cx.playlist.current;
    session.playback.wants.ways = cx.screen.options.view == View::Ways;
    session.playback.wants.alternative = None;
    session.playback.drop_search();
    show_reading_notes(app);
}

/// Goes to the next or previous case of a paste, or else to that puzzle of the playlist.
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
    after_opening(app);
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
    after_opening(app);
    app.cx.say(&format!("{label}; u undoes it"));
    if app.cx.document().store.path().is_none() {
        show_reading_notes(app);
    }
    Ok(())
}

/// Reloads the file if another program has changed it. Returns whether there was a change.
pub fn check_file(app: &mut App) -> bool {
    let blockers = [ModeId::Job(Work::Saving), ModeId::Gallery, ModeId::Menu, ModeId::Prompt];
    if blockers.into_iter().any(|id| app.is_open(id)) {
        return false;
    }
    let has_edits = app.cx.document().is_modified();
    let store = &mut app.cx.session_mut().document.store;
    match store.check_for_change() {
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
        Some(FileChange::Unchanged | FileChange::Broken) => app.cx.notice = None,
    }
    true
}

fn reload(app: &mut App, input: &Arc<Input>) -> Result<()> {
    app.cx.playlist.reload(input)?;
    editing::puzzle_changed(app, "reloaded the file, which had changed");
    Ok(())
}
