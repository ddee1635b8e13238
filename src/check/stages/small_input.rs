//! Tries a small input, without waiting long for a program that never ends.

use std::io;

use crate::check::examiner::Examiner;
use crate::check::inputs::TestPlan;
use crate::check::trial::{Trial, Verdict};
use crate::check::waste;
use crate::puzzle::Puzzle;

/// Tries `cases` with a short time limit. If the program is stopped, a run with the whole limit must confirm that.
/// That run is slow, so it gets the input that is most likely to fail.
pub fn try_input(examiner: &mut Examiner<'_>, plan: &TestPlan, cases: Vec<Puzzle>) -> io::Result<Trial> {
    let first = examiner.try_with_short_limit(cases)?;
    if !first.verdict.was_stopped() {
        return Ok(first);
    }
    let mut candidates = Vec::from_iter(waste::shrunk(examiner.judge, &first.cases));
    // A program that tries every path may finish a small board in time, but not the larger open one.
    if let Some(open) = &plan.probes.small_open
        && (17..open.size().cell_count()).contains(&first.cells())
    {
        candidates.push(vec![open.clone()]);
    }
    for cases in candidates {
        if cases == first.cases {
            return examiner.try_with_full_limit(cases);
        }
        if examiner.try_with_short_limit(cases.clone())?.verdict.was_stopped() {
            let trial = examiner.try_with_full_limit(cases)?;
            if !trial.is_right() {
                return Ok(trial);
            }
        }
    }
    if first.verdict == Verdict::Memory { Ok(first) } else { examiner.try_with_full_limit(first.cases) }
}
