//! Makes a failing input smaller, for as long as it still fails and is still one that the judge could give.

use std::collections::HashSet;
use std::ops::Range;

use crate::format::Judge;
use crate::format::judge::{case, could_give, writer};
use crate::puzzle::{BoardBuilder, Cell, Offset, Placement, Puzzle, Role, Size, without_repeats};

/// Replaces `cases` with a smaller input that still `fails`, again and again. `fails` can give `None` to stop early.
pub fn shrink_while(
    judge: &'static Judge,
    mut cases: Vec<Puzzle>,
    mut fails: impl FnMut(&[Puzzle]) -> Option<bool>,
) -> Vec<Puzzle> {
    let mut tried = HashSet::new();
    loop {
        let mut still_failing = None;
        for smaller in smaller_inputs(judge, &cases) {
            if !tried.insert(writer::write(judge, &smaller)) {
                continue;
            }
            let Some(has_failed) = fails(&smaller) else { break };
            if has_failed {
                still_failing = Some(smaller);
                break;
            }
        }
        match still_failing {
            Some(smaller) if smaller != cases => cases = smaller,
            _ => return cases,
        }
    }
}

/// The inputs with some of `cases` removed, and then those with one case made simpler.
fn smaller_inputs<'a>(judge: &'static Judge, cases: &'a [Puzzle]) -> impl Iterator<Item = Vec<Puzzle>> + 'a {
    let removals = ranges_to_remove(cases.len()).filter(|removed| removed.len() < cases.len());
    let with_fewer = removals.map(|removed| [&cases[..removed.start], &cases[removed.end..]].concat());
    let with_simpler = (0..cases.len()).flat_map(move |index| {
        let valid = simpler(judge, &cases[index]).filter(move |case| could_give(judge, case));
        valid.map(move |case| [&cases[..index], &[case], &cases[index + 1..]].concat())
    });
    with_fewer.chain(with_simpler)
}

/// The whole of `0..length`, then its halves, its quarters and so on, down to single items.
fn ranges_to_remove(length: usize) -> impl Iterator<Item = Range<usize>> {
    let mut width = length.max(1);
    let mut widths = vec![width];
    while width > 1 {
        width = width.div_ceil(2);
        widths.push(width);
    }
    widths.into_iter().flat_map(move |width| {
        (0..length.div_ceil(width)).rev().map(move |index| index * width..length.min((index + 1) * width))
    })
}

/// Cases that are smaller or simpler than `case`, with the largest changes first. Some may not be valid.
fn simpler<'a>(judge: &'static Judge, case: &'a Puzzle) -> impl Iterator<Item = Puzzle> + 'a {
    let smaller = cuts_to_try(judge, case.size()).into_iter().filter_map(move |removed| cut(judge, case, &removed));
    let old_budget = case::budget_of(judge, case);
    let budgets = [*judge.budget.start(), old_budget / 2, old_budget.saturating_sub(1)];
    let less_budget = budgets.into_iter().filter(move |&budget| budget < old_budget).map(move |budget| {
        let mut case = case.clone();
        case::impose(judge, &mut case, budget);
        case
    });
    let fewer_starts_or_goals = Role::BOTH.into_iter().flat_map(move |role| {
        ranges_to_remove(case.placed(role).len()).filter(move |removed| removed.len() < case.ends(role).len()).map(
            move |removed| {
                let mut case = case.clone();
                case.ends_mut(role).drain(removed);
                case
            },
        )
    });
    let not_floor: Vec<Cell> = case.size().cells().filter(|&cell| case.board.tile(cell) != judge.floor()).collect();
    let more_floor = ranges_to_remove(not_floor.len()).map(move |removed| {
        let mut case = case.clone();
        case.board.paint(not_floor[removed].iter().copied(), judge.floor());
        let budget = case::budget_of(judge, &case);
        case::impose(judge, &mut case, budget);
        case
    });
    smaller.chain(less_budget).chain(fewer_starts_or_goals).chain(more_floor)
}

/// The floors, the rows and the columns to take out of a board.
type Cut = [Range<usize>; 3];

/// The cuts to try, the largest first. A board that must be square loses as many columns as rows.
fn cuts_to_try(judge: &Judge, size: Size) -> Vec<Cut> {
    if judge.is_square() {
        let mut cuts = Vec::new();
        for rows in ranges_to_remove(size.rows) {
            // The columns with the same numbers as the rows, the first columns, or the last columns.
            for cols in [rows.clone(), 0..rows.len(), size.cols - rows.len()..size.cols] {
                cuts.push([0..0, rows.clone(), cols]);
            }
        }
        return cuts;
    }
    let mut cuts_to_try: Vec<Cut> = ranges_to_remove(size.floors).map(|floors| [floors, 0..0, 0..0]).collect();
    cuts_to_try.extend(ranges_to_remove(size.rows).map(|rows| [0..0, rows, 0..0]));
    cuts_to_try.extend(ranges_to_remove(size.cols).map(|cols| [0..0, 0..0, cols]));
    cuts_to_try.sort_by_key(|cut| std::cmp::Reverse(cut.iter().map(Range::len).sum::<usize>()));
    cuts_to_try
}

/// `case` without some floors, rows and columns. A start or goal that was in them moves to the edge of the cut.
fn cut(judge: &Judge, case: &Puzzle, [floors, rows, cols]: &Cut) -> Option<Puzzle> {
    let old = case.size();
    let size = Size { floors: old.floors - floors.len(), rows: old.rows - rows.len(), cols: old.cols - cols.len() };
    let budget = case::budget_of(judge, case).min(case::max_budget(judge, size));
    case::check_limits(judge, size, budget).ok()?;
    let mut board = BoardBuilder::default();
    for (index, row) in case.board.rows().enumerate() {
        if !floors.contains(&(index / old.rows)) && !rows.contains(&(index % old.rows)) {
            board.push([&row[..cols.start], &row[cols.end..]].concat().into_iter());
        }
    }
    let mut smaller = Puzzle { board: board.finish(size), ..case.clone() };
    let shifted = |index: usize, removed: &Range<usize>| index - index.saturating_sub(removed.start).min(removed.len());
    let moved = |end: &Placement| {
        let Cell { floor, row, col } = end.cell();
        let cell = Cell::at(shifted(row, rows), shifted(col, cols)).on(shifted(floor, floors));
        Placement::new(size.step_within(cell, Offset::ZERO), end.pose())
    };
    for role in Role::BOTH {
        *smaller.ends_mut(role) = without_repeats(case.ends(role).iter().map(moved).collect());
    }
    case::impose(judge, &mut smaller, budget);
    case::clear_under_ends(judge, &mut smaller);
    Some(smaller)
}
