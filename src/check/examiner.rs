//! Runs the program on one input after another, judges each run, and keeps the evidence.

use std::io;
use std::time::{Duration, Instant};

use super::maker::Maker;
use super::program::{Ending, Program};
use super::shrink::shrink_while;
use super::waste;
use crate::format::Judge;
use crate::format::judge::lines;
use crate::puzzle::Puzzle;
use crate::words::shortened;

/// About how long shrinking may take, and diagnosing again.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// What the usual runtimes say as they die for lack of memory.
const OUT_OF_MEMORY: [&str; 4] = ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];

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
    /// Whether the program was stopped for taking too much.
    pub const fn is_excess(self) -> bool {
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

/// A check under way, with every trial so far as evidence.
pub struct Examiner<'a> {
    pub judge: &'static Judge,
    pub program: &'a Program,
    pub trials: Vec<Trial>,
    /// The longest that the program has taken to give a right answer.
    pub slowest: Duration,
}

impl Examiner<'_> {
    pub fn try_fully(&mut self, cases: Vec<Puzzle>) -> io::Result<Trial> {
        self.try_within(cases, self.program.limits.time)
    }

    /// With a short time-out, for when many runs are needed and some may never end.
    pub fn try_briefly(&mut self, cases: Vec<Puzzle>) -> io::Result<Trial> {
        self.try_within(cases, self.brief())
    }

    pub fn brief(&self) -> Duration {
        (4 * self.slowest).max(Duration::from_secs(1)).min(self.program.limits.time)
    }

    fn try_within(&mut self, cases: Vec<Puzzle>, time: Duration) -> io::Result<Trial> {
        let trial = self.run(self.judge.write(&cases), cases, time)?;
        self.trials.push(trial.clone());
        Ok(trial)
    }

    /// Feeds it `input`, and expects the answers to `cases`. It is not kept as evidence.
    pub fn run(&mut self, input: String, cases: Vec<Puzzle>, time: Duration) -> io::Result<Trial> {
        let expected: String =
            cases.iter().enumerate().map(|(index, case)| self.judge.reply(case, index) + "\n").collect();
        let limits = self.program.limits;
        let began = Instant::now();
        let run = self.program.run(&input, time)?;
        let is_out_of_memory = OUT_OF_MEMORY.iter().any(|words| run.stderr.contains(words));
        let (verdict, account) = match run.ending {
            Ending::Timeout => (Verdict::Timeout, format!("was still running after {} s", time.as_secs_f64())),
            Ending::Memory => (Verdict::Memory, format!("took more than {} MB of memory", limits.memory >> 20)),
            Ending::Flood => (Verdict::WrongAnswer, format!("printed more than {} MB", limits.output >> 20)),
            Ending::Exit(status) if !status.success() => match status.code() {
                _ if is_out_of_memory => (Verdict::Memory, "ran out of memory".to_owned()),
                Some(code) => (Verdict::Crash, format!("ended with exit status {code}")),
                None => (Verdict::Crash, format!("was ended ({status})")),
            },
            Ending::Exit(_) if !self.judge.accepts(&cases[0], 0, &expected, &run.stdout) => {
                (Verdict::WrongAnswer, "gave a wrong answer".to_owned())
            }
            Ending::Exit(_) => {
                self.slowest = self.slowest.max(began.elapsed());
                (Verdict::Agree, "gave the right answer".to_owned())
            }
        };
        Ok(Trial { cases, input, expected, got: shortened(&run.stdout, 20_000), stderr: run.stderr, verdict, account })
    }

    /// A small input that fails as `first` does.
    pub fn shrink(&mut self, first: Trial, seed: u64) -> io::Result<Trial> {
        let judge = self.judge;
        let began = Instant::now();
        // Waiting out a time-out for every trial would be slow, and the model of the waste needs no waiting.
        if first.verdict.is_excess()
            && let Some(cases) = waste::shrunk(judge, &first.cases).filter(|cases| *cases != first.cases)
        {
            let trial = self.try_fully(cases)?;
            if trial.verdict.is_excess() {
                return Ok(trial);
            }
        }
        let mut best = first.clone();
        let mut trouble = None;
        let mut fails = |cases: &[Puzzle]| {
            let trial = (began.elapsed() < PATIENCE).then(|| self.try_briefly(cases.to_vec()))?;
            let trial = trial.map_err(|error| trouble = Some(error)).ok()?;
            let is_same = trial.verdict == first.verdict;
            if is_same {
                best = trial;
            }
            Some(is_same)
        };
        let mut cases = shrink_while(judge, first.cases.clone(), &mut fails);
        // Cutting a board down can get stuck where a fresh small one would fail too.
        let is_large = cases.iter().any(|case| case.size().rows.max(case.size().cols) > 5);
        if is_large && first.verdict == Verdict::WrongAnswer {
            let mut maker = Maker::new(judge, seed.wrapping_add(1));
            let mut fresh = (0..60).filter_map(|_| maker.any(5)).map(|case| vec![case]);
            if let Some(small) = fresh.find(|small| fails(small) == Some(true)) {
                cases = shrink_while(judge, small, &mut fails);
            }
        }
        if let Some(error) = trouble {
            return Err(error);
        }
        if best.verdict != Verdict::Timeout || cases == first.cases || self.brief() == self.program.limits.time {
            return Ok(best);
        }
        // It was given only a short time, so it must be seen to fail in the full time too.
        self.try_fully(cases).map(|trial| if trial.verdict.is_excess() { trial } else { first })
    }
}

impl Trial {
    /// Each case with the line that the program gave for it, if it ran to its end and gave a line for each.
    pub fn answers(&self) -> Option<Vec<(&Puzzle, &str)>> {
        let lines = lines(&self.got);
        let is_whole = matches!(self.verdict, Verdict::Agree | Verdict::WrongAnswer) && lines.len() == self.cases.len();
        is_whole.then(|| self.cases.iter().zip(lines).collect())
    }
}
