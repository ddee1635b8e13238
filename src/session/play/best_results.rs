//! A player's best result for each puzzle. Each has a small file of its own, so a damaged file loses only one result.

use std::hash::Hasher;
use std::path::PathBuf;
use std::{fs, io};

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::format::{disk, toml};
use crate::puzzle::{Puzzle, Role};

#[derive(Clone, Debug)]
pub struct BestResults(PathBuf);

/// This is stored on disk, so later releases may only add optional fields.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct BestResult {
    pub cost: f64,
    pub moves: usize,
}

impl BestResults {
    /// `folder` is gridwave's own, in the user's state folder.
    pub fn new(folder: PathBuf) -> Self {
        Self(folder.join("best"))
    }

    /// A file that cannot be read counts as no result.
    pub fn get(&self, puzzle: &Puzzle) -> Option<BestResult> {
        serde_json::from_slice(&fs::read(self.file(puzzle)).ok()?).ok()
    }

    pub fn set(&self, puzzle: &Puzzle, record: BestResult) -> io::Result<()> {
        disk::make_private(&self.0)?;
        disk::replace_privately(&self.file(puzzle), |out| Ok(serde_json::to_writer(out, &record)?))
    }

    /// The file's name comes from the board and the rules. Renaming or moving a puzzle keeps its best result. Changing
    /// its board resets it.
    fn file(&self, puzzle: &Puzzle) -> PathBuf {
        let mut bare = Puzzle { algorithm: None, ..puzzle.wordless() };
        for role in Role::BOTH {
            bare.ends_mut(role).sort_unstable();
        }
        let mut hasher = FnvHasher::default();
        hasher.write(toml::write(&bare).as_bytes());
        self.0.join(format!("{:016x}.json", hasher.finish()))
    }
}
