//! What comes of each move from a state, at one moment of a search.

use super::{Moment, Snapshot};
use crate::rules::{Offered, State};
use crate::search::{Score, Search};

/// What a move did or, if it has not been tried yet, what it would do now. `Why` is a reason for refusing a move.
#[derive(Clone, Debug)]
pub struct Attempt<Why> {
    /// The move's name.
    pub label: String,
    /// If the move has several successors, this is about the first that gains anything, or else the very first.
    pub result: AttemptResult<Why>,
    /// The distance or cost that the move offers to that successor, if the state that it leaves has been queued.
    pub offer: Option<Score>,
    pub successors: Vec<State>,
    /// The successors that are new, or whose cost is lowered.
    pub gains: Vec<State>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptResult<Why> {
    New(State),
    /// The successor was already visited, with this distance or cost.
    Seen(State, Score),
    /// This is a cheaper way to a successor that had this cost.
    Lowered(State, Score),
    /// The successor is in the other wave.
    Met(State),
    Refused(Why),
}

impl<Why> AttemptResult<Why> {
    /// The successor that it is about.
    pub const fn state(&self) -> Option<State> {
        match *self {
            Self::New(state) | Self::Seen(state, _) | Self::Lowered(state, _) | Self::Met(state) => Some(state),
            Self::Refused(_) => None,
        }
    }

    /// The same result, with any reason in words.
    pub fn in_words(self) -> AttemptResult<String>
    where
        Why: ToString,
    {
        match self {
            Self::New(state) => AttemptResult::New(state),
            Self::Seen(state, score) => AttemptResult::Seen(state, score),
            Self::Lowered(state, score) => AttemptResult::Lowered(state, score),
            Self::Met(state) => AttemptResult::Met(state),
            Self::Refused(why) => AttemptResult::Refused(why.to_string()),
        }
    }
}

/// Tries every move from `state`. `why` explains a refusal. It is given the index of the move and, if the move comes
/// too late, its successor and that one's distance.
pub fn from_state<Why>(
    search: &Search,
    state: State,
    moment: Moment,
    why: impl Fn(usize, Option<(State, usize)>) -> Why,
) -> Vec<Attempt<Why>> {
    let (trace, queued) = (&search.trace, Snapshot::of(search, moment).queued());
    let here = trace.index_among(state, queued);
    let rules = search.method.rules_of(here.is_some_and(|here| trace.is_backward(here)));
    let judge = |move_index: usize, next: State| {
        let Some(here) = here else { return (result(search, None, next, None, queued), None) };
        let distance = trace.distance_at(here) + 1;
        if !search.rules.is_in_time(next, distance) {
            return (AttemptResult::Refused(why(move_index, Some((next, distance)))), None);
        }
        let offer = search.score_of(distance, trace.scaled_cost_at(here) + rules.scaled_cost(state, move_index, next));
        (result(search, Some((here, move_index)), next, Some(offer), queued), Some(offer))
    };
    let attempt = |move_index: usize| {
        let mut successors = Vec::new();
        rules.successors(state, move_index, &mut Offered::default(), &mut successors);
        let is_gain =
            |&next: &State| matches!(judge(move_index, next).0, AttemptResult::New(_) | AttemptResult::Lowered(..));
        let gains: Vec<State> = successors.iter().copied().filter(is_gain).collect();
        let (result, offer) = match gains.first().or(successors.first()) {
            Some(&next) => judge(move_index, next),
            None => (AttemptResult::Refused(why(move_index, None)), None),
        };
        Attempt { label: rules.move_name(state, move_index), result, offer, successors, gains }
    };
    (0..rules.move_count(state)).map(attempt).collect()
}

/// What becomes of `next`, among the first `queued` entries. `origin` is the entry and the move that lead to it.
fn result<Why>(
    search: &Search,
    origin: Option<(usize, usize)>,
    next: State,
    offer: Option<Score>,
    queued: usize,
) -> AttemptResult<Why> {
    let trace = &search.trace;
    let Some(latest) = trace.index_among(next, queued) else { return AttemptResult::New(next) };
    let score = search.score(latest);
    let Some((here, move_index)) = origin else { return AttemptResult::Seen(next, score) };
    let mut entries = std::iter::successors(Some(latest), |&index| trace.index_among(next, index));
    if entries.any(|index| trace.parent(index) == Some(here) && search.was_found_by(index, move_index)) {
        // This very move queued it.
        return match entries.next().map(|earlier| search.score(earlier)) {
            Some(old @ Score::Cost(_)) => AttemptResult::Lowered(next, old),
            _ => AttemptResult::New(next),
        };
    }
    match offer {
        Some(offer @ Score::Cost(_)) if offer < score && trace.replaces() => AttemptResult::Lowered(next, score),
        _ if trace.is_backward(here) != trace.is_backward(latest) => AttemptResult::Met(next),
        _ => AttemptResult::Seen(next, score),
    }
}
