//! What is said beside the answer, on standard error.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

use crate::words::printable;

/// A bar on standard error, which shows only if that is a terminal.
pub fn progress_bar(length: u64, label: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}").map(|style| style.progress_chars("=> "));
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())).with_message(label)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if nobody is listening.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}
