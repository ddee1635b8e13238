//! The result of each move from one state on a board, with the details that the screen shows.

use super::GridSearch;
use crate::rules::State;
use crate::rules::grid::{Backward, Edge, Refusal, Transition};
use crate::search::attempts::{self, Attempt, AttemptResult};
use crate::search::{Moment, Score, Snapshot};

pub type TryResult = AttemptResult<Refusal>;

/// An [`Attempt`], together with its move and the cells that the move passes through.
#[derive(Clone, Debug)]
pub struct Try<'a> {
    pub edge: Edge,
    pub result: TryResult,
    /// The distance or cost that the move would give to its successor.
    pub offer: Option<Score>,
    /// The number of states that the move leads to.
    pub successors: usize,
    /// The successors that are new, or get a lower cost.
    pub gains: Vec<State>,
    /// The steps from the state to the move's last successor.
    pub transition: Option<Transition<'a>>,
}

/// Tries every move from `state`, against what the search knows at `moment`. The piece must fit at `state`, and the
/// search must use the piece's own moves.
pub fn from_state(search: &GridSearch, state: State, moment: Moment) -> Vec<Try<'_>> {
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
    let describe = |(move_index, Attempt { result, offer, successors, gains })| {
        let (edge, transition) = match &backward {
            Some(backward) => (backward.edge(state, move_index), None),
            None => {
                let transition = successors.last().and_then(|&last| Transition::by(rules, state, move_index, last));
                (&rules.edges(state)[move_index], transition)
            }
        };
        Try { edge: edge.clone(), result, offer, successors: successors.len(), gains, transition }
    };
    attempts::from_state(search, state, moment, find_refusal).into_iter().enumerate().map(describe).collect()
}

impl Try<'_> {
    /// Describes the result in a few words.
    pub fn brief(&self) -> String {
        match (self.result, self.offer) {
            (TryResult::Lowered(_, old), Some(offer)) => format!("lowered from {old} to {offer}"),
            (TryResult::New(_), Some(offer)) => format!("new, {}", offer.named()),
            (TryResult::New(_) | TryResult::Lowered(..), None) => "new".to_owned(),
            (TryResult::Seen(_, old @ Score::Cost(_)), Some(offer)) if offer >= old => {
                format!("{offer}, no better than {old}")
            }
            (TryResult::Seen(_, score), _) => format!("already seen at {score}"),
            (TryResult::Met(_), _) => "meets the other wave".to_owned(),
            (TryResult::Refused(refusal), _) => refusal.to_string(),
        }
    }
}
