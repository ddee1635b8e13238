//! Between a session and its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::history::Revision;
use super::{Case, Session, Store};
use crate::format::{Error, Input, Text, disk, toml};
use crate::progress;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the puzzle was imported from that file, which is never overwritten")]
    Imported,
    #[error(transparent)]
    Unwritable(#[from] toml::Unsavable),
    #[error(transparent)]
    Disk(#[from] std::io::Error),
}

pub struct Saving {
    path: PathBuf,
    revision: Revision,
    /// The author's text, and then the one that was written.
    text: Option<Arc<Text>>,
}

impl Saving {
    pub fn write(self) -> Result<Self, SaveError> {
        let content = toml::update(self.text.as_ref().map(|text| text.content.as_str()), &self.revision.puzzle)?;
        let text = match self.text {
            Some(source) if source.content == content => source,
            source => Arc::new(Text { content, crlf: source.is_some_and(|text| text.crlf), bytes: None }),
        };
        progress::report(0.9);
        disk::replace(&self.path, |out| out.write_all(&text.encode()))?;
        Ok(Self { text: Some(text), ..self })
    }
}

impl Session {
    /// The puzzle as the text of a puzzle file, with the author's comments.
    pub fn text(&self) -> Result<String, toml::Unsavable> {
        toml::update(self.store.source().map(|text| text.content.as_str()), self.own())
    }

    /// All that it takes to save the puzzle at `path`, which may be done on another thread.
    pub fn saving(&self, path: &Path) -> Result<Saving, SaveError> {
        if self.store.is_import_source(path) {
            return Err(SaveError::Imported);
        }
        Ok(Saving {
            path: path.to_owned(),
            revision: self.history.current().clone(),
            text: self.store.source().cloned(),
        })
    }

    /// The file that has been written is the puzzle's from now on.
    pub fn note_saved(&mut self, Saving { path, revision, text }: Saving) {
        self.pastes.note_saved(&revision, self.store.path().is_some_and(|own| disk::is_same_file(own, &path)));
        self.store = self.store.written(&path, text);
        (self.saved, self.staged) = (revision.puzzle, None);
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
        self.pastes.note_saved(self.history.current(), true);
        Ok(())
    }
}
