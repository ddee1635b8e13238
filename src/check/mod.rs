//! Tests someone else's program against a judge's problem: finds an input that it gets wrong, makes
//! that input small, and names the cause if the evidence supports one.

mod diagnose;
mod examiner;
mod forcing;
mod habits;
mod inputs;
mod maker;
mod move_table;
mod process;
mod program;
mod shrink;
mod waste;

use std::io;
use std::time::Duration;

use examiner::Examiner;
pub use examiner::{Trial, Verdict};
pub use inputs::plan;
pub use program::{Limits, Program};

use crate::format::Judge;
use crate::puzzle::Puzzle;

/// What came of a check.
#[derive(Debug, Default)]
pub struct Report {
    /// How many of the planned inputs were tried, and how many cases they held.
    pub inputs: usize,
    pub cases: usize,
    pub failure: Option<Trial>,
    pub diagnosis: Option<String>,
}

/// Tries the `inputs` in order, up to the first that fails. `progress` hears of each stage and count.
pub fn check(
    judge: &'static Judge,
    program: &Program,
    inputs: Vec<Vec<Puzzle>>,
    seed: u64,
    progress: &dyn Fn(&'static str, usize),
) -> io::Result<Report> {
    let mut examiner = Examiner { judge, program, trials: Vec::new(), slowest: Duration::ZERO };
    let mut report = Report::default();
    let mut inputs = inputs.into_iter();
    while let Some(cases) = inputs.next() {
        progress("testing", report.inputs);
        report.inputs += 1;
        report.cases += cases.len();
        let trial = examiner.try_fully(cases)?;
        if trial.verdict != Verdict::Agree {
            progress("shrinking", report.inputs);
            let failure = examiner.shrink(trial, seed)?;
            progress("diagnosing", report.inputs);
            report.diagnosis = examiner.diagnose(&failure, inputs.collect(), seed)?;
            report.failure = Some(failure);
            break;
        }
    }
    Ok(report)
}
