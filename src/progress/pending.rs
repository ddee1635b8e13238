//! A result that is worked out on another thread, so that keys never wait for it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Progress;

/// A small puzzle's result comes within this time, and so is never seen to be missing.
const MOMENT: Duration = Duration::from_millis(12);

/// Dropping it cancels the work.
#[derive(Debug)]
pub struct Pending<T> {
    pub result: Option<T>,
    progress: Progress,
    worker: Option<(Receiver<T>, JoinHandle<()>)>,
}

impl<T: Send + 'static> Pending<T> {
    /// The work that it `replaces` ends first, so that a burst of edits never has many searches in memory at once.
    pub fn start(replaces: Option<Self>, task: impl FnOnce() -> T + Send + 'static) -> Self {
        let earlier = replaces.and_then(|mut old| old.worker.take());
        let (progress, (sender, receiver)) = (Progress::default(), mpsc::channel());
        let watcher = progress.clone();
        let thread = thread::spawn(move || {
            let _ = earlier.map(|(_, thread)| thread.join());
            let _ = watcher.over(task).map(|result| sender.send(result));
        });
        let mut pending = Self { result: None, progress, worker: Some((receiver, thread)) };
        pending.wait(MOMENT);
        pending
    }

    /// Work that `is_quick` is done at once, so that the keys after it find it done however busy the machine is.
    pub fn unless(is_quick: bool, replaces: Option<Self>, task: impl FnOnce() -> T + Send + 'static) -> Self {
        if is_quick {
            return Self { result: Some(task()), progress: Progress::default(), worker: None };
        }
        Self::start(replaces, task)
    }

    /// Takes the result if it has come. Says whether it was still awaited.
    pub fn poll(&mut self) -> bool {
        let was_awaited = self.worker.is_some();
        self.wait(Duration::ZERO);
        was_awaited
    }

    /// How far it has come, until it is done.
    pub fn fraction(&self) -> Option<f64> {
        self.worker.is_some().then(|| self.progress.fraction())
    }

    fn wait(&mut self, patience: Duration) {
        let Some((receiver, thread)) = self.worker.take() else { return };
        match receiver.recv_timeout(patience) {
            Ok(result) => self.result = Some(result),
            Err(RecvTimeoutError::Timeout) => self.worker = Some((receiver, thread)),
            Err(RecvTimeoutError::Disconnected) => thread.join().unwrap_or_else(|bug| std::panic::resume_unwind(bug)),
        }
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
