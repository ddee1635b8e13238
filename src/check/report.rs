//! A whole check, from the first input to the diagnosis.

use std::io;
use std::time::Duration;

use super::examiner::{Examiner, Trial, Verdict};
use super::explain::Finding;
use super::inputs::{Plan, Shape};
use super::run::Program;
use crate::format::Judge;
use crate::puzzle::Puzzle;

pub struct Check<'a> {
    pub judge: &'static Judge,
    pub program: &'a Program,
    /// The user's own inputs, which are tried first.
    pub own: Vec<Vec<Puzzle>>,
    pub seed: u64,
    /// How many of the inputs are random.
    pub runs: usize,
}

/// What came of a check.
#[derive(Debug, Default)]
pub struct Report {
    /// How many inputs were tried, and how many cases they held.
    pub inputs: usize,
    pub cases: usize,
    pub failure: Option<Trial>,
    /// Paragraphs: what the runs show, and then any guess.
    pub diagnosis: Option<String>,
    /// The longest run on a large board, and what that was.
    pub slowest: Option<(Duration, String)>,
    /// Whether some of the largest boards were left out, as the program would have needed too long.
    pub is_cut_short: bool,
    /// That its time grew faster than its work, though it was never too slow.
    pub warning: Option<String>,
}

impl Check<'_> {
    /// Tries the inputs in order, up to the first that fails. `progress` hears of each stage, and how far it has come.
    pub fn run(self, progress: &dyn Fn(&'static str, f64)) -> io::Result<Report> {
        let plan = Plan::new(self.judge, self.seed, self.runs);
        let Self { judge, program, own, seed, .. } = self;
        let mut examiner = Examiner { judge, program, plan: &plan, seed, trials: Vec::new(), is_on_plan: true };
        let mut report = Report::default();
        let inputs = own.iter().map(|cases| (cases, false)).chain(plan.inputs.iter().map(|cases| (cases, true)));
        let (mut failure, mut growth) = (None, None);
        for (done, (cases, is_small)) in inputs.enumerate() {
            progress("testing", 0.6 * done as f64 / (own.len() + plan.inputs.len()) as f64);
            let trial = if is_small { examiner.try_small(cases.clone()) } else { examiner.try_fully(cases.clone()) }?;
            if trial.verdict != Verdict::Agree {
                failure = Some(trial);
                break;
            }
        }
        let shapes = Shape::all(judge);
        for (done, &shape) in shapes.iter().enumerate() {
            if failure.is_some() {
                break;
            }
            progress("timing", 0.6 + 0.4 * done as f64 / shapes.len() as f64);
            let climb = examiner.climb(shape)?;
            (report.slowest, report.is_cut_short) =
                (report.slowest.max(climb.slowest), report.is_cut_short || climb.is_cut_short);
            growth = if climb.failure.is_some() { climb.finding } else { growth.or(climb.finding) };
            failure = climb.failure;
        }
        (report.inputs, report.cases) =
            (examiner.trials.len(), examiner.trials.iter().map(|trial| trial.cases.len()).sum());
        let Some(mut failure) = failure else {
            return Ok(Report { warning: Finding::text(growth.as_slice()), ..report });
        };
        examiner.is_on_plan = false;
        if !failure.verdict.is_excess() {
            progress("shrinking", 1.0);
            failure = examiner.shrink(failure)?;
        }
        progress("diagnosing", 1.0);
        let findings = match growth.filter(|_| failure.verdict.is_excess()) {
            Some(growth) => vec![growth],
            None => examiner.diagnose(&failure)?,
        };
        Ok(Report { diagnosis: Finding::text(&findings), failure: Some(failure), ..report })
    }
}
