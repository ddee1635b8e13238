//! Runs the program on one small case, and records what it does.

use std::io;

use super::examiner::is_accepted;
use super::run::Ending;
use super::{Program, extra_lines};
use crate::analysis::program::{Recording, WatchedRun};
use crate::format::Judge;
use crate::format::judge::{output, writer};
use crate::puzzle::Puzzle;

/// A larger board is not watched.
pub const MAX_CELLS: usize = 2500;

pub fn record(program: &Program, judge: &'static Judge, case: &Puzzle) -> io::Result<WatchedRun> {
    let (cases, size) = (std::slice::from_ref(case), case.size());
    // A third index may count up to 64 sets of keys.
    let run = program.run_traced(&writer::write(judge, cases), size.rows.max(size.cols).max(62) + 2)?;
    let source = program.source().and_then(|source| source.text().ok()).unwrap_or_default();
    let mut recording = Recording::read(&run.stderr, &source);
    recording.is_cut_off |= !matches!(run.ending, Ending::Exit(_));

    let expected = output::expected(judge, case, 0);
    let answer = extra_lines::without(&run.stdout, &expected);
    let has_crashed = matches!(run.ending, Ending::Exit(status) if !status.success());
    let is_right = !recording.is_cut_off && is_accepted(judge, cases, &[format!("{expected}\n")], &answer);
    let crash =
        has_crashed.then(|| Recording::other_lines(&run.stderr).last().unwrap_or("it gives no reason").to_owned());
    let finds_no_path = answer.trim() == output::for_no_path(judge, case, 0).trim();
    Ok(WatchedRun::new(
        recording,
        case,
        crate::analysis::program::Ending { expected, answer, is_right, finds_no_path, crash },
    ))
}
