//! Reads a program's move table from outside: of the squares around a central start, those that it
//! answers with 1 are its moves.

use std::io;
use std::sync::Arc;

use super::Finding;
use crate::check::examiner::{Examiner, Patience};
use crate::check::inputs::pair;
use crate::puzzle::{Offset, Piece, Puzzle, Size};
use crate::search::{Answer, Outcome, answer};
use crate::words::list;

impl Examiner<'_> {
    /// What is wrong with its table, if something is.
    pub(super) fn faulty_table(&mut self) -> io::Result<Option<Finding>> {
        let piece = self.judge.piece();
        let side = 9.clamp(*self.judge.rows.start(), *self.judge.rows.end());
        let (board, centre, mut patience) = (Size::flat(side, side), 4 * side + 4, Patience::default());
        let judge = self.judge;
        let says = |case: &Puzzle, index: usize, moves: usize| {
            judge.reply_by_moves(case, index, Answer { outcome: Outcome::Moves(moves), untouched: 0 })
        };
        let truth = piece.offsets();
        let goals = (0..board.cell_count()).filter(|&goal| goal != centre && goal / side < 9 && goal % side < 9);
        let cases: Vec<Puzzle> = goals.map(|goal| pair(self.judge, board, centre, goal)).collect();
        let together = self.try_briefly(cases.clone())?;
        let together = together.answers();
        let mut table = Vec::new();
        for (index, case) in cases.iter().enumerate() {
            let by = board.nth_cell(centre).offset_to(case.goals[0].cell());
            let is_move = match together.as_ref().map(|answers| answers[index].2 == says(case, index, 1)) {
                Some(is_move) if is_move == truth.contains(&by) => is_move,
                _ if patience.is_spent() => return Ok(None),
                // A surprise is asked again alone, in case one case has spoilt the next.
                _ => self.try_briefly(vec![case.clone()])?.got.trim() == says(case, 0, 1),
            };
            table.extend(is_move.then_some(by));
        }
        let missing: Vec<Offset> = truth.iter().copied().filter(|by| !table.contains(by)).collect();
        let stray: Vec<Offset> = table.iter().copied().filter(|by| !truth.contains(by)).collect();
        // A program that answers 1 nearly everywhere has some other fault.
        if table.is_empty() || table.len() > 2 * truth.len() || missing.len() + stray.len() == 0 {
            return Ok(None);
        }
        // Its table must account for what it has answered, at least wherever that table has a move to make.
        let theirs = Arc::new(Piece::jumping(table));
        let fits = |(case, index, got): &(&Puzzle, usize, String)| match answer(&Puzzle {
            piece: Arc::clone(&theirs),
            ..(*case).clone()
        })
        .outcome
        {
            Outcome::Moves(moves @ 1..) => *got == says(case, *index, moves),
            _ => true,
        };
        if !self.trials.iter().filter_map(|trial| trial.answers()).flatten().all(|answer| fits(&answer)) {
            return Ok(None);
        }
        let clause = |offsets: &[Offset], one: &str, several: &str| match offsets {
            [] => None,
            [only] => Some(format!("{only} {one}")),
            _ => Some(format!("{} {several}", list(offsets, "and"))),
        };
        let name = &piece.name;
        let missing = clause(&missing, "is missing", "are missing");
        let stray = clause(&stray, &format!("is not a {name}'s move"), &format!("are not a {name}'s moves"));
        Ok(Some(Finding::fact(format!(
            "The move table is wrong: {}. These are (row, column) steps, read by asking for every square around a \
             central start.",
            list(missing.into_iter().chain(stray), "and")
        ))))
    }
}
