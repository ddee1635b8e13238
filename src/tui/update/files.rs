//! Opening, saving, reloading and recovering. Nothing unsaved is let go without a question.

use std::path::PathBuf;
use std::sync::Arc;

use crate::format::library::Shelf;
use crate::format::{Input, Overrides, Source};
use crate::scene::View;
use crate::session::recovery::Orphan;
use crate::session::{Case, Change, Playlist, Session};
use crate::tui::app::{Activity, App, Command, Hand, Leave, Overlay, Planes, Request};
use crate::tui::camera::Camera;
use crate::tui::dialog::{Choice, Dialog, Question};
use crate::words::list;

impl App {
    pub(super) fn leave(&mut self, leave: Leave) -> Result<(), String> {
        let names: Vec<String> =
            self.playlist.modified().map(|session| crate::words::shortened(&session.name(), 40)).collect();
        let is_cutting_short = matches!(leave, Leave::Quit) && self.job.as_ref().is_some_and(|job| job.writes);
        let (who, verb) = match names.len() {
            0 if is_cutting_short => {
                let text = "An export is still running. Quit and lose it?".to_owned();
                self.open_dialog(Dialog::confirm(
                    "Exporting",
                    text,
                    ("Yes, quit", Command::LeaveAnyway(leave)),
                    "No, wait",
                ));
                return Ok(());
            }
            0 => return self.leave_anyway(leave),
            1 => (names[0].clone(), "has"),
            2 | 3 => (list(names, "and"), "have"),
            many => (format!("{many} puzzles"), "have"),
        };
        let going = if matches!(leave, Leave::Quit) { "Quit" } else { "Go on" };
        let yes = (format!("Yes, {} without saving", going.to_lowercase()), Command::LeaveAnyway(leave.clone()));
        let export = if is_cutting_short { ", and an export is still running" } else { "" };
        let mut dialog = Dialog::confirm(
            "Unsaved edits",
            format!("{who} {verb} unsaved edits{export}. {going} and lose them?"),
            (&yes.0, yes.1),
            "No, stay",
        );
        dialog.choices.push(Choice::keyed('s', "Save first", Command::SaveAndLeave(leave)));
        self.open_dialog(dialog);
        Ok(())
    }

    pub(super) fn leave_anyway(&mut self, leave: Leave) -> Result<(), String> {
        let plain = Overrides::default();
        let playlist = match &leave {
            Leave::Quit | Leave::New => Ok(Playlist::of(Session::blank(None))),
            Leave::Open(path) => Playlist::open(std::slice::from_ref(path), &plain, 0),
            Leave::OpenAs(path, format) => {
                Playlist::open(std::slice::from_ref(path), &Overrides { format: Some(*format), ..plain }, 0)
            }
            Leave::Paste(input) => input.case(0).map(|puzzle| {
                let mut session = Session::blank(None);
                session.replace(puzzle, Some(Case::of(input, 0, true)), "pasted a puzzle");
                session.rewind();
                Playlist::of(session)
            }),
            Leave::BuiltIn(entry) => {
                let entries: Vec<_> =
                    if entry.shelf == Shelf::Course { Shelf::Course.entries().collect() } else { vec![*entry] };
                let inputs: Result<Vec<Input>, _> =
                    entries.iter().map(|entry| Input::open(Source::BuiltIn(entry), &plain)).collect();
                inputs.and_then(|inputs| {
                    Playlist::of_inputs(inputs, entries.iter().position(|other| other == entry).unwrap_or(0))
                })
            }
        };
        match (playlist, leave) {
            (Ok(playlist), leave) => {
                (self.playlist, self.gallery) = (playlist, None);
                self.arrive();
                self.requests.extend(matches!(leave, Leave::Quit).then_some(Request::Quit));
                Ok(())
            }
            (Err(error), Leave::Open(path)) if !error.candidates().is_empty() => {
                self.ask_format(&error, |format| Command::LeaveAnyway(Leave::OpenAs(path.clone(), format)));
                Ok(())
            }
            (Err(error), _) => Err(error.to_string()),
        }
    }

    /// Forgets all that belonged to the last puzzle.
    pub(super) fn arrive(&mut self) {
        (self.activity, self.playing, self.hand, self.last_wall) = (Activity::Watching, None, Hand::Empty, None);
        (self.camera, self.show.planes) = (Camera { still: self.camera.still, ..Camera::default() }, Planes::AsFits);
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::MoveGrid(_)));
        self.job.take_if(|job| !job.writes);
        self.session_mut().wants.ways = self.show.view == View::Ways;
        self.session_mut().rest();
    }

    /// Goes to the next or the previous case of a paste or, failing that, puzzle of the playlist.
    pub(super) fn turn_page(&mut self, forward: bool) -> Result<(), String> {
        let beside = |index: usize, count: usize| {
            index.checked_add_signed(if forward { 1 } else { -1 }).filter(|&index| index < count)
        };
        let pasted = self
            .session()
            .case()
            .and_then(|case| case.pasted.clone().zip(beside(case.index, case.pasted.as_ref()?.case_count())));
        if let Some((input, index)) = pasted {
            return self.turn_pasted(input, index);
        }
        let end = if forward { "last" } else { "first" };
        let position = beside(self.playlist.position(), self.playlist.length())
            .ok_or_else(|| format!("this is the {end} puzzle here; O opens the gallery"))?;
        self.playlist.turn_to(position).map_err(|error| error.to_string())?;
        self.arrive();
        Ok(())
    }

    pub(super) fn save_and_leave(&mut self, leave: Leave) -> Result<(), String> {
        let first = self.playlist.first_modified().unwrap_or(self.playlist.position());
        self.playlist.turn_to(first).map_err(|error| error.to_string())?;
        self.arrive();
        self.save(Some(leave))
    }

    pub(super) fn save(&mut self, then: Option<Leave>) -> Result<(), String> {
        match self.session().store.path() {
            Some(path) => return self.save_to(path.to_owned(), false, then),
            None => self.ask(Question::SaveAs(then)),
        }
        Ok(())
    }

    pub(super) fn save_to(&mut self, path: PathBuf, overwrite: bool, then: Option<Leave>) -> Result<(), String> {
        let (name, store) = (path.display().to_string(), &self.session().store);
        if self.playlist.imports(&path) {
            return Err(format!("{name} is the imported input, which is never overwritten: choose a new name"));
        }
        if !overwrite && path.is_file() && store.would_overwrite(&path) {
            let state =
                if store.path() == Some(&path) { "has been changed by another program" } else { "exists already" };
            let yes = ("Yes, overwrite it", Command::SaveTo { path, overwrite: true, then: then.clone() });
            let mut dialog =
                Dialog::confirm("Overwrite?", format!("{name} {state}. Overwrite it?"), yes, "No, leave it");
            dialog.choices.push(Choice::keyed('a', "Save under another name", Command::Ask(Question::SaveAs(then))));
            self.open_dialog(dialog);
            return Ok(());
        }
        self.session_mut()
            .save(&path)
            .map_err(|cause| format!("could not save {name}: {cause}. The edits are still here"))?;
        self.say(&format!("saved {name}"));
        then.map_or(Ok(()), |leave| self.leave(leave))
    }

    /// Follows a change that another program has made to the file. Says whether there was one.
    pub(super) fn look_at_file(&mut self) -> bool {
        let is_busy = self.gallery.is_some() || matches!(self.overlay, Some(Overlay::Dialog(_)));
        let has_edits = self.session().is_modified();
        let Some(change) = (!is_busy).then(|| self.session_mut().store.look()).flatten() else { return false };
        match change {
            Change::Edited(input) if has_edits => {
                let text = format!(
                    "{} has changed on disk, and there are unsaved edits here too. Reload it? Undo can bring the \
                     edits back.",
                    self.session().store.name
                );
                self.open_dialog(Dialog::confirm(
                    "The file has changed",
                    text,
                    ("Yes, reload it", Command::Reload(input)),
                    "No, keep my edits",
                ));
            }
            Change::Edited(input) => self.run(Command::Reload(input)),
            Change::Undone | Change::Broken => self.notice = None,
        }
        true
    }

    pub(super) fn reload(&mut self, input: &Arc<Input>) -> Result<(), String> {
        self.playlist.reload(input).map_err(|error| error.to_string())?;
        self.puzzle_changed("reloaded the file, which had changed");
        Ok(())
    }

    pub fn offer_recovery(&mut self, orphan: Option<Orphan>) {
        if let Some(orphan) = &orphan {
            let text = format!(
                "gridwave last ended with unsaved edits to {}. Recover them?",
                list(orphan.names().take(4), "and")
            );
            let choices = vec![
                Choice::keyed('y', "Yes, recover them", Command::Recover),
                Choice::keyed('n', "No, throw them away", Command::ForgetRecovery),
                Choice::keyed('l', "Later", Command::Nothing),
            ];
            self.open_dialog(Dialog::menu("Recover unsaved edits?", text, choices));
        }
        self.orphan = orphan;
    }

    pub(super) fn recover(&mut self) -> Result<(), String> {
        let Some(orphan) = self.orphan.take() else { return Ok(()) };
        orphan.sessions()?.into_iter().for_each(|session| self.playlist.adopt(session));
        self.gallery = None;
        self.arrive();
        if let Some(keeper) = &mut self.keeper {
            orphan.pass_to(keeper);
        }
        self.say("recovered the edits, which are still unsaved");
        Ok(())
    }

    /// Brings the recovery copy up to date, and says whether the screen has changed.
    pub fn keep_edits(&mut self) -> bool {
        let Some(keeper) = &mut self.keeper else { return false };
        keeper.keep(self.playlist.modified());
        let Some(cause) = keeper.failure() else { return false };
        self.refuse(&format!("no recovery copy of the edits can be kept ({cause}), so save often"));
        true
    }
}
