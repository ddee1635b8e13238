//! Slow work that runs on another thread, so that keys never wait for it.

use anyhow::{Result, bail};

use super::{App, Context, Event, Handled, Mode, ModeId, Response, Work, close_and_run};
use crate::progress::Pending;
use crate::puzzle::effort;
use crate::tui::screen::Picture;

type OnDone<T> = Box<dyn FnOnce(&mut App, T) -> Result<()>>;

/// A job is a mode, so Esc can close it. Closing it cancels the work.
pub struct Job<T> {
    work: Work,
    pending: Pending<Result<T>>,
    on_done: Option<OnDone<T>>,
}

impl<T: Send + 'static> Job<T> {
    /// Runs `task`, and then gives its result to `on_done`. Only one job may run at a time.
    pub fn start(
        app: &mut App,
        work: Work,
        task: impl FnOnce() -> Result<T> + Send + 'static,
        on_done: impl FnOnce(&mut App, T) -> Result<()> + 'static,
    ) -> Result<()> {
        for mode in app.modes() {
            if let ModeId::Job(other) = mode.id() {
                bail!("still {other}: that must end first");
            }
        }
        if work == Work::Marking && effort::is_quick(app.cx.puzzle()) {
            return on_done(app, task()?);
        }
        app.push(Self { work, pending: Pending::start(None, task), on_done: Some(Box::new(on_done)) });
        Ok(())
    }
}

impl<T: Send + 'static> Mode for Job<T> {
    fn id(&self) -> ModeId {
        ModeId::Job(self.work)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        let needs_same_puzzle = matches!(self.work, Work::Generating | Work::Marking);
        match event {
            Event::Poll => {
                cx.is_waiting = true;
                self.pending.poll();
                if let Some(result) = self.pending.result.take()
                    && let Some(on_done) = self.on_done.take()
                {
                    return close_and_run(|app| on_done(app, result?));
                }
                Ok(Response::Pass)
            }
            Event::Escape if self.work == Work::Saving => {
                cx.say("still saving");
                Ok(Response::Done)
            }
            Event::Escape => {
                cx.say("cancelled");
                Ok(Response::Close)
            }
            Event::Edited(done) if needs_same_puzzle => {
                cx.say(&format!("{done}, and so stopped {}", self.work));
                Ok(Response::Close)
            }
            Event::Replaced if needs_same_puzzle => Ok(Response::Close),
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, _: &'a Context, picture: &mut Picture<'a>) {
        picture.work = Some((self.work.to_string(), self.pending.fraction().unwrap_or(1.0)));
    }
}
