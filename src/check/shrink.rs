//! Makes a failing input smaller, for as long as it still fails and is still one that the judge could give.

use std::ops::Range;

use crate::format::Judge;
use crate::format::judge::Field;
use crate::puzzle::{Board, Cell, Placement, Puzzle, Role, Size, Tile};

/// Takes each smaller input that `fails`, until none does or it gives up by answering `None`.
pub fn shrink_while(
    judge: &'static Judge,
    mut cases: Vec<Puzzle>,
    mut fails: impl FnMut(&[Puzzle]) -> Option<bool>,
) -> Vec<Puzzle> {
    let mut tried = std::collections::HashSet::new();
    loop {
        let fewer = stretches(cases.len())
            .map(|gone| [&cases[..gone.start], &cases[gone.end..]].concat())
            .filter(|fewer| !fewer.is_empty());
        let simpler = (0..cases.len()).flat_map(|index| {
            let cases = &cases;
            simpler(judge, &cases[index])
                .filter(|case| judge.admits(case))
                .map(move |case| [&cases[..index], &[case], &cases[index + 1..]].concat())
        });
        let mut next = None;
        for smaller in fewer.chain(simpler).filter(|smaller| tried.insert(judge.write(smaller))) {
            match fails(&smaller) {
                Some(true) => next = Some(smaller),
                Some(false) => continue,
                None => {}
            }
            break;
        }
        match next {
            Some(smaller) if smaller != cases => cases = smaller,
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
    let Size { floors, rows, cols } = case.size();
    let cuts: Vec<[Range<usize>; 3]> = match judge.has(Field::Side) {
        true => stretches(rows)
            .flat_map(|gone| {
                [gone.clone(), 0..gone.len(), cols - gone.len()..cols].map(|across| [0..0, gone.clone(), across])
            })
            .collect(),
        false => {
            let along = |axis: usize, length: usize| {
                stretches(length)
                    .map(move |gone| std::array::from_fn(|index| if index == axis { gone.clone() } else { 0..0 }))
            };
            let mut cuts: Vec<[Range<usize>; 3]> =
                along(0, floors).chain(along(1, rows)).chain(along(2, cols)).collect();
            cuts.sort_by_key(|cut| std::cmp::Reverse(cut.iter().map(Range::len).sum::<usize>()));
            cuts
        }
    };
    let smaller = cuts.into_iter().filter_map(move |gone| cut(judge, case, &gone));
    let thriftier = [*judge.budget.start(), case.budget() / 2, case.budget().saturating_sub(1)]
        .into_iter()
        .filter(|&budget| budget < case.budget())
        .map(move |budget| {
            let mut case = case.clone();
            judge.impose(&mut case, budget);
            case
        });
    let fewer_ends = Role::BOTH.into_iter().flat_map(move |role| {
        stretches(case.ends(role).len()).filter(move |gone| gone.len() < case.ends(role).len()).map(move |gone| {
            let mut case = case.clone();
            case.ends_mut(role).drain(gone);
            case
        })
    });
    let filled: Vec<Cell> = case.size().cells().filter(|&cell| case.board.tile(cell) != Tile::FLOOR).collect();
    let plainer = stretches(filled.len()).map(move |gone| {
        let mut case = case.clone();
        case.board.paint(filled[gone].iter().copied(), Tile::FLOOR);
        case
    });
    smaller.chain(thriftier).chain(fewer_ends).chain(plainer)
}

/// `case` without some floors, rows and columns. A start or goal among them moves to the edge of the cut.
fn cut(judge: &Judge, case: &Puzzle, gone: &[Range<usize>; 3]) -> Option<Puzzle> {
    let old = case.size();
    let size =
        Size { floors: old.floors - gone[0].len(), rows: old.rows - gone[1].len(), cols: old.cols - gone[2].len() };
    judge.check_limits(size, case.budget()).ok()?;
    let back = |index: usize, gone: &Range<usize>| if index < gone.start { index } else { index + gone.len() };
    let tiles: Vec<Tile> = size
        .cells()
        .map(|cell| {
            case.board.tile(Cell {
                floor: back(cell.floor, &gone[0]),
                row: back(cell.row, &gone[1]),
                col: back(cell.col, &gone[2]),
            })
        })
        .collect();
    let mut smaller = Puzzle { board: Board::from_tiles(size, &tiles), ..case.clone() };
    let on = |index: usize, gone: &Range<usize>, length: usize| {
        (index - index.saturating_sub(gone.start).min(gone.len())).min(length - 1)
    };
    for role in Role::BOTH {
        let moved = |end: &Placement| {
            let Cell { floor, row, col } = end.cell();
            Placement::new(
                Cell {
                    floor: on(floor, &gone[0], size.floors),
                    row: on(row, &gone[1], size.rows),
                    col: on(col, &gone[2], size.cols),
                },
                end.pose(),
            )
        };
        *smaller.ends_mut(role) = crate::puzzle::without_repeats(case.ends(role).iter().map(moved).collect());
    }
    judge.impose(&mut smaller, case.budget());
    smaller.clear_under_ends();
    Some(smaller)
}
