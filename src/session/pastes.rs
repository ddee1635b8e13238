//! The cases of a paste take turns in one puzzle's place, and the history holds each as it last was.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Case, Session};
use crate::format::{Error, Input};
use crate::puzzle::Puzzle;

impl Session {
    /// Puts one case of a paste in the puzzle's place, with any edits that it has had here.
    pub fn turn_to_pasted(&mut self, input: &Arc<Input>, index: usize, label: &str) -> Result<(), Error> {
        let (case, puzzle) = match self.versions(input).find(|(case, _)| case.index == index) {
            Some((case, puzzle)) => (case.clone(), puzzle.clone()),
            None => (Case::of_paste(input, index), input.case(index)?),
        };
        self.replace(puzzle, Some(case), label);
        self.rewind();
        Ok(())
    }

    /// The paste that the puzzle is one of several cases of.
    pub fn paste(&self) -> Option<&Arc<Input>> {
        self.case()?.pasted.as_ref()
    }

    /// Its cases that have been edited, by their indices.
    pub fn edited_cases(&self) -> BTreeMap<usize, Puzzle> {
        let versions = self.paste().into_iter().flat_map(|input| self.versions(input));
        versions.filter(|(case, _)| case.is_edited).map(|(case, puzzle)| (case.index, puzzle.clone())).collect()
    }

    /// The indices of those, but for the one on screen, whose edits no file holds.
    pub fn other_edits(&self) -> impl Iterator<Item = usize> {
        let is_unsaved = |(case, puzzle): &(&Case, &Puzzle)| {
            case.is_edited && case.paste.and_then(|paste| self.pastes.versions.get(&paste)) != Some(puzzle)
        };
        let others = self.paste().into_iter().flat_map(|input| self.versions(input).skip(1));
        others.filter(is_unsaved).map(|(case, _)| case.index)
    }

    pub fn is_saved_but_for_other_cases(&self) -> bool {
        *self.own() == self.saved && self.other_edits().next().is_some()
    }

    /// Notes that files now hold every case of the paste, with these edits.
    pub fn note_all_saved(&mut self, edited: &BTreeMap<usize, Puzzle>) {
        let Some(input) = self.paste().cloned() else { return };
        let number = |(case, _): (&Case, &Puzzle)| Some((case.paste?, edited.get(&case.index)?.clone()));
        let saved: Vec<(u64, Puzzle)> = self.versions(&input).filter_map(number).collect();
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
        self.replace(puzzle, self.case().map(Case::edited), "kept the file's words");
    }

    /// Each case of `input` that undo can still reach, as it last was, the latest first.
    fn versions(&self, input: &Arc<Input>) -> impl Iterator<Item = (&Case, &Puzzle)> {
        let mut met = BTreeSet::new();
        let cases = self.history.past().filter_map(|past| Some((past.case.as_ref()?, &past.puzzle)));
        cases.filter(move |(case, _)| {
            case.pasted.as_ref().is_some_and(|own| Arc::ptr_eq(own, input)) && met.insert(case.index)
        })
    }
}
