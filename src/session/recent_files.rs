//! The files that were opened or saved most recently.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::format::disk;

const MAX_FILES: usize = 10;

/// It holds gridwave's own folder, in the user's state folder.
#[derive(Clone, Debug)]
pub struct RecentFiles(pub PathBuf);

impl RecentFiles {
    /// Those that still exist, the newest first. A list that cannot be read counts as empty.
    pub fn list(&self) -> Vec<PathBuf> {
        let stored = fs::read(self.file()).unwrap_or_default();
        let mut files: Vec<PathBuf> = serde_json::from_slice(&stored).unwrap_or_default();
        files.retain(|file| file.is_file());
        files
    }

    pub fn add(&self, file: &Path) -> io::Result<()> {
        let (file, mut files) = (fs::canonicalize(file)?, self.list());
        if files.first() == Some(&file) {
            return Ok(());
        }
        files.retain(|other| *other != file);
        files.insert(0, file);
        files.truncate(MAX_FILES);
        disk::make_private(&self.0)?;
        disk::replace_privately(&self.file(), |out| Ok(serde_json::to_writer(out, &files)?))
    }

    /// Its name must not end in `.json`, or it would be taken for a recovery copy.
    fn file(&self) -> PathBuf {
        self.0.join("recent")
    }
}
