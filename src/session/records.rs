//! A player's best result for each puzzle. Each has a small file of its own, so a damaged one costs only itself.

use std::hash::Hasher;
use std::path::PathBuf;
use std::{fs, io};

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::format::{disk, toml};
use crate::puzzle::{Puzzle, Role};

#[derive(Clone, Debug)]
pub struct Records(PathBuf);

/// As it is kept on disk. Later releases may only add optional fields.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Record {
    pub cost: f64,
    pub moves: usize,
}

impl Records {
    /// `folder` is gridwave's own, in the user's state folder.
    pub fn new(folder: PathBuf) -> Self {
        Self(folder.join("best"))
    }

    /// One that cannot be read is as none.
    pub fn get(&self, puzzle: &Puzzle) -> Option<Record> {
        serde_json::from_slice(&fs::read(self.file(puzzle)).ok()?).ok()
    }

    pub fn set(&self, puzzle: &Puzzle, record: Record) -> io::Result<()> {
        disk::make_private(&self.0)?;
        disk::replace_privately(&self.file(puzzle), |out| Ok(serde_json::to_writer(out, &record)?))
    }

    /// It is named for the board and the rules, so it outlasts a new title or a new place, and not a new wall.
    fn file(&self, puzzle: &Puzzle) -> PathBuf {
        let mut bare = Puzzle { algorithm: None, ..puzzle.wordless() };
        Role::BOTH.into_iter().for_each(|role| bare.ends_mut(role).sort_unstable());
        let mut hasher = FnvHasher::default();
        hasher.write(toml::write(&bare).as_bytes());
        self.0.join(format!("{:016x}.json", hasher.finish()))
    }
}
