//! Solving a puzzle by hand: the moves made so far, a hint, and how the result compares with the best.

use std::sync::Arc;

use super::routes::BestRoutes;
use crate::analysis::{Unsuited, check_full_bfs};
use crate::puzzle::{Cost, Offset, Puzzle};
use crate::rules::grid::{GridRules, MoveKind, Refusal, attempt, names};
use crate::rules::{Rules, State};
use crate::search::Direction;
use crate::words::count;

#[derive(Debug)]
pub struct Walk {
    rules: Arc<GridRules>,
    /// The states so far, from a start.
    pub states: Vec<State>,
    /// The cost of the walk up to each of those states.
    costs: Vec<Cost>,
    pub best: BestRoutes,
    pub hints: usize,
}

/// Why a walk cannot go on as asked.
#[derive(Debug, thiserror::Error)]
pub enum Stuck {
    #[error("the piece is on the goal already")]
    Arrived,
    #[error("that move is blocked: {0}")]
    Blocked(Refusal),
    #[error("the goal cannot be reached from here")]
    NoPath,
    #[error("the best way is still being worked out")]
    StillSearching,
}

impl Walk {
    pub fn from_start(puzzle: &Puzzle, start: usize, purpose: &'static str) -> Result<Self, Unsuited> {
        if !puzzle.has_goal() {
            return Err(Unsuited::NoGoal(purpose));
        }
        check_full_bfs(puzzle, purpose)?;
        let rules = Arc::new(GridRules::new(puzzle));
        let best = BestRoutes::new(Arc::clone(&rules));
        let mut walk = Self { rules, states: Vec::new(), costs: Vec::new(), best, hints: 0 };
        walk.push_state(walk.rules.start_at(puzzle.starts[start]), Cost::whole(0));
        Ok(walk)
    }

    pub fn rules(&self) -> &GridRules {
        &self.rules
    }

    pub fn here(&self) -> State {
        self.states[self.moves()]
    }

    pub fn moves(&self) -> usize {
        self.states.len() - 1
    }

    pub fn cost(&self) -> Cost {
        self.costs[self.moves()]
    }

    pub fn has_arrived(&self) -> bool {
        self.rules.is_goal(self.here())
    }

    /// The legal moves, each as its index and its successor.
    pub fn options(&self) -> Vec<(usize, State)> {
        let mut options = if self.has_arrived() { Vec::new() } else { self.rules.options(self.here()) };
        options.retain(|&(_, next)| self.rules.is_in_time(next, self.states.len()));
        options
    }

    /// The move that goes straight to this side, if there is just one.
    pub fn edge_toward(&self, side: Offset) -> Option<usize> {
        let edges = self.rules.edges(self.here());
        let heading = |by: Offset| Offset::new(by.rows.signum(), by.cols.signum());
        let mut along =
            (0..edges.len()).filter(|&edge| edges[edge].kind == MoveKind::Own && heading(edges[edge].by) == side);
        match (along.next(), along.next()) {
            (Some(edge), None) => Some(edge),
            _ => None,
        }
    }

    /// The move that goes one floor this way.
    pub fn stairs(&self, direction: Direction) -> Option<usize> {
        let floors = if direction == Direction::Forward { 1 } else { -1 };
        self.rules.edges(self.here()).iter().position(|edge| edge.floors() == floors)
    }

    /// Makes the move with this index, or says why it cannot be made. A ride stops at its first cell.
    pub fn make(&mut self, edge: usize) -> Result<(), Stuck> {
        if self.has_arrived() {
            return Err(Stuck::Arrived);
        }
        let next = attempt(&self.rules, self.here(), edge).map_err(Stuck::Blocked)?;
        if let Some(fire) = Refusal::of_fire(&self.rules, next, self.states.len()) {
            return Err(Stuck::Blocked(fire));
        }
        self.take((edge, next));
        Ok(())
    }

    /// Makes one of the options.
    pub fn take(&mut self, (edge, next): (usize, State)) {
        self.push_state(
            next,
            self.cost() + self.rules.cost_scale().cost(self.rules.scaled_cost(self.here(), edge, next)),
        );
    }

    /// Undoes this many moves, or all of them if there are fewer.
    pub fn undo(&mut self, moves: usize) {
        self.states.truncate(self.states.len().saturating_sub(moves).max(1));
        self.costs.truncate(self.states.len());
        self.best.truncate(self.states.len());
    }

    /// One of the options that is on a best route.
    pub fn hint(&mut self) -> Result<(usize, State), Stuck> {
        if self.best.is_searching() {
            return Err(Stuck::StillSearching);
        }
        let Some(&next) = self.best.after(self.moves()).get(1) else {
            return Err(if self.has_arrived() { Stuck::Arrived } else { Stuck::NoPath });
        };
        let leading = self.options().into_iter().filter(|&(_, other)| other == next);
        let cheapest = leading.min_by_key(|&(edge, _)| self.rules.scaled_cost(self.here(), edge, next));
        self.hints += 1;
        cheapest.ok_or(Stuck::NoPath)
    }

    /// A best path from the start, if the piece has reached the goal by a worse one.
    pub fn better_way(&self) -> Vec<State> {
        match self.best.first_bad_move() {
            Some(bad) if self.has_arrived() => [&self.states[..bad - 1], self.best.after(bad - 1)].concat(),
            _ => Vec::new(),
        }
    }

    /// The words that limit a claim to this walk's start, if the puzzle has others.
    pub fn start_words(&self) -> &'static str {
        if self.rules.puzzle().starts.len() > 1 { " from this start" } else { "" }
    }

    /// How the walk compares with the best from its start.
    pub fn verdict(&self) -> String {
        let rules = self.rules();
        let (made, better, cost) = if rules.cost_scale().has_costs() {
            (format!("{} at cost {}", count(self.moves(), "move"), self.cost()), "cheaper", "cost ")
        } else {
            (count(self.moves(), "move"), "shorter", "")
        };
        let hints = if self.hints > 0 { format!(", with {}", count(self.hints, "hint")) } else { String::new() };
        let start = self.start_words();
        let (Some(bad), Some(best)) = (self.best.first_bad_move(), self.best.least_cost()) else {
            return if self.best.is_searching() {
                format!("You took {made}{hints}.")
            } else {
                format!("You took {made}{hints}, and there is no {better} way{start}.")
            };
        };
        let from = self.states[bad - 1];
        let taken = names::label(rules, from, self.states[bad]);
        let better = names::label(rules, from, self.better_way()[bad]);
        format!(
            "You took {made}{hints}, and the best{start} is {cost}{best}. Step {bad} was the first to lose ground: \
             move {taken} from {}, where move {better} leads nearer.",
            rules.describe(from)
        )
    }

    fn push_state(&mut self, here: State, spent: Cost) {
        self.states.push(here);
        self.costs.push(spent);
        self.poll();
    }

    /// Takes any best routes that have been found. Returns whether any were still missing.
    pub fn poll(&mut self) -> bool {
        self.best.update(&self.states, &self.costs)
    }
}
