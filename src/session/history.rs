//! Undo is a list of whole puzzles and a position in it. Neighbours share what they have in common.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::format::{Input, Judge};
use crate::puzzle::{Cue, Puzzle, script};

/// The oldest steps are forgotten once the history holds more than this.
const MOST_BYTES: usize = 96 << 20;

/// Which case of which input a puzzle began as.
#[derive(Clone, Debug, Default)]
pub struct Case {
    pub judge: Option<&'static Judge>,
    pub index: usize,
    /// If it was pasted, a number that no other pasted case has.
    pub paste: Option<u64>,
    pub is_edited: bool,
    /// Whether options have changed its piece, starts or goals.
    pub is_overridden: bool,
    /// The input, if it was pasted and has further cases, which no playlist holds.
    pub pasted: Option<Arc<Input>>,
    /// The input, if there is anything to say about how it was read.
    pub doubtful: Option<Arc<Input>>,
}

impl Case {
    pub fn of(input: &Arc<Input>, index: usize) -> Self {
        let is_overridden = input.overrides.change_puzzle();
        Self {
            judge: input.format.judge(),
            index,
            paste: None,
            is_edited: false,
            is_overridden,
            pasted: None,
            doubtful: input.has_remarks().then(|| Arc::clone(input)),
        }
    }

    pub fn edited(&self) -> Self {
        Self { is_edited: true, ..self.clone() }
    }

    pub fn of_paste(input: &Arc<Input>, index: usize) -> Self {
        Self {
            paste: Some(fresh_number()),
            pasted: (input.case_count() > 1).then(|| Arc::clone(input)),
            ..Self::of(input, index)
        }
    }
}

/// A number that is never given again.
pub fn fresh_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// Whether a change is undone by itself, or together with the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoStep {
    New,
    Joined,
}

/// All that undo restores.
#[derive(Clone, Debug)]
pub struct Revision {
    pub puzzle: Puzzle,
    pub case: Option<Case>,
    /// The captions that were written for another board, piece, start or goal than this one's.
    pub outdated: BTreeSet<Cue>,
    /// What was done to make it.
    pub label: String,
    /// The puzzle as it was read or saved, or when a scene was last kept. What has been done to the board since then
    /// becomes the next scene's "what if".
    pub base: Puzzle,
    /// The edited puzzles that a paste, another case or a reload has replaced, each as it last was.
    pub replaced: Arc<Vec<Revision>>,
}

impl Revision {
    /// A puzzle as it was read.
    pub fn fresh(puzzle: Puzzle, case: Option<Case>, label: &str) -> Self {
        let is_overridden = case.as_ref().is_some_and(|case| case.is_overridden);
        let outdated = if is_overridden { script::captioned_moments(&puzzle) } else { BTreeSet::new() };
        Self { base: puzzle.clone(), puzzle, case, outdated, label: label.to_owned(), replaced: Arc::default() }
    }

    /// The number of the pasted case that it began as.
    pub fn paste(&self) -> Option<u64> {
        self.case.as_ref()?.paste
    }

    /// Which case of the pasted `input` it began as.
    pub fn index_in(&self, input: &Arc<Input>) -> Option<usize> {
        let case = self.case.as_ref()?;
        if Arc::ptr_eq(case.pasted.as_ref()?, input) { Some(case.index) } else { None }
    }

    pub fn is_unedited_paste(&self) -> bool {
        self.case.as_ref().is_some_and(|case| case.paste.is_some() && !case.is_edited)
    }
}

/// Which pasted cases have been saved, by their numbers.
#[derive(Debug, Default)]
pub struct SavedPastes {
    pub versions: BTreeMap<u64, Puzzle>,
    /// The one that the session's file holds.
    pub in_file: Option<u64>,
}

impl SavedPastes {
    pub fn note_saved(&mut self, revision: &Revision, is_same_file: bool) {
        if let Some(replaced) = self.in_file.filter(|_| is_same_file) {
            self.versions.remove(&replaced);
        }
        self.in_file = revision.paste();
        self.versions.extend(self.in_file.map(|paste| (paste, revision.puzzle.clone())));
    }
}

#[derive(Debug)]
pub struct History {
    /// Each with the bytes that it does not share with the one before.
    revisions: VecDeque<(Revision, usize)>,
    position: usize,
}

impl History {
    pub fn new(first: Revision) -> Self {
        Self { revisions: VecDeque::from([(first, 0)]), position: 0 }
    }

    pub fn current(&self) -> &Revision {
        &self.revisions[self.position].0
    }

    pub fn current_mut(&mut self) -> &mut Revision {
        &mut self.revisions[self.position].0
    }

    /// Makes `saved` the base of its own revision, and of the edits that were made while it was being written.
    pub fn rebase(&mut self, saved: &Puzzle) {
        let Some(steps) = self.past().position(|past| past.puzzle == *saved) else { return };
        let first = self.position - steps;
        let old_base = self.revisions[first].0.base.clone();
        for (revision, _) in self.revisions.range_mut(first..) {
            if revision.base != old_base {
                break;
            }
            revision.base = saved.clone();
        }
    }

    /// From the current revision back to the first.
    pub fn past(&self) -> impl Iterator<Item = &Revision> {
        self.revisions.range(..=self.position).rev().map(|(revision, _)| revision)
    }

    pub fn commit(&mut self, revision: Revision, step: UndoStep) {
        self.position -= usize::from(step == UndoStep::Joined && self.can_undo());
        self.revisions.truncate(self.position + 1);
        let bytes = bytes_beyond(&revision.puzzle, &self.current().puzzle);
        self.revisions.push_back((revision, bytes));
        let mut total = self.bytes();
        while total > MOST_BYTES && self.revisions.len() > 2 {
            self.revisions.pop_front();
            total -= std::mem::take(&mut self.revisions[0].1);
        }
        self.position = self.revisions.len() - 1;
    }

    /// What the history holds beyond one puzzle.
    pub fn bytes(&self) -> usize {
        self.revisions.iter().map(|(_, bytes)| bytes).sum()
    }

    pub fn can_undo(&self) -> bool {
        self.position > 0
    }

    pub fn can_redo(&self) -> bool {
        self.position + 1 < self.revisions.len()
    }

    pub fn undo(&mut self) -> String {
        let label = self.current().label.clone();
        self.position -= 1;
        label
    }

    pub fn redo(&mut self) -> String {
        self.position += 1;
        self.current().label.clone()
    }
}

fn bytes_beyond(new: &Puzzle, old: &Puzzle) -> usize {
    let ends =
        [(&new.starts, &old.starts), (&new.goals, &old.goals)].into_iter().filter(|(new, old)| !Arc::ptr_eq(new, old));
    let words = new.title.len() + new.notes.len() + new.captions.values().map(String::len).sum::<usize>();
    size_of::<Revision>()
        + words
        + new.board.bytes_beyond(&old.board)
        + ends.map(|(new, _)| size_of_val(new.as_slice())).sum::<usize>()
}
