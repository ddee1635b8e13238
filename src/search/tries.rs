//! What became of each move that was tried.

use super::{Edge, Moment, Offered, Refusal, Score, Search, State, Transition};

/// One move from one state, and what came of it or, if it has yet to be tried, what would now.
#[derive(Clone, Debug)]
pub struct Try<'a> {
    pub edge: &'a Edge,
    /// Of a move with several landings, that of the first to gain anything or, failing that, of the first.
    pub result: TryResult,
    /// What the move would make of its state's number, if the state that it leaves has one.
    pub offer: Option<Score>,
    /// How many landings it has, and those of them that are new or lowered.
    pub successors: usize,
    pub gains: Vec<State>,
    /// The way to its last landing.
    pub transition: Option<Transition<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryResult {
    /// It leads to a state not seen before.
    New(State),
    /// It leads to a state that was already seen, with this number.
    Seen(State, Score),
    /// It is a cheaper way to a state that had this number.
    Lowered(State, Score),
    /// It leads to a state of the other wave.
    Met(State),
    Refused(Refusal),
}

impl Search {
    /// Every move from `state`, as it stands at `moment`. The piece must fit at `state`.
    pub fn tries_from(&self, state: State, moment: Moment) -> Vec<Try<'_>> {
        let seen = self.queued_by(moment);
        let trace = &self.trace;
        let own = trace.index_among(state, seen);
        let graph = self.graph(own);
        let result = |edge: usize, next: State, offer: Option<Score>| {
            let Some(latest) = trace.index_among(next, seen) else { return TryResult::New(next) };
            let mut entries = std::iter::successors(Some(latest), |&place| trace.index_among(next, place));
            let is_by_this_move = entries.any(|place| own.is_some_and(|own| self.parent(place) == Some((own, edge))));
            let score = self.score(latest);
            match (entries.next().map(|earlier| self.score(earlier)), offer) {
                (Some(old @ Score::Cost(_)), _) if is_by_this_move => TryResult::Lowered(next, old),
                _ if is_by_this_move => TryResult::New(next),
                (_, Some(offer @ Score::Cost(_))) if offer < score && trace.replaces() => {
                    TryResult::Lowered(next, score)
                }
                _ if own.is_some_and(|own| trace.is_backward(own) != trace.is_backward(latest)) => TryResult::Met(next),
                _ => TryResult::Seen(next, score),
            }
        };
        let here = own.map(|own| trace.entry(own));
        let judged =
            |edge: usize, next: State| match here.and_then(|here| self.rules.scorching(next, here.distance + 1)) {
                Some(fire) => (TryResult::Refused(fire), None),
                None => {
                    let offer = here.map(|here| {
                        self.score_of(here.distance + 1, here.scaled_cost + graph.scaled_cost(state, edge, next))
                    });
                    (result(edge, next, offer), offer)
                }
            };
        let mut offered = Offered::default();
        let attempt = |(index, edge)| {
            let successors = graph.successors(state, index, &mut offered);
            let is_gain = |&next: &State| matches!(judged(index, next).0, TryResult::New(_) | TryResult::Lowered(..));
            let gains: Vec<State> = successors.iter().copied().filter(is_gain).collect();
            let refused = || (TryResult::Refused(graph.refusal(state, index)), None);
            let (result, offer) =
                gains.first().or(successors.first()).map_or_else(refused, |&next| judged(index, next));
            let last = successors.last().filter(|_| !here.is_some_and(|here| here.is_backward));
            let transition = last.and_then(|&last| self.rules.transition_by(state, index, last));
            Try { edge, result, offer, successors: successors.len(), gains, transition }
        };
        graph.edges(state).iter().enumerate().map(attempt).collect()
    }
}
