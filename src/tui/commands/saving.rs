//! Saving. Nothing that a file holds is replaced without a question.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

use anyhow::{Context as _, Result, anyhow, ensure};

use crate::format::{disk, toml};
use crate::progress;
use crate::session::{SaveError, Saving, SourceCase, pastes};
use crate::tui::app::{App, Choice, Dialog, Job, Work};

/// A board of more cells is saved on another thread.
const SAVED_AT_ONCE: usize = 1 << 20;

/// What is to be done once the puzzle is saved.
type AfterSave = Option<Rc<dyn Fn(&mut App) -> Result<()>>>;

/// The path that the user typed. `~` stands for the home folder, and `ending` is added if the name has none.
pub fn typed_path(typed: &str, ending: &str) -> Result<PathBuf> {
    ensure!(!typed.is_empty() && typed != "-", "type a file's name");
    let at_home = typed.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    let path = at_home.unwrap_or_else(|| typed.into());
    Ok(if path.extension().is_none() && !ending.is_empty() && !path.exists() {
        path.with_extension(ending)
    } else {
        path
    })
}

pub fn save(app: &mut App, then: AfterSave) -> Result<()> {
    match app.cx.document().store.path() {
        Some(_) if pastes::only_other_cases_are_unsaved(app.cx.document()) => save_all(app, then),
        Some(path) if pastes::would_overwrite_another(app.cx.document()) => {
            ask_to_overwrite_another(app, path.to_owned(), then)
        }
        Some(path) => save_to(app, path.to_owned(), then),
        None => save_as(app, then),
    }
}

pub fn save_as(app: &mut App, then: AfterSave) -> Result<()> {
    let session = app.cx.session();
    let all = choice_of_all(app, &then);
    let text = if all.is_some() {
        "Name a puzzle file for the case on screen, or press ↓."
    } else {
        "Name the new puzzle file."
    };
    let folder = std::env::current_dir().map_or(String::new(), |folder| format!(" It goes in {}.", folder.display()));
    let submit = move |app: &mut App, typed: &str| save_to(app, typed_path(typed, "toml")?, then.clone());
    Dialog::prompt("Save as", &format!("{text}{folder}"), &session.document.store.suggestion("toml"), submit)
        .with(all)
        .ask(app)
}

fn choice_of_all(app: &App, then: &AfterSave) -> Option<Choice> {
    let (cases, then) = (app.cx.document().current().pasted_input()?.case_count(), then.clone());
    Some(Choice::new(format!("Save all {cases} pasted cases, as a folder"), move |app| save_all(app, then.clone())))
}

fn choice_of_renaming(then: &AfterSave) -> Choice {
    let then = then.clone();
    Choice::new("Save under another name", move |app| save_as(app, then.clone())).key('a')
}

fn ask_to_overwrite_another(app: &mut App, path: PathBuf, then: AfterSave) -> Result<()> {
    let text = format!("{} holds another puzzle or case. Save this pasted one over it?", path.display());
    let over = |label: &str, keeps_words: bool| {
        let (path, then) = (path.clone(), then.clone());
        Choice::new(label, move |app| {
            if keeps_words && let Some(puzzle) = pastes::with_words_of_file(app.cx.document()) {
                let case = app.cx.document().case().map(SourceCase::edited);
                app.cx.session_mut().rewrite(puzzle, case, "kept the file's words");
            }
            save_to(app, path.clone(), then.clone())
        })
    };
    let mut choices = Vec::from_iter(choice_of_all(app, &then).map(|choice| choice.key('f')));
    choices.push(choice_of_renaming(&then));
    if pastes::with_words_of_file(app.cx.document()).is_some() {
        choices.push(over("Yes, but keep its title, notes and captions", true).key('k'));
        choices.push(over("Yes, replace all of it", false).key('y'));
    } else {
        choices.push(over("Yes, replace it", false).key('y'));
    }
    choices.push(Choice::nothing("No, leave it").key('n'));
    Dialog::menu("Overwrite?", &text, choices).ask(app)
}

/// Saves every case of a paste as a puzzle file in a new folder.
fn save_all(app: &mut App, then: AfterSave) -> Result<()> {
    let submit = move |app: &mut App, typed: &str| {
        let (folder, document) = (typed_path(typed, "")?, app.cx.document());
        let input = document.current().pasted_input().context("there is no paste here")?.clone();
        let edited = pastes::edited_cases(document);
        ensure!(!folder.exists(), "{typed} exists already: choose a new name");
        let done = format!("saved {} cases in {typed}", input.case_count());
        let write = move || {
            let failed = |cause: io::Error| anyhow!("could not save in {}: {cause}", folder.display());
            fs::create_dir(&folder).map_err(failed)?;
            for index in 0..input.case_count() {
                progress::report(index as f64 / input.case_count() as f64);
                let puzzle = match edited.get(&index) {
                    Some(puzzle) => puzzle.clone(),
                    None => input.case(index)?,
                };
                let text = toml::update(None, &puzzle)?;
                disk::replace(&folder.join(format!("case-{}.toml", index + 1)), |out| out.write_all(text.as_bytes()))
                    .map_err(failed)?;
            }
            Ok(edited)
        };
        let (then, owner) = (then.clone(), document.id);
        Job::start(app, Work::Exporting, write, move |app, edited| {
            if let Some(document) = app.cx.playlist.find(owner) {
                pastes::note_all_saved(document, &edited);
            }
            app.cx.announce(&done);
            then.map_or(Ok(()), |then| then(app))
        })
    };
    Dialog::prompt("Save every case", "Name a new folder for all the pasted cases.", "cases", submit).ask(app)
}

fn save_to(app: &mut App, path: PathBuf, then: AfterSave) -> Result<()> {
    let name = path.display();
    let store = &app.cx.document().store;
    ensure!(
        !app.cx.playlist.imports(&path),
        "{name} is the imported input, which is never overwritten: choose a new name"
    );
    if !path.is_file() || !store.would_overwrite(&path) {
        return write(app, &path, then);
    }
    let state = if store.path() == Some(&path) { "has been changed by another program" } else { "exists already" };
    let text = format!("{name} {state}. Overwrite it?");
    let rename = choice_of_renaming(&then);
    let yes = Choice::new("Yes, overwrite it", move |app| write(app, &path, then.clone()));
    Dialog::confirm("Overwrite?", &text, yes, "No, leave it").with([rename]).ask(app)
}

fn write(app: &mut App, path: &Path, then: AfterSave) -> Result<()> {
    let name = path.display().to_string();
    let done = format!("saved {name}");
    let failed = move |cause: SaveError| anyhow!("could not save {name}: {cause}. The edits are still here");
    let saving = Saving::new(app.cx.document(), path).map_err(&failed)?;
    let owner = app.cx.document().id;
    let on_saved = move |app: &mut App, saved: Saving| {
        let done = done + &saved.remark;
        if let Some(document) = app.cx.playlist.find(owner) {
            saved.finish(document);
        }
        app.cx.remember_file();
        app.cx.announce(&done);
        then.map_or(Ok(()), |then| then(app))
    };
    if app.cx.puzzle().size().cell_count() <= SAVED_AT_ONCE {
        return on_saved(app, saving.write().map_err(failed)?);
    }
    Job::start(app, Work::Saving, move || saving.write().map_err(failed), on_saved)
}
