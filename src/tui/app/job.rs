//! Slow work that runs beside the explorer, so that keys never wait for it.

use anyhow::{Result, bail};

use super::{App, Change, Context, Fate, Level, Mode};
use crate::progress::Pending;
use crate::puzzle::effort;
use crate::tui::screen::Picture;

/// What is to be done once the work is.
type Sequel<T> = Box<dyn FnOnce(&mut App, T) -> Result<()>>;

/// Some work and its sequel, whatever it is that passes between them.
trait Errand {
    fn poll(&mut self) -> bool;
    fn fraction(&self) -> Option<f64>;
    fn finish(self: Box<Self>, app: &mut App) -> Result<()>;
}

impl<T: Send + 'static> Errand for (Pending<Result<T>>, Sequel<T>) {
    fn poll(&mut self) -> bool {
        self.0.poll()
    }

    fn fraction(&self) -> Option<f64> {
        self.0.fraction()
    }

    fn finish(mut self: Box<Self>, app: &mut App) -> Result<()> {
        self.0.result.take().map_or(Ok(()), |result| self.1(app, result?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Work {
    /// It writes files, and quitting asks about it.
    #[display("exporting")]
    Exporting,
    /// It is short, and is neither stopped nor left behind.
    #[display("saving")]
    Saving,
    /// It replaces the puzzle, so any other change to that stops it.
    #[display("generating")]
    Generating,
    /// It is about the puzzle as it was, so any change stops it too.
    #[display("marking")]
    Marking,
}

/// Closing it cancels it.
pub struct Job {
    work: Work,
    errand: Box<dyn Errand>,
}

impl Job {
    /// Runs `task` on another thread, unless a job is running, and gives its result to `sequel`.
    pub fn start<T: Send + 'static>(
        app: &mut App,
        work: Work,
        task: impl FnOnce() -> Result<T> + Send + 'static,
        sequel: impl FnOnce(&mut App, T) -> Result<()> + 'static,
    ) -> Result<()> {
        if let Some((job, _)) = app.find::<Self>() {
            bail!("still {}: that must end first", job.work);
        }
        let is_quick = work == Work::Marking && effort::is_quick(app.cx.puzzle());
        let errand: (Pending<Result<T>>, Sequel<T>) = (Pending::unless(is_quick, None, task), Box::new(sequel));
        app.open(Self { work, errand: Box::new(errand) });
        if is_quick { Self::finish(app) } else { Ok(()) }
    }

    pub fn is_at(app: &mut App, work: Work) -> bool {
        app.find::<Self>().is_some_and(|(job, _)| job.work == work)
    }

    /// Does what follows, if the work is done.
    pub fn finish(app: &mut App) -> Result<()> {
        let is_done = app.find::<Self>().is_some_and(|(job, _)| job.errand.fraction().is_none());
        is_done.then(|| app.close::<Self>()).flatten().map_or(Ok(()), |job| job.errand.finish(app))
    }
}

impl Mode for Job {
    fn level(&self) -> Level {
        Level::Background
    }

    fn escape(&mut self, cx: &mut Context) -> Fate {
        if self.work == Work::Saving {
            cx.say("still saving");
            return Fate::Stays;
        }
        cx.say("cancelled");
        Fate::Closes
    }

    fn poll(&mut self) -> bool {
        self.errand.poll()
    }

    fn follow(&mut self, change: Change<'_>, cx: &mut Context) -> Fate {
        if matches!(self.work, Work::Exporting | Work::Saving) {
            return Fate::Stays;
        }
        if let Change::Edited(done) = change {
            cx.say(&format!("{done}, and so stopped {}", self.work));
        }
        Fate::Closes
    }

    fn show<'a>(&'a self, _: &'a Context, picture: &mut Picture<'a>) {
        picture.work = Some((self.work.to_string(), self.errand.fraction().unwrap_or(1.0)));
    }
}
