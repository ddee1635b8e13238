//! Runs the program on one input after another, judges each run, and keeps the evidence.

use std::io;
use std::time::{Duration, Instant};

use super::inputs::{Maker, Plan};
use super::run::{Ending, Program};
use super::shrink::shrink_while;
use crate::format::Judge;
use crate::format::judge::{Field, lines};
use crate::puzzle::Puzzle;
use crate::words::shortened;

/// What the usual runtimes say as they die for lack of memory.
const OUT_OF_MEMORY: [&str; 4] = ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];
/// So many characters of an output are kept.
const KEPT: usize = 20_000;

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
    /// Of the processor.
    pub time: Duration,
    /// Whether it was chosen before the failure was seen, and so is not just another copy of that.
    pub is_planned: bool,
}

/// How long one stage of a check may go on: a few seconds or, for a program that is slow to start, some dozens of runs.
pub struct Patience {
    began: Instant,
    runs: usize,
}

impl Default for Patience {
    fn default() -> Self {
        Self { began: Instant::now(), runs: 0 }
    }
}

impl Patience {
    /// Is asked before each run.
    pub fn is_spent(&mut self) -> bool {
        self.runs += 1;
        self.began.elapsed().as_secs_f64() > if self.runs > 40 { 2.5 } else { 8.0 }
    }
}

/// A check under way, with every trial so far as evidence.
pub struct Examiner<'a> {
    pub judge: &'static Judge,
    pub program: &'a Program,
    pub plan: &'a Plan,
    pub seed: u64,
    pub trials: Vec<Trial>,
    /// Whether the inputs still come from the plan.
    pub is_on_plan: bool,
}

impl Examiner<'_> {
    pub fn try_fully(&mut self, cases: Vec<Puzzle>) -> io::Result<Trial> {
        self.try_within(cases, self.program.limits.time)
    }

    /// With a short time-out, for when many runs are needed and some may never end.
    pub fn try_briefly(&mut self, cases: Vec<Puzzle>) -> io::Result<Trial> {
        let time = self.brief(cases.iter().map(|case| case.size().cell_count()).sum());
        self.try_within(cases, time)
    }

    /// Ample time for so many cells, by what the program has needed for others.
    pub fn brief(&self, cells: usize) -> Duration {
        let is_alike = |trial: &&Trial| !trial.verdict.is_excess() && trial.cells() <= 2000.max(4 * cells);
        let slowest = self.trials.iter().filter(is_alike).map(|trial| trial.time).max();
        let brief = slowest.map(|slowest| Duration::from_millis(500 + cells as u64 / 50) + 3 * slowest);
        brief.unwrap_or(Duration::from_secs(2)).min(self.program.limits.time)
    }

    /// What the program takes to do next to nothing.
    pub fn start_up(&self) -> Duration {
        let mut times: Vec<Duration> = self.trials.iter().take(20).map(|trial| trial.time).collect();
        times.sort_unstable();
        times.get(times.len() / 2).copied().unwrap_or_default()
    }

    pub fn try_within(&mut self, cases: Vec<Puzzle>, time: Duration) -> io::Result<Trial> {
        let trial = self.run(self.judge.write(&cases), cases, time)?;
        // A run that was only cut short is no evidence, once the same input has been seen to its end.
        self.trials.retain(|old| !(old.verdict == Verdict::Timeout && old.input == trial.input));
        self.trials.push(trial.clone());
        Ok(trial)
    }

    /// Feeds it `input`, and expects the answers to `cases`. It is not kept as evidence.
    pub fn run(&self, input: String, cases: Vec<Puzzle>, time: Duration) -> io::Result<Trial> {
        let replies: Vec<String> = cases
            .iter()
            .enumerate()
            .map(|(index, case)| format!("{}{}\n", self.judge.gap_before(index), self.judge.reply(case, index)))
            .collect();
        let limits = self.program.limits;
        let run = self.program.run(&input, time)?;
        let is_out_of_memory = OUT_OF_MEMORY.iter().any(|words| run.stderr.contains(words));
        let (verdict, account) = match run.ending {
            Ending::Timeout => (Verdict::Timeout, format!("was still running after {} s", time.as_secs_f64())),
            Ending::Idle(waited) => {
                (Verdict::Timeout, format!("had spent {:.0} s mostly asleep or waiting", waited.as_secs_f64()))
            }
            Ending::Memory => (Verdict::Memory, format!("took more than {} MB of memory", limits.memory >> 20)),
            Ending::Flood => (Verdict::WrongAnswer, format!("printed more than {} MB", limits.output >> 20)),
            Ending::Exit(status) if !status.success() => match status.code() {
                _ if is_out_of_memory => (Verdict::Memory, "ran out of memory".to_owned()),
                Some(code) => (Verdict::Crash, format!("ended with exit status {code}")),
                None => (Verdict::Crash, format!("was ended ({status})")),
            },
            Ending::Exit(_) if self.accepts(&cases, &replies, &run.stdout) => {
                (Verdict::Agree, "gave the right answer".to_owned())
            }
            Ending::Exit(_) => (Verdict::WrongAnswer, "gave a wrong answer".to_owned()),
        };
        let (expected, got, stderr) = (replies.concat(), shortened(&run.stdout, KEPT), run.stderr);
        Ok(Trial { cases, input, expected, got, stderr, verdict, account, time: run.time, is_planned: self.is_on_plan })
    }

    /// Where a path is printed, each case's is verified.
    fn accepts(&self, cases: &[Puzzle], replies: &[String], output: &str) -> bool {
        let mut got = output.trim_end().lines();
        let mut is_right = |(index, (case, reply)): (usize, (&Puzzle, &String))| {
            let own: Vec<&str> = got.by_ref().take(reply.lines().count()).collect();
            self.judge.accepts(case, index, reply, &own.join("\n"))
        };
        lines(output) == lines(&replies.concat())
            || (self.judge.prints.has(Field::Path)
                && cases.iter().zip(replies).enumerate().all(&mut is_right)
                && got.next().is_none())
    }

    /// A small input that fails as `first` does.
    pub fn shrink(&mut self, first: Trial) -> io::Result<Trial> {
        let (judge, seed, mut patience) = (self.judge, self.seed, Patience::default());
        let mut best = first.clone();
        let mut trouble = None;
        let mut fails = |cases: &[Puzzle]| {
            let trial = (!patience.is_spent()).then(|| self.try_briefly(cases.to_vec()))?;
            let trial = trial.map_err(|error| trouble = Some(error)).ok()?;
            let is_same = trial.verdict == first.verdict;
            if is_same {
                best = trial;
            }
            Some(is_same)
        };
        let cases = shrink_while(judge, first.cases.clone(), &mut fails);
        // Cutting a board down can get stuck where a fresh small one would fail too.
        let is_large = cases.iter().any(|case| case.size().rows.max(case.size().cols) > 5.max(*judge.rows.start()));
        if is_large && first.verdict == Verdict::WrongAnswer {
            let mut maker = Maker::new(judge, seed.wrapping_add(1));
            let mut fresh = (0..60).filter_map(|_| maker.any(5)).map(|case| vec![case]);
            if let Some(small) = fresh.find(|small| fails(small) == Some(true)) {
                shrink_while(judge, small, &mut fails);
            }
        }
        trouble.map_or(Ok(best), Err)
    }
}

impl Trial {
    pub fn cells(&self) -> usize {
        self.cases.iter().map(|case| case.size().cell_count()).sum()
    }

    /// Each case, its index, and what the program printed for it, if it ran to its end and those can be told apart.
    pub fn answers(&self) -> Option<Vec<(&Puzzle, usize, String)>> {
        let got = lines(&self.got);
        let answers: Vec<String> = match self.cases.len() {
            _ if !matches!(self.verdict, Verdict::Agree | Verdict::WrongAnswer) || self.got.len() > KEPT => {
                return None;
            }
            1 => vec![got.join("\n")],
            cases if got.len() == cases && lines(&self.expected).len() == cases => {
                got.into_iter().map(str::to_owned).collect()
            }
            _ => return None,
        };
        Some(self.cases.iter().zip(answers).enumerate().map(|(index, (case, got))| (case, index, got)).collect())
    }
}
