//! Several puzzles in a row: the files of a lecture, the lessons of the course, the cases of an input.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Document, Session, Store};
use crate::format::library::{self, Entry};
use crate::format::{Error, Input, InputError, Overrides, Source, disk};

/// The index of an input, and the index of one of its cases.
type CaseKey = (usize, usize);

/// One or more puzzles. Each keeps its edits, and the moment of its search that was last shown.
#[derive(Debug)]
pub struct Playlist {
    pub current: Session,
    key: CaseKey,
    /// The other puzzles that have been opened.
    others: BTreeMap<CaseKey, Session>,
    /// A case is opened when it is first shown. `None` stands for a puzzle that came from no input.
    inputs: Vec<Option<Arc<Input>>>,
}

impl Playlist {
    pub fn of(document: Document) -> Self {
        Self { current: Session::new(document), key: (0, 0), others: BTreeMap::new(), inputs: vec![None] }
    }

    /// Every case of every input, beginning at `first`. There must be at least one input.
    pub fn of_inputs(inputs: Vec<impl Into<Arc<Input>>>, first: usize) -> Result<Self, Error> {
        let inputs = inputs.into_iter().map(|input| Some(input.into())).collect();
        let mut playlist = Self { inputs, ..Self::of(Document::blank(None)) };
        let key = playlist.key_at(first);
        playlist.current = playlist.session_at(key)?;
        playlist.key = key;
        Ok(playlist)
    }

    /// Files, folders and built-in puzzles. A single path that does not exist yet starts a new puzzle,
    /// unless it looks like the mistyped name of a built-in one.
    pub fn open(paths: &[PathBuf], overrides: &Overrides, first: usize) -> Result<Self, Error> {
        let is_mistyped =
            |path: &Path| path.extension().is_none() && library::nearest(&path.to_string_lossy()).is_some();
        if let [path] = paths
            && matches!(Source::named(path), Source::File(_))
            && path.try_exists().is_ok_and(|exists| !exists)
            && !is_mistyped(path)
        {
            let blank = Document::blank(Some(path));
            let puzzle = overrides
                .apply(blank.puzzle().clone())
                .map_err(|cause| Error::new(InputError::new(cause.to_string()), &path.display().to_string(), ""))?;
            return Ok(Self::of(Document::new(puzzle, None, blank.store)));
        }
        let mut inputs = Vec::new();
        for source in sources_of(paths)? {
            let input = Input::open(source, overrides)?;
            input.case(0)?;
            inputs.push(input);
        }
        Self::of_inputs(inputs, first)
    }

    /// Opens a built-in puzzle. If it belongs to a course, the playlist has the whole course.
    pub fn of_built_in(entry: &'static Entry) -> Result<Self, Error> {
        let entries: Vec<_> = if entry.shelf.is_course() { entry.shelf.entries().collect() } else { vec![entry] };
        let inputs = entries.iter().map(|entry| Input::open(Source::BuiltIn(entry), &Overrides::default()));
        let first = entries.iter().position(|&other| other == entry).unwrap_or(0);
        Self::of_inputs(inputs.collect::<Result<Vec<_>, _>>()?, first)
    }

    pub fn position(&self) -> usize {
        self.position_of(self.key)
    }

    pub fn length(&self) -> usize {
        (0..self.inputs.len()).map(|index| self.length_of(index)).sum()
    }

    /// Whether stepping past either end of a search goes on to the next puzzle.
    pub fn steps_into_next(&self) -> bool {
        self.inputs.len() > 1
    }

    pub fn turn_to(&mut self, position: usize) -> Result<(), Error> {
        let key = self.key_at(position);
        if key != self.key {
            let next = match self.others.remove(&key) {
                Some(session) => session,
                None => self.session_at(key)?,
            };
            self.show(key, next);
        }
        Ok(())
    }

    /// Adds a document and goes to it. It replaces the same puzzle or an unused blank one, if that has no unsaved edits.
    pub fn adopt(&mut self, document: Document) {
        let key = self.key_to_replace(&document.store).unwrap_or_else(|| {
            self.inputs.push(None);
            (self.inputs.len() - 1, 0)
        });
        self.show(key, Session::new(document));
        self.others.remove(&key);
    }

    fn key_to_replace(&self, store: &Store) -> Option<CaseKey> {
        for (index, input) in self.inputs.iter().enumerate() {
            let Some(case) = input.as_ref().and_then(|input| store.case_in(input)) else { continue };
            if !self.opened().any(|(&key, other)| key == (index, case) && other.has_unsaved_edits()) {
                return Some((index, case));
            }
        }
        let current = &self.current.document;
        let is_for_other_file = match (current.store.file(), store.file()) {
            (Some(own), Some(file)) => !disk::is_same_file(own, file),
            (own, _) => own.is_some(),
        };
        let is_in_use = self.inputs[self.key.0].is_some() || current.has_unsaved_edits() || is_for_other_file;
        if is_in_use { None } else { Some(self.key) }
    }

    /// Gives the current puzzle its file's new content, which may have more cases or fewer.
    pub fn reload(&mut self, input: &Arc<Input>) -> Result<(), Error> {
        self.current.reload(input)?;
        let index = self.key.0;
        if let Some(old) = &mut self.inputs[index]
            && self.current.document.store.case_in(old).is_some()
        {
            *old = Arc::clone(input);
            self.others.retain(|&(other_index, case), session| {
                other_index != index || case < input.case_count() || session.document.has_unsaved_edits()
            });
        }
        Ok(())
    }

    /// The document with this id, if it is still open.
    pub fn find(&mut self, id: u64) -> Option<&mut Document> {
        let sessions = std::iter::once(&mut self.current).chain(self.others.values_mut());
        sessions.map(|session| &mut session.document).find(|document| document.id == id)
    }

    /// The puzzles that have unsaved edits, the current one first.
    pub fn modified(&self) -> impl Iterator<Item = &Document> {
        self.opened().map(|(_, document)| document).filter(|document| document.has_unsaved_edits())
    }

    /// Goes to the first puzzle that has unsaved edits. If those edits are hidden, they become a puzzle of their own.
    pub fn turn_to_unsaved(&mut self) -> Result<(), Error> {
        let first = self.opened().find(|(_, document)| document.has_unsaved_edits()).map(|(&key, _)| key);
        self.turn_to(self.position_of(first.unwrap_or(self.key)))?;
        if !self.current.document.is_modified()
            && let Some(hidden) = self.current.document.take_hidden()
        {
            self.adopt(hidden);
        }
        Ok(())
    }

    /// Whether `path` is a file that some puzzle here was imported from.
    pub fn imports(&self, path: &Path) -> bool {
        self.inputs.iter().flatten().any(|input| Store::of(input, 0).is_import_source(path))
            || self.opened().any(|(_, document)| document.store.is_import_source(path))
    }

    fn opened(&self) -> impl Iterator<Item = (&CaseKey, &Document)> {
        std::iter::once((&self.key, &self.current)).chain(&self.others).map(|(key, session)| (key, &session.document))
    }

    fn show(&mut self, key: CaseKey, session: Session) {
        let mut previous = std::mem::replace(&mut self.current, session);
        previous.playback.drop_search();
        self.others.insert(std::mem::replace(&mut self.key, key), previous);
    }

    /// How many cases an input has, and the cases that are still open although its file no longer has them.
    fn cases(&self, index: usize) -> (usize, Vec<usize>) {
        let count = self.inputs[index].as_ref().map_or(1, |input| input.case_count());
        let past_end = (index, count)..(index + 1, 0);
        let mut removed: Vec<usize> = self.others.range(past_end.clone()).map(|(&(_, case), _)| case).collect();
        if past_end.contains(&self.key) {
            removed.push(self.key.1);
            removed.sort_unstable();
        }
        (count, removed)
    }

    fn length_of(&self, index: usize) -> usize {
        let (count, removed) = self.cases(index);
        count + removed.len()
    }

    fn position_of(&self, (index, case): CaseKey) -> usize {
        let (count, removed) = self.cases(index);
        let before: usize = (0..index).map(|index| self.length_of(index)).sum();
        before + case.min(count) + removed.partition_point(|&removed_case| removed_case < case)
    }

    fn key_at(&self, position: usize) -> CaseKey {
        let mut index = 0;
        let mut offset = position;
        while index + 1 < self.inputs.len() && offset >= self.length_of(index) {
            offset -= self.length_of(index);
            index += 1;
        }
        let (count, removed) = self.cases(index);
        if offset >= count
            && let Some(&case) = removed.get(offset - count)
        {
            return (index, case);
        }
        (index, offset)
    }

    fn session_at(&self, (index, case): CaseKey) -> Result<Session, Error> {
        Ok(Session::new(match &self.inputs[index] {
            Some(input) => Document::open(input, case)?,
            None => Document::blank(None),
        }))
    }
}

/// Whether a file's name suggests that it holds a puzzle.
pub fn looks_like_puzzle(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden
        && path.extension().is_some_and(|ending| {
            ["toml", "in", "txt", "map", "grid", "maze", "lay", "xsb", "sok", "dot", "gv", "edges", "adj"]
                .iter()
                .any(|known| ending.eq_ignore_ascii_case(known))
        })
}

/// What these paths name. A folder stands for the puzzles in it.
pub fn sources_of(paths: &[PathBuf]) -> Result<Vec<Source>, Error> {
    let mut sources = Vec::new();
    for path in paths {
        sources.extend(if path.is_dir() { puzzles_in(path)? } else { vec![Source::named(path)] });
    }
    Ok(sources)
}

/// The puzzles in a folder, by name, with `2-b` before `10-a`.
fn puzzles_in(folder: &Path) -> Result<Vec<Source>, Error> {
    let refusal = |message: String| Error::new(InputError::new(message), &folder.display().to_string(), "");
    let entries = std::fs::read_dir(folder).map_err(|error| refusal(format!("cannot read the folder: {error}")))?;
    let mut files: Vec<PathBuf> =
        entries.flatten().map(|entry| entry.path()).filter(|path| path.is_file() && looks_like_puzzle(path)).collect();
    files.sort_by_cached_key(|path| {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        // A number is compared by its length first, and then by its digits. Any other byte is compared by itself.
        let runs = name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| if run[0].is_ascii_digit() { (b'0', run.len(), run.to_vec()) } else { (run[0], 0, Vec::new()) })
            .collect::<Vec<_>>()
    });
    if files.is_empty() {
        return Err(refusal("the folder has no file that ends in .toml, .in, .txt, .map or .grid".to_owned()));
    }
    Ok(files.into_iter().map(Source::File).collect())
}
