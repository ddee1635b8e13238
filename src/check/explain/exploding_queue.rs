//! Explains why a program runs out of time or memory on a small board: it queues states far too often.

use std::io;
use std::time::Duration;

use crate::check::examiner::Examiner;
use crate::check::inputs::TestPlan;
use crate::check::observation::Observation;
use crate::check::trial::{Trial, Verdict};
use crate::check::waste::{self, FEW_ENTRIES, MANY_ENTRIES, TOO_MANY_ENTRIES};
use crate::puzzle::Puzzle;
use crate::search::mistakes::{Mistake, marks_on_dequeue, no_visited_check};
use crate::view::narration::lesson;
use crate::words::list;

/// Any program can queue [`MANY_ENTRIES`] states in this time.
const LONG_ENOUGH: Duration = Duration::from_millis(2500);

/// Names the mistakes that would be slow on exactly those inputs where the program was stopped.
pub fn cause(examiner: &mut Examiner<'_>, plan: &TestPlan) -> io::Result<Option<Observation>> {
    // These cases are easy even with no visited check. A program that is stopped on them has some other fault.
    let is_easy = |cases: &Vec<Puzzle>| waste::entries(&no_visited_check::MISTAKE, cases) < FEW_ENTRIES;
    for cases in plan.pool.iter().step_by(97).map(|(rules, _)| vec![rules.puzzle().clone()]).filter(is_easy).take(3) {
        if examiner.try_with_short_limit(cases)?.verdict.was_stopped() {
            return Ok(None);
        }
    }
    for cases in plan.probes.all() {
        if examiner.trials.iter().all(|trial| trial.cases != cases) {
            examiner.try_with_short_limit(cases)?;
        }
    }
    for trial in examiner.trials.clone().into_iter().filter(needed_more_time) {
        examiner.try_with_limit(trial.cases, LONG_ENOUGH.min(examiner.program.limits.time))?;
    }

    let mut causes = Vec::new();
    for mistake in [no_visited_check::MISTAKE, marks_on_dequeue::MISTAKE] {
        if examiner.trials.iter().all(|trial| predicts(&mistake, trial)) {
            causes.push(format!("{} ({})", mistake.name, lesson(&mistake)));
        }
    }
    if !causes.is_empty() {
        let fact = format!("The work explodes on just those inputs where it would from {}.", list(causes, "or"));
        return Ok(Some(Observation::fact(fact)));
    }
    let was_stopped_on = |probe: &Option<Puzzle>| {
        examiner.trials.iter().find(|trial| trial.cases == probe.as_slice()).map(|trial| trial.verdict.was_stopped())
    };
    if was_stopped_on(&plan.probes.slow_without_visited_check) == Some(false)
        && was_stopped_on(&plan.probes.small_open) == Some(true)
    {
        return Ok(Some(Observation::fact(
            "It is quick on a larger board of narrow ways, but not on a small open one, which has very many paths.",
        )));
    }
    Ok(None)
}

/// Whether a program that marks states on dequeue might have finished this trial with a little more time.
fn needed_more_time(trial: &Trial) -> bool {
    trial.verdict == Verdict::Timeout
        && trial.time < LONG_ENOUGH
        && (FEW_ENTRIES..=MANY_ENTRIES).contains(&waste::entries(&marks_on_dequeue::MISTAKE, &trial.cases))
}

/// Whether a program with this mistake could have ended as the trial did.
fn predicts(mistake: &Mistake, trial: &Trial) -> bool {
    let entries = waste::entries(mistake, &trial.cases);
    if trial.verdict.was_stopped() { entries > MANY_ENTRIES } else { entries < TOO_MANY_ENTRIES }
}
