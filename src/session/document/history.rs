//! The undo history: a list of whole puzzles and a position in it. Puzzles share the rows that they have in common.

use std::collections::VecDeque;
use std::sync::Arc;

use super::revision::Revision;
use crate::puzzle::Puzzle;

/// The oldest steps are forgotten once the history holds more than this.
const MAX_BYTES: usize = 96 << 20;

/// Whether a change is undone by itself, or together with the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoStep {
    New,
    Joined,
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

    /// The revisions from the current one back to the first.
    pub fn past(&self) -> impl Iterator<Item = &Revision> {
        self.revisions.range(..=self.position).rev().map(|(revision, _)| revision)
    }

    pub fn commit(&mut self, revision: Revision, step: UndoStep) {
        if step == UndoStep::Joined {
            self.position = self.position.saturating_sub(1);
        }
        self.revisions.truncate(self.position + 1);
        let bytes = bytes_beyond(&revision.puzzle, &self.current().puzzle);
        self.revisions.push_back((revision, bytes));
        let mut total = self.bytes();
        while total > MAX_BYTES && self.revisions.len() > 2 {
            self.revisions.pop_front();
            total -= std::mem::take(&mut self.revisions[0].1);
        }
        self.position = self.revisions.len() - 1;
    }

    /// The memory that the history needs, not counting its first puzzle.
    pub fn bytes(&self) -> usize {
        self.revisions.iter().map(|(_, bytes)| bytes).sum()
    }

    /// Returns the label of the edit that was undone, if there was one.
    pub fn undo(&mut self) -> Option<String> {
        let label = self.current().label.clone();
        self.position = self.position.checked_sub(1)?;
        Some(label)
    }

    /// Returns the label of the edit that was redone, if there was one.
    pub fn redo(&mut self) -> Option<String> {
        let (next, _) = self.revisions.get(self.position + 1)?;
        self.position += 1;
        Some(next.label.clone())
    }
}

/// The bytes of `new` that it does not share with `old`.
fn bytes_beyond(new: &Puzzle, old: &Puzzle) -> usize {
    let words = new.title.len() + new.notes.len() + new.captions.values().map(String::len).sum::<usize>();
    let mut bytes = size_of::<Revision>() + words + new.board.bytes_beyond(&old.board);
    bytes += new.thin_walls.bytes_beyond(&old.thin_walls);
    if let Some(graph) =
        new.graph.as_ref().filter(|&graph| old.graph.as_ref().is_none_or(|old| !Arc::ptr_eq(graph, old)))
    {
        bytes += 2 * size_of_val(graph.nodes.as_slice()) + size_of_val(graph.edges.as_slice());
    }
    for (new, old) in [(&new.starts, &old.starts), (&new.goals, &old.goals)] {
        if !Arc::ptr_eq(new, old) {
            bytes += size_of_val(new.as_slice());
        }
    }
    bytes
}
