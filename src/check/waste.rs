//! Calculates the work of the two mistakes that only waste time: no visited check, and marking on dequeue.

use std::collections::HashMap;

use super::cases::{CaseMaker, has_only_start_and_goal, open_case, shrink_while};
use crate::analysis::solve;
use crate::format::Judge;
use crate::format::judge::case;
use crate::generate::BoardKind;
use crate::puzzle::{Algorithm, Puzzle, Size};
use crate::rules::{Rules, State};
use crate::search::mistakes::{Mistake, marks_on_dequeue, no_visited_check};

/// No program can queue this many entries within a judge's time and memory limits.
pub const TOO_MANY_ENTRIES: f64 = 2e9;
/// Even a slow program queues this many entries within a second or two.
pub const MANY_ENTRIES: f64 = 3e5;
/// Even a slow program queues this many entries almost at once.
pub const FEW_ENTRIES: f64 = 2e4;

/// A lower bound on the entries that this mistake would queue. Each case counts as at most [`TOO_MANY_ENTRIES`].
pub fn entries(mistake: &Mistake, cases: &[Puzzle]) -> f64 {
    cases.iter().map(|case| entries_of(mistake, case)).sum()
}

/// With no visited check, a state is queued once for each walk to it. With marking on dequeue, it is queued once for
/// each shortest path to it.
fn entries_of(mistake: &Mistake, case: &Puzzle) -> f64 {
    let search = solve::finished(&case.for_search(Algorithm::Bfs));
    let mut walks: HashMap<State, f64> = search.rules.starts().into_iter().map(|start| (start, 1.0)).collect();
    let mut total = walks.len() as f64;
    let mut layer = 0;
    while !walks.is_empty() && search.distance().is_none_or(|distance| layer < distance) {
        // A walk with more steps than there are states contains a cycle, so the walks never end.
        if total >= TOO_MANY_ENTRIES || layer > search.trace.len() {
            return TOO_MANY_ENTRIES;
        }
        layer += 1;
        let is_queued = |next: &State| {
            *mistake == no_visited_check::MISTAKE
                || search.trace.index_of(*next).is_some_and(|index| search.trace.layer(layer).contains(&index))
        };
        let mut next_walks = HashMap::new();
        for (&state, count) in &walks {
            for next in search.rules.options(state).into_iter().map(|(_, next)| next).filter(is_queued) {
                *next_walks.entry(next).or_default() += count;
            }
        }
        total += next_walks.values().sum::<f64>();
        walks = next_walks;
    }
    total.min(TOO_MANY_ENTRIES)
}

/// Test cases that show which of the two mistakes a slow program makes, if any. Each case has a path.
#[derive(Default)]
pub struct Probes {
    /// This case is far too slow with no visited check, but not with marking on dequeue.
    pub slow_without_visited_check: Option<Puzzle>,
    /// This small case is slow with no visited check, or for a program that tries every path.
    pub small_open: Option<Puzzle>,
    /// This case is large, but is fast even with marking on dequeue.
    large_but_fast: Option<Puzzle>,
    /// This case is far too slow with marking on dequeue.
    slow_with_late_marking: Option<Puzzle>,
}

impl Probes {
    pub fn all(&self) -> impl Iterator<Item = Vec<Puzzle>> + use<> {
        let cases =
            [&self.slow_without_visited_check, &self.small_open, &self.large_but_fast, &self.slow_with_late_marking]
                .map(Clone::clone);
        cases.into_iter().flatten().map(|case| vec![case])
    }
}

pub fn probes(maker: &mut CaseMaker) -> Probes {
    let judge = maker.judge;
    // Looks for a case on larger and larger boards. `wanted` takes the entries that are queued with no visited check,
    // and those that are queued with marking on dequeue.
    let mut find = |kinds: &[BoardKind], sides: std::ops::RangeInclusive<usize>, wanted: &dyn Fn(f64, f64) -> bool| {
        (0..200).find_map(|attempt| {
            let side = (sides.start() + (sides.end() - sides.start()) * attempt / 199).min(*judge.rows.end());
            let size = Size { floors: *judge.floors.start(), rows: side, cols: side };
            let case = if has_only_start_and_goal(judge) && attempt % 2 == 0 {
                // From a corner, there are the fewest shortest walks for a given distance.
                open_case(judge, size, 0, size.cell_count() - 1)
            } else {
                maker.case(kinds[attempt % kinds.len()], size, 0, *judge.budget.start())?
            };
            let [unchecked, late] =
                [no_visited_check::MISTAKE, marks_on_dequeue::MISTAKE].map(|mistake| entries_of(&mistake, &case));
            (wanted(unchecked, late) && case::has_path(judge, &case)).then_some(case)
        })
    };
    let small_open =
        find(&[BoardKind::Scatter], 8..=8, &|unchecked, late| unchecked > MANY_ENTRIES && late < FEW_ENTRIES);
    let slow_without_visited_check = find(&[BoardKind::Maze, BoardKind::Scatter], 10..=40, &|unchecked, late| {
        unchecked >= TOO_MANY_ENTRIES && late < MANY_ENTRIES
    });
    let slow_with_late_marking = find(&[BoardKind::Scatter], 25..=100, &|_, late| late >= TOO_MANY_ENTRIES);
    let side = slow_with_late_marking.as_ref().map_or(30, |case| case.size().rows);
    let large_but_fast = find(&[BoardKind::Maze], side..=side, &|_, late| late < FEW_ENTRIES);
    Probes { slow_without_visited_check, small_open, large_but_fast, slow_with_late_marking }
}

/// If one of the two mistakes makes `cases` far too slow, returns a small input that is still far too slow.
pub fn shrunk(judge: &'static Judge, cases: &[Puzzle]) -> Option<Vec<Puzzle>> {
    if cases.iter().any(|case| case.size().cell_count() > 10_000) {
        return None;
    }
    let mistakes = [marks_on_dequeue::MISTAKE, no_visited_check::MISTAKE];
    let mistake = mistakes.into_iter().find(|mistake| entries(mistake, cases) >= TOO_MANY_ENTRIES)?;
    let mut attempts = 0;
    let is_too_slow = |cases: &[Puzzle]| {
        attempts += 1;
        if attempts > 2000 { None } else { Some(entries(&mistake, cases) >= TOO_MANY_ENTRIES) }
    };
    Some(shrink_while(judge, cases.to_vec(), is_too_slow))
}
