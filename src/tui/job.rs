//! Slow work that runs beside the explorer, so that keys never wait for it.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::app::{App, Command};
use crate::export::Progress;

/// Dropping it cancels it, and waits only if it may be in the middle of writing a file.
#[derive(Debug)]
pub struct Job {
    pub label: &'static str,
    pub progress: Arc<Progress>,
    pub writes: bool,
    thread: Option<JoinHandle<Result<Command, String>>>,
}

impl App {
    /// Starts a job, unless one is running.
    pub fn start_job(
        &mut self,
        label: &'static str,
        writes: bool,
        work: impl FnOnce(&Progress) -> Result<Command, String> + Send + 'static,
    ) -> Result<(), String> {
        if let Some(job) = &self.job {
            return Err(format!("still {}: wait, or press Esc to cancel that", job.label));
        }
        let progress = Arc::new(Progress::default());
        let shared = Arc::clone(&progress);
        self.job = Some(Job { label, progress, writes, thread: Some(thread::spawn(move || work(&shared))) });
        Ok(())
    }
}

impl Job {
    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits for what is to be done with its result.
    pub fn result(mut self) -> Result<Command, String> {
        self.thread.take().map_or(Ok(Command::Nothing), |thread| {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
        if let Some(thread) = self.thread.take().filter(|_| self.writes) {
            let _ = thread.join();
        }
    }
}
