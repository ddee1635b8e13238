//! Why: what became of each move that was tried, and what keeps a goal out of reach.

use super::{Census, Edge, Moment, Refusal, Search, State, answer};
use crate::puzzle::{Keys, Placement, Puzzle, Tile};

/// One move from one state, and what came of it or, if it has yet to be tried, what would now.
#[derive(Clone, Copy, Debug)]
pub struct Try<'a> {
    pub edge: &'a Edge,
    pub result: TryResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryResult {
    /// It leads to a state not seen before.
    New(State),
    /// It leads to a state that was already seen, at this distance.
    Seen(State, usize),
    Refused(Refusal),
}

/// Why an exhausted search met no goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    ShutIn,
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
        let own_place = self.trace.place_among(state, seen);
        let result = |edge: usize, next: State| match self.trace.place_among(next, seen) {
            Some(place) if own_place.is_none_or(|own| self.parent(place) != Some((own, edge))) => {
                TryResult::Seen(next, self.trace.distance_at(place))
            }
            _ => TryResult::New(next),
        };
        let attempt = |(index, edge)| match self.space.attempt(state, index) {
            Ok(next) => Try { edge, result: result(index, next) },
            Err(refusal) => Try { edge, result: TryResult::Refused(refusal) },
        };
        self.space.edges(state).iter().enumerate().map(attempt).collect()
    }

    pub fn dead_end(&self, census: &Census) -> DeadEnd {
        let Self { space, trace, .. } = self;
        let puzzle = space.puzzle();
        let entered = || census.planes_entered(trace.seen()).map(|plane| space.planes().get(plane));
        let is_reached = |at: Placement| space.states_at(at).any(|state| trace.place_of(state).is_some());
        // A few goals are enough to find a reason, and there may be millions.
        let goals = &puzzle.goals[..puzzle.goals.len().min(64)];

        if trace.last_layer() == 0 {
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
    let mut open = puzzle.clone();
    open.board.paint(puzzle.size().cells().filter(|&cell| puzzle.board.tile(cell).is_lock()), Tile::FLOOR);
    answer(&open).outcome.moves().is_some()
}
