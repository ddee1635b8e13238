//! Finds the first thing that a mistaken search does differently from the correct one, and the reason.

use super::{AnySearch, GridSearch};
use crate::puzzle::Placement;
use crate::rules::State;
use crate::rules::grid::{MoveKind, Refusal, Transition, attempt};
use crate::search::mistakes::{Harm, Mistake};
use crate::search::{Score, Search, Snapshot};

/// A state that a mistaken search treats differently from the correct search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub layer: usize,
    pub state: State,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The state is queued at one distance, and again at another.
    Repeated(usize, usize),
    WrongDistance {
        given: usize,
        truth: Option<usize>,
        from: State,
        step: MoveFault,
    },
    /// The state is not queued, because another state has marked its cell as visited.
    CellAlreadyMarked {
        distance: usize,
        by: State,
    },
    /// The state is not queued, because the move to it is never made.
    NoMove {
        distance: usize,
        from: State,
    },
    /// The state is dequeued, or taken as the goal, with the first cost. The second cost is the least possible.
    CostTooHigh(Score, Score),
    /// The search stops at the state, but the real goal is this placement.
    NotTheGoal(Placement),
    /// The state is a start and a goal, but the search goes on from it.
    StartNotTested,
}

/// What is wrong with the move that gave a wrong distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFault {
    LongerWay,
    /// The move with this index is not allowed.
    Refused(usize, Refusal),
    /// The fire reaches the cell before the piece does.
    TooLate(Refusal),
    NoSuchMove,
}

/// Returns the first difference. That one may be harmless, so if the answer is wrong, the point where the correct path
/// is lost is returned too. `correct` is a BFS that went on past its goal.
pub fn find(correct: &AnySearch, wrong: &AnySearch, mistake: &Mistake) -> Vec<Difference> {
    let is_answer_wrong = wrong.outcome().is_none() || wrong.answer() != correct.answer();
    let lost = |indices: Vec<usize>| first_lost(correct, wrong, mistake, indices);
    let queued = Snapshot::of(correct, correct.end()).queued();
    let candidates = [first_wrong(correct, wrong), lost((0..queued).collect())];
    let first = candidates.into_iter().flatten().min_by_key(|difference| difference.layer);
    let mut differences = Vec::from_iter(first);
    if is_answer_wrong {
        let path = correct.path().into_iter().filter_map(|state| correct.trace.index_of(state));
        differences.extend(if first.is_some() { lost(path.collect()) } else { wrong_ending(wrong) });
    }
    differences.dedup_by_key(|difference| difference.layer);
    differences
}

/// The first state that `wrong` dequeues, or stops at, with a higher cost than it has in `least`. The difference's
/// `layer` is how many states have been dequeued by then.
pub fn first_cost_too_high(least: &Search, wrong: &Search) -> Option<Difference> {
    let dequeues = Snapshot::of(wrong, wrong.end()).dequeued();
    let goal = wrong.trace.arrival().map(|(index, _)| (dequeues, index));
    let dequeued = (0..dequeues).map(|number| (number + 1, wrong.trace.dequeued_at(number)));
    for (layer, index) in dequeued.chain(goal) {
        let state = wrong.trace.state_at(index);
        let Some(least_index) = least.trace.index_of(state) else { continue };
        let (given, truth) = (wrong.score(index), least.score(least_index));
        if given > truth {
            return Some(Difference { layer, state, fault: Fault::CostTooHigh(given, truth) });
        }
    }
    None
}

/// The first state to be queued twice, or at the wrong distance.
fn first_wrong(correct: &AnySearch, wrong: &Search) -> Option<Difference> {
    (0..wrong.trace.len()).find_map(|index| {
        let state = wrong.trace.state_at(index);
        let given = wrong.trace.distance_at(index);
        let truth = correct.trace.distance_to(state);
        let fault = match wrong.trace.index_among(state, index) {
            Some(earlier) => Fault::Repeated(wrong.trace.distance_at(earlier), given),
            None if truth == Some(given) => return None,
            None => {
                let from = wrong.trace.state_at(wrong.origin(index)?.0);
                Fault::WrongDistance { given, truth, from, step: move_fault(correct, from, state, given) }
            }
        };
        Some(Difference { layer: wrong.trace.layer_of(index), state, fault })
    })
}

fn move_fault(correct: &AnySearch, from: State, to: State, distance: usize) -> MoveFault {
    // Only on a grid is there a mistake that makes a wrong move.
    let Some((GridSearch { rules, .. }, _)) = correct.grid() else { return MoveFault::LongerWay };
    if Transition::between(rules, from, to).is_some() {
        return Refusal::of_fire(rules, to, distance).map_or(MoveFault::LongerWay, MoveFault::TooLate);
    }
    let by = rules.cell(from).offset_to(rules.cell(to));
    for (index, edge) in rules.edges(from).iter().enumerate() {
        if (edge.kind, edge.by, edge.to) == (MoveKind::Own, by, rules.plane(to).pose)
            && let Err(refusal) = attempt(rules, from, index)
        {
            return MoveFault::Refused(index, refusal);
        }
    }
    MoveFault::NoSuchMove
}

/// Finds the first of the queue `indices` of `correct` whose state `wrong` finds too late, or never.
fn first_lost(correct: &AnySearch, wrong: &Search, mistake: &Mistake, indices: Vec<usize>) -> Option<Difference> {
    let (rules, trace) = (&correct.grid()?.0.rules, &correct.trace);
    let is_lost = |&index: &usize| {
        let distance = trace.distance_at(index);
        let found_at = wrong.trace.distance_to(trace.state_at(index));
        distance <= wrong.end().layer_rounded_up() && found_at.is_none_or(|found_at| found_at > distance)
    };
    if !matches!(mistake.harm, Harm::SharedMarks | Harm::MissingMoves) {
        return None;
    }
    let index = indices.into_iter().find(is_lost)?;
    let state = trace.state_at(index);
    let distance = trace.distance_at(index);
    let on_same_cell = |&&other: &&State| rules.cell(other) == rules.cell(state);
    let fault = match wrong.trace.states(0..wrong.trace.len()).iter().find(on_same_cell) {
        Some(&by) if mistake.harm == Harm::SharedMarks => Fault::CellAlreadyMarked { distance, by },
        _ => Fault::NoMove { distance, from: trace.state_at(correct.origin(index)?.0) },
    };
    Some(Difference { layer: distance, state, fault })
}

/// If every state was queued correctly, only the goal test can be wrong.
fn wrong_ending(wrong: &AnySearch) -> Option<Difference> {
    let (index, layer) = wrong.trace.arrival()?;
    if let Some(state) = wrong.rules.starts().into_iter().find(|&start| wrong.rules.is_goal(start)) {
        return Some(Difference { layer: 0, state, fault: Fault::StartNotTested });
    }
    let state = wrong.trace.state_at(index);
    let goal = wrong.puzzle().goals.iter().find(|goal| goal.cell() == wrong.board().cell(state))?;
    Some(Difference { layer, state, fault: Fault::NotTheGoal(*goal) })
}
