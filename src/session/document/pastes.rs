//! What saving needs to know about a pasted puzzle. A paste may have several cases, and each keeps its own edits.

use std::collections::BTreeMap;

use super::{Document, Revision};
use crate::puzzle::Puzzle;

/// The case on screen and the other cases that are remembered, each with its index.
fn cases(document: &Document) -> impl Iterator<Item = (usize, &Revision)> {
    let current = document.current();
    let index = current.pasted_input().and_then(|input| current.index_in(input));
    current.other_cases().chain(index.map(|index| (index, current)))
}

/// The cases that have been edited, by their indices.
pub fn edited_cases(document: &Document) -> BTreeMap<usize, Puzzle> {
    let edited = cases(document).filter(|(_, case)| !case.is_unedited_paste());
    edited.map(|(index, case)| (index, case.puzzle.clone())).collect()
}

/// Notes that files now hold every case of the paste, with these edits.
pub fn note_all_saved(document: &mut Document, edited: &BTreeMap<usize, Puzzle>) {
    let with_id = |(index, case): (usize, &Revision)| Some((case.paste_id()?, edited.get(&index)?.clone()));
    let saved: Vec<(u64, Puzzle)> = cases(document).filter_map(with_id).collect();
    document.saved.pasted_cases.extend(saved);
    if document.store.path().is_none() && edited_cases(document) == *edited {
        document.saved.puzzle = document.puzzle().clone();
    }
}

pub fn only_other_cases_are_unsaved(document: &Document) -> bool {
    *document.puzzle() == document.saved.puzzle && document.unsaved_cases().next().is_some()
}

/// Whether saving would write a pasted puzzle over a different puzzle in the file.
pub fn would_overwrite_another(document: &Document) -> bool {
    let has_file = document.store.path().is_some() && document.store.original().is_some();
    let id = document.current().paste_id();
    has_file && id.is_some() && id != document.saved.paste_in_file
}

/// The puzzle with the title, notes, captions and scenes of its file, if the file has any.
pub fn with_words_of_file(document: &Document) -> Option<Puzzle> {
    let saved = &document.saved.puzzle;
    if saved.wordless() == *saved {
        return None;
    }
    let Puzzle { title, notes, captions, scenes, .. } = saved.clone();
    Some(Puzzle { title, notes, captions, scenes, ..document.puzzle().clone() })
}
