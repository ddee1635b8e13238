//! Between a session and its file.

use std::path::Path;
use std::sync::Arc;

use super::{Case, Session, Store};
use crate::format::{Error, Input, Text, disk, toml};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the puzzle was imported from that file, which is never overwritten")]
    Imported,
    #[error(transparent)]
    Unwritable(#[from] toml::Unsavable),
    #[error(transparent)]
    Disk(#[from] std::io::Error),
}

impl Session {
    /// The puzzle as the text of a puzzle file, with the author's comments.
    pub fn text(&self) -> Result<String, toml::Unsavable> {
        toml::update(self.store.original().map(|text| text.content.as_str()), self.own())
    }

    /// Writes the puzzle to `path`, which is its file from then on.
    pub fn save(&mut self, path: &Path) -> Result<(), SaveError> {
        if self.store.is_import_source(path) {
            return Err(SaveError::Imported);
        }
        let text = Text { content: self.text()?, crlf: self.store.original().is_some_and(|text| text.crlf) };
        disk::replace(path, |out| out.write_all(text.with_own_line_breaks().as_bytes()))?;
        self.store = Store::written(path, text);
        (self.saved, self.staged) = (self.own().clone(), None);
        Ok(())
    }

    /// Takes the file's new content, at the same layer. Undo brings back what was there.
    pub(super) fn reload(&mut self, input: &Arc<Input>) -> Result<(), Error> {
        let index = self.store.case;
        let puzzle = input.case(index)?;
        if puzzle != *self.own() {
            self.replace(puzzle.clone(), Some(Case::of(input, index)), "reloaded the file");
        }
        self.store = Store::of(input, index);
        self.saved = puzzle;
        Ok(())
    }
}
