//! Runs the program on one input after another, judges each run, and keeps the results.

use std::io;
use std::time::Duration;

use super::run::{Ending, Program};
use super::trial::{MAX_KEPT_OUTPUT, Trial, Verdict};
use crate::format::Judge;
use crate::format::judge::{Field, lines, output, writer};
use crate::puzzle::Puzzle;
use crate::words::shortened;

/// What the usual runtimes print when they run out of memory.
const OUT_OF_MEMORY: [&str; 4] = ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];

pub struct Examiner<'a> {
    pub judge: &'static Judge,
    pub program: &'a Program,
    /// Every trial so far. They are the evidence for a diagnosis.
    pub trials: Vec<Trial>,
    /// Whether the next inputs come from the test plan. It is copied to [`Trial::is_planned`].
    pub is_planned: bool,
    /// Whether extra lines of output are passed over, so that a second fault can be found behind them.
    pub ignores_extra_lines: bool,
}

impl Examiner<'_> {
    /// Tries an input with the whole time limit.
    pub fn try_with_full_limit(&mut self, cases: Vec<Puzzle>) -> io::Result<Trial> {
        self.try_with_limit(cases, self.program.limits.time)
    }

    /// Tries an input with a short time limit. Use it when many runs are needed, and some may never end.
    pub fn try_with_short_limit(&mut self, cases: Vec<Puzzle>) -> io::Result<Trial> {
        let time = self.short_limit(cases.iter().map(|case| case.size().cell_count()).sum());
        self.try_with_limit(cases, time)
    }

    pub fn try_with_limit(&mut self, cases: Vec<Puzzle>, time: Duration) -> io::Result<Trial> {
        let trial = self.run(writer::write(self.judge, &cases), cases, time)?;
        // This trial replaces an earlier one of the same input that ran out of time.
        self.trials.retain(|old| !(old.verdict == Verdict::Timeout && old.input == trial.input));
        self.trials.push(trial.clone());
        Ok(trial)
    }

    /// More than enough time for an input of this many cells, judging by the earlier trials.
    pub fn short_limit(&self, cells: usize) -> Duration {
        let is_similar = |trial: &&Trial| !trial.verdict.was_stopped() && trial.cells() <= 2000.max(4 * cells);
        let time = match self.trials.iter().filter(is_similar).map(|trial| trial.time).max() {
            Some(slowest) => Duration::from_millis(500 + cells as u64 / 50) + 3 * slowest,
            None => Duration::from_secs(2),
        };
        time.min(self.program.limits.time)
    }

    /// Gives the program `input`, and expects the answers to `cases`. This trial is not kept.
    pub fn run(&self, input: String, cases: Vec<Puzzle>, time: Duration) -> io::Result<Trial> {
        let (judge, limits) = (self.judge, self.program.limits);
        let reply =
            |(index, case)| format!("{}{}\n", output::gap_before(judge, index), output::expected(judge, case, index));
        let replies: Vec<String> = cases.iter().enumerate().map(reply).collect();
        let mut run = self.program.run(&input, time)?;
        let printed = shortened(&run.stdout, MAX_KEPT_OUTPUT);
        if self.ignores_extra_lines {
            run.stdout = super::extra_lines::without(&run.stdout, &replies.concat());
        }
        let is_out_of_memory = OUT_OF_MEMORY.iter().any(|words| run.stderr.contains(words));
        let (verdict, what_happened) = match run.ending {
            Ending::Timeout => (
                Verdict::Timeout,
                format!("was still running after {} s", (10.0 * time.as_secs_f64()).round().max(1.0) / 10.0),
            ),
            Ending::Idle(waited) => {
                (Verdict::Timeout, format!("had spent {:.0} s mostly asleep or waiting", waited.as_secs_f64()))
            }
            Ending::Memory => (Verdict::Memory, format!("took more than {} MB of memory", limits.memory >> 20)),
            Ending::TooMuchOutput => (Verdict::WrongAnswer, format!("printed more than {} MB", limits.output >> 20)),
            Ending::Exit(status) if !status.success() && is_out_of_memory => {
                (Verdict::Memory, "ran out of memory".to_owned())
            }
            Ending::Exit(status) if !status.success() => match status.code() {
                Some(code) => (Verdict::Crash, format!("ended with exit status {code}")),
                None => (Verdict::Crash, format!("was ended ({status})")),
            },
            Ending::Exit(_) if is_accepted(judge, &cases, &replies, &run.stdout) => {
                (Verdict::Agree, "gave the right answer".to_owned())
            }
            Ending::Exit(_) => (Verdict::WrongAnswer, "gave a wrong answer".to_owned()),
        };
        let (expected, got, stderr) = (replies.concat(), shortened(&run.stdout, MAX_KEPT_OUTPUT), run.stderr);
        let is_planned = self.is_planned;
        Ok(Trial { cases, input, expected, printed, got, stderr, verdict, what_happened, time: run.time, is_planned })
    }
}

/// Whether `output` is right for every case. If the problem asks for a path, it may differ from the one in `replies`.
pub fn is_accepted(judge: &Judge, cases: &[Puzzle], replies: &[String], output: &str) -> bool {
    if lines(output) == lines(&replies.concat()) {
        return true;
    }
    if !judge.prints.has(Field::Path) {
        return false;
    }
    let mut rest = output.trim_end().lines();
    for (index, (case, reply)) in cases.iter().zip(replies).enumerate() {
        let answer: Vec<&str> = rest.by_ref().take(reply.lines().count()).collect();
        if !output::accepts(judge, case, index, reply, &answer.join("\n")) {
            return false;
        }
    }
    rest.next().is_none()
}
