//! Edits that have left the screen, though the user did not undo them. They count as unsaved until a file holds them.

use std::sync::Arc;

use super::history::Revision;
use super::{Case, Session, UndoStep};

impl Session {
    /// Puts another puzzle in this one's place, as one step that can be undone. This one's edits are remembered.
    pub(super) fn replace(&mut self, next: Revision) {
        let old = self.history.current();
        let mut replaced = old.replaced.to_vec();
        // A case of a paste is remembered even when it is saved, since the user can turn back to it.
        let is_in_file = old.paste() == self.pastes.in_file;
        let is_wanted_case = self.paste().is_some() && (!old.is_unedited_paste() || is_in_file);
        if self.is_unsaved(old) || is_wanted_case {
            replaced.push(Revision { replaced: Arc::default(), ..old.clone() });
        }
        if next.paste().is_some() {
            replaced.retain(|other| other.paste() != next.paste());
        }
        self.variant = None;
        self.change(|history| history.commit(Revision { replaced: Arc::new(replaced), ..next }, UndoStep::New));
    }

    /// Whether closing the puzzle would lose anything, on screen or not.
    pub fn has_unsaved_edits(&self) -> bool {
        self.is_modified() || !self.hidden_edits().is_empty()
    }

    /// Each of the hidden edits, as a puzzle of its own that has no file.
    pub(super) fn hidden_sessions(&self) -> Vec<Self> {
        let mut sessions = Vec::new();
        for hidden in self.hidden_edits() {
            let mut session = Self::blank(None);
            session.store.name = format!("earlier {}", self.store.name);
            let case = hidden.case.as_ref().map(|case| Case { pasted: None, ..case.edited() });
            session.replace(Revision { case, ..hidden.clone() });
            session.rewind();
            sessions.push(session);
        }
        sessions
    }

    /// Hands over the first of those, and forgets it here.
    pub(super) fn take_hidden(&mut self) -> Option<Self> {
        let session = self.hidden_sessions().into_iter().next()?;
        let is_other = |revision: &Revision| revision.puzzle != *session.own();
        self.taken_back.retain(is_other);
        Arc::make_mut(&mut self.history.current_mut().replaced).retain(is_other);
        Some(session)
    }

    /// Whether `revision` has edits that no file holds.
    pub(super) fn is_unsaved(&self, revision: &Revision) -> bool {
        let saved_case = revision.paste().and_then(|paste| self.pastes.versions.get(&paste));
        !revision.is_unedited_paste() && revision.puzzle != self.saved && saved_case != Some(&revision.puzzle)
    }

    /// The unsaved edits that are neither on screen nor in another case of the paste on screen.
    fn hidden_edits(&self) -> Vec<&Revision> {
        let is_other_case = |revision: &Revision| self.paste().is_some_and(|input| revision.index_in(input).is_some());
        let replaced = self.history.current().replaced.iter().filter(|revision| !is_other_case(revision));
        let mut hidden: Vec<&Revision> = Vec::new();
        for revision in replaced.chain(&self.taken_back) {
            let is_repeat =
                revision.puzzle == *self.own() || hidden.iter().any(|other| other.puzzle == revision.puzzle);
            if self.is_unsaved(revision) && !is_repeat {
                hidden.push(revision);
            }
        }
        hidden
    }
}
