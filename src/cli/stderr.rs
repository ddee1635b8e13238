//! Notes and progress bars. They go to standard error, so that the answer can be piped on.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::progress::Progress;
use crate::words::printable;

/// Does slow work on another thread, and shows a progress bar meanwhile.
pub fn with_progress<T: Send>(what: &'static str, work: impl FnOnce() -> T + Send) -> T {
    let (progress, bar) = (Progress::default(), progress_bar(what));
    let result = thread::scope(|scope| {
        // The worker sends nothing. The channel closes when the worker ends, even by a panic.
        let (done, finished) = mpsc::channel::<()>();
        let worker = scope.spawn(|| {
            let _done = done;
            progress.watch(work).expect("nothing cancels it")
        });
        while finished.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
            bar.set_position((100.0 * progress.fraction()) as u64);
        }
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    bar.finish_and_clear();
    result
}

/// A bar from 0 to 100 on standard error, which shows only if that is a terminal.
pub fn progress_bar(label: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}").map(|style| style.progress_chars("=> "));
    ProgressBar::new(100).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())).with_message(label)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if nobody is listening.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}
