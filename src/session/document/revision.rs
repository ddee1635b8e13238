//! One version of a puzzle in the undo history, and where that puzzle came from.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::format::{Input, Judge};
use crate::puzzle::{Cue, Puzzle, script};

/// The case that a puzzle was read from. One input may hold many cases.
#[derive(Clone, Debug, Default)]
pub struct SourceCase {
    pub judge: Option<&'static Judge>,
    pub index: usize,
    /// If the case was pasted, a number that no other pasted case has.
    pub paste_id: Option<u64>,
    pub is_edited: bool,
    /// Whether an option such as `--piece` has made the puzzle differ from its file.
    pub is_overridden: bool,
    /// The input, if it was pasted and has several cases.
    pub pasted_input: Option<Arc<Input>>,
    /// The input, if the user should be told how it was read.
    pub input_with_notes: Option<Arc<Input>>,
}

impl SourceCase {
    pub fn of(input: &Arc<Input>, index: usize) -> Self {
        Self {
            judge: input.format.judge(),
            index,
            is_overridden: input.overrides.change_puzzle(),
            input_with_notes: input.has_remarks().then(|| Arc::clone(input)),
            ..Self::default()
        }
    }

    pub fn of_paste(input: &Arc<Input>, index: usize) -> Self {
        Self {
            paste_id: Some(unique_id()),
            pasted_input: (input.case_count() > 1).then(|| Arc::clone(input)),
            ..Self::of(input, index)
        }
    }

    pub fn edited(&self) -> Self {
        Self { is_edited: true, ..self.clone() }
    }
}

pub fn unique_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// Everything that undo restores.
#[derive(Clone, Debug)]
pub struct Revision {
    pub puzzle: Puzzle,
    pub case: Option<SourceCase>,
    /// The captions that were written for a different board, piece, start or goal.
    pub outdated_captions: BTreeSet<Cue>,
    /// Says which edit made this revision.
    pub label: String,
    /// The puzzle as it was when it was read or saved, or when a scene was last kept. Later edits to the board become
    /// the next scene's "what if".
    pub base: Puzzle,
    /// The edited puzzles that a paste, another case or a reload has replaced.
    pub replaced: Arc<Vec<Revision>>,
}

impl Revision {
    /// A puzzle that has just been read.
    pub fn fresh(puzzle: Puzzle, case: Option<SourceCase>, label: &str) -> Self {
        let is_overridden = case.as_ref().is_some_and(|case| case.is_overridden);
        Self {
            outdated_captions: if is_overridden { script::captioned_moments(&puzzle) } else { BTreeSet::new() },
            base: puzzle.clone(),
            puzzle,
            case,
            label: label.to_owned(),
            replaced: Arc::default(),
        }
    }

    pub fn paste_id(&self) -> Option<u64> {
        self.case.as_ref()?.paste_id
    }

    pub fn pasted_input(&self) -> Option<&Arc<Input>> {
        self.case.as_ref()?.pasted_input.as_ref()
    }

    pub fn is_overridden(&self) -> bool {
        self.case.as_ref().is_some_and(|case| case.is_overridden)
    }

    pub fn is_unedited_paste(&self) -> bool {
        self.case.as_ref().is_some_and(|case| case.paste_id.is_some() && !case.is_edited)
    }

    /// The index of its case, if it came from the pasted `input`.
    pub fn index_in(&self, input: &Arc<Input>) -> Option<usize> {
        if Arc::ptr_eq(self.pasted_input()?, input) { Some(self.case.as_ref()?.index) } else { None }
    }

    /// The other cases of the same paste that it has replaced, each with its index.
    pub fn other_cases(&self) -> impl Iterator<Item = (usize, &Self)> {
        self.replaced.iter().filter_map(|other| Some((other.index_in(self.pasted_input()?)?, other)))
    }
}
