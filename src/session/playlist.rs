//! Several puzzles in a row: the files of a lecture, the lessons of the course, the cases of an input.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Session;
use crate::format::{Error, Input, Overrides, Problem, Source};

/// At least one puzzle, each of which keeps its edits and its moment.
#[derive(Debug)]
pub struct Playlist {
    pub current: Session,
    position: usize,
    /// The other puzzles that have been opened, by position.
    resting: BTreeMap<usize, Session>,
    /// Each input, with the position of its first case. A case is opened when it is first turned to.
    inputs: Vec<(usize, Arc<Input>)>,
    length: usize,
    /// Whether stepping past either end of a search goes on to the next puzzle.
    pub flows: bool,
}

impl Playlist {
    /// There must be at least one session.
    pub fn of(sessions: Vec<Session>) -> Self {
        let (length, mut resting): (usize, BTreeMap<usize, Session>) =
            (sessions.len(), sessions.into_iter().enumerate().collect());
        let current = resting.remove(&0).unwrap_or_else(|| Session::blank(None));
        Self { current, position: 0, resting, inputs: Vec::new(), length: length.max(1), flows: length > 1 }
    }

    /// Every case of every input, beginning at `first`.
    pub fn of_inputs(inputs: Vec<Input>, first: usize) -> Result<Self, Error> {
        let mut playlist = Self { length: 0, flows: inputs.len() > 1, ..Self::of(Vec::new()) };
        for input in inputs {
            let cases = input.case_count();
            playlist.inputs.push((playlist.length, Arc::new(input)));
            playlist.length += cases;
        }
        (playlist.current, playlist.position) = (playlist.session_at(first)?, first);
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
                .map_err(|cause| Problem::new(cause).in_file(&path.display().to_string(), ""))?;
            session = Session::new(puzzle, None, session.store);
            return Ok(Self::of(vec![session]));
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

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn turn_to(&mut self, position: usize) -> Result<(), Error> {
        if position != self.position {
            let next = self.resting.remove(&position).map_or_else(|| self.session_at(position), Ok)?;
            let mut left = std::mem::replace(&mut self.current, next);
            left.rest();
            self.resting.insert(std::mem::replace(&mut self.position, position), left);
        }
        Ok(())
    }

    /// The puzzles that have unsaved edits, with their positions, the current one first.
    pub fn modified(&self) -> impl Iterator<Item = (usize, &Session)> {
        let all = std::iter::once((self.position, &self.current))
            .chain(self.resting.iter().map(|(&position, session)| (position, session)));
        all.filter(|(_, session)| session.is_modified())
    }

    /// Whether `path` is a file that some puzzle here was imported from.
    pub fn imports(&self, path: &Path) -> bool {
        self.inputs.iter().any(|(_, input)| super::Store::of(input, 0).is_import_source(path))
    }

    fn session_at(&self, position: usize) -> Result<Session, Error> {
        let (first, input) = &self.inputs[self.inputs.partition_point(|&(first, _)| first <= position) - 1];
        Session::open(input, position - first)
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
