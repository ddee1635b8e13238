//! Calculates the work of the two mistakes that only waste time: no visited check, and marking on dequeue.

use std::collections::HashMap;

use super::cases::{Maker, is_bare, pair, shrink_while};
use crate::analysis::solve;
use crate::format::Judge;
use crate::format::judge::case;
use crate::generate::BoardKind;
use crate::puzzle::{Algorithm, Puzzle, Size};
use crate::rules::{Rules, State};
use crate::search::mistakes::{Mistake, marks_on_dequeue, no_visited_check};

/// No program can queue this many entries within a judge's time and memory limits.
pub const HOPELESS: f64 = 2e9;
/// Any program queues this many within a second or two.
pub const BEARABLE: f64 = 3e5;
/// Any program queues this many in a moment.
pub const SLIGHT: f64 = 2e4;

/// A lower bound on the entries that this mistake would queue. Each case counts as at most [`HOPELESS`].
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
        if total >= HOPELESS || layer > search.trace.len() {
            return HOPELESS;
        }
        layer += 1;
        let is_new = |next: &State| {
            *mistake == no_visited_check::MISTAKE
                || search.trace.index_of(*next).is_some_and(|index| search.trace.layer(layer).contains(&index))
        };
        let mut next_walks = HashMap::new();
        for (&state, count) in &walks {
            for next in search.rules.options(state).into_iter().map(|(_, next)| next).filter(is_new) {
                *next_walks.entry(next).or_default() += count;
            }
        }
        total += next_walks.values().sum::<f64>();
        walks = next_walks;
    }
    total.min(HOPELESS)
}

/// Test cases that show which of the two mistakes a slow program makes, if any. Each case has a path.
#[derive(Default)]
pub struct Probes {
    /// This case is far too slow with no visited check, but not with marking on dequeue.
    pub unchecked: Option<Puzzle>,
    /// This small case is slow with no visited check, or for a program that tries every path.
    pub open: Option<Puzzle>,
    /// This case is large, but is fast even with marking on dequeue.
    pub control: Option<Puzzle>,
    /// This case is far too slow with marking on dequeue.
    pub hopeless: Option<Puzzle>,
}

impl Probes {
    pub fn all(&self) -> impl Iterator<Item = Vec<Puzzle>> + use<> {
        let cases = [&self.unchecked, &self.open, &self.control, &self.hopeless].map(Clone::clone);
        cases.into_iter().flatten().map(|case| vec![case])
    }
}

pub fn probes(maker: &mut Maker) -> Probes {
    let judge = maker.judge;
    let mut find = |kinds: &[BoardKind], sides: std::ops::RangeInclusive<usize>, wanted: &dyn Fn(f64, f64) -> bool| {
        (0..200).find_map(|attempt| {
            let side = (sides.start() + (sides.end() - sides.start()) * attempt / 199).min(*judge.rows.end());
            let size = Size { floors: *judge.floors.start(), rows: side, cols: side };
            let case = match is_bare(judge) {
                // From a corner, there are the fewest shortest walks for a given distance.
                true if attempt % 2 == 0 => pair(judge, size, 0, size.cell_count() - 1),
                _ => maker.case(kinds[attempt % kinds.len()], size, 0, *judge.budget.start())?,
            };
            let [unchecked, late] =
                [no_visited_check::MISTAKE, marks_on_dequeue::MISTAKE].map(|mistake| entries_of(&mistake, &case));
            (wanted(unchecked, late) && case::has_path(judge, &case)).then_some(case)
        })
    };
    let open = find(&[BoardKind::Scatter], 8..=8, &|unchecked, late| unchecked > BEARABLE && late < SLIGHT);
    let unchecked = find(&[BoardKind::Maze, BoardKind::Scatter], 10..=40, &|unchecked, late| {
        unchecked >= HOPELESS && late < BEARABLE
    });
    let hopeless = find(&[BoardKind::Scatter], 25..=100, &|_, late| late >= HOPELESS);
    let side = hopeless.as_ref().map_or(30, |case| case.size().rows);
    let control = find(&[BoardKind::Maze], side..=side, &|_, late| late < SLIGHT);
    Probes { unchecked, open, control, hopeless }
}

/// If one of the two mistakes makes `cases` far too slow, returns a small input that is still far too slow.
pub fn shrunk(judge: &'static Judge, cases: &[Puzzle]) -> Option<Vec<Puzzle>> {
    let is_small = cases.iter().all(|case| case.size().cell_count() <= 10_000);
    let mistake = [marks_on_dequeue::MISTAKE, no_visited_check::MISTAKE]
        .into_iter()
        .find(|mistake| is_small && entries(mistake, cases) >= HOPELESS)?;
    let mut trials = 0..2000;
    Some(shrink_while(judge, cases.to_vec(), |cases| trials.next().map(|_| entries(&mistake, cases) >= HOPELESS)))
}
