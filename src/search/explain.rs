//! Why: what became of each move that was tried, and what keeps a goal out of reach.

use std::fmt;

use super::plane::Traits;
use super::{Census, Edge, Moment, Refusal, Search, Space, State};
use crate::puzzle::{Keys, Placement, Puzzle, Tile};
use crate::words::{count, list};

/// What comes of trying a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It leads to a state not seen before.
    New(State),
    /// It leads to a state that was already seen, at this distance.
    Seen(State, usize),
    Refused(Refusal),
}

/// One move from one state, and what came of it or, if it has yet to be tried, what would now.
#[derive(Clone, Copy, Debug)]
pub struct Try<'a> {
    pub edge: &'a Edge,
    pub verdict: Verdict,
}

impl Verdict {
    /// In a few words. `distance` is the one that a new state would have, if that is known.
    pub fn brief(self, distance: Option<usize>) -> String {
        match self {
            Self::New(_) => distance.map_or("new".to_owned(), |distance| format!("new, distance {distance}")),
            Self::Seen(_, distance) => format!("already seen at {distance}"),
            Self::Refused(refusal) => refusal.to_string(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard => out.write_str("off the board"),
            Self::Blocked(cell, tile) => write!(out, "{tile} at {cell}"),
            Self::Spent => out.write_str("no jumps left"),
        }
    }
}

impl Space {
    /// A state in words: "(2,2) vertical", "(0,3) on floor 1 with key a".
    pub fn describe(&self, state: State) -> String {
        let Traits { floor, pose, holdings } = self.planes().traits(self.puzzle(), self.plane(state));
        let with = (!holdings.is_empty()).then(|| format!("with {}", list(holdings, "and")));
        let parts = [Some(self.cell(state).to_string()), pose, floor.map(|floor| format!("on {floor}")), with];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// A state in a few letters: "(2,2)v".
    pub fn abbreviate(&self, state: State) -> String {
        format!("{}{}", self.cell(state), self.planes().tag(self.puzzle(), self.plane(state)))
    }

    /// A plane in words. The only plane of a puzzle has no name.
    pub fn plane_name(&self, plane: usize) -> String {
        let Traits { floor, pose, holdings } = self.planes().traits(self.puzzle(), self.planes().get(plane));
        floor.into_iter().chain(pose).chain(holdings).collect::<Vec<_>>().join(", ")
    }

    /// What a move changes besides the place and the pose: "breaks the wall", "takes key a".
    pub fn effects(&self, from: State, to: State) -> Vec<String> {
        let (before, after) = (self.plane(from), self.plane(to));
        let taken = after.keys.without(before.keys);
        let tile = self.puzzle().board.tile(self.cell(to));
        let effects = [
            (after.specials > before.specials).then(|| "uses a jump".to_owned()),
            (after.breaks > before.breaks).then(|| "breaks the wall".to_owned()),
            (taken != Keys::NONE).then(|| format!("takes {taken}")),
            (tile.is_door() && self.cell(from) != self.cell(to)).then(|| format!("passes {tile}")),
        ];
        effects.into_iter().flatten().collect()
    }

    /// The names of the moves along `path`.
    pub fn labels<'a>(&'a self, path: &'a [State]) -> impl Iterator<Item = &'a str> {
        path.windows(2).filter_map(|pair| self.edge_between(pair[0], pair[1])).map(|edge| edge.label.as_str())
    }
}

impl Search {
    /// Every move from `state`, as it stands at `moment`. The piece must fit at `state`.
    pub fn tries_from(&self, state: State, moment: Moment) -> Vec<Try<'_>> {
        let seen = self.queue(moment).end;
        let mut tries: Vec<Try<'_>> = Vec::new();
        for (index, edge) in self.space.edges(state).iter().enumerate() {
            let this = self.trace.place_of(state).map(|place| (place, index));
            let judge = |next: State| match self.trace.place_of(next).filter(|&place| place < seen) {
                Some(place) => {
                    let distance = self.trace.distance_at(place);
                    if this.is_some() && self.parent(next, distance) == this {
                        Verdict::New(next)
                    } else {
                        Verdict::Seen(next, distance)
                    }
                }
                None => Verdict::New(next),
            };
            let verdict = self.space.attempt(state, index).map_or_else(Verdict::Refused, judge);
            tries.push(Try { edge, verdict });
        }
        tries
    }

    /// Why an exhausted search met no goal, in terms of the puzzle.
    pub fn why_no_path(&self, census: &Census) -> String {
        let (space, puzzle) = (&self.space, self.space.puzzle());
        let piece = &puzzle.piece;
        let name = &piece.name;
        let entered = || census.planes_entered(self.trace.seen()).map(|plane| space.planes().get(plane));
        // A few goals are enough to find a reason, and there may be millions.
        let goals = || puzzle.goals.iter().take(64);
        let reached = |placement: Placement| space.states_at(placement).any(|state| self.trace.has_seen(state));

        if self.trace.last_layer() == 0 {
            return format!("the {name} is shut in: none of its moves leads anywhere new");
        }
        for goal in goals() {
            if let Some(other) = (0..piece.poses.len()).find(|&pose| reached(Placement::new(goal.cell(), pose))) {
                let (cell, had, wanted) =
                    (puzzle.size().name(goal.cell()), &piece.poses[other].name, &piece.poses[goal.pose()].name);
                let cause =
                    if entered().all(|plane| plane.pose == other) { ", as it never finds room to turn" } else { "" };
                return format!("the {name} reaches the goal's cell {cell} {had}, but never {wanted}{cause}");
            }
        }
        if goals().all(|goal| entered().all(|plane| plane.pose != goal.pose()))
            && let Some(goal) = goals().next()
        {
            return format!("the {name} never finds room to turn {}, as the goal is", piece.poses[goal.pose()].name);
        }
        let colour = |end: &Placement| (end.cell().row + end.cell().col) % 2;
        let keeps_colour = space.all_edges().all(|edge| (edge.by.rows + edge.by.cols) % 2 == 0);
        let apart = |ours: usize| {
            puzzle.starts.iter().all(|start| colour(start) == ours)
                && puzzle.goals.iter().all(|goal| colour(goal) != ours)
        };
        if keeps_colour && (apart(0) || apart(1)) {
            return format!(
                "every move keeps the {name} on its colour of the chessboard, and the goal is on the other"
            );
        }
        let held = entered().fold(Keys::NONE, |keys, plane| keys.union(plane.keys));
        let lacking = puzzle.board.kinds().doors().without(held);
        if lacking != Keys::NONE && *census.doors_matter.get_or_init(|| doors_matter(puzzle)) {
            let doors = list(lacking.letters().map(|letter| letter.to_ascii_uppercase()), "or");
            return format!("the {name} never gets {lacking}, so cannot pass door {doors}, and finds no other way");
        }
        let budgets = [(puzzle.breaks, "break"), (puzzle.special_budget(), "jump")];
        let budgets =
            list(budgets.iter().filter(|(budget, _)| *budget > 0).map(|&(budget, noun)| count(budget, noun)), "and");
        if !puzzle.board.kinds().contains(Tile::WALL) {
            format!("no run of the {name}'s moves lands on the goal on a board of this size")
        } else if budgets.is_empty() {
            format!("none of the places that the {name} can reach has a move to the goal")
        } else {
            format!("the {name} cannot get through to the goal with {budgets}")
        }
    }
}

/// Whether there would be a path with every door open. A frame waits for this, so a large puzzle is given
/// the benefit of the doubt.
fn doors_matter(puzzle: &Puzzle) -> bool {
    puzzle.size().cell_count() * (puzzle.special_budget() + 1) > 1 << 16 || {
        let mut open = puzzle.clone();
        open.board.paint(puzzle.size().cells().filter(|&cell| puzzle.board.tile(cell).is_lock()), Tile::FLOOR);
        super::answer(&open).outcome.moves().is_some()
    }
}
