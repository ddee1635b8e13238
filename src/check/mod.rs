//! Tests someone else's program against a judge's problem: finds an input that it gets wrong, makes
//! that input small, and names the cause if the evidence supports one.

mod diagnose;
mod forcing;
mod inputs;
mod move_table;
mod process;
mod program;
mod shrink;
mod waste;

use std::io;
use std::time::{Duration, Instant};

pub use inputs::plan;
pub use program::{Limits, Program};

use self::program::Ending;
use crate::format::Judge;
use crate::puzzle::Puzzle;
use crate::search::answer;

/// About how long shrinking may take, and diagnosing again.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Agree,
    WrongAnswer,
    Timeout,
    Memory,
    Crash,
}

impl Verdict {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Agree => "agree",
            Self::WrongAnswer => "wrong-answer",
            Self::Timeout => "timeout",
            Self::Memory => "memory",
            Self::Crash => "crash",
        }
    }

    /// Whether the program was stopped for taking too much.
    const fn is_excess(self) -> bool {
        matches!(self, Self::Timeout | Self::Memory)
    }
}

/// One run of the program on one input.
#[derive(Clone, Debug)]
pub struct Trial {
    pub cases: Vec<Puzzle>,
    pub input: String,
    pub expected: String,
    pub got: String,
    /// The end of its standard error.
    pub stderr: String,
    pub verdict: Verdict,
    /// What happened, to follow "the program".
    pub account: String,
}

/// What came of a check.
#[derive(Debug)]
pub struct Report {
    /// How many of the planned inputs were tried, and how many cases they held.
    pub inputs: usize,
    pub cases: usize,
    pub failure: Option<Trial>,
    pub diagnosis: Option<String>,
}

/// A check under way, with every trial so far as evidence.
struct Examiner<'a> {
    judge: &'static Judge,
    program: &'a Program,
    trials: Vec<Trial>,
    /// The longest that the program has taken to give a right answer.
    slowest: Duration,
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
    let mut report = Report { inputs: 0, cases: 0, failure: None, diagnosis: None };
    let mut inputs = inputs.into_iter();
    while let Some(cases) = inputs.next() {
        progress("testing", report.inputs);
        (report.inputs, report.cases) = (report.inputs + 1, report.cases + cases.len());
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

impl Examiner<'_> {
    fn try_fully(&mut self, cases: Vec<Puzzle>) -> io::Result<Trial> {
        self.try_within(cases, self.program.limits.time)
    }

    /// With a short time-out, for when many runs are needed and some may never end.
    fn try_briefly(&mut self, cases: Vec<Puzzle>) -> io::Result<Trial> {
        self.try_within(cases, self.brief())
    }

    fn brief(&self) -> Duration {
        (4 * self.slowest).max(Duration::from_secs(1)).min(self.program.limits.time)
    }

    fn try_within(&mut self, cases: Vec<Puzzle>, time: Duration) -> io::Result<Trial> {
        let trial = self.run(self.judge.write(&cases), cases, time)?;
        self.trials.push(trial.clone());
        Ok(trial)
    }

    /// Feeds it `input`, and expects the answers to `cases`. It is not kept as evidence.
    fn run(&mut self, input: String, cases: Vec<Puzzle>, time: Duration) -> io::Result<Trial> {
        let expected: String = cases.iter().map(|case| self.judge.say(answer(case)) + "\n").collect();
        let (began, limits) = (Instant::now(), self.program.limits);
        let run = self.program.run(&input, time)?;
        let is_out_of_memory = ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"]
            .iter()
            .any(|words| run.stderr.contains(words));
        let (verdict, account) = match run.ending {
            Ending::Timeout => (Verdict::Timeout, format!("was still running after {} s", time.as_secs_f64())),
            Ending::Memory => (Verdict::Memory, format!("took more than {} MB of memory", limits.memory >> 20)),
            Ending::Flood => (Verdict::WrongAnswer, format!("printed more than {} MB", limits.output >> 20)),
            Ending::Exit(status) if !status.success() && is_out_of_memory => {
                (Verdict::Memory, "ran out of memory".to_owned())
            }
            Ending::Exit(status) if !status.success() => {
                let how = status
                    .code()
                    .map_or_else(|| format!("was ended ({status})"), |code| format!("ended with exit status {code}"));
                (Verdict::Crash, how)
            }
            Ending::Exit(_) if lines(&run.stdout) != lines(&expected) => {
                (Verdict::WrongAnswer, "gave a wrong answer".to_owned())
            }
            Ending::Exit(_) => {
                self.slowest = self.slowest.max(began.elapsed());
                (Verdict::Agree, "gave the right answer".to_owned())
            }
        };
        Ok(Trial {
            cases,
            input,
            expected,
            got: crate::words::shortened(&run.stdout, 20_000),
            stderr: run.stderr,
            verdict,
            account,
        })
    }
}

impl Trial {
    /// Each case with the line that the program gave for it, if it ran to its end and gave a line for each.
    fn answers(&self) -> Option<Vec<(&Puzzle, &str)>> {
        let lines = lines(&self.got);
        let is_whole = matches!(self.verdict, Verdict::Agree | Verdict::WrongAnswer) && lines.len() == self.cases.len();
        is_whole.then(|| self.cases.iter().zip(lines).collect())
    }
}

/// Output as a judge sees it, without white space at the ends of lines or at its own end.
fn lines(output: &str) -> Vec<&str> {
    output.trim_end().lines().map(str::trim_end).collect()
}
