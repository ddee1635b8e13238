//! Looks for a small input on which the program fails in the same way.

use std::io;

use crate::check::cases::{CaseMaker, shrink_while};
use crate::check::examiner::Examiner;
use crate::check::time_box::TimeBox;
use crate::check::trial::{Trial, Verdict};
use crate::puzzle::Puzzle;

/// A board with no side above this is easy to follow by hand.
const SMALL_SIDE: usize = 5;

pub fn smallest_failure(examiner: &mut Examiner<'_>, first: &Trial, seed: u64) -> io::Result<Trial> {
    let (judge, mut time_box) = (examiner.judge, TimeBox::start());
    let mut smallest = Ok(first.clone());
    let mut fails = |cases: &[Puzzle]| {
        if smallest.is_err() || time_box.is_over() {
            return None;
        }
        match examiner.try_with_short_limit(cases.to_vec()) {
            Ok(trial) if trial.verdict != first.verdict => Some(false),
            Ok(trial) => {
                smallest = Ok(trial);
                Some(true)
            }
            Err(error) => {
                smallest = Err(error);
                None
            }
        }
    };
    let cases = shrink_while(judge, first.cases.clone(), &mut fails);
    // Shrinking can get stuck on a large board, although some other small board fails too. So new ones are tried.
    let small_side = SMALL_SIDE.max(*judge.rows.start());
    let is_large = cases.iter().any(|case| case.size().rows.max(case.size().cols) > small_side);
    if is_large && first.verdict == Verdict::WrongAnswer {
        let mut maker = CaseMaker::new(judge, seed.wrapping_add(1));
        let mut new_inputs = (0..60).filter_map(|_| maker.random_case(SMALL_SIDE)).map(|case| vec![case]);
        if let Some(small) = new_inputs.find(|cases| fails(cases) == Some(true)) {
            shrink_while(judge, small, &mut fails);
        }
    }
    smallest
}
