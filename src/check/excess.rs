//! A program that is stopped on a small input: confirming that with one long run, and telling why.

use std::io;
use std::time::Duration;

use super::examiner::{Examiner, Trial, Verdict};
use super::explain::Finding;
use super::waste;
use crate::puzzle::Puzzle;
use crate::search::mistakes::{Mistake, marks_on_dequeue, no_visited_check};
use crate::view::narration::lesson;
use crate::words::list;

const SURE: Duration = Duration::from_millis(2500);

impl Examiner<'_> {
    /// Tries a small input briefly. If that is too brief, it waits out the whole time only once, on whichever input
    /// is surest to need it.
    pub fn try_small(&mut self, cases: Vec<Puzzle>) -> io::Result<Trial> {
        let first = self.try_briefly(cases)?;
        if !first.verdict.is_excess() {
            return Ok(first);
        }
        let modelled = waste::shrunk(self.judge, &first.cases);
        let open =
            self.plan.probes.open.clone().filter(|open| first.cells() < open.size().cell_count() && first.cells() > 16);
        for surer in modelled.into_iter().chain(open.map(|open| vec![open])) {
            if surer == first.cases || self.try_briefly(surer.clone())?.verdict.is_excess() {
                let trial = self.try_fully(surer)?;
                if trial.verdict != Verdict::Agree || trial.cases == first.cases {
                    return Ok(trial);
                }
            }
        }
        if first.verdict == Verdict::Memory { Ok(first) } else { self.try_fully(first.cases) }
    }

    /// It is stopped just where some way of wasting work would explode, on boards that are no work for a right program.
    pub fn wastefulness(&mut self) -> io::Result<Option<Finding>> {
        let (plan, is_finished) = (self.plan, |trial: &Trial| !trial.verdict.is_excess());
        let is_trivial =
            |case: &&Puzzle| waste::entries(&no_visited_check::MISTAKE, std::slice::from_ref(case)) < waste::SLIGHT;
        let trivial = plan.pool.iter().step_by(97).map(|(rules, _)| rules.puzzle()).filter(is_trivial).take(3);
        for cases in trivial.map(|case| vec![case.clone()]) {
            if !is_finished(&self.try_briefly(cases)?) {
                return Ok(None);
            }
        }
        for cases in plan.probes.all() {
            if self.trials.iter().all(|trial| trial.cases != cases) {
                self.try_briefly(cases)?;
            }
        }
        // A brief run may be too brief even for what is bearable, so one that could decide the matter is given longer.
        let is_doubtful = |trial: &&Trial| {
            let late = waste::entries(&marks_on_dequeue::MISTAKE, &trial.cases);
            trial.verdict == Verdict::Timeout && trial.time < SURE && (waste::SLIGHT..=waste::BEARABLE).contains(&late)
        };
        for cases in self.trials.iter().filter(is_doubtful).map(|trial| trial.cases.clone()).collect::<Vec<_>>() {
            self.try_within(cases, SURE.min(self.program.limits.time))?;
        }
        let accounts = |mistake: &Mistake| {
            let entries = |trial: &Trial| waste::entries(mistake, &trial.cases);
            self.trials.iter().all(|trial| {
                if is_finished(trial) { entries(trial) < waste::HOPELESS } else { entries(trial) > waste::BEARABLE }
            })
        };
        let finishes =
            |probe: &Option<Puzzle>| self.trials.iter().find(|trial| trial.cases == probe.as_slice()).map(is_finished);
        let causes = [no_visited_check::MISTAKE, marks_on_dequeue::MISTAKE].into_iter().filter(accounts);
        let causes: Vec<String> = causes.map(|cause| format!("{} ({})", cause.name, lesson(&cause))).collect();
        Ok(match causes.first() {
            Some(_) => Some(Finding::fact(format!(
                "The work explodes on just those inputs where it would from {}.",
                list(causes, "or")
            ))),
            None if finishes(&plan.probes.unchecked) == Some(true) && finishes(&plan.probes.open) == Some(false) => {
                let fact = "It is quick on a larger board of narrow ways, but not on a small open one, which has very many paths.";
                Some(Finding::fact(fact).guess("it tries every path, by backtracking; BFS visits each cell once"))
            }
            None => None,
        })
    }
}
