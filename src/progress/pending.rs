//! A result that is calculated on another thread, so that the explorer still responds to keys.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Progress;

/// How long [`Pending::start`] waits. A small puzzle needs less, so its result is ready for the next frame.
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
            if let Some(result) = watcher.watch(task) {
                let _ = sender.send(result);
            }
        });
        let mut pending = Self { result: None, progress, worker: Some((receiver, thread)) };
        pending.wait(FIRST_WAIT);
        pending
    }

    /// Like [`Self::start`], but quick work is done on this thread, so that it is finished before the next key is read.
    pub fn start_or_run_now(is_quick: bool, replaces: Option<Self>, task: impl FnOnce() -> T + Send + 'static) -> Self {
        if is_quick {
            return Self { result: Some(task()), progress: Progress::default(), worker: None };
        }
        Self::start(replaces, task)
    }

    /// Stores the result if it has arrived. Returns whether the work was still unfinished before this call.
    pub fn poll(&mut self) -> bool {
        let was_running = self.worker.is_some();
        self.wait(Duration::ZERO);
        was_running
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
            Err(RecvTimeoutError::Disconnected) => {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }
        }
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
