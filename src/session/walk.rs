//! Solving a puzzle by hand: the moves made so far, a hint, and how the result compares with the best.

use std::collections::VecDeque;

use super::{Session, Unsuited, flood};
use crate::puzzle::Role;
use crate::search::{Refusal, Search, Space, State};
use crate::words::count;

#[derive(Debug)]
pub struct Walk {
    flood: Search,
    /// By place in the flood, the least number of moves to a goal.
    remaining: Vec<Option<u32>>,
    /// The states so far, from a start.
    pub states: Vec<State>,
    /// Which of the legal moves is picked out.
    pub choice: usize,
    pub hints: usize,
}

/// Why a walk cannot go on as asked.
#[derive(Debug, thiserror::Error)]
pub enum Stuck {
    #[error("the piece is on the goal already")]
    Arrived,
    #[error("move {0} is blocked: {1}")]
    Blocked(String, Refusal),
    #[error("the goal cannot be reached from here")]
    Lost,
}

impl Walk {
    /// A walk from the start under the cursor or, failing that, the first.
    pub fn new(session: &Session) -> Result<Self, Unsuited> {
        let puzzle = session.puzzle();
        if puzzle.goals.is_empty() {
            return Err(Unsuited::NoGoal("solving by hand"));
        }
        let flood = flood(puzzle, "solving by hand")?;
        let start = flood.trace.state_at(puzzle.end_over(Role::Start, session.cursor).unwrap_or(0));
        Ok(Self { remaining: distances_to_goal(&flood), flood, states: vec![start], choice: 0, hints: 0 })
    }

    pub fn space(&self) -> &Space {
        &self.flood.space
    }

    pub fn here(&self) -> State {
        self.states[self.states.len() - 1]
    }

    pub fn has_arrived(&self) -> bool {
        self.space().is_goal(self.here())
    }

    /// The moves that can be made, each as its index and where it leads.
    pub fn options(&self) -> Vec<(usize, State)> {
        let moves = if self.has_arrived() { 0 } else { self.space().edges(self.here()).len() };
        (0..moves).filter_map(|edge| Some((edge, self.space().attempt(self.here(), edge).ok()?))).collect()
    }

    /// Makes the move with this index, or says why it cannot be made.
    pub fn make(&mut self, edge: usize) -> Result<(), Stuck> {
        if self.has_arrived() {
            return Err(Stuck::Arrived);
        }
        let label = &self.space().edges(self.here())[edge].label;
        let next = self.space().attempt(self.here(), edge).map_err(|refusal| Stuck::Blocked(label.clone(), refusal))?;
        self.states.push(next);
        self.choice = 0;
        Ok(())
    }

    /// Takes back so many moves, or all that there are.
    pub fn undo(&mut self, moves: usize) {
        self.states.truncate(self.states.len().saturating_sub(moves).max(1));
        self.choice = 0;
    }

    /// Picks out a move that leads nearer to a goal.
    pub fn hint(&mut self) -> Result<String, Stuck> {
        let options = self.options();
        let best = (0..options.len()).filter_map(|option| Some((self.left(options[option].1)?, option))).min();
        let (_, option) = best.ok_or(if self.has_arrived() { Stuck::Arrived } else { Stuck::Lost })?;
        self.choice = option;
        self.hints += 1;
        let (edge, next) = options[option];
        Ok(format!("try {}, to {}", self.space().edges(self.here())[edge].label, self.space().describe(next)))
    }

    /// The number of the first move that did not lead nearer to a goal, counted from 1.
    pub fn first_slip(&self) -> Option<usize> {
        let gains = |pair: &[State]| self.left(pair[1]).is_some_and(|after| Some(after + 1) == self.left(pair[0]));
        self.states.windows(2).position(|pair| !gains(pair)).map(|index| index + 1)
    }

    /// A shortest way from the start, once the piece has arrived by a longer one.
    pub fn better_way(&self) -> Vec<State> {
        let nearer = |&state: &State| {
            let wanted = self.left(state)?.checked_sub(1)?;
            self.space().successors(state).find(|&next| self.left(next) == Some(wanted))
        };
        let slip = self.first_slip().filter(|_| self.has_arrived());
        let rest = |slip: usize| std::iter::successors(Some(self.states[slip - 1]), nearer);
        slip.map_or_else(Vec::new, |slip| self.states[..slip - 1].iter().copied().chain(rest(slip)).collect())
    }

    /// How the walk compares with the best from its start.
    pub fn verdict(&self) -> String {
        let space = self.space();
        let made = count(self.states.len() - 1, "move");
        let hints = if self.hints > 0 { format!(", with {}", count(self.hints, "hint")) } else { String::new() };
        let start = if space.puzzle().starts.len() > 1 { " from this start" } else { "" };
        let (Some(slip), Some(best)) = (self.first_slip(), self.left(self.states[0])) else {
            return format!("You took {made}{hints}, and there is no shorter way{start}.");
        };
        let from = self.states[slip - 1];
        let taken = space.label(from, self.states[slip]);
        let better = space.label(from, self.better_way()[slip]);
        format!(
            "You took {made}{hints}, and the best{start} is {best}. Your move {slip} was the first to lose ground: \
             {taken} from {}, where {better} leads nearer.",
            space.describe(from)
        )
    }

    fn left(&self, state: State) -> Option<u32> {
        self.remaining[self.flood.trace.place_of(state)?]
    }
}

/// The same search, run backwards from the goals.
fn distances_to_goal(flood: &Search) -> Vec<Option<u32>> {
    let Search { space, trace, .. } = flood;
    let mut remaining: Vec<Option<u32>> =
        trace.states(0..trace.seen()).iter().map(|&state| space.is_goal(state).then_some(0)).collect();
    let mut queue: VecDeque<usize> = (0..trace.seen()).filter(|&place| remaining[place].is_some()).collect();
    while let Some(place) = queue.pop_front() {
        let further = remaining[place].map(|moves| moves + 1);
        let visit = |before: usize, _edge: usize| {
            if remaining[before].is_none() {
                remaining[before] = further;
                queue.push_back(before);
            }
        };
        space.predecessors(trace.state_at(place), |from| trace.place_of(from), visit);
    }
    remaining
}
