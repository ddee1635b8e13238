//! The result of each move from one state, with the details that the screen shows.

use super::{AnySearch, GridSearch};
use crate::rules::State;
use crate::rules::grid::{Backward, Edge, Refusal, Transition};
use crate::search::attempts::{self, Attempt, AttemptResult};
use crate::search::{Moment, Score, Snapshot};

/// A refusal comes with its reason in words.
pub type TryResult = AttemptResult<String>;

/// An [`Attempt`], ready to be shown.
#[derive(Debug)]
pub struct Try<'a> {
    /// The move's name.
    pub label: String,
    pub result: TryResult,
    /// The distance or cost that the move would give to its successor.
    pub offer: Option<Score>,
    /// The number of states that the move leads to.
    pub successors: usize,
    /// The successors that are new, or get a lower cost.
    pub gains: Vec<State>,
    pub on_grid: Option<GridTry<'a>>,
}

/// The cells that a move of one piece passes through, and the one that stops it.
#[derive(Debug)]
pub struct GridTry<'a> {
    pub edge: Edge,
    pub refusal: Option<Refusal>,
    /// The steps from the state to the move's last successor.
    pub transition: Option<Transition<'a>>,
}

/// Tries every move from `state`, against what the search knows at `moment`.
/// A piece must fit at `state`, and the search must use the puzzle's own moves.
pub fn from_state(search: &AnySearch, state: State, moment: Moment) -> Vec<Try<'_>> {
    if let Some((search, _)) = search.grid() {
        return on_grid(search, state, moment);
    }
    let why = |move_index: usize, _| search.rules.why_blocked(state, move_index);
    attempts::from_state(search, state, moment, why).into_iter().map(|attempt| Try::new(attempt, None)).collect()
}

fn on_grid(search: &GridSearch, state: State, moment: Moment) -> Vec<Try<'_>> {
    let rules = &search.rules;
    let index = search.trace.index_among(state, Snapshot::of(search, moment).queued());
    let is_backward = index.is_some_and(|index| search.trace.is_backward(index));
    let backward = if is_backward { Some(Backward::new(rules)) } else { None };
    let find_refusal = |move_index: usize, too_late: Option<(State, usize)>| {
        let refusal = match (too_late, &backward) {
            (Some((next, distance)), _) => Refusal::of_fire(rules, next, distance),
            (None, Some(backward)) => backward.attempt(state, move_index).err(),
            (None, None) => None,
        };
        refusal.unwrap_or_else(|| Refusal::of_move(rules, state, move_index))
    };
    let describe = |(move_index, attempt): (usize, Attempt<Refusal>)| {
        let (edge, transition) = match (&backward, attempt.successors.last()) {
            (Some(backward), _) => (backward.edge(state, move_index), None),
            (None, last) => {
                (&rules.edges(state)[move_index], last.and_then(|&last| Transition::by(rules, state, move_index, last)))
            }
        };
        let refusal = if let AttemptResult::Refused(refusal) = attempt.result { Some(refusal) } else { None };
        Try::new(attempt, Some(GridTry { edge: edge.clone(), refusal, transition }))
    };
    attempts::from_state(search, state, moment, find_refusal).into_iter().enumerate().map(describe).collect()
}

impl<'a> Try<'a> {
    fn new(attempt: Attempt<impl ToString>, on_grid: Option<GridTry<'a>>) -> Self {
        let Attempt { label, result, offer, successors, gains } = attempt;
        Self { label, result: result.in_words(), offer, successors: successors.len(), gains, on_grid }
    }

    /// Describes the result in a few words.
    pub fn brief(&self) -> String {
        match (self.result.clone(), self.offer) {
            (TryResult::Lowered(_, old), Some(offer)) => format!("lowered from {old} to {offer}"),
            (TryResult::New(_), Some(offer)) => format!("new, {}", offer.named()),
            (TryResult::New(_) | TryResult::Lowered(..), None) => "new".to_owned(),
            (TryResult::Seen(_, old @ Score::Cost(_)), Some(offer)) if offer >= old => {
                format!("{offer}, no better than {old}")
            }
            (TryResult::Seen(_, score), _) => format!("already seen at {score}"),
            (TryResult::Met(_), _) => "meets the other wave".to_owned(),
            (TryResult::Refused(refusal), _) => refusal,
        }
    }
}
