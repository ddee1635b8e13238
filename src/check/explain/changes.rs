//! Looks for one change to the failing inputs that makes the program right.

use std::io;
use std::sync::Arc;

use super::evidence::case_results;
use crate::check::bug_models::padded;
use crate::check::examiner::Examiner;
use crate::check::observation::Observation;
use crate::check::time_box::TimeBox;
use crate::check::trial::Trial;
use crate::format::Judge;
use crate::format::judge::{Field, could_give, writer};
use crate::puzzle::{Placement, Puzzle, Role, Size, Tile, ends};
use crate::words::count;

/// A change is tried on at most this many failing cases, and must help on all of them.
const MAX_CASES_TRIED: usize = 4;

/// Gives the changed case, or `None` if the change does not apply to it.
type CaseChange = fn(&Judge, &Puzzle) -> Option<Puzzle>;

/// Each change, and what it does.
const CHANGES: [(CaseChange, &str); 3] = [
    (with_first_start, "only the first start is kept"),
    (with_goal_moved, "the goal is moved off the start"),
    (made_square, "the board is filled out to a square"),
];

fn with_first_start(_: &Judge, case: &Puzzle) -> Option<Puzzle> {
    let first = case.starts.first()?.cell();
    let starts = case.starts.iter().copied().filter(|start| start.cell() == first).collect();
    Some(Puzzle { starts: Arc::new(starts), ..case.clone() })
}

fn with_goal_moved(_: &Judge, case: &Puzzle) -> Option<Puzzle> {
    let goal = *case.placed(Role::Goal).iter().find(|goal| case.starts.contains(goal))?;
    let mut others = case.size().cells().map(|cell| Placement::new(cell, goal.pose()));
    let moved = others.find(|&other| other != goal && ends::fits(case, Role::Goal, other))?;
    Some(Puzzle { goals: Arc::new(vec![moved]), ..case.clone() })
}

fn made_square(judge: &Judge, case: &Puzzle) -> Option<Puzzle> {
    let filling = judge.legend.of_tile(Tile::WALL).map_or(judge.floor(), |wall| wall.tile);
    let Size { rows, cols, .. } = case.size();
    Some(padded(case, filling, 0, Size::flat(cols.saturating_sub(rows), rows.saturating_sub(cols))))
}

/// The first of [`CHANGES`] after which the program is right on the cases that it failed.
pub fn change_that_helps(examiner: &Examiner<'_>) -> io::Result<Option<Observation>> {
    let (judge, mut results, mut time_box) = (examiner.judge, case_results(examiner), TimeBox::start());
    results.retain(|result| result.is_planned && !result.is_right());
    if results.len() < 2 {
        return Ok(None);
    }
    let failing: Vec<&Puzzle> =
        results.iter().step_by(results.len().div_ceil(MAX_CASES_TRIED)).map(|result| result.case()).collect();
    'changes: for (change, words) in CHANGES {
        let mut changed = Vec::new();
        for &case in &failing {
            match change(judge, case) {
                Some(other) if other != *case && could_give(judge, &other) => changed.push(vec![other]),
                _ => continue 'changes,
            }
        }
        for cases in changed {
            if time_box.is_over()
                || !examiner.run(writer::write(judge, &cases), cases, examiner.short_limit(0))?.is_right()
            {
                continue 'changes;
            }
        }
        let fact = format!(
            "On each of {} that it had failed, it is right once the input is changed: {words}.",
            count(failing.len(), "case")
        );
        return Ok(Some(Observation::fact(fact)));
    }
    Ok(None)
}

/// A program that reads the number of rows as the number of columns is right when the input swaps them too.
pub fn swapped_sides(examiner: &Examiner<'_>) -> io::Result<Option<Observation>> {
    let judge = examiner.judge;
    let is_square = |trial: &&Trial| trial.cases.iter().all(|case| case.size().rows == case.size().cols);
    let (square, oblong): (Vec<&Trial>, Vec<&Trial>) = examiner.trials.iter().partition(is_square);
    let (passed, failed): (Vec<&Trial>, Vec<&Trial>) = oblong.iter().rev().partition(|trial| trial.is_right());
    if failed.len() < 4 || square.len() < 4 || !square.iter().all(|trial| trial.is_right()) || !judge.has(Field::Cols) {
        return Ok(None);
    }
    // The inputs that it got right must stay right, so some of those are tried too.
    for trial in failed.iter().take(6).chain(passed.iter().take(6)) {
        let swapped =
            writer::write_claiming(judge, &trial.cases, |size| Size { rows: size.cols, cols: size.rows, ..size });
        if !examiner.run(swapped, trial.cases.clone(), examiner.short_limit(0))?.is_right() {
            return Ok(None);
        }
    }
    let first_side =
        judge.header().iter().map(|part| part.field).find(|field| matches!(field, Field::Rows | Field::Cols));
    let order = if first_side == Some(Field::Cols) { "columns first, then rows" } else { "rows first, then columns" };
    Ok(Some(Observation::fact(format!(
        "Rows and columns are swapped: the header gives {order}. It is right on all {} with a square board, \
         and fails {} of the {}, but is right again when the two numbers are swapped for it.",
        count(square.len(), "input"),
        failed.len(),
        count(oblong.len(), "other")
    ))))
}
