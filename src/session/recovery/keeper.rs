//! Writing the copies, and finding those that were left behind.
//!
//! Each explorer writes its own file, and holds a lock beside it for as long as it lives. A file
//! whose lock is free was left behind, and the next explorer offers it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use super::record::{Damage, Draft, Record};
use crate::format::disk;
use crate::session::Session;

/// A burst of edits is written once, this long after it begins.
const PAUSE: Duration = Duration::from_millis(250);

/// What is to be written, and the recovered copy that it replaces.
type Order = (Vec<Draft>, Option<Orphan>);

/// Where the copies are kept: `gridwave` in the user's state folder.
pub fn folder() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.state_dir().unwrap_or_else(|| base.data_dir()).join("gridwave"))
}

/// Writes this explorer's unsaved edits in the background. Dropping it finishes the last write.
#[derive(Debug)]
pub struct Keeper {
    /// A recovered copy, which goes once this explorer has written its own.
    inherited: Option<Orphan>,
    last: Vec<Draft>,
    writer: Option<(mpsc::Sender<Order>, JoinHandle<()>)>,
    /// How each write went, and how many orders it settled.
    reports: mpsc::Receiver<(io::Result<()>, usize)>,
    unsettled: usize,
    has_failed: bool,
}

impl Keeper {
    pub fn new(folder: PathBuf) -> Self {
        let (sender, receiver) = mpsc::channel::<Order>();
        let (report, reports) = mpsc::channel();
        let nonce = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let file = folder.join(format!("unsaved-{nonce}-{}.json", std::process::id()));
        let writer = thread::spawn(move || {
            let mut lock = None;
            while let Ok(first) = receiver.recv() {
                thread::park_timeout(PAUSE);
                let (mut drafts, mut replaced) = first;
                let mut orders = 1;
                for (newer, orphan) in receiver.try_iter() {
                    orders += 1;
                    drafts = newer;
                    replaced = orphan.or(replaced);
                }
                let written = write(&file, &mut lock, &drafts);
                if let (Some(orphan), Ok(())) = (replaced, &written) {
                    orphan.discard();
                }
                let _ = report.send((written, orders));
            }
        });
        let writer = Some((sender, writer));
        Self { inherited: None, last: Vec::new(), writer, reports, unsettled: 0, has_failed: false }
    }

    /// Makes the copy hold the unsaved edits of just these sessions.
    pub fn keep<'a>(&mut self, sessions: impl Iterator<Item = &'a Session>) {
        let drafts: Vec<Draft> = sessions.flat_map(Draft::all_of).collect();
        if (drafts != self.last || self.inherited.is_some())
            && let Some((sender, _)) = &self.writer
        {
            self.last.clone_from(&drafts);
            self.unsettled += usize::from(sender.send((drafts, self.inherited.take())).is_ok());
        }
    }

    /// Whether there is a write whose result [`failure`](Self::failure) has not yet looked at.
    pub fn is_writing(&self) -> bool {
        self.unsettled > 0
    }

    /// Why a copy could not be written, if one could not. It is told once.
    pub fn failure(&mut self) -> Option<io::Error> {
        let mut failure = None;
        for (written, orders) in self.reports.try_iter() {
            self.unsettled -= orders;
            failure = written.err().or(failure);
        }
        failure.filter(|_| !std::mem::replace(&mut self.has_failed, true))
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((sender, writer)) = self.writer.take() {
            drop(sender);
            writer.thread().unpark();
            let _ = writer.join();
        }
    }
}

fn write(file: &Path, lock: &mut Option<File>, drafts: &[Draft]) -> io::Result<()> {
    if drafts.is_empty() {
        remove(file);
        *lock = None;
        return Ok(());
    }
    if lock.is_none() {
        file.parent().map(disk::make_private).transpose()?;
        *lock = Some(take_lock(file)?);
    }
    disk::replace_privately(file, |out| {
        Ok(serde_json::to_writer(out, &drafts.iter().map(Draft::record).collect::<Vec<_>>())?)
    })
}

fn take_lock(file: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Windows cannot lock a file that is open only for appending.
    let lock = options.create(true).write(true).truncate(false).open(file.with_extension("lock"))?;
    lock.try_lock().map(|()| lock).map_err(io::Error::from)
}

fn remove(file: &Path) {
    let _ = fs::remove_file(file);
    let _ = fs::remove_file(file.with_extension("lock"));
}

/// Unsaved edits whose explorer is gone. While this is held, no other explorer offers them.
#[derive(Debug)]
pub struct Orphan {
    file: PathBuf,
    records: Vec<Record>,
    _lock: File,
}

#[derive(Debug, thiserror::Error)]
#[error("{} is damaged: {}", .0.display(), .1)]
pub struct Damaged(PathBuf, Box<Damage>);

impl Orphan {
    /// The newest that holds edits to the file `wanted` or, failing that, the newest of all.
    pub fn find(folder: &Path, wanted: Option<&Path>) -> Option<Self> {
        let mut files: Vec<PathBuf> = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).collect();
        files.retain(|file| file.extension().is_some_and(|ending| ending == "json"));
        files.sort_by_cached_key(|file| fs::metadata(file).and_then(|file| file.modified()).ok());
        let adopt = |file: PathBuf| {
            let lock = take_lock(&file).ok()?;
            let records: Vec<Record> = serde_json::from_slice(&fs::read(&file).ok()?).ok()?;
            Some(Self { file, records, _lock: lock })
        };
        let concerns = |record: &Record| wanted.is_some_and(|wanted| record.concerns(wanted));
        files.into_iter().filter_map(adopt).max_by_key(|orphan| orphan.records.iter().any(concerns))
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.records.iter().map(Record::name)
    }

    /// The puzzles with their edits, still unsaved.
    pub fn sessions(&self) -> Result<Vec<Session>, Damaged> {
        let mut sessions = Vec::new();
        for record in &self.records {
            sessions.extend(record.sessions().map_err(|cause| Damaged(self.file.clone(), cause.into()))?);
        }
        Ok(sessions)
    }

    /// Hands the edits to `keeper`, whose own copy then takes the place of this one.
    pub fn pass_to(self, keeper: &mut Keeper) {
        keeper.inherited = Some(self);
    }

    pub fn discard(self) {
        remove(&self.file);
    }
}
