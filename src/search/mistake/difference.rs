//! The first thing that a mistaken search does differently, and why.

use std::collections::{HashMap, HashSet};

use super::run::Entry;
use super::{Mistake, Run};
use crate::search::{Edge, Kind, Outcome, Search, Space, State};

/// Where a mistaken search first departs from the true one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub layer: usize,
    pub state: State,
    pub explanation: String,
}

impl Difference {
    /// `flood` is the true search run on past its goal, and `right` the true search as a [`Run`].
    pub fn first(flood: &Search, right: &Run, wrong: &Run, mistake: &Mistake) -> Option<Self> {
        let found = [wrong_entry(flood, wrong, mistake), missing_entry(&flood.space, right, wrong, mistake, |_| true)];
        found
            .into_iter()
            .flatten()
            .min_by_key(|difference| difference.layer)
            .or_else(|| wrong_ending(&flood.space, right, wrong))
    }

    /// The first difference can be harmless. If the answer is wrong, this is where the true path is lost.
    pub fn decisive(flood: &Search, right: &Run, wrong: &Run, mistake: &Mistake) -> Option<Self> {
        let path: HashSet<State> = flood.path().into_iter().collect();
        missing_entry(&flood.space, right, wrong, mistake, |state| path.contains(&state))
            .filter(|_| right.answer != wrong.answer)
    }
}

/// The first entry that is a repeat, or that has the wrong distance.
fn wrong_entry(flood: &Search, wrong: &Run, mistake: &Mistake) -> Option<Difference> {
    let (space, mut earlier) = (&flood.space, HashMap::new());
    wrong.entries.iter().find_map(|entry| {
        let (name, distance) = (|| space.describe(entry.state), entry.distance as usize);
        let truth = flood.trace.place_of(entry.state).map(|place| flood.trace.distance_at(place));
        let explanation = match (earlier.insert(entry.state, distance), truth) {
            (Some(first), _) => {
                let cause = match mistake {
                    Mistake::MarkOnDequeue => "it still waits in the queue, and so is not marked yet",
                    Mistake::ZeroMeansUnvisited => "its 0 is taken to mean unvisited",
                    _ => "nothing checks whether it has been seen",
                };
                format!("{} was queued at distance {first}, and is queued again at {distance}: {cause}.", name())
            }
            (None, Some(truth)) if truth == distance => return None,
            (None, truth) => {
                let truth = truth
                    .map_or("it cannot be reached at all".to_owned(), |truth| format!("its true distance is {truth}"));
                format!(
                    "{} is given distance {distance}, but {truth}: {}.",
                    name(),
                    wrong_step(space, wrong, entry, mistake)
                )
            }
        };
        Some(Difference { layer: wrong.layer_of(entry), state: entry.state, explanation })
    })
}

fn wrong_step(space: &Space, wrong: &Run, entry: &Entry, mistake: &Mistake) -> String {
    let Some(parent) = wrong.parent(entry) else { return mistake.lesson().to_owned() };
    let (from, by) = (space.describe(parent.state), space.cell(parent.state).offset_to(space.cell(entry.state)));
    if space.edge_between(parent.state, entry.state).is_some() {
        return match mistake {
            Mistake::Stack => format!("the stack went on from {from}, its newest state, while nearer ones waited"),
            _ => format!("it is reached from {from}, a longer way round"),
        };
    }
    let refusal = |(index, edge): (usize, &Edge)| {
        let is_same = edge.kind == Kind::Own && edge.by == by && edge.to == space.plane(entry.state).pose;
        let refusal = space.attempt(parent.state, index).err().filter(|_| is_same)?;
        Some(format!("move {} from {from} is not allowed ({refusal}), though its landing is clear", edge.label))
    };
    let stray = || format!("{by}, from {from}, is not one of the {}'s moves", space.puzzle().piece.name);
    space.edges(parent.state).iter().enumerate().find_map(refusal).unwrap_or_else(stray)
}

/// The first state, `among` some, that the true search queues and the mistaken one does not, by the same layer.
fn missing_entry(
    space: &Space,
    right: &Run,
    wrong: &Run,
    mistake: &Mistake,
    among: impl Fn(State) -> bool,
) -> Option<Difference> {
    if !matches!(mistake, Mistake::ForgetsPlane | Mistake::Table(_)) {
        return None;
    }
    let has: HashMap<State, u32> = wrong.entries.iter().rev().map(|entry| (entry.state, entry.distance)).collect();
    let entry = right
        .entries
        .iter()
        .take_while(|entry| entry.distance as usize <= wrong.last_layer())
        .find(|entry| among(entry.state) && has.get(&entry.state).is_none_or(|&theirs| theirs > entry.distance))?;
    let (parent, cell) = (right.parent(entry)?.state, space.cell(entry.state));
    let cause = match wrong.entries.iter().find(|other| space.cell(other.state) == cell) {
        Some(other) if *mistake == Mistake::ForgetsPlane => {
            format!("its cell was already marked by another state, {}", space.describe(other.state))
        }
        _ => {
            format!("the table lacks {}, the move from {}", space.cell(parent).offset_to(cell), space.describe(parent))
        }
    };
    let explanation = format!(
        "{} should be queued at distance {}, but is not: {cause}.",
        space.describe(entry.state),
        entry.distance
    );
    Some(Difference { layer: entry.distance as usize, state: entry.state, explanation })
}

/// With every entry right, only the goal test can be at fault.
fn wrong_ending(space: &Space, right: &Run, wrong: &Run) -> Option<Difference> {
    let Outcome::Moves(moves) = wrong.answer.filter(|_| wrong.answer != right.answer)?.outcome else { return None };
    let goal_at = |entry: &Entry| space.puzzle().goals.iter().find(|goal| goal.cell() == space.cell(entry.state));
    let (entry, goal) = wrong
        .entries
        .iter()
        .filter(|entry| entry.distance as usize == moves)
        .find_map(|entry| Some((entry, goal_at(entry)?)))?;
    let explanation = format!(
        "it stops at {}, but the goal is {}: the pose is part of the goal.",
        space.describe(entry.state),
        space.puzzle().describe(*goal)
    );
    Some(Difference { layer: wrong.layer_of(entry), state: entry.state, explanation })
}
