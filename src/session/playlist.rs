//! Several puzzles in a row: the files of a lecture, the lessons of the course, the cases of an input.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Session;
use crate::format::library::Entry;
use crate::format::{Error, Input, Overrides, Problem, Source, disk};

/// Which input, and which of its cases.
type Slot = (usize, usize);

/// At least one puzzle, each of which keeps its edits and its moment.
#[derive(Debug)]
pub struct Playlist {
    pub current: Session,
    slot: Slot,
    /// The other puzzles that have been opened.
    resting: BTreeMap<Slot, Session>,
    /// A case is opened when it is first turned to. A puzzle that came from no input is open already.
    inputs: Vec<Option<Arc<Input>>>,
}

impl Playlist {
    pub fn of(session: Session) -> Self {
        Self { current: session, slot: (0, 0), resting: BTreeMap::new(), inputs: vec![None] }
    }

    /// Every case of every input, beginning at `first`. There must be at least one input.
    pub fn of_inputs(inputs: Vec<impl Into<Arc<Input>>>, first: usize) -> Result<Self, Error> {
        let inputs = inputs.into_iter().map(|input| Some(input.into())).collect();
        let mut playlist = Self { inputs, ..Self::of(Session::blank(None)) };
        let slot = playlist.slot_at(first);
        playlist.current = playlist.session_at(slot)?;
        playlist.slot = slot;
        Ok(playlist)
    }

    /// Files, folders and built-in puzzles. A single path that does not exist yet starts a new puzzle.
    pub fn open(paths: &[PathBuf], overrides: &Overrides, first: usize) -> Result<Self, Error> {
        if let [path] = paths
            && matches!(Source::named(path), Source::File(_))
            && path.try_exists().is_ok_and(|exists| !exists)
        {
            let mut session = Session::blank(Some(path));
            let puzzle = overrides
                .apply(session.puzzle().clone())
                .map_err(|cause| Problem::new(cause.to_string()).in_file(&path.display().to_string(), ""))?;
            session = Session::new(puzzle, None, session.store);
            return Ok(Self::of(session));
        }
        let mut inputs = Vec::new();
        for path in paths {
            let sources = if path.is_dir() { puzzles_in(path)? } else { vec![Source::named(path)] };
            for source in sources {
                let input = Input::open(source, overrides)?;
                input.case(0)?;
                inputs.push(input);
            }
        }
        Self::of_inputs(inputs, first)
    }

    /// A built-in puzzle, among the rest of its course if it is in one.
    pub fn around(entry: &'static Entry) -> Result<Self, Error> {
        let entries: Vec<_> = if entry.shelf.is_course() { entry.shelf.entries().collect() } else { vec![entry] };
        let inputs = entries.iter().map(|entry| Input::open(Source::BuiltIn(entry), &Overrides::default()));
        let first = entries.iter().position(|&other| other == entry).unwrap_or(0);
        Self::of_inputs(inputs.collect::<Result<Vec<_>, _>>()?, first)
    }

    pub fn position(&self) -> usize {
        self.position_of(self.slot)
    }

    pub fn length(&self) -> usize {
        (0..self.inputs.len()).map(|index| self.length_of(index)).sum()
    }

    /// Whether stepping past either end of a search goes on to the next puzzle.
    pub fn flows(&self) -> bool {
        self.inputs.len() > 1
    }

    pub fn turn_to(&mut self, position: usize) -> Result<(), Error> {
        let slot = self.slot_at(position);
        if slot != self.slot {
            let next = self.resting.remove(&slot).map_or_else(|| self.session_at(slot), Ok)?;
            self.show(slot, next);
        }
        Ok(())
    }

    /// Puts `session` in the place of the same puzzle or, if that is not here, at the end, and turns to it.
    pub fn adopt(&mut self, session: Session) {
        let slot_in =
            |(index, input): (usize, &Option<Arc<Input>>)| Some((index, session.store.case_in(input.as_ref()?)?));
        let is_unused = self.inputs[self.slot.0].is_none()
            && !self.current.has_unsaved_edits()
            && self
                .current
                .store
                .file()
                .is_none_or(|own| session.store.file().is_some_and(|file| disk::is_same_file(own, file)));
        let is_free = |slot: &Slot| !self.opened().any(|(at, session)| at == slot && session.has_unsaved_edits());
        let own = self.inputs.iter().enumerate().filter_map(slot_in).find(is_free).or(is_unused.then_some(self.slot));
        let slot = own.unwrap_or_else(|| {
            self.inputs.push(None);
            (self.inputs.len() - 1, 0)
        });
        self.show(slot, session);
        self.resting.remove(&slot);
    }

    /// Gives the current puzzle its file's new content, which may have more cases or fewer.
    pub fn reload(&mut self, input: &Arc<Input>) -> Result<(), Error> {
        self.current.reload(input)?;
        let index = self.slot.0;
        if let Some(old) = self.inputs[index].as_mut().filter(|old| self.current.store.case_in(old).is_some()) {
            *old = Arc::clone(input);
            self.resting
                .retain(|&(of, case), session| of != index || case < input.case_count() || session.has_unsaved_edits());
        }
        Ok(())
    }

    /// The session with this id, if it is still open.
    pub fn find(&mut self, id: u64) -> Option<&mut Session> {
        std::iter::once(&mut self.current).chain(self.resting.values_mut()).find(|session| session.id == id)
    }

    /// The puzzles that have unsaved edits, the current one first.
    pub fn modified(&self) -> impl Iterator<Item = &Session> {
        self.opened().map(|(_, session)| session).filter(|session| session.has_unsaved_edits())
    }

    /// Turns to the first of those. If its edits are not on screen, they become a puzzle of their own.
    pub fn turn_to_unsaved(&mut self) -> Result<(), Error> {
        let first = self.opened().find(|(_, session)| session.has_unsaved_edits()).map(|(&slot, _)| slot);
        self.turn_to(self.position_of(first.unwrap_or(self.slot)))?;
        if !self.current.is_modified()
            && let Some(hidden) = self.current.take_hidden()
        {
            self.adopt(hidden);
        }
        Ok(())
    }

    /// Whether `path` is a file that some puzzle here was imported from.
    pub fn imports(&self, path: &Path) -> bool {
        self.inputs.iter().flatten().any(|input| super::Store::of(input, 0).is_import_source(path))
            || self.opened().any(|(_, session)| session.store.is_import_source(path))
    }

    fn opened(&self) -> impl Iterator<Item = (&Slot, &Session)> {
        std::iter::once((&self.slot, &self.current)).chain(&self.resting)
    }

    fn show(&mut self, slot: Slot, session: Session) {
        let mut left = std::mem::replace(&mut self.current, session);
        left.rest();
        self.resting.insert(std::mem::replace(&mut self.slot, slot), left);
    }

    /// How many cases an input has, and those that are open here though gone from its file.
    fn cases(&self, index: usize) -> (usize, Vec<usize>) {
        let count = self.inputs[index].as_ref().map_or(1, |input| input.case_count());
        let gone = (index, count)..(index + 1, 0);
        let open = self
            .resting
            .range(gone.clone())
            .map(|(slot, _)| slot)
            .chain(gone.contains(&self.slot).then_some(&self.slot));
        let mut strays: Vec<usize> = open.map(|&(_, case)| case).collect();
        strays.sort_unstable();
        (count, strays)
    }

    fn length_of(&self, index: usize) -> usize {
        let (count, strays) = self.cases(index);
        count + strays.len()
    }

    fn position_of(&self, (index, case): Slot) -> usize {
        let (count, strays) = self.cases(index);
        let before: usize = (0..index).map(|index| self.length_of(index)).sum();
        before + case.min(count) + strays.partition_point(|&stray| stray < case)
    }

    fn slot_at(&self, position: usize) -> Slot {
        let mut index = 0;
        let mut rank = position;
        while index + 1 < self.inputs.len() && rank >= self.length_of(index) {
            rank -= self.length_of(index);
            index += 1;
        }
        let (count, strays) = self.cases(index);
        (index, rank.checked_sub(count).and_then(|stray| strays.get(stray).copied()).unwrap_or(rank))
    }

    fn session_at(&self, (index, case): Slot) -> Result<Session, Error> {
        self.inputs[index].as_ref().map_or_else(|| Ok(Session::blank(None)), |input| Session::open(input, case))
    }
}

/// Whether a file's name suggests that it holds a puzzle.
pub fn looks_like_puzzle(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden
        && path.extension().is_some_and(|ending| {
            ["toml", "in", "txt", "map", "grid"].iter().any(|known| ending.eq_ignore_ascii_case(known))
        })
}

/// The puzzles in a folder, by name, with `2-b` before `10-a`.
fn puzzles_in(folder: &Path) -> Result<Vec<Source>, Error> {
    let refusal = |message: String| Problem::new(message).in_file(&folder.display().to_string(), "");
    let entries = std::fs::read_dir(folder).map_err(|error| refusal(format!("cannot read the folder: {error}")))?;
    let mut files: Vec<PathBuf> =
        entries.flatten().map(|entry| entry.path()).filter(|path| path.is_file() && looks_like_puzzle(path)).collect();
    files.sort_by_cached_key(|path| {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        let runs = name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| if run[0].is_ascii_digit() { (b'0', run.len(), run.to_vec()) } else { (run[0], 0, Vec::new()) })
            .collect::<Vec<_>>()
    });
    if files.is_empty() {
        return Err(refusal("the folder has no file that ends in .toml, .in, .txt, .map or .grid".to_owned()));
    }
    Ok(files.into_iter().map(Source::File).collect())
}
