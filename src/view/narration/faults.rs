//! What a mistaken search, or a student's table, has got wrong.

use crate::analysis::audit::{Audit, WrongCell, WrongSize};
use crate::analysis::difference::{Difference, Fault, MoveFault};
use crate::analysis::{AnySearch, GridSearch};
use crate::puzzle::{Size, Tile};
use crate::rules::grid::Transition;
use crate::rules::{Rules, State};
use crate::search::mistakes::Mistake;
use crate::words::count;

/// Explains a mistake and the right behaviour, whatever the puzzle.
pub fn lesson(mistake: &Mistake) -> String {
    (mistake.lesson)("pose, budget or keys")
}

pub fn explanation(search: &AnySearch, mistake: &Mistake, difference: &Difference) -> String {
    // The faults that need the board's rules arise only on a grid.
    let (name, rules) = (search.name(difference.state), search.board());
    let by = |from: State| rules.cell(from).offset_to(rules.cell(difference.state));
    let absent = |distance: usize| format!("{name} should be queued at distance {distance}, but is not");
    match difference.fault {
        Fault::CostTooHigh(given, truth) => {
            format!("{name} is settled at cost {given}, though it can be reached for {truth}.")
        }
        Fault::Repeated(first, again) => {
            format!("{name} was queued at distance {first}, and is queued again at {again}: {}.", mistake.why_repeated)
        }
        Fault::WrongDistance { given, truth, from, step } => {
            let truth =
                truth.map_or("it cannot be reached at all".into(), |truth| format!("its true distance is {truth}"));
            let origin = search.name(from);
            let cause = match step {
                MoveFault::LongerWay => (mistake.why_longer)(&origin),
                MoveFault::Refused(edge, refusal) => {
                    let label = &rules.edges(from)[edge].label;
                    format!("move {label} from {origin} is not allowed ({refusal}), though its landing is clear")
                }
                MoveFault::TooLate(fire) => format!("{fire}, just before the piece would come"),
                MoveFault::NoSuchMove => {
                    format!("{}, from {origin}, is not one of the {}'s moves", by(from), rules.puzzle().piece.name)
                }
            };
            format!("{name} is given distance {given}, but {truth}: {cause}.")
        }
        Fault::CellAlreadyMarked { distance, by } => {
            format!("{}: its cell was already marked by another state, {}.", absent(distance), rules.describe(by))
        }
        Fault::NoMove { distance, from } => {
            let origin = rules.describe(from);
            let step = Transition::between(rules, from, difference.state)
                .map(|transition| transition.edge)
                .map_or(by(from), |edge| edge.by);
            let lack = || format!("the table lacks {step}, the move from {origin}");
            format!("{}: {}.", absent(distance), mistake.why_lost.map_or_else(lack, |why| why(&origin)))
        }
        Fault::StartNotTested => format!("{name} is at the goal already, but its 0 is taken to mean unvisited."),
        Fault::NotTheGoal(goal) => {
            format!(
                "it stops at {name}, but the goal is {}: the pose is part of the goal.",
                rules.puzzle().describe(goal)
            )
        }
    }
}

pub fn wrong_size(WrongSize(table): WrongSize, board: Size) -> String {
    let is_swapped = (table.cols, table.rows) == (board.rows, board.cols);
    let hint = if is_swapped { ": its rows and columns seem to be swapped" } else { "" };
    format!("the table is {table}, but the board is {board}{hint}")
}

/// Says what is wrong in a student's table. `flood` is the search that the table was compared with.
pub fn audit_verdict(flood: &GridSearch, audit: &Audit) -> String {
    let (rules, trace) = (&flood.rules, &flood.trace);
    let Some(WrongCell { cell, claim, queue_index }) = audit.earliest else {
        let counting = if audit.base == 1 { ", counting the start as 1" } else { "" };
        return format!("Every distance in the table is right{counting}.");
    };
    let should_be = |index: usize| {
        let truth = trace.distance_at(index) + audit.base;
        let cause = match (claim, flood.origin(index)) {
            (_, None) => "it is a start, and a start must be marked as visited".to_owned(),
            (Some(claim), _) if claim < truth => {
                format!("no legal move leads there from a cell that has {}", claim.saturating_sub(1))
            }
            (_, Some((parent, edge))) => {
                let from = trace.state_at(parent);
                let label = &rules.edges(from)[edge].label;
                format!("move {label} leads there from {}, which has {}", rules.describe(from), truth - 1)
            }
        };
        format!("should be {truth}: {cause}")
    };
    let unreached = if rules.puzzle().board.tile(cell) == Tile::WALL { "is a wall" } else { "cannot be reached" };
    format!(
        "{} wrong. The earliest is {}, which {} but {}.",
        count(audit.is_wrong.iter().filter(|&&is_wrong| is_wrong).count(), "cell"),
        rules.puzzle().size().name(cell),
        claim.map_or("is left unvisited".to_owned(), |claim| format!("has {claim}")),
        queue_index.map_or(unreached.to_owned(), should_be)
    )
}
