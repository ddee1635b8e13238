//! Tries one worst case at larger and larger sizes, and judges the program by how its time grows.
//!
//! The program always gets far more time than it would need at its speed so far. So a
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
/// The same over all the boards together, from the one on which its pace was best.
const MAX_SLOWING: f64 = 6.0;
/// A slow program is given a larger board if it has slowed this much, or if a step of work takes it this many seconds.
const DOUBTFUL_SLOWING: f64 = 1.8;
const DOUBTFUL_PACE: f64 = 3e-6;
/// A shorter run is taken to have lasted this long, so that noise cannot make a pace look good.
const MIN_PACED_SECONDS: f64 = 0.1;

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
    // A pace is seconds for each step of work.
    let (mut index, mut best_pace, mut has_gone_on) = (0, f64::MAX, false);
    while let Some(case) = worst_case.case(&mut maker, sizes[index]) {
        let (size, work) = (case.size(), work(&case));
        let expected = previous.map_or(0.0, |previous| previous.time * work / previous.work);
        let mut allowed = limit;
        if growth.bad_growth.is_none() && start_up.as_secs_f64() + expected > MAX_SHARE_OF_LIMIT * limit {
            // The program is slow. Whether that is its language or its method, only a larger board can tell. It gets
            // far more time than its pace so far calls for, so it is stopped only if the pace itself worsens.
            let pace = expected / work;
            allowed =
                limit.max(start_up.as_secs_f64() + work * (MAX_GROWTH_FACTOR * pace).min(MAX_SLOWING * best_pace));
            let is_doubtful = pace > DOUBTFUL_SLOWING * best_pace || (pace > DOUBTFUL_PACE && !has_gone_on);
            if !is_doubtful || allowed > 4.0 * limit {
                growth.is_cut_short = true;
                break;
            }
            has_gone_on = true;
        }
        let trial = examiner.try_with_limit(vec![case; *judge.case_count.start()], Duration::from_secs_f64(allowed))?;
        best_pace = best_pace.min(trial.time.saturating_sub(start_up).as_secs_f64().max(MIN_PACED_SECONDS) / work);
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
    let factor = if large.was_stopped { 1.0 } else { MAX_GROWTH_FACTOR };
    if !is_slow || time_ratio <= factor * cell_ratio.max(large.work / small.work) {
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
    Some(Observation::fact(fact))
}
