//! Tries one worst case at larger and larger sizes, and judges the program by how its time grows.
//!
//! The program gets a larger board only if, at its speed so far, it would need a small part of the time limit. So a
//! program in a slow language is never stopped. If a program is stopped, its time has grown faster than its work.

use std::io;
use std::time::Duration;

use crate::analysis::solve;
use crate::check::cases::CaseMaker;
use crate::check::examiner::Examiner;
use crate::check::inputs::WorstCase;
use crate::check::observation::Observation;
use crate::check::trial::Trial;
use crate::format::Judge;
use crate::puzzle::{Algorithm, Puzzle, Size};

/// Shorter times are mostly noise, so they are not compared.
const MIN_SECONDS: f64 = 0.04;
/// A board is tried only if it is expected to need less than this part of the time limit.
const MAX_SHARE_OF_LIMIT: f64 = 0.3;
/// The time may grow this many times faster than the work by chance. Faster growth is reported.
const MAX_GROWTH_FACTOR: f64 = 2.5;

#[derive(Default)]
pub struct Growth {
    pub failure: Option<Trial>,
    /// How the time grew, if that was faster than the work.
    pub bad_growth: Option<Observation>,
    /// The slowest run, and a description of its board.
    pub slowest: Option<(Duration, String)>,
    /// Whether the largest boards were left out.
    pub is_cut_short: bool,
}

/// One run on one board.
#[derive(Clone, Copy)]
struct Measurement {
    size: Size,
    /// About how many steps a right program takes.
    work: f64,
    /// In seconds, without the time that the program takes to start.
    time: f64,
    was_stopped: bool,
}

pub fn measure(examiner: &mut Examiner<'_>, worst_case: WorstCase, seed: u64) -> io::Result<Growth> {
    let judge = examiner.judge;
    let (mut maker, sizes) = (CaseMaker::new(judge, seed), sizes(judge));
    let (limit, start_up) = (examiner.program.limits.time.as_secs_f64(), start_up_time(&examiner.trials));
    let mut growth = Growth::default();
    let mut previous: Option<Measurement> = None;
    let mut index = 0;
    while let Some(case) = worst_case.case(&mut maker, sizes[index]) {
        let (size, work) = (case.size(), work(&case));
        let expected = previous.map_or(0.0, |previous| previous.time * work / previous.work);
        if growth.bad_growth.is_none() && start_up.as_secs_f64() + expected > MAX_SHARE_OF_LIMIT * limit {
            growth.is_cut_short = true;
            break;
        }
        let trial = examiner.try_with_full_limit(vec![case; *judge.case_count.start()])?;
        let time = trial.time.saturating_sub(start_up).as_secs_f64();
        let current = Measurement { size, work, time, was_stopped: trial.verdict.was_stopped() };
        if growth.bad_growth.is_none()
            && let Some(previous) = previous
        {
            growth.bad_growth = bad_growth(previous, current, worst_case);
        }
        if !trial.is_right() {
            growth.failure = Some(trial);
            break;
        }
        growth.slowest = growth.slowest.max(Some((trial.time, format!("{} of {size}", worst_case.name()))));
        let last = sizes.len() - 1;
        if index == last {
            break;
        }
        index = if growth.bad_growth.is_some() {
            // Only the largest board can still show something new: whether the program is too slow.
            last
        } else if time < MIN_SECONDS / 4.0 && size.cell_count() < 2000 {
            last.min(index + 2)
        } else {
            index + 1
        };
        previous = Some(current);
    }
    Ok(growth)
}

/// How long the program takes when it has almost nothing to do: the median of the first trials.
fn start_up_time(trials: &[Trial]) -> Duration {
    let mut times: Vec<Duration> = trials.iter().take(20).map(|trial| trial.time).collect();
    times.sort_unstable();
    times.get(times.len() / 2).copied().unwrap_or_default()
}

/// The sizes to try, up to the judge's largest. Each has about four times as many cells as the one before.
fn sizes(judge: &Judge) -> Vec<Size> {
    let mut sizes = vec![Size { floors: *judge.floors.end(), rows: *judge.rows.end(), cols: *judge.cols.end() }];
    let factor = if sizes[0].floors > 1 { 4_f64.cbrt() } else { 2.0 };
    let shorter = |side: usize, min_side: &usize| ((side as f64 / factor) as usize).max(*min_side);
    loop {
        let smaller = Size {
            floors: shorter(sizes[0].floors, judge.floors.start()),
            rows: shorter(sizes[0].rows, judge.rows.start()),
            cols: shorter(sizes[0].cols, judge.cols.start()),
        };
        if smaller == sizes[0] || smaller.cell_count() < 100 {
            return sizes;
        }
        sizes.insert(0, smaller);
    }
}

/// The steps of a right program: one for each state, and one for each move from a state that can be reached.
fn work(case: &Puzzle) -> f64 {
    let search = solve::exhausted(&case.for_search(Algorithm::Bfs));
    (case.state_count() + search.trace.len() * search.rules.max_moves()) as f64
}

/// Describes the two runs, if the time grew much faster between them than the work did.
fn bad_growth(small: Measurement, large: Measurement, worst_case: WorstCase) -> Option<Observation> {
    let cell_ratio = large.size.cell_count() as f64 / small.size.cell_count() as f64;
    let time_ratio = large.time / small.time.max(MIN_SECONDS);
    let is_slow = large.was_stopped || large.time > 0.5;
    if !is_slow || time_ratio <= MAX_GROWTH_FACTOR * cell_ratio.max(large.work / small.work) {
        return None;
    }
    let before = if small.time < MIN_SECONDS { format!("under {MIN_SECONDS}") } else { format!("{:.2}", small.time) };
    let ending = if large.was_stopped { "was stopped after" } else { "took" };
    let over = if large.was_stopped || small.time < MIN_SECONDS { "over " } else { "" };
    let fact = format!(
        "On {}, {} took {before} s, and {} {ending} {:.1} s: {cell_ratio:.0}× the cells took {over}{:.0}× the time.",
        worst_case.name(),
        small.size,
        large.size,
        large.time,
        time_ratio.floor()
    );
    Some(Observation::new(fact, worst_case.likely_fault()))
}
