//! A document's file: where it is, and whether another program has changed it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::format::disk::{self, Stamp};
use crate::format::{Error, Format, Input, Overrides, Source, Text};

/// Where a puzzle came from, and where it is saved.
#[derive(Clone, Debug, Default)]
pub struct Store {
    /// What to call the puzzle if it has no title.
    pub name: String,
    /// The file that it was read from, or last saved to.
    file: Option<PathBuf>,
    /// The format of the file, if it is not a puzzle file. Such a file is never overwritten.
    import_format: Option<Format>,
    /// The text as it was last read or written.
    text: Option<Arc<Text>>,
    /// The text as it was last read. Every save starts from this text, so that its comments are kept.
    source: Option<Arc<Text>>,
    /// Changes whenever the file is written.
    stamp: Option<Stamp>,
    overrides: Overrides,
    pub case: usize,
    /// Whether another program has changed the file, and the puzzle has not been reloaded.
    pub(super) is_outdated: bool,
    /// Why the file cannot be read, if another program has broken it.
    pub reload_error: Option<String>,
}

/// What another program has done to a file.
#[derive(Debug)]
pub enum FileChange {
    /// The content is the same as before.
    Unchanged,
    Edited(Arc<Input>),
    Broken,
}

impl Store {
    pub fn of(input: &Input, case: usize) -> Self {
        let path = if let Source::File(path) = &input.source { Some(path.as_path()) } else { None };
        Self {
            name: path.map_or_else(|| input.source.name(), file_name),
            file: if input.stamp.is_some() { path.map(Path::to_owned) } else { None },
            import_format: if input.format == Format::Toml { None } else { Some(input.format) },
            text: Some(Arc::clone(&input.text)),
            source: Some(Arc::clone(&input.text)),
            stamp: input.stamp,
            overrides: Overrides {
                format: input.format.judge().map(Format::Judge).or(input.overrides.format),
                ..input.overrides.clone()
            },
            case,
            is_outdated: false,
            reload_error: None,
        }
    }

    /// For a puzzle that has never been saved.
    pub fn fresh(path: Option<&Path>) -> Self {
        Self { name: path.map_or("Untitled".to_owned(), file_name), file: path.map(Path::to_owned), ..Self::default() }
    }

    /// For a puzzle whose `text` has just been written to `path`.
    pub(super) fn written(&self, path: &Path, text: Option<Arc<Text>>) -> Self {
        let overrides = if self.is_own(path) { self.overrides.clone() } else { Overrides::default() };
        Self { source: self.source().cloned(), text, overrides, stamp: Stamp::of(path), ..Self::fresh(Some(path)) }
    }

    /// For edits that were recovered after a crash. `original` is the text that the file at `path` had. If the file has
    /// changed since, the next check reports that.
    pub fn recovered(name: String, path: Option<&Path>, original: Option<Text>) -> Self {
        let text = original.map(Arc::new);
        let store = Self { name, source: text.clone(), text, ..Self::fresh(path) };
        let stamp = match path {
            Some(path) if !store.would_overwrite(path) => Stamp::of(path),
            _ => None,
        };
        Self { stamp, ..store }
    }

    /// For recovered edits to a case of the file at `path`, when that case cannot be read again.
    pub fn recovered_import(name: String, path: Option<&Path>, format: Format, case: usize) -> Self {
        let overrides = Overrides { format: Some(format), ..Overrides::default() };
        Self {
            name,
            import_format: Some(format),
            case,
            overrides,
            stamp: path.and_then(Stamp::of),
            ..Self::fresh(path)
        }
    }

    /// The file that it was read from or last saved to, in whichever format.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The format and the case that it was imported from, if it was.
    pub fn import(&self) -> Option<(Format, usize)> {
        self.import_format.map(|format| (format, self.case))
    }

    /// The index of this case, if it came from `input`.
    pub fn case_in(&self, input: &Input) -> Option<usize> {
        let is_same = match (&input.source, &self.file) {
            (Source::File(theirs), Some(ours)) => disk::is_same_file(theirs, ours),
            (Source::BuiltIn(entry), None) => entry.name == self.name,
            _ => false,
        };
        if is_same { Some(self.case) } else { None }
    }

    /// The file that saving writes without asking for a name.
    pub fn path(&self) -> Option<&Path> {
        if self.import_format.is_some() { None } else { self.file.as_deref() }
    }

    /// Whether `path` names the file that saving writes.
    pub(super) fn is_own(&self, path: &Path) -> bool {
        self.path().is_some_and(|own| disk::is_same_file(own, path))
    }

    /// The author's own text, which saving alters rather than replaces.
    pub(super) fn source(&self) -> Option<&Arc<Text>> {
        if self.import_format.is_some() { None } else { self.source.as_ref() }
    }

    /// The puzzle file's text, as it was last read or written.
    pub fn original(&self) -> Option<&Arc<Text>> {
        if self.import_format.is_some() { None } else { self.text.as_ref() }
    }

    /// Such as " (case 2)", or nothing for the first case.
    pub fn case_note(&self) -> String {
        case_note(self.case)
    }

    /// A name to offer for a new file that ends in `ending`.
    pub fn suggestion(&self, ending: &str) -> String {
        let stem =
            Path::new(&self.name).file_stem().map(|stem| stem.to_string_lossy().to_lowercase().replace(' ', "-"));
        let case = if self.case > 0 { format!("-{}", self.case + 1) } else { String::new() };
        crate::words::one_line(&format!("{}{case}.{ending}", stem.unwrap_or_default()))
    }

    /// Whether `path` is the file that the puzzle was imported from.
    pub fn is_import_source(&self, path: &Path) -> bool {
        self.import_format.is_some() && self.file.as_deref().is_some_and(|source| disk::is_same_file(source, path))
    }

    /// Whether writing to `path` would destroy content that this document has not read.
    pub fn would_overwrite(&self, path: &Path) -> bool {
        if !path.exists() {
            return false;
        }
        if !self.is_own(path) {
            return true;
        }
        // Reading a large file again would be slow, so only its stamp is compared.
        let is_large = self.text.as_ref().is_some_and(|text| text.content.len() > 1 << 20);
        if is_large && Stamp::of(path) == self.stamp && !self.is_outdated && self.reload_error.is_none() {
            return false;
        }
        !matches!(self.read(path), Ok(FileChange::Unchanged))
    }

    /// What has happened to the file since the last check, if anything.
    pub fn check_for_change(&mut self) -> Option<FileChange> {
        let path = self.file.as_deref()?;
        // Editors often remove a file for a moment as they save it.
        let stamp = Stamp::of(path)?;
        if Some(stamp) == self.stamp {
            return None;
        }
        let change = self.read(path);
        self.stamp = Some(stamp);
        self.reload_error = change.as_ref().err().map(Error::to_string);
        self.is_outdated = matches!(change, Ok(FileChange::Edited(_)));
        Some(change.unwrap_or(FileChange::Broken))
    }

    fn read(&self, path: &Path) -> Result<FileChange, Error> {
        let input = Input::open(Source::File(path.to_owned()), &self.overrides)?;
        if self.text.as_ref().is_some_and(|known| known.content == input.text.content) {
            return Ok(FileChange::Unchanged);
        }
        input.case(self.case)?;
        Ok(FileChange::Edited(Arc::new(input)))
    }
}

pub fn case_note(case: usize) -> String {
    if case > 0 { format!(" (case {})", case + 1) } else { String::new() }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
