//! Tries the worst shapes at ever larger sizes, and judges by how the time grows.
//!
//! A program is given a larger board only if, at its pace so far, that would take a small part of its time. So one that
//! is merely in a slow language is never stopped, and one that is stopped has grown faster than its work.

use std::io;
use std::time::Duration;

use super::examiner::{Examiner, Trial, Verdict};
use super::explain::Finding;
use super::inputs::{Maker, Shape};
use crate::format::Judge;
use crate::puzzle::{Algorithm, Puzzle, Size};
use crate::search::{Search, Until};

/// A time in seconds that is too short to compare.
const NOISE: f64 = 0.04;
/// The part of its time that a run is expected to need at most.
const SHARE: f64 = 0.3;
/// Time that grows this much faster than the work is no accident.
const SUSPECT: f64 = 2.5;

#[derive(Clone, Copy)]
struct Rung {
    size: Size,
    /// About how many steps a right program takes.
    work: f64,
    /// In seconds, less what it takes to start.
    time: f64,
}

/// What came of one shape.
#[derive(Default)]
pub struct Climb {
    pub failure: Option<Trial>,
    /// How its time grew, if that was faster than its work.
    pub finding: Option<Finding>,
    /// The slowest run, and its board.
    pub slowest: Option<(Duration, String)>,
    pub is_cut_short: bool,
}

/// From the smallest, each with about four times the cells of the last, up to the judge's largest.
fn sizes(judge: &Judge) -> Vec<Size> {
    let largest = Size { floors: *judge.floors.end(), rows: *judge.rows.end(), cols: *judge.cols.end() };
    let shrink = if largest.floors > 1 { 4_f64.cbrt() } else { 2.0 };
    let smaller = |size: &Size| {
        let side = |side: usize, least: &usize| ((side as f64 / shrink) as usize).max(*least);
        let next = Size {
            floors: side(size.floors, judge.floors.start()),
            rows: side(size.rows, judge.rows.start()),
            cols: side(size.cols, judge.cols.start()),
        };
        (next != *size && next.cell_count() >= 100).then_some(next)
    };
    let mut sizes: Vec<Size> = std::iter::successors(Some(largest), smaller).collect();
    sizes.reverse();
    sizes
}

/// Reading every state's mark, and trying every move of those that can be reached.
fn work(case: &Puzzle) -> f64 {
    let search = Search::new(&case.for_search(Algorithm::Bfs)).run_to(Until::Empty);
    (case.state_count() + search.trace.len() * search.rules.most_moves()) as f64
}

impl Rung {
    /// How many times as long as `earlier` it took, if that is far more than its work explains.
    fn outgrows(self, earlier: Self) -> Option<f64> {
        let cells = self.size.cell_count() as f64 / earlier.size.cell_count() as f64;
        Some(self.time / earlier.time.max(NOISE)).filter(|&times| times > SUSPECT * cells.max(self.work / earlier.work))
    }

    fn compared(self, earlier: Self, shape: Shape, was_stopped: bool) -> Finding {
        let (cells, times) =
            (self.size.cell_count() as f64 / earlier.size.cell_count() as f64, self.time / earlier.time.max(NOISE));
        let before = if earlier.time < NOISE { format!("under {NOISE}") } else { format!("{:.2}", earlier.time) };
        let after =
            if was_stopped { format!("was stopped after {:.1}", self.time) } else { format!("took {:.1}", self.time) };
        let over = if was_stopped || earlier.time < NOISE { "over " } else { "" };
        let fact = format!(
            "On {}, {} took {before} s, and {} {after} s: {cells:.0}× the cells took {over}{:.0}× the time.",
            shape.name(),
            earlier.size,
            self.size,
            times.floor()
        );
        Finding::fact(fact).guess(shape.suspicion())
    }
}

impl Examiner<'_> {
    pub fn climb(&mut self, shape: Shape) -> io::Result<Climb> {
        let (mut maker, sizes) = (Maker::new(self.judge, self.seed), sizes(self.judge));
        let (limit, start_up) = (self.program.limits.time.as_secs_f64(), self.start_up());
        let (mut climb, mut last, mut index) = (Climb::default(), None::<Rung>, 0);
        while let Some(case) = sizes.get(index).and_then(|&size| shape.case(&mut maker, size)) {
            let (size, work) = (case.size(), work(&case));
            let expected = last.map_or(0.0, |last| last.time * work / last.work);
            if climb.finding.is_none() && start_up.as_secs_f64() + expected > SHARE * limit {
                climb.is_cut_short = true;
                break;
            }
            let trial = self.try_fully(vec![case; *self.judge.case_count.start()])?;
            let rung = Rung { size, work, time: trial.time.saturating_sub(start_up).as_secs_f64() };
            if let Some(last) = last.filter(|&last| {
                climb.finding.is_none()
                    && (trial.verdict.is_excess() || rung.time > 0.5)
                    && rung.outgrows(last).is_some()
            }) {
                climb.finding = Some(rung.compared(last, shape, trial.verdict.is_excess()));
            }
            if trial.verdict != Verdict::Agree {
                return Ok(Climb { failure: Some(trial), ..climb });
            }
            climb.slowest = climb.slowest.max(Some((trial.time, format!("{} of {size}", shape.name()))));
            // Once it is seen to outgrow its work, only the largest board can still tell anything.
            let stride = if climb.finding.is_some() {
                sizes.len()
            } else if rung.time < NOISE / 4.0 && size.cell_count() < 2000 {
                2
            } else {
                1
            };
            (last, index) =
                (Some(rung), if index + 1 == sizes.len() { break } else { (index + stride).min(sizes.len() - 1) });
        }
        Ok(climb)
    }
}
