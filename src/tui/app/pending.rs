//! A result that a mode works out on another thread, and works out afresh whenever the puzzle changes.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::progress::{Cancelled, Progress};

/// A small puzzle's result comes within this time, and so is never seen to be missing.
const MOMENT: Duration = Duration::from_millis(12);

/// Dropping it cancels the work.
pub struct Pending<T> {
    pub result: Option<T>,
    progress: Arc<Progress>,
    receiver: Receiver<T>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Pending<T> {
    /// The work that it `replaces` ends first, so that a burst of edits never has many searches in memory at once.
    pub fn start(
        replaces: Option<Self>,
        task: impl FnOnce(&Progress) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        let earlier = replaces.and_then(|mut old| old.thread.take());
        let (progress, (sender, receiver)) = (Arc::new(Progress::default()), mpsc::channel());
        let shared = Arc::clone(&progress);
        let thread = thread::spawn(move || {
            let _ = earlier.map(JoinHandle::join);
            let _ = shared.report(0.0).and_then(|()| task(&shared)).map(|result| sender.send(result));
        });
        Self { result: receiver.recv_timeout(MOMENT).ok(), progress, receiver, thread: Some(thread) }
    }

    /// Takes the result if it has come. Says whether it was still awaited.
    pub fn poll(&mut self) -> bool {
        let was_awaited = self.result.is_none();
        if was_awaited {
            self.result = self.receiver.try_recv().ok();
        }
        was_awaited
    }

    /// How far it has come, until it is done.
    pub fn fraction(&self) -> Option<f64> {
        self.result.is_none().then(|| self.progress.fraction())
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
