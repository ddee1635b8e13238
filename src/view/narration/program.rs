//! The words for a student's program: its wrong step, and its answer.

use crate::analysis::program::{StepFault, WatchedRun, WrongStep};
use crate::puzzle::{Cell, Offset, Tile};
use crate::words::{one_line, shortened};

/// A sentence or two, the first with no capital letter.
pub fn wrong_step(run: &WatchedRun, wrong: &WrongStep) -> String {
    let name = |cell: Cell| run.truth.puzzle().size().name(cell);
    let line = |step: usize| match run.recording.steps[step].line {
        0 => "it".to_owned(),
        line => format!("line {line}"),
    };
    let it = line(wrong.step);
    match &wrong.fault {
        StepFault::Forbidden { from, to, cell, missed } => {
            let place = cell.map_or(format!("({},{})", to[0], to[1]), name);
            let origin = from.map_or(String::new(), |from| format!(" from {}", name(from)));
            let lost = from.zip(*missed).map(|(from, to)| format!(" The move {} is never made.", from.offset_to(to)));
            format!(
                "{it} queues {place}{origin}, but {}.{}",
                why_forbidden(run, *from, *to, *cell),
                lost.unwrap_or_default()
            )
        }
        StepFault::Distance { cell, given, truth } => {
            let truth = truth
                .map_or("It cannot be reached in time".to_owned(), |truth| format!("Its true distance is {truth}"));
            format!("{it} puts {} at distance {given} from the start. {truth}.", name(*cell))
        }
        StepFault::Missed { from, to, is_turned_away: true } => {
            format!(
                "{it} turns {} away, though a legal move leads there from {}, and it has not been queued.",
                name(*to),
                name(*from)
            )
        }
        StepFault::Missed { from, to, .. } => {
            let by = if from.floor == to.floor {
                format!("the move {}", from.offset_to(*to))
            } else {
                "a legal move".to_owned()
            };
            format!("{it} takes {} out, and does not queue {}, though {by} leads there.", name(*from), name(*to))
        }
        StepFault::Repeated { cell, times } => {
            format!("{it} has now queued {} {times} times. A search needs to queue each state only once.", name(*cell))
        }
        StepFault::SharedRows { name, made_at } => format!(
            "{it} sets one cell of `{name}`, and several change. The rows that {} made are all the same list.",
            line(*made_at)
        ),
    }
}

fn why_forbidden(run: &WatchedRun, from: Option<Cell>, [row, col]: [i64; 2], cell: Option<Cell>) -> String {
    let (puzzle, rules) = (run.truth.puzzle(), run.truth.search.board());
    let by = from.and_then(|from| {
        Some(Offset::new((row - from.row as i64).try_into().ok()?, (col - from.col as i64).try_into().ok()?))
    });
    match (by, cell) {
        (Some(by), _) if by != Offset::ZERO && rules.all_edges().all(|edge| edge.by != by) => {
            format!("{by} is not one of the {}'s moves", puzzle.piece.name)
        }
        (_, None) => "that is off the board".to_owned(),
        (_, Some(cell)) if puzzle.board.tile(cell) == Tile::WALL && puzzle.breaks == 0 => "that is a wall".to_owned(),
        (Some(_), _) => "the rules do not allow that move there".to_owned(),
        (None, _) => "no move leads there from any cell that it has queued".to_owned(),
    }
}

pub fn answers(run: &WatchedRun) -> String {
    let [expected, answer] = [&run.ending.expected, &run.ending.answer].map(|text| shortened(&one_line(text), 24));
    match &run.ending.crash {
        _ if run.recording.is_cut_off => {
            format!("It was cut off after {} steps. The right answer is {expected}.", run.recording.steps.len())
        }
        Some(crash) => format!("It crashes: {}. The right answer is {expected}.", shortened(&one_line(crash), 60)),
        None if run.ending.is_right => format!("It prints {answer}, which is right."),
        None if answer.is_empty() => format!("It prints nothing. The right answer is {expected}."),
        None => format!("It prints {answer}. The right answer is {expected}."),
    }
}
