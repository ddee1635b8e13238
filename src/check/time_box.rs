//! Limits how long one experiment on the program may go on.

use std::time::Instant;

/// A time limit of a few seconds. A program that is slow to start gets longer, so that it still gets many runs.
pub struct TimeBox {
    began: Instant,
    runs: usize,
}

impl TimeBox {
    pub fn start() -> Self {
        Self { began: Instant::now(), runs: 0 }
    }

    /// Ask this once before each run. It also counts the runs.
    pub fn is_over(&mut self) -> bool {
        self.runs += 1;
        let seconds = if self.runs > 40 { 2.5 } else { 8.0 };
        self.began.elapsed().as_secs_f64() > seconds
    }
}
