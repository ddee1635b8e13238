//! Makes a failing input smaller, for as long as it still fails and is still one that the judge could give.

use std::ops::Range;

use crate::format::Judge;
use crate::puzzle::{Board, Cell, Offset, Placement, Puzzle, Role, Size, Tile, without_repeats};

/// Takes each smaller input that `fails`, until none does or it gives up by answering `None`.
pub fn shrink_while(
    judge: &'static Judge,
    mut cases: Vec<Puzzle>,
    mut fails: impl FnMut(&[Puzzle]) -> Option<bool>,
) -> Vec<Puzzle> {
    let mut tried = std::collections::HashSet::new();
    loop {
        let partial = stretches(cases.len()).filter(|gone| gone.len() < cases.len());
        let fewer = partial.map(|gone| [&cases[..gone.start], &cases[gone.end..]].concat());
        let simpler = (0..cases.len()).flat_map(|index| {
            let cases = &cases;
            simpler(judge, &cases[index])
                .filter(|case| judge.could_give(case))
                .map(move |case| [&cases[..index], &[case], &cases[index + 1..]].concat())
        });
        let untried = fewer.chain(simpler).filter(|smaller| tried.insert(judge.write(smaller)));
        let next = untried.map_while(|smaller| Some((fails(&smaller)?, smaller))).find(|(has_failed, _)| *has_failed);
        match next {
            Some((_, smaller)) if smaller != cases => cases = smaller,
            _ => return cases,
        }
    }
}

/// The whole of `0..length`, then its halves, its quarters and so on down to single places, the last first.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length.max(1)), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| {
        (0..length.div_ceil(width)).rev().map(move |index| index * width..length.min((index + 1) * width))
    })
}

/// Cases that are a little smaller or plainer than `case`, the boldest first. Some may not be valid.
fn simpler<'a>(judge: &'static Judge, case: &'a Puzzle) -> impl Iterator<Item = Puzzle> + 'a {
    let smaller = cuts(judge, case.size()).into_iter().filter_map(move |gone| cut(judge, case, &gone));
    let budgets = [*judge.budget.start(), judge.budget_of(case) / 2, judge.budget_of(case).saturating_sub(1)];
    let thriftier = budgets.into_iter().filter(|&budget| budget < judge.budget_of(case)).map(move |budget| {
        let mut case = case.clone();
        judge.impose(&mut case, budget);
        case
    });
    let fewer_ends = Role::BOTH.into_iter().flat_map(move |role| {
        stretches(case.placed(role).len()).filter(move |gone| gone.len() < case.ends(role).len()).map(move |gone| {
            let mut case = case.clone();
            case.ends_mut(role).drain(gone);
            case
        })
    });
    let filled: Vec<Cell> = case.size().cells().filter(|&cell| case.board.tile(cell) != judge.floor()).collect();
    let plainer = stretches(filled.len()).map(move |gone| {
        let mut case = case.clone();
        case.board.paint(filled[gone].iter().copied(), judge.floor());
        let budget = judge.budget_of(&case);
        judge.impose(&mut case, budget);
        case
    });
    smaller.chain(thriftier).chain(fewer_ends).chain(plainer)
}

/// The floors, the rows and the columns to take out of a board.
type Cut = [Range<usize>; 3];

/// The cuts to try, the largest first. A board that must be square loses as many columns as rows.
fn cuts(judge: &Judge, size: Size) -> Vec<Cut> {
    if judge.is_square() {
        let as_many_cols = |rows: &Range<usize>| [rows.clone(), 0..rows.len(), size.cols - rows.len()..size.cols];
        let square = |rows: Range<usize>| as_many_cols(&rows).map(|cols| [0..0, rows.clone(), cols]);
        return stretches(size.rows).flat_map(square).collect();
    }
    let mut cuts: Vec<Cut> = stretches(size.floors).map(|floors| [floors, 0..0, 0..0]).collect();
    cuts.extend(stretches(size.rows).map(|rows| [0..0, rows, 0..0]));
    cuts.extend(stretches(size.cols).map(|cols| [0..0, 0..0, cols]));
    cuts.sort_by_key(|cut| std::cmp::Reverse(cut.iter().map(Range::len).sum::<usize>()));
    cuts
}

/// `case` without what is cut. A start or goal there moves to the edge of the cut.
fn cut(judge: &Judge, case: &Puzzle, [floors, rows, cols]: &Cut) -> Option<Puzzle> {
    let old = case.size();
    let size = Size { floors: old.floors - floors.len(), rows: old.rows - rows.len(), cols: old.cols - cols.len() };
    let budget = judge.budget_of(case).min(judge.most_budget(size));
    judge.check_limits(size, budget).ok()?;
    let is_kept = |cell: &Cell| !floors.contains(&cell.floor) && !rows.contains(&cell.row) && !cols.contains(&cell.col);
    let tiles: Vec<Tile> = old.cells().filter(is_kept).map(|cell| case.board.tile(cell)).collect();
    let mut smaller = Puzzle { board: Board::from_tiles(size, &tiles), ..case.clone() };
    let shifted = |index: usize, gone: &Range<usize>| index - index.saturating_sub(gone.start).min(gone.len());
    let moved = |end: &Placement| {
        let Cell { floor, row, col } = end.cell();
        let cell = Cell::at(shifted(row, rows), shifted(col, cols)).on(shifted(floor, floors));
        Placement::new(size.step_within(cell, Offset::ZERO), end.pose())
    };
    for role in Role::BOTH {
        *smaller.ends_mut(role) = without_repeats(case.ends(role).iter().map(moved).collect());
    }
    judge.impose(&mut smaller, budget);
    judge.make_room(&mut smaller);
    Some(smaller)
}
