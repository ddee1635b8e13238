//! The first thing that a mistaken search does differently, and why.

use super::mistakes::{Harm, Mistake};
use super::{MoveKind, Refusal, Score, Search, State};
use crate::puzzle::Placement;

/// Where a mistaken search departs from the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub layer: usize,
    pub state: State,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is queued at one distance, and again at another.
    Repeated(usize, usize),
    WrongDistance {
        given: usize,
        truth: Option<usize>,
        from: State,
        step: Misstep,
    },
    /// It is not queued, since another state has marked its cell.
    Shadowed {
        distance: usize,
        by: State,
    },
    /// It is not queued, since the move is never made.
    NoMove {
        distance: usize,
        from: State,
    },
    /// It is settled at the first cost, though the second is the least.
    TooDear(Score, Score),
    /// The search stops there, though this is the goal.
    NotTheGoal(Placement),
}

/// What is wrong with the move that gave a wrong distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misstep {
    LongerWay,
    /// The move with this index is not allowed.
    Refused(usize, Refusal),
    /// The fire is there by then.
    TooLate(Refusal),
    NoSuchMove,
}

/// The first difference and, since that can be harmless, any later one where the true path is lost.
/// `flood` is the true search, run on past its goal.
pub fn find(flood: &Search, wrong: &Search, mistake: &Mistake) -> Vec<Difference> {
    let is_answer_wrong = wrong.outcome().is_none() || wrong.answer() != flood.answer();
    let lost = |places: Vec<usize>| first_lost(flood, wrong, mistake, places);
    let first = [first_wrong(flood, wrong), lost((0..flood.queued_by(flood.end())).collect())];
    let first = first.into_iter().flatten().min_by_key(|difference| difference.layer);
    let mut differences = Vec::from_iter(first);
    if is_answer_wrong {
        let path = flood.path().into_iter().filter_map(|state| flood.trace.index_of(state));
        differences.extend(if first.is_some() { lost(path.collect()) } else { wrong_ending(wrong) });
    }
    differences.dedup_by_key(|difference| difference.layer);
    differences
}

/// The first state that is taken, or stopped at, for more than the `least` that it can be reached for. Its
/// `layer` is how many states have been taken by then.
pub fn first_too_dear(least: &Search, wrong: &Search) -> Option<Difference> {
    let turns = wrong.dequeued_by(wrong.end());
    let goal = wrong.trace.arrival().map(|(place, _)| (turns, place));
    (0..turns).map(|turn| (turn + 1, wrong.trace.dequeued_at(turn))).chain(goal).find_map(|(layer, place)| {
        let state = wrong.trace.state_at(place);
        let (given, truth) = (wrong.score(place), least.score(least.trace.index_of(state)?));
        (given > truth).then_some(Difference { layer, state, fault: Fault::TooDear(given, truth) })
    })
}

/// The first state to be queued twice, or at the wrong distance.
fn first_wrong(flood: &Search, wrong: &Search) -> Option<Difference> {
    (0..wrong.trace.len()).find_map(|place| {
        let state = wrong.trace.state_at(place);
        let given = wrong.trace.distance_at(place);
        let truth = flood.trace.distance_to(state);
        let fault = match wrong.trace.index_among(state, place) {
            Some(earlier) => Fault::Repeated(wrong.trace.distance_at(earlier), given),
            None if truth == Some(given) => return None,
            None => {
                let from = wrong.trace.state_at(wrong.parent(place)?.0);
                Fault::WrongDistance { given, truth, from, step: misstep(flood, from, state, given) }
            }
        };
        Some(Difference { layer: wrong.trace.layer_of(place), state, fault })
    })
}

fn misstep(flood: &Search, from: State, to: State, distance: usize) -> Misstep {
    let rules = &flood.rules;
    if rules.edge_between(from, to).is_some() {
        return rules.scorching(to, distance).map_or(Misstep::LongerWay, Misstep::TooLate);
    }
    let by = rules.cell(from).offset_to(rules.cell(to));
    for (index, edge) in rules.edges(from).iter().enumerate() {
        if (edge.rule, edge.by, edge.to) == (MoveKind::Own, by, rules.plane(to).pose)
            && let Err(refusal) = rules.attempt(from, index)
        {
            return Misstep::Refused(index, refusal);
        }
    }
    Misstep::NoSuchMove
}

/// The first of the true search's `places` that the mistaken one has not queued by the same layer.
fn first_lost(flood: &Search, wrong: &Search, mistake: &Mistake, places: Vec<usize>) -> Option<Difference> {
    let Search { rules, trace, .. } = flood;
    let is_lost = |&place: &usize| {
        let distance = trace.distance_at(place);
        let theirs = wrong.trace.distance_to(trace.state_at(place));
        distance <= wrong.end().layer_rounded_up() && theirs.is_none_or(|theirs| theirs > distance)
    };
    let place =
        places.into_iter().filter(|_| matches!(mistake.harm, Harm::SharedMarks | Harm::MissingMoves)).find(is_lost)?;
    let state = trace.state_at(place);
    let distance = trace.distance_at(place);
    let on_same_cell = |&&other: &&State| rules.cell(other) == rules.cell(state);
    let fault = match wrong.trace.states(0..wrong.trace.len()).iter().find(on_same_cell) {
        Some(&by) if mistake.harm == Harm::SharedMarks => Fault::Shadowed { distance, by },
        _ => Fault::NoMove { distance, from: trace.state_at(flood.parent(place)?.0) },
    };
    Some(Difference { layer: distance, state, fault })
}

/// With every state queued rightly, only the goal test can be at fault.
fn wrong_ending(wrong: &Search) -> Option<Difference> {
    let (place, layer) = wrong.trace.arrival()?;
    let state = wrong.trace.state_at(place);
    let goal = wrong.rules.puzzle().goals.iter().find(|goal| goal.cell() == wrong.rules.cell(state))?;
    Some(Difference { layer, state, fault: Fault::NotTheGoal(*goal) })
}
