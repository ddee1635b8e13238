//! Writing a document to a file. The writing itself can run on another thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::overrides::without_overrides;
use super::{Document, Revision};
use crate::format::{Text, disk, toml};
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

/// A save in progress: make it, `write` it, and then `finish` it.
pub struct Saving {
    path: PathBuf,
    revision: Revision,
    /// The author's text before `write`, and the written text after it.
    text: Option<Arc<Text>>,
    /// The puzzle as the command line's options made it, if it is saved to the file that it came from.
    overridden: Option<Puzzle>,
    /// Words to add to the message that says it is saved.
    pub remark: String,
}

impl Saving {
    pub fn new(document: &Document, path: &Path) -> Result<Self, SaveError> {
        if document.store.is_import_source(path) {
            return Err(SaveError::Imported);
        }
        let is_from_this_file = document.store.is_own(path) && document.current().paste_id().is_none();
        Ok(Self {
            path: path.to_owned(),
            revision: document.current().clone(),
            text: document.store.source().cloned(),
            overridden: if is_from_this_file { document.overridden.clone() } else { None },
            remark: String::new(),
        })
    }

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

    /// Tells the document that it has been saved. The file that was written is its own file from now on.
    pub fn finish(self, document: &mut Document) {
        let is_same_file = document.store.is_own(&self.path);
        if !is_same_file {
            document.overridden = None;
        }
        document.saved.update(&self.revision, is_same_file);
        document.store = document.store.written(&self.path, self.text);
        document.history.rebase(&self.revision.puzzle);
    }
}
