//! Watching a thread's work, and cancelling it.
//!
//! Any search may be cancelled, so searches take no flag and return no error for that. Instead, slow loops call
//! [`stop_if_cancelled`] or [`report`]. If the work was cancelled, those unwind the stack up to [`Progress::watch`], as
//! a panic would, which frees all its memory. On a thread that is not watched, they do nothing.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

thread_local! {
    static WATCHER: RefCell<Option<Progress>> = const { RefCell::new(None) };
    /// The fractions of the whole work at which the current [`part`] begins and ends.
    static PART: Cell<(f64, f64)> = const { Cell::new((0.0, 0.0)) };
}

/// How much of some work is done, and a way to cancel it. A clone watches the same work.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    thousandths: Arc<AtomicU32>,
    cancelled: Arc<AtomicBool>,
}

struct Cancelled;

impl Progress {
    /// Does `work` on this thread, and gives its result unless it is cancelled.
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let outer_watcher = WATCHER.replace(Some(self.clone()));
        let outer_part = PART.take();
        let result = catch_unwind(AssertUnwindSafe(|| {
            stop_if_cancelled();
            work()
        }));
        WATCHER.set(outer_watcher);
        PART.set(outer_part);
        match result {
            Err(panic) if !panic.is::<Cancelled>() => resume_unwind(panic),
            result => result.ok(),
        }
    }

    pub fn fraction(&self) -> f64 {
        f64::from(self.thousandths.load(Ordering::Relaxed)) / 1000.0
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// Stops here if the work has been cancelled.
pub fn stop_if_cancelled() {
    report(0.0);
}

/// Records what fraction of the whole work is done, and stops here if it has been cancelled. The fraction never falls.
pub fn report(fraction: f64) {
    let is_cancelled = WATCHER.with_borrow(|watcher| {
        let Some(watcher) = watcher else { return false };
        watcher.thousandths.fetch_max((fraction * 1000.0) as u32, Ordering::Relaxed);
        watcher.cancelled.load(Ordering::Relaxed)
    });
    if is_cancelled {
        resume_unwind(Box::new(Cancelled));
    }
}

/// Runs a search that makes up `share` of the whole work, such as `0.5..0.75`.
pub fn part<T>(share: Range<f64>, search: impl FnOnce() -> T) -> T {
    let outer = PART.replace((share.start, share.end));
    let result = search();
    PART.set(outer);
    report(share.end);
    result
}

/// A search calls this with the fraction of its states that it has visited. That counts only inside a [`part`].
pub fn searched(fraction: f64) {
    let (from, to) = PART.get();
    report(from + (to - from) * fraction.min(1.0));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cancelled_work_stops_at_its_next_report_and_a_real_panic_goes_on() {
        let progress = Progress::default();
        let mut steps = Vec::new();
        let work = || {
            part(0.5..0.75, || {
                searched(0.5);
                steps.push(progress.fraction());
                progress.cancel();
                stop_if_cancelled();
                steps.push(1.0);
            })
        };
        assert_eq!((progress.watch(work), steps), (None, vec![0.625]));
        stop_if_cancelled();
        assert_eq!(Progress::default().watch(|| 7), Some(7));
        assert!(catch_unwind(|| Progress::default().watch(|| resume_unwind(Box::new("a bug")))).is_err());
    }
}
