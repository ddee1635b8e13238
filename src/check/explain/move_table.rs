//! Reads a program's move table from outside. It asks for the distance to each square around a central start.
//! The squares at distance 1 are the program's moves.

use std::io;
use std::sync::Arc;

use crate::analysis::{Rival, solve};
use crate::check::cases::open_case;
use crate::check::examiner::Examiner;
use crate::check::observation::Observation;
use crate::check::time_box::TimeBox;
use crate::format::Judge;
use crate::format::judge::output;
use crate::puzzle::{Offset, Piece, Puzzle, Size};
use crate::search::{Answer, Outcome};
use crate::words::list;

/// What is wrong with the program's move table, if that explains its answers.
pub fn fault(examiner: &mut Examiner<'_>) -> io::Result<Option<Observation>> {
    let piece = examiner.judge.piece();
    let right = piece.offsets();
    let Some(table) = read_table(examiner, &right)? else { return Ok(None) };
    let missing: Vec<Offset> = right.iter().copied().filter(|by| !table.contains(by)).collect();
    let stray: Vec<Offset> = table.iter().copied().filter(|by| !right.contains(by)).collect();
    // A program that answers 1 nowhere, or nearly everywhere, has some other fault.
    let is_plausible = !table.is_empty() && table.len() <= 2 * right.len();
    if !is_plausible || (missing.is_empty() && stray.is_empty()) || !explains_answers(examiner, table.clone()) {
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
    Ok(Some(
        Observation::fact(format!(
            "The move table is wrong: {}. These are (row, column) steps, read by asking for every square around a \
         central start.",
            list(missing.into_iter().chain(stray), "and")
        ))
        .shown_by(Some(Rival::Table(Arc::new(Piece::jumping(table))))),
    ))
}

/// The offsets for which the program answers 1, or `None` if finding them takes too long.
fn read_table(examiner: &mut Examiner<'_>, right: &[Offset]) -> io::Result<Option<Vec<Offset>>> {
    let (judge, mut time_box) = (examiner.judge, TimeBox::start());
    let side = 9.clamp(*judge.rows.start(), *judge.rows.end());
    let (size, centre) = (Size::flat(side, side), 4 * side + 4);
    let goals = (0..size.cell_count()).filter(|&goal| goal != centre && goal / side < 9 && goal % side < 9);
    let cases: Vec<Puzzle> = goals.map(|goal| open_case(judge, size, centre, goal)).collect();
    let answers = examiner.try_with_short_limit(cases.clone())?.answers();
    let mut table = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let by = size.nth_cell(centre).offset_to(case.goals[0].cell());
        let is_move = match answers.as_ref().map(|answers| answers[index] == reply(judge, case, index, 1)) {
            Some(is_move) if is_move == right.contains(&by) => is_move,
            _ if time_box.is_over() => return Ok(None),
            // A wrong answer may be caused by an earlier case of the same input, so this case is run again alone.
            _ => examiner.try_with_short_limit(vec![case.clone()])?.got.trim() == reply(judge, case, 0, 1),
        };
        if is_move {
            table.push(by);
        }
    }
    Ok(Some(table))
}

/// Whether a right search with `table` gives the program's answers, on every case where it needs a move.
fn explains_answers(examiner: &Examiner<'_>, table: Vec<Offset>) -> bool {
    let piece = Arc::new(Piece::jumping(table));
    for trial in &examiner.trials {
        for (index, (case, got)) in trial.cases.iter().zip(trial.answers().unwrap_or_default()).enumerate() {
            let outcome = solve::answer(&Puzzle { piece: Arc::clone(&piece), ..case.clone() }).outcome;
            if matches!(outcome, Outcome::Moves(moves @ 1..) if got != reply(examiner.judge, case, index, moves)) {
                return false;
            }
        }
    }
    true
}

/// How the judge wants a distance of `moves` to be printed.
fn reply(judge: &Judge, case: &Puzzle, index: usize, moves: usize) -> String {
    output::of_answer(judge, case, index, Answer::of(Outcome::Moves(moves)))
}
