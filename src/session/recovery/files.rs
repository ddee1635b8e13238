//! Writing recovery files, and finding those that a crash left behind. Each running explorer writes its own file and
//! holds a lock beside it. A file whose lock is free has been abandoned, and the next explorer offers to recover it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use super::copy::{Damage, RecoveryCopy, UnsavedEdits};
use crate::format::disk;
use crate::session::Document;

/// A burst of edits is written once, this long after it begins.
const WRITE_DELAY: Duration = Duration::from_millis(250);

/// What is to be written, and the recovered copy that it replaces.
type WriteRequest = (Vec<UnsavedEdits>, Option<AbandonedEdits>);

/// Where the copies are kept: `gridwave` in the user's state folder.
pub fn folder() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.state_dir().unwrap_or_else(|| base.data_dir()).join("gridwave"))
}

/// Writes this explorer's unsaved edits in the background. Dropping it finishes the last write.
#[derive(Debug)]
pub struct RecoveryWriter {
    /// A recovered file. It is deleted once this explorer has written its own.
    inherited: Option<AbandonedEdits>,
    last: Vec<UnsavedEdits>,
    writer: Option<(mpsc::Sender<WriteRequest>, JoinHandle<()>)>,
    /// The result of each write, and how many requests it answered.
    reports: mpsc::Receiver<(io::Result<()>, usize)>,
    /// How many requests have not been answered yet.
    unfinished: usize,
    has_failed: bool,
}

impl RecoveryWriter {
    pub fn new(folder: PathBuf) -> Self {
        let (sender, receiver) = mpsc::channel::<WriteRequest>();
        let (report, reports) = mpsc::channel();
        let microseconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let file = folder.join(format!("unsaved-{microseconds}-{}.json", std::process::id()));
        let writer = thread::spawn(move || {
            let mut lock = None;
            while let Ok(first) = receiver.recv() {
                thread::park_timeout(WRITE_DELAY);
                let (mut unsaved, mut replaced) = first;
                let mut requests = 1;
                for (newer, abandoned) in receiver.try_iter() {
                    requests += 1;
                    unsaved = newer;
                    replaced = abandoned.or(replaced);
                }
                let written = write(&file, &mut lock, &unsaved);
                if let (Some(abandoned), Ok(())) = (replaced, &written) {
                    abandoned.discard();
                }
                let _ = report.send((written, requests));
            }
        });
        let writer = Some((sender, writer));
        Self { inherited: None, last: Vec::new(), writer, reports, unfinished: 0, has_failed: false }
    }

    /// Makes the recovery file hold the unsaved edits of these documents, and no others.
    pub fn keep<'a>(&mut self, documents: impl Iterator<Item = &'a Document>) {
        let unsaved: Vec<UnsavedEdits> = documents.flat_map(UnsavedEdits::all_of).collect();
        if (unsaved != self.last || self.inherited.is_some())
            && let Some((sender, _)) = &self.writer
        {
            self.last.clone_from(&unsaved);
            if sender.send((unsaved, self.inherited.take())).is_ok() {
                self.unfinished += 1;
            }
        }
    }

    /// Whether there is a write whose result [`failure`](Self::failure) has not yet looked at.
    pub fn is_writing(&self) -> bool {
        self.unfinished > 0
    }

    /// Why a write failed. Only the first failure is reported.
    pub fn failure(&mut self) -> Option<io::Error> {
        let mut failure = None;
        for (written, requests) in self.reports.try_iter() {
            self.unfinished -= requests;
            failure = written.err().or(failure);
        }
        if self.has_failed {
            return None;
        }
        self.has_failed = failure.is_some();
        failure
    }
}

impl Drop for RecoveryWriter {
    fn drop(&mut self) {
        if let Some((sender, writer)) = self.writer.take() {
            drop(sender);
            writer.thread().unpark();
            let _ = writer.join();
        }
    }
}

fn write(file: &Path, lock: &mut Option<File>, unsaved: &[UnsavedEdits]) -> io::Result<()> {
    if unsaved.is_empty() {
        remove(file);
        *lock = None;
        return Ok(());
    }
    if lock.is_none() {
        if let Some(folder) = file.parent() {
            disk::make_private(folder)?;
        }
        *lock = Some(take_lock(file)?);
    }
    disk::replace_privately(file, |out| {
        Ok(serde_json::to_writer(out, &unsaved.iter().map(UnsavedEdits::to_stored).collect::<Vec<_>>())?)
    })
}

fn take_lock(file: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Windows cannot lock a file that is open only for appending.
    let lock = options.create(true).write(true).truncate(false).open(file.with_extension("lock"))?;
    lock.try_lock()?;
    Ok(lock)
}

fn remove(file: &Path) {
    let _ = fs::remove_file(file);
    let _ = fs::remove_file(file.with_extension("lock"));
}

/// Unsaved edits from an explorer that has ended. While this value lives, no other explorer offers them.
#[derive(Debug)]
pub struct AbandonedEdits {
    file: PathBuf,
    copies: Vec<RecoveryCopy>,
    _lock: File,
}

#[derive(Debug, thiserror::Error)]
#[error("{} is damaged: {}", .0.display(), .1)]
pub struct Damaged(PathBuf, Box<Damage>);

impl AbandonedEdits {
    /// Finds the newest recovery file that has edits to the file `wanted`, or else the newest of all.
    pub fn find(folder: &Path, wanted: Option<&Path>) -> Option<Self> {
        let mut files: Vec<PathBuf> = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).collect();
        files.retain(|file| file.extension().is_some_and(|ending| ending == "json"));
        files.sort_by_cached_key(|file| fs::metadata(file).and_then(|file| file.modified()).ok());
        let lock_and_read = |file: PathBuf| {
            let lock = take_lock(&file).ok()?;
            let copies: Vec<RecoveryCopy> = serde_json::from_slice(&fs::read(&file).ok()?).ok()?;
            Some(Self { file, copies, _lock: lock })
        };
        let is_for = |copy: &RecoveryCopy| wanted.is_some_and(|wanted| copy.is_for(wanted));
        files.into_iter().filter_map(lock_and_read).max_by_key(|abandoned| abandoned.copies.iter().any(is_for))
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.copies.iter().map(RecoveryCopy::name)
    }

    /// The puzzles with their edits, still unsaved.
    pub fn documents(&self) -> Result<Vec<Document>, Damaged> {
        let mut documents = Vec::new();
        for copy in &self.copies {
            documents.extend(copy.documents().map_err(|cause| Damaged(self.file.clone(), cause.into()))?);
        }
        Ok(documents)
    }

    /// Hands the edits to a writer, whose own file then replaces this one.
    pub fn pass_to(self, writer: &mut RecoveryWriter) {
        writer.inherited = Some(self);
    }

    pub fn discard(self) {
        remove(&self.file);
    }
}
