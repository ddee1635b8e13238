//! The result of one run of the program on one input.

use std::time::Duration;

use crate::format::judge::lines;
use crate::puzzle::Puzzle;

/// Only this many characters of an output are kept.
pub const MAX_KEPT_OUTPUT: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "kebab-case")]
pub enum Verdict {
    Agree,
    WrongAnswer,
    Timeout,
    Memory,
    Crash,
}

impl Verdict {
    /// Whether the program took too much time or memory.
    pub const fn was_stopped(self) -> bool {
        matches!(self, Self::Timeout | Self::Memory)
    }

    /// Whether the program gave an answer, right or wrong.
    pub const fn has_answer(self) -> bool {
        matches!(self, Self::Agree | Self::WrongAnswer)
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub cases: Vec<Puzzle>,
    pub input: String,
    pub expected: String,
    /// All that it printed, and the part of that which is judged.
    pub printed: String,
    pub got: String,
    /// The end of its standard error.
    pub stderr: String,
    pub verdict: Verdict,
    /// The end of a sentence that begins with "the program".
    pub what_happened: String,
    /// Processor time.
    pub time: Duration,
    /// Whether the input comes from the plan. Inputs that were made from a failure would bias any statistics.
    pub is_planned: bool,
}

impl Trial {
    pub fn is_right(&self) -> bool {
        self.verdict == Verdict::Agree
    }

    pub fn cells(&self) -> usize {
        self.cases.iter().map(|case| case.size().cell_count()).sum()
    }

    /// The index of the first case whose line of output is not right, or else of the last.
    pub fn first_wrong_case(&self) -> usize {
        let answers = self.expected.lines().zip(self.got.lines());
        answers.take_while(|(expected, got)| *expected == got.trim_end()).count().min(self.cases.len() - 1)
    }

    /// What the program printed for each case, or `None` if its output cannot be split in that way.
    pub fn answers(&self) -> Option<Vec<String>> {
        if !self.verdict.has_answer() || self.got.len() > MAX_KEPT_OUTPUT {
            return None;
        }
        let (got, cases) = (lines(&self.got), self.cases.len());
        if cases == 1 {
            Some(vec![got.join("\n")])
        } else if got.len() == cases && lines(&self.expected).len() == cases {
            Some(got.into_iter().map(str::to_owned).collect())
        } else {
            None
        }
    }
}
