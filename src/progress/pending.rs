//! A result that is worked out on another thread, so that keys never wait for it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Progress;

/// New work is waited for this long. The result for a small puzzle arrives sooner, so the screen never lacks it.
const FIRST_WAIT: Duration = Duration::from_millis(12);

/// A result that may not be ready yet. Dropping it cancels the work.
#[derive(Debug)]
pub struct Pending<T> {
    pub result: Option<T>,
    progress: Progress,
    worker: Option<(Receiver<T>, JoinHandle<()>)>,
}

impl<T: Send + 'static> Pending<T> {
    /// Starts `task` once the work that it `replaces` has ended. Otherwise quick edits could fill the memory.
    pub fn start(replaces: Option<Self>, task: impl FnOnce() -> T + Send + 'static) -> Self {
        let earlier = replaces.and_then(|mut old| old.worker.take());
        let (progress, (sender, receiver)) = (Progress::default(), mpsc::channel());
        let watcher = progress.clone();
        let thread = thread::spawn(move || {
            if let Some((_, thread)) = earlier {
                let _ = thread.join();
            }
            if let Some(result) = watcher.over(task) {
                let _ = sender.send(result);
            }
        });
        let mut pending = Self { result: None, progress, worker: Some((receiver, thread)) };
        pending.wait(FIRST_WAIT);
        pending
    }

    /// Like [`Self::start`], but quick work is done on this thread. So the next key always finds it done.
    pub fn unless(is_quick: bool, replaces: Option<Self>, task: impl FnOnce() -> T + Send + 'static) -> Self {
        if is_quick {
            return Self { result: Some(task()), progress: Progress::default(), worker: None };
        }
        Self::start(replaces, task)
    }

    /// Stores the result if it has arrived. Returns whether the work was still unfinished before this call.
    pub fn poll(&mut self) -> bool {
        let was_awaited = self.worker.is_some();
        self.wait(Duration::ZERO);
        was_awaited
    }

    /// What fraction of the work is done, or `None` once it has finished.
    pub fn fraction(&self) -> Option<f64> {
        self.worker.is_some().then(|| self.progress.fraction())
    }

    fn wait(&mut self, time: Duration) {
        let Some((receiver, thread)) = self.worker.take() else { return };
        match receiver.recv_timeout(time) {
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
