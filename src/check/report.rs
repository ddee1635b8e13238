//! A whole check, from the first input to the diagnosis.

use std::io;
use std::time::Duration;

use super::examiner::Examiner;
use super::explain::diagnose;
use super::inputs::{TestPlan, WorstCase};
use super::observation::Observation;
use super::run::Program;
use super::stages::growth::{self, Growth};
use super::stages::{minimise, small_input};
use super::trial::Trial;
use super::{extra_lines, watch};
use crate::analysis::Rival;
use crate::analysis::program::WatchedRun;
use crate::format::Judge;
use crate::puzzle::Puzzle;
use crate::view::narration;

/// What to check, and how.
pub struct Check<'a> {
    pub judge: &'static Judge,
    pub program: &'a Program,
    /// The user's own inputs, which are tried first.
    pub own_inputs: Vec<Vec<Puzzle>>,
    pub seed: u64,
    /// How many of the inputs are random.
    pub runs: usize,
}

/// The result of a check.
#[derive(Debug, Default)]
pub struct Report {
    /// How many inputs were tried, and how many cases they held.
    pub inputs: usize,
    pub cases: usize,
    pub failure: Option<Trial>,
    /// A paragraph for each thing that the runs show.
    pub diagnosis: Option<String>,
    /// The number of the source line at which the program was seen to go wrong, and its text.
    pub line: Option<(usize, String)>,
    /// The failing run step by step, if it could be recorded.
    pub watched: Option<WatchedRun>,
    /// A search that makes the mistake which the diagnosis names.
    pub rival: Option<Rival>,
    /// The longest run on a large board, and a description of that board.
    pub slowest: Option<(Duration, String)>,
    /// Whether some of the largest boards were left out, because the program would have needed too long.
    pub is_cut_short: bool,
    /// Says that the program's time grew faster than its work, although it was never too slow.
    pub warning: Option<String>,
}

/// A callback that takes the name of the current stage, and the fraction of the check that is done.
type OnProgress<'a> = &'a dyn Fn(&'static str, f64);

impl Check<'_> {
    /// Tries the inputs in order until one fails, and then explains that failure.
    pub fn run(&self, progress: OnProgress<'_>) -> io::Result<Report> {
        let plan = TestPlan::new(self.judge, self.seed, self.runs);
        let mut examiner = Examiner {
            judge: self.judge,
            program: self.program,
            trials: Vec::new(),
            is_planned: true,
            ignores_extra_lines: false,
        };
        let mut timing = Growth::default();
        let mut failure = self.first_failure(&mut examiner, &plan, progress)?;
        let mut observations = Vec::new();
        if let Some(first) = failure.clone()
            && extra_lines::first(&first).is_some()
        {
            let first = minimise::smallest_failure(&mut examiner, &first, self.seed)
                .map(|small| if extra_lines::first(&small).is_some() { small } else { first })?;
            let extra = extra_lines::first(&first).unwrap_or_default();
            observations.push(
                extra_lines::observation(extra)
                    .at(self.watch(&first).and_then(|run| run.recording.line_that_prints(extra))),
            );
            (examiner.trials, examiner.ignores_extra_lines) = (Vec::new(), true);
            failure = self.first_failure(&mut examiner, &plan, progress)?;
            if failure.is_none() {
                observations.push(Observation::fact(
                    "Without those lines, it is right on all the small inputs that were tried.",
                ));
                return Ok(self.concluded(Report::default(), first, None, &observations));
            }
            observations[0].line = None;
            observations.push(Observation::fact("Behind those lines there is a second fault, which this input shows."));
        }
        if failure.is_none() {
            timing = self.time_worst_cases(&mut examiner, progress)?;
            failure = timing.failure;
        }
        let mut report = Report {
            inputs: examiner.trials.len(),
            cases: examiner.trials.iter().map(|trial| trial.cases.len()).sum(),
            slowest: timing.slowest,
            is_cut_short: timing.is_cut_short,
            ..Report::default()
        };
        let Some(mut failure) = failure else {
            report.warning = Observation::text(timing.bad_growth.as_slice());
            return Ok(report);
        };
        examiner.is_planned = false;
        if !failure.verdict.was_stopped() {
            progress("shrinking", 1.0);
            failure = minimise::smallest_failure(&mut examiner, &failure, self.seed)?;
        }
        progress("diagnosing", 1.0);
        match timing.bad_growth {
            Some(growth) if failure.verdict.was_stopped() => observations.push(growth),
            _ => observations.extend(diagnose(&mut examiner, &plan, &failure)?),
        }
        let watched = self.watch(&failure);
        if let Some(run) = &watched
            && let Some(wrong) = run.agreed_wrong_step()
        {
            let words = narration::program::wrong_step(run, wrong);
            observations.push(Observation::fact(format!("Its first wrong step: {words}")).at(run.line_of(wrong)));
        }
        Ok(self.concluded(report, failure, watched, &observations))
    }

    fn watch(&self, failure: &Trial) -> Option<WatchedRun> {
        let [case] = &failure.cases[..] else { return None };
        if failure.cells() > watch::MAX_CELLS {
            return None;
        }
        watch::record(self.program, self.judge, case).ok().filter(|run| !run.recording.steps.is_empty())
    }

    /// A wrong step comes before a crash, so the line is that of the last observation that has one.
    fn concluded(
        &self,
        report: Report,
        failure: Trial,
        watched: Option<WatchedRun>,
        observations: &[Observation],
    ) -> Report {
        let source = self.program.source().and_then(|source| source.text().ok()).unwrap_or_default();
        let number = observations.iter().rev().find_map(|one| one.line);
        Report {
            diagnosis: Observation::text(observations),
            line: number
                .and_then(|number| Some((number, source.lines().nth(number.checked_sub(1)?)?.trim().to_owned()))),
            rival: observations.iter().find_map(|one| one.rival.clone()),
            watched,
            failure: Some(failure),
            ..report
        }
    }

    /// Tries the user's inputs, and then those of the plan.
    fn first_failure(
        &self,
        examiner: &mut Examiner<'_>,
        plan: &TestPlan,
        progress: OnProgress<'_>,
    ) -> io::Result<Option<Trial>> {
        let total = self.own_inputs.len() + plan.inputs.len();
        for (done, cases) in self.own_inputs.iter().chain(&plan.inputs).enumerate() {
            progress("testing", 0.6 * done as f64 / total as f64);
            let trial = if done < self.own_inputs.len() {
                examiner.try_with_full_limit(cases.clone())?
            } else {
                small_input::try_input(examiner, plan, cases.clone())?
            };
            if !trial.is_right() {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    /// Measures each worst case until one fails, and combines the results.
    fn time_worst_cases(&self, examiner: &mut Examiner<'_>, progress: OnProgress<'_>) -> io::Result<Growth> {
        let worst_cases = WorstCase::all(self.judge);
        let mut all = Growth::default();
        for (done, &worst_case) in worst_cases.iter().enumerate() {
            progress("timing", 0.6 + 0.4 * done as f64 / worst_cases.len() as f64);
            let one = growth::measure(examiner, worst_case, self.seed)?;
            all.slowest = all.slowest.max(one.slowest);
            all.is_cut_short |= one.is_cut_short;
            if one.failure.is_some() {
                return Ok(Growth { failure: one.failure, bad_growth: one.bad_growth, ..all });
            }
            all.bad_growth = all.bad_growth.or(one.bad_growth);
        }
        Ok(all)
    }
}
