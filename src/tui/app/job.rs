//! Slow work that runs beside the explorer, so that keys never wait for it.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use anyhow::{Result, bail};

use super::{App, Change, Context, Fate, Level, Mode};
use crate::progress::Progress;
use crate::tui::screen::Picture;

/// What is to be done once the work is.
type Sequel = Box<dyn FnOnce(&mut App) -> Result<()> + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Work {
    /// It writes files, and is waited for.
    #[display("exporting")]
    Exporting,
    /// It replaces the puzzle, so any other change to that stops it.
    #[display("generating")]
    Generating,
}

/// Closing it cancels it.
pub struct Job {
    pub work: Work,
    progress: Arc<Progress>,
    thread: Option<JoinHandle<Sequel>>,
}

impl Job {
    /// Runs `task` on another thread, unless a job is running, and gives its result to `sequel`.
    pub fn start<T: Send + 'static>(
        app: &mut App,
        work: Work,
        task: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
        sequel: impl FnOnce(&mut App, T) + Send + 'static,
    ) -> Result<()> {
        if let Some((job, _)) = app.find::<Self>() {
            bail!("still {}: that must end first", job.work);
        }
        let progress = Arc::new(Progress::default());
        let shared = Arc::clone(&progress);
        let thread = thread::spawn(move || -> Sequel {
            let result = task(&shared);
            Box::new(move |app| result.map(|result| sequel(app, result)))
        });
        app.open(Self { work, progress, thread: Some(thread) });
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits for it, and does what follows.
    pub fn finish(mut self, app: &mut App) -> Result<()> {
        let Some(thread) = self.thread.take() else { return Ok(()) };
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))(app)
    }
}

impl Mode for Job {
    fn level(&self) -> Level {
        Level::Background
    }

    fn escape(&mut self, cx: &mut Context) -> Fate {
        cx.say("cancelled");
        Fate::Closes
    }

    fn follow(&mut self, change: Change<'_>, cx: &mut Context) -> Fate {
        if self.work == Work::Exporting {
            return Fate::Stays;
        }
        if let Change::Edited(done) = change {
            cx.say(&format!("{done}, and so stopped {}", self.work));
        }
        Fate::Closes
    }

    fn show<'a>(&'a self, _: &'a Context, picture: &mut Picture<'a>) {
        picture.work = Some((self.work.to_string(), self.progress.fraction()));
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
        if let Some(thread) = self.thread.take().filter(|_| self.work == Work::Exporting) {
            let _ = thread.join();
        }
    }
}
