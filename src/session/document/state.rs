//! The document itself. It keeps track of unsaved edits, including those that are no longer on screen.
//!
//! An edit leaves the screen when a paste or a reload replaces the puzzle, or when a lecture goes back to a scene.
//! Such a *hidden edit* counts as unsaved until a file holds it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::history::{History, UndoStep};
use super::revision::{Revision, SourceCase, unique_id};
use super::store::Store;
use crate::format::{Error, Input, Judge, pieces, toml};
use crate::puzzle::{Board, Cue, Puzzle, Size};
use crate::words::one_line;

#[derive(Debug)]
pub struct Document {
    pub id: u64,
    pub store: Store,
    pub(in crate::session) history: History,
    pub(in crate::session) saved: Saved,
    /// The puzzle as it was opened, if an option such as `--piece` made that differ from its file.
    pub(in crate::session) overridden: Option<Puzzle>,
    /// The edits that were undone by going back to a scene.
    undone_by_scene: Vec<Revision>,
}

/// What the files hold.
#[derive(Debug)]
pub struct Saved {
    /// The puzzle as it was opened or last saved.
    pub puzzle: Puzzle,
    /// The saved version of each pasted case, by its id.
    pub pasted_cases: BTreeMap<u64, Puzzle>,
    /// The id of the pasted case that the document's own file holds.
    pub paste_in_file: Option<u64>,
}

impl Saved {
    /// Whether `revision` has edits that are not saved in any file.
    fn lacks(&self, revision: &Revision) -> bool {
        let saved_case = revision.paste_id().and_then(|id| self.pasted_cases.get(&id));
        !revision.is_unedited_paste() && revision.puzzle != self.puzzle && saved_case != Some(&revision.puzzle)
    }

    /// Notes that `revision` is now in the document's file. If that is the same file as before, its old content is gone.
    pub fn update(&mut self, revision: &Revision, is_same_file: bool) {
        if is_same_file && let Some(id) = self.paste_in_file {
            self.pasted_cases.remove(&id);
        }
        self.paste_in_file = revision.paste_id();
        if let Some(id) = self.paste_in_file {
            self.pasted_cases.insert(id, revision.puzzle.clone());
        }
        self.puzzle = revision.puzzle.clone();
    }
}

impl Document {
    pub fn new(puzzle: Puzzle, case: Option<SourceCase>, store: Store) -> Self {
        let first = Revision::fresh(puzzle.clone(), case, "");
        Self {
            id: unique_id(),
            store,
            overridden: if first.is_overridden() { Some(puzzle.clone()) } else { None },
            history: History::new(first),
            saved: Saved { puzzle, pasted_cases: BTreeMap::new(), paste_in_file: None },
            undone_by_scene: Vec::new(),
        }
    }

    /// Opens one case of an input.
    pub fn open(input: &Arc<Input>, index: usize) -> Result<Self, Error> {
        Ok(Self::new(input.case(index)?, Some(SourceCase::of(input, index)), Store::of(input, index)))
    }

    /// An empty board, to be saved at `path` if there is one.
    pub fn blank(path: Option<&Path>) -> Self {
        Self::new(Puzzle::new(Board::open(Size::flat(8, 12)), pieces::default()), None, Store::fresh(path))
    }

    /// Whether it is a new board that has never been edited or saved.
    pub fn is_blank(&self) -> bool {
        self.case().is_none() && self.store.original().is_none() && !self.has_unsaved_edits()
    }

    pub fn current(&self) -> &Revision {
        self.history.current()
    }

    /// The puzzle that a save would write. A scene may show a changed copy of it.
    pub fn puzzle(&self) -> &Puzzle {
        &self.current().puzzle
    }

    pub fn case(&self) -> Option<&SourceCase> {
        self.current().case.as_ref()
    }

    pub fn judge(&self) -> Option<&'static Judge> {
        self.case()?.judge
    }

    /// The puzzle's title, or else its file's name.
    pub fn name(&self) -> String {
        let is_pasted = self.store.path().is_none() && self.current().paste_id().is_some();
        one_line(match self.puzzle().title.trim() {
            "" if is_pasted => "Pasted puzzle",
            "" => &self.store.name,
            title => title,
        })
    }

    /// The text of the puzzle file, with the author's comments.
    pub fn text(&self) -> Result<String, toml::Unsavable> {
        toml::update(self.store.source().map(|text| text.content.as_str()), self.puzzle())
    }

    /// Whether the board is still the one that a caption was written for, or was saved with.
    pub fn is_caption_true(&self, cue: Cue) -> bool {
        let is_as_saved = || !self.current().is_overridden() && self.puzzle().is_searched_like(&self.saved.puzzle);
        !self.current().outdated_captions.contains(&cue) || is_as_saved()
    }

    /// Whether the puzzle differs from its file, or another case of its paste has unsaved edits.
    pub fn is_modified(&self) -> bool {
        *self.puzzle() != self.saved.puzzle || self.store.is_outdated || self.unsaved_cases().next().is_some()
    }

    /// Whether closing the document would lose anything, on screen or hidden.
    pub fn has_unsaved_edits(&self) -> bool {
        self.is_modified() || !self.hidden_edits().is_empty()
    }

    /// The indices of the paste's other cases that have unsaved edits.
    pub fn unsaved_cases(&self) -> impl Iterator<Item = usize> {
        self.current().other_cases().filter(|(_, case)| self.saved.lacks(case)).map(|(index, _)| index)
    }

    /// Puts another puzzle in this one's place, as one step that can be undone. This one's edits are remembered.
    pub(in crate::session) fn replace(&mut self, next: Revision) {
        let old = self.current();
        let mut replaced = old.replaced.to_vec();
        // A pasted case is remembered even when it is saved, because the user can go back to it.
        let is_in_file = old.paste_id() == self.saved.paste_in_file;
        let is_wanted_case = old.pasted_input().is_some() && (!old.is_unedited_paste() || is_in_file);
        if self.saved.lacks(old) || is_wanted_case {
            replaced.push(Revision { replaced: Arc::default(), ..old.clone() });
        }
        if next.paste_id().is_some() {
            replaced.retain(|other| other.paste_id() != next.paste_id());
        }
        self.change(|history| history.commit(Revision { replaced: Arc::new(replaced), ..next }, UndoStep::New));
    }

    /// Changes the history. An edit that comes back on screen is no longer hidden.
    pub(in crate::session) fn change<T>(&mut self, alter: impl FnOnce(&mut History) -> T) -> T {
        let result = alter(&mut self.history);
        self.undone_by_scene.retain(|undone| undone.puzzle != self.history.current().puzzle);
        result
    }

    /// Undoes the edits to the board back to `earlier`, or back to the last save. It undoes nothing if the scenes have
    /// changed too. Returns whether anything was undone.
    pub(in crate::session) fn undo_back_to(&mut self, earlier: &Puzzle) -> bool {
        let is_target =
            |past: &Revision| past.puzzle.is_searched_like(earlier) || past.puzzle.is_searched_like(&self.saved.puzzle);
        let Some(steps) = self.history.past().position(is_target) else { return false };
        if steps == 0 || self.history.past().take(steps + 1).any(|past| past.puzzle.scenes != self.puzzle().scenes) {
            return false;
        }
        let mut undone = self.current().clone();
        self.undone_by_scene.extend(Arc::unwrap_or_clone(std::mem::take(&mut undone.replaced)));
        self.undone_by_scene.push(undone);
        for _ in 0..steps {
            self.change(History::undo);
        }
        true
    }

    /// Each hidden edit, as a document of its own that has no file.
    pub(in crate::session) fn hidden_documents(&self) -> Vec<Self> {
        let mut documents = Vec::new();
        for hidden in self.hidden_edits() {
            let mut document = Self::blank(None);
            document.store.name = format!("earlier {}", self.store.name);
            let case = hidden.case.as_ref().map(|case| SourceCase { pasted_input: None, ..case.edited() });
            document.replace(Revision { case, ..hidden.clone() });
            documents.push(document);
        }
        documents
    }

    /// Moves the first hidden edit into a document of its own.
    pub(in crate::session) fn take_hidden(&mut self) -> Option<Self> {
        let document = self.hidden_documents().into_iter().next()?;
        let is_other = |revision: &Revision| revision.puzzle != *document.puzzle();
        self.undone_by_scene.retain(is_other);
        Arc::make_mut(&mut self.history.current_mut().replaced).retain(is_other);
        Some(document)
    }

    /// The other cases of the paste on screen are not hidden, because `[` and `]` lead to them.
    fn hidden_edits(&self) -> Vec<&Revision> {
        let paste = self.current().pasted_input();
        let is_other_case = |revision: &Revision| paste.is_some_and(|input| revision.index_in(input).is_some());
        let replaced = self.current().replaced.iter().filter(|revision| !is_other_case(revision));
        let mut hidden: Vec<&Revision> = Vec::new();
        for revision in replaced.chain(&self.undone_by_scene) {
            let is_repeat =
                revision.puzzle == *self.puzzle() || hidden.iter().any(|other| other.puzzle == revision.puzzle);
            if self.saved.lacks(revision) && !is_repeat {
                hidden.push(revision);
            }
        }
        hidden
    }
}
