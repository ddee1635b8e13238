//! Single changes to a failing input that make the failure go away.

use std::io;

use super::Finding;
use crate::check::examiner::{Examiner, Patience, Trial, Verdict};
use crate::check::theories::padded;
use crate::format::judge::Field;
use crate::puzzle::{Placement, Puzzle, Role, Size, Tile, ends};
use crate::words::count;

/// A change must cure so many failing cases, or all that there are.
const TRIED: usize = 4;

type Change = fn(&Puzzle, Tile) -> Option<Puzzle>;

const CHANGES: [(&str, &str, Change); 4] = [
    ("only the first start is kept", "the starts are not all queued before the search begins", |case, _| {
        let first = case.starts.first()?.cell();
        let starts: Vec<Placement> = case.starts.iter().copied().filter(|start| start.cell() == first).collect();
        Some(Puzzle { starts: starts.into(), ..case.clone() })
    }),
    (
        "the goal is moved off the start",
        "only neighbours are tested for the goal, and never the start itself",
        |case, _| {
            let goal = *case.placed(Role::Goal).iter().find(|goal| case.starts.contains(goal))?;
            let mut others = case.size().cells().map(|cell| Placement::new(cell, goal.pose()));
            Some(Puzzle {
                goals: vec![others.find(|&other| other != goal && ends::fits(case, Role::Goal, other))?].into(),
                ..case.clone()
            })
        },
    ),
    (
        "the board is filled out to a square",
        "rows and columns are swapped somewhere: in the header, an array's size or a bounds test",
        |case, filling| {
            let Size { rows, cols, .. } = case.size();
            Some(padded(case, filling, 0, Size::flat(cols.saturating_sub(rows), rows.saturating_sub(cols))))
        },
    ),
    ("a wall is put round the edge", "a bounds test is missing, or off by one", |case, _| {
        Some(padded(case, Tile::WALL, 1, Size::flat(1, 1)))
    }),
];

impl Examiner<'_> {
    pub(super) fn cure(&mut self) -> io::Result<Option<Finding>> {
        let (judge, evidence, mut patience) = (self.judge, self.evidence(), Patience::default());
        let failing: Vec<&Puzzle> =
            evidence.iter().filter(|seen| !seen.is_right() && seen.is_planned).map(|seen| seen.case()).collect();
        let failing: Vec<&Puzzle> = failing.iter().copied().step_by(failing.len().div_ceil(TRIED).max(1)).collect();
        let filling = judge.legend.of_tile(Tile::WALL).map_or(judge.floor(), |wall| wall.tile);
        'changes: for (words, guess, change) in CHANGES.into_iter().filter(|_| failing.len() > 1) {
            let changed =
                |&case: &&Puzzle| change(case, filling).filter(|other| other != case && judge.could_give(other));
            let Some(changed) = failing.iter().map(changed).collect::<Option<Vec<Puzzle>>>() else { continue };
            for case in changed {
                if patience.is_spent()
                    || self.run(judge.write(std::slice::from_ref(&case)), vec![case], self.brief(0))?.verdict
                        != Verdict::Agree
                {
                    continue 'changes;
                }
            }
            return Ok(Some(
                Finding::fact(format!(
                    "On each of {} that it had failed, it is right once {words}.",
                    count(failing.len(), "case")
                ))
                .guess(guess),
            ));
        }
        Ok(None)
    }

    /// A program that takes the header's rows for its columns is right once they are swapped for it.
    pub(super) fn swapped_sides(&mut self) -> io::Result<Option<Finding>> {
        let is_square = |trial: &&Trial| trial.cases.iter().all(|case| case.size().rows == case.size().cols);
        let is_right = |trial: &&Trial| trial.verdict == Verdict::Agree;
        let (square, oblong): (Vec<&Trial>, Vec<&Trial>) = self.trials.iter().partition(is_square);
        let (passed, failed): (Vec<&Trial>, Vec<&Trial>) = oblong.iter().copied().rev().partition(is_right);
        if failed.len() < 4 || square.len() < 4 || !square.iter().all(is_right) || !self.judge.has(Field::Cols) {
            return Ok(None);
        }
        // An open board is the same either way round, so some that it got right are asked again too.
        for cases in failed.iter().take(6).chain(passed.iter().take(6)).map(|trial| trial.cases.clone()) {
            let swapped = self.judge.write_claiming(&cases, |size| Size { rows: size.cols, cols: size.rows, ..size });
            if self.run(swapped, cases, self.brief(0))?.verdict != Verdict::Agree {
                return Ok(None);
            }
        }
        let cols_first =
            self.judge.header().iter().map(|part| part.field).find(|field| [Field::Rows, Field::Cols].contains(field))
                == Some(Field::Cols);
        let order = if cols_first { "columns first, then rows" } else { "rows first, then columns" };
        Ok(Some(Finding::fact(format!(
            "Rows and columns are swapped: the header gives {order}. It is right on all {} with a square board, and fails {} of the {}, \
             but is right again when the two numbers are swapped for it.",
            count(square.len(), "input"),
            failed.len(),
            count(oblong.len(), "other")
        ))))
    }
}
