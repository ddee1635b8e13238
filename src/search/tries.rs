//! What became of each move that was tried.

use super::{Edge, Moment, Passage, Refusal, Score, Search, State, Sweeps};

/// One move from one state, and what came of it or, if it has yet to be tried, what would now.
#[derive(Clone, Debug)]
pub struct Try<'a> {
    pub edge: &'a Edge,
    /// Of a move with several landings, that of the first to gain anything or, failing that, of the first.
    pub result: TryResult,
    /// What the move would make of its state's number, if the state that it leaves has one.
    pub offer: Option<Score>,
    /// How many landings it has, and those of them that are new or lowered.
    pub landings: usize,
    pub gains: Vec<State>,
    /// The way to its last landing.
    pub passage: Option<Passage<'a>>,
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
        let seen = self.seen_by(moment);
        let trace = &self.trace;
        let own = trace.place_among(state, seen);
        let graph = self.graph(own);
        let result = |edge: usize, next: State, offer: Option<Score>| {
            let Some(latest) = trace.place_among(next, seen) else { return TryResult::New(next) };
            let mut entries = std::iter::successors(Some(latest), |&place| trace.place_among(next, place));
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
            |edge: usize, next: State| match here.and_then(|here| self.space.scorching(next, here.distance + 1)) {
                Some(fire) => (TryResult::Refused(fire), None),
                None => {
                    let offer =
                        here.map(|here| self.score_of(here.distance + 1, here.price + graph.price(state, edge, next)));
                    (result(edge, next, offer), offer)
                }
            };
        let mut sweeps = Sweeps::default();
        let attempt = |(index, edge)| {
            let landings = graph.landings(state, index, &mut sweeps);
            let is_gain = |&next: &State| matches!(judged(index, next).0, TryResult::New(_) | TryResult::Lowered(..));
            let gains: Vec<State> = landings.iter().copied().filter(is_gain).collect();
            let refused = || (TryResult::Refused(graph.refusal(state, index)), None);
            let (result, offer) = gains.first().or(landings.first()).map_or_else(refused, |&next| judged(index, next));
            let last = landings.last().filter(|_| !here.is_some_and(|here| here.is_backward));
            let passage = last.and_then(|&last| self.space.passage_by(state, index, last));
            Try { edge, result, offer, landings: landings.len(), gains, passage }
        };
        graph.edges(state).iter().enumerate().map(attempt).collect()
    }
}
