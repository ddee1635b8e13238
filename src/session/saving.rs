//! Between a session and its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::history::Revision;
use super::overridden::without_overrides;
use super::{Case, Session, Store};
use crate::format::{Error, Input, Text, disk, toml};
use crate::progress;
use crate::puzzle::{Flaw, Puzzle};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the puzzle was imported from that file, which is never overwritten")]
    Imported,
    #[error("without the command line's options, {0}. Ctrl+A saves the screen's puzzle under another name")]
    Overridden(Flaw),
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
    /// What the command line made of that text, if the puzzle goes back to the same file.
    overridden: Option<Puzzle>,
    /// What to add to the news that it is saved.
    pub remark: String,
}

impl Saving {
    pub fn write(self) -> Result<Self, SaveError> {
        let source = self.text.as_ref().map(|text| text.content.as_str());
        let (puzzle, remark) = match (&self.overridden, source) {
            (Some(opened), Some(source)) => {
                let file = toml::read(source).map_err(toml::Unsavable::Unreadable)?.puzzle;
                without_overrides(&self.revision.puzzle, opened, &file).map_err(SaveError::Overridden)?
            }
            _ => (self.revision.puzzle.clone(), String::new()),
        };
        let content = toml::update(source, &puzzle)?;
        let text = match self.text {
            Some(source) if source.content == content => source,
            source => Arc::new(Text { content, crlf: source.is_some_and(|text| text.crlf), bytes: None }),
        };
        progress::report(0.9);
        disk::replace(&self.path, |out| out.write_all(&text.encode()))?;
        Ok(Self { text: Some(text), remark, ..self })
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
        let is_files_own = self.store.is_own(path) && self.history.current().paste().is_none();
        Ok(Saving {
            path: path.to_owned(),
            revision: self.history.current().clone(),
            text: self.store.source().cloned(),
            overridden: if is_files_own { self.overridden.clone() } else { None },
            remark: String::new(),
        })
    }

    /// The file that has been written is the puzzle's from now on.
    pub fn note_saved(&mut self, Saving { path, revision, text, .. }: Saving) {
        let is_same_file = self.store.is_own(&path);
        self.pastes.note_saved(&revision, is_same_file);
        if !is_same_file {
            self.overridden = None;
        }
        self.store = self.store.written(&path, text);
        self.history.rebase(&revision.puzzle);
        self.saved = revision.puzzle;
    }

    /// Takes the file's new content, at the same layer. Undo brings back what was there.
    pub(super) fn reload(&mut self, input: &Arc<Input>) -> Result<(), Error> {
        let index = self.store.case;
        let puzzle = input.case(index)?;
        if puzzle != *self.own() {
            self.replace(Revision::fresh(puzzle.clone(), Some(Case::of(input, index)), "reloaded the file"));
        }
        self.store = Store::of(input, index);
        self.overridden = if input.overrides.change_puzzle() { Some(puzzle.clone()) } else { None };
        self.history.rebase(&puzzle);
        self.saved = puzzle;
        self.pastes.note_saved(self.history.current(), true);
        Ok(())
    }
}
