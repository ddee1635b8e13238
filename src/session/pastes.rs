//! The cases of a paste take turns in one puzzle's place, and each keeps its edits.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::history::Revision;
use super::{Case, Session};
use crate::format::{Error, Input};
use crate::puzzle::Puzzle;

impl Session {
    /// Puts one case of a paste in the puzzle's place, with any edits that it has had here.
    pub fn turn_to_pasted(&mut self, input: &Arc<Input>, index: usize, label: &str) -> Result<(), Error> {
        let known = self.history.current().replaced.iter().find(|old| old.index_in(input) == Some(index));
        self.replace(match known {
            Some(old) => Revision { label: label.to_owned(), ..old.clone() },
            None => Revision::fresh(input.case(index)?, Some(Case::of_paste(input, index)), label),
        });
        self.rewind();
        Ok(())
    }

    /// The paste that the puzzle is one of several cases of.
    pub fn paste(&self) -> Option<&Arc<Input>> {
        self.case()?.pasted.as_ref()
    }

    /// Its cases that have been edited, by their indices.
    pub fn edited_cases(&self) -> BTreeMap<usize, Puzzle> {
        let edited = self.cases().filter(|(_, case)| !case.is_unedited_paste());
        edited.map(|(index, case)| (index, case.puzzle.clone())).collect()
    }

    /// The indices of those, but for the one on screen, whose edits no file holds.
    pub fn other_edits(&self) -> impl Iterator<Item = usize> {
        self.cases().skip(1).filter(|(_, case)| self.is_unsaved(case)).map(|(index, _)| index)
    }

    pub fn is_saved_but_for_other_cases(&self) -> bool {
        *self.own() == self.saved && self.other_edits().next().is_some()
    }

    /// Notes that files now hold every case of the paste, with these edits.
    pub fn note_all_saved(&mut self, edited: &BTreeMap<usize, Puzzle>) {
        let number = |(index, case): (usize, &Revision)| Some((case.paste()?, edited.get(&index)?.clone()));
        let saved: Vec<(u64, Puzzle)> = self.cases().filter_map(number).collect();
        self.pastes.versions.extend(saved);
        if self.store.path().is_none() && self.edited_cases() == *edited {
            self.saved = self.own().clone();
        }
    }

    /// Whether saving would put a pasted puzzle in the place of the one that the file holds.
    pub fn would_displace(&self) -> bool {
        let paste = self.case().and_then(|case| case.paste);
        self.store.path().and(self.store.original()).is_some() && paste.is_some() && paste != self.pastes.in_file
    }

    pub fn has_words_in_file(&self) -> bool {
        self.saved.wordless() != self.saved
    }

    /// Gives the puzzle the title, notes, captions and scenes that its file has.
    pub fn take_words_of_file(&mut self) {
        let Puzzle { title, notes, captions, scenes, .. } = self.saved.clone();
        let puzzle = Puzzle { title, notes, captions, scenes, ..self.own().clone() };
        self.rewrite(puzzle, self.case().map(Case::edited), "kept the file's words");
    }

    /// The case of the paste that is on screen, and then those that it has replaced, each with its index.
    pub(super) fn cases(&self) -> impl Iterator<Item = (usize, &Revision)> {
        let current = self.history.current();
        let all = std::iter::once(current).chain(current.replaced.iter());
        all.filter_map(|revision| Some((revision.index_in(self.paste()?)?, revision)))
    }
}
