//! Why: what became of each move that was tried, and what keeps a goal out of reach.

use super::{Census, Edge, Moment, Refusal, Score, Search, State, answer};
use crate::puzzle::{Algorithm, Keys, Placement, Puzzle, Tile};

/// One move from one state, and what came of it or, if it has yet to be tried, what would now.
#[derive(Clone, Copy, Debug)]
pub struct Try<'a> {
    pub edge: &'a Edge,
    pub result: TryResult,
    /// What the move would make of its state's number, if the state that it leaves has one.
    pub offer: Option<Score>,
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

/// Why an exhausted search met no goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    ShutIn,
    /// Two waves have each been everywhere that they can.
    NeverMeet,
    /// The piece comes to the goal's cell only in another pose.
    WrongPose {
        goal: Placement,
        pose: usize,
        ever_turns: bool,
    },
    /// It never takes this pose, which is the goal's.
    NeverInPose(usize),
    /// Every move keeps to one colour of the chessboard.
    WrongColour,
    LacksKeys(Keys),
    /// There are no walls, and still its moves never land there.
    NeverLands,
    WalledOff,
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
        let attempt = |(index, edge)| match graph.attempt(state, index) {
            Ok(next) => {
                let offer = here.map(|here| self.score_of(here.distance + 1, here.price + graph.price(state, index)));
                Try { edge, result: result(index, next, offer), offer }
            }
            Err(refusal) => Try { edge, result: TryResult::Refused(refusal), offer: None },
        };
        graph.edges(state).iter().enumerate().map(attempt).collect()
    }

    pub fn dead_end(&self, census: &Census) -> DeadEnd {
        let Self { space, trace, .. } = self;
        let puzzle = space.puzzle();
        let entered = || census.planes_entered(trace.seen()).map(|plane| space.planes().get(plane));
        let is_reached = |at: Placement| space.states_at(at).any(|state| trace.place_of(state).is_some());
        // A few goals are enough to find a reason, and there may be millions.
        let goals = &puzzle.goals[..puzzle.goals.len().min(64)];

        if self.algorithm() == Algorithm::Bidirectional {
            return DeadEnd::NeverMeet;
        }
        if trace.seen() == trace.places(0).len() {
            return DeadEnd::ShutIn;
        }
        for &goal in goals {
            if let Some(pose) =
                (0..puzzle.piece.poses.len()).find(|&pose| is_reached(Placement::new(goal.cell(), pose)))
            {
                return DeadEnd::WrongPose { goal, pose, ever_turns: entered().any(|plane| plane.pose != pose) };
            }
        }
        if let Some(first) = goals.first()
            && goals.iter().all(|goal| entered().all(|plane| plane.pose != goal.pose()))
        {
            return DeadEnd::NeverInPose(first.pose());
        }
        if space.all_edges().all(|edge| (edge.by.rows + edge.by.cols) % 2 == 0) && ends_differ_in_colour(puzzle) {
            return DeadEnd::WrongColour;
        }
        let held = entered().fold(Keys::NONE, |keys, plane| keys.union(plane.keys));
        let lacking = puzzle.board.kinds().doors().without(held);
        if lacking != Keys::NONE && *census.doors_matter.get_or_init(|| doors_matter(puzzle)) {
            return DeadEnd::LacksKeys(lacking);
        }
        if puzzle.board.kinds().contains(Tile::WALL) { DeadEnd::WalledOff } else { DeadEnd::NeverLands }
    }
}

fn ends_differ_in_colour(puzzle: &Puzzle) -> bool {
    let are_all =
        |ends: &[Placement], colour: usize| ends.iter().all(|end| (end.cell().row + end.cell().col) % 2 == colour);
    (0..2).any(|colour| are_all(&puzzle.starts, colour) && are_all(&puzzle.goals, 1 - colour))
}

/// Whether there would be a path with every door open. A frame waits for this, so a large puzzle is given
/// the benefit of the doubt.
fn doors_matter(puzzle: &Puzzle) -> bool {
    if puzzle.size().cell_count() * (puzzle.special_budget() + 1) > 1 << 16 {
        return true;
    }
    let mut open = puzzle.for_search(Algorithm::Bfs);
    open.board.paint(puzzle.size().cells().filter(|&cell| puzzle.board.tile(cell).is_lock()), Tile::FLOOR);
    answer(&open).outcome.moves().is_some()
}
