//! Runs the experiments in order. The first that explains the whole failure is the diagnosis.
//! If none does, the diagnosis lists everything that was observed.

use std::io;

use super::evidence::MAX_CELLS;
use super::{between_cases, changes, crash, exploding_queue, matching_model, move_table, output, patterns};
use crate::check::cases::has_only_start_and_goal;
use crate::check::examiner::Examiner;
use crate::check::inputs::TestPlan;
use crate::check::observation::Observation;
use crate::check::time_box::TimeBox;
use crate::check::trial::{Trial, Verdict};
use crate::puzzle::Puzzle;

/// A case with up to this many cells is quick to try.
const MAX_SMALL_CELLS: usize = 200;

pub fn diagnose(examiner: &mut Examiner<'_>, plan: &TestPlan, failure: &Trial) -> io::Result<Vec<Observation>> {
    if failure.verdict.was_stopped() {
        if failure.cells() <= MAX_CELLS
            && let Some(cause) = exploding_queue::cause(examiner, plan)?
        {
            return Ok(vec![cause]);
        }
        gather_evidence(examiner, plan)?;
        return Ok(Vec::from_iter(patterns::in_failures(examiner, failure)));
    }
    let mut observations = Vec::from_iter(crash::cause(examiner.program, failure));
    if let Some(cause) = whole_cause(examiner, plan, failure)? {
        observations.push(cause);
        return Ok(observations);
    }
    observations.extend(patterns::in_failures(examiner, failure));
    observations.extend(changes::change_that_helps(examiner)?);
    if failure.verdict == Verdict::WrongAnswer {
        observations.extend(output::fault_in_answer(examiner.judge, failure));
    }
    Ok(observations)
}

/// One cause that explains every failure.
fn whole_cause(examiner: &mut Examiner<'_>, plan: &TestPlan, failure: &Trial) -> io::Result<Option<Observation>> {
    if let Some(cause) = output::differs_between_runs(examiner, failure)? {
        return Ok(Some(cause));
    }
    if let Some(cause) = between_cases::cause(examiner, failure)? {
        return Ok(Some(cause));
    }
    gather_evidence(examiner, plan)?;
    if failure.verdict == Verdict::WrongAnswer {
        if let Some(cause) = output::wrong_layout(examiner.judge, &examiner.trials) {
            return Ok(Some(cause));
        }
        if has_only_start_and_goal(examiner.judge)
            && let Some(cause) = move_table::fault(examiner)?
        {
            return Ok(Some(cause));
        }
        if let Some(cause) = matching_model::that_fits(examiner, plan)? {
            return Ok(Some(cause));
        }
    }
    changes::swapped_sides(examiner)
}

/// The check stopped at the first failure. This runs more of the plan's small cases, one at a time.
fn gather_evidence(examiner: &mut Examiner<'_>, plan: &TestPlan) -> io::Result<()> {
    let mut time_box = TimeBox::start();
    let short_inputs = plan.inputs.iter().filter(|cases| cases.len() < 10);
    let mut cases: Vec<(usize, &Puzzle)> =
        short_inputs.flatten().filter(|case| case.size().cell_count() <= MAX_SMALL_CELLS).enumerate().collect();
    // In this order, the first few cases are spread evenly over the whole plan.
    cases.sort_by_key(|(index, _)| index.reverse_bits());
    let mut stopped = 0;
    examiner.is_planned = true;
    for (_, case) in cases.into_iter().take(120) {
        if examiner.trials.iter().any(|trial| trial.cases == std::slice::from_ref(case)) {
            continue;
        }
        if time_box.is_over() || stopped > 2 {
            break;
        }
        if examiner.try_with_short_limit(vec![case.clone()])?.verdict.was_stopped() {
            stopped += 1;
        }
    }
    examiner.is_planned = false;
    Ok(())
}
