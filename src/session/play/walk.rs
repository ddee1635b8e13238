//! Solving a puzzle by hand: the moves made so far, a hint, and how the result compares with the best.

use std::sync::Arc;

use crate::analysis::GridSearch;
use crate::progress::{self, Pending};
use crate::puzzle::{Algorithm, Cost, Offset, Puzzle, Role, effort, ends};
use crate::rules::grid::{GridRules, MoveKind, Refusal, attempt, names};
use crate::rules::{Change, Rules, State};
use crate::search::{Direction, Method, Until};
use crate::session::{Session, Unsuited, can_flood};
use crate::words::count;

#[derive(Debug)]
pub struct Walk {
    rules: Arc<GridRules>,
    /// The states so far, from a start.
    pub states: Vec<State>,
    /// What getting to each of those has cost.
    spent: Vec<Cost>,
    /// The best that could be done from each, as far as that has been worked out.
    standings: Vec<Standing>,
    /// The next of those, while its search runs.
    thinking: Option<Pending<Standing>>,
    is_quick: bool,
    /// Which of the legal moves is picked out.
    pub choice: usize,
    pub hints: usize,
}

#[derive(Debug)]
struct Standing {
    /// The whole walk's least cost, and a way to that which ends at a goal and passes through here.
    best: Option<(Cost, Arc<[State]>)>,
    /// Where in that way it is.
    index: usize,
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
    #[error("the best way is still being worked out")]
    Thinking,
}

/// The rules, for a piece that has made so many moves to get here. The fire has not waited.
#[derive(Debug)]
struct Onward {
    rules: Arc<GridRules>,
    here: State,
    moves: usize,
}

impl Onward {
    fn standing(self, spent: Cost) -> Standing {
        let rules = Arc::clone(&self.rules);
        let algorithm = if rules.cost_scale().differ() { Algorithm::Dijkstra } else { Algorithm::Bfs };
        let mut method = Method::of(algorithm, &rules);
        method.change(Change::Starts(vec![self.here]));
        method.change(Change::InTime(Box::new(move |state, distance| {
            self.rules.is_in_time(state, self.moves + distance)
        })));
        let search = progress::part(0.0..1.0, || GridSearch::by(method, &rules).run_to(Until::Goal));
        Standing { best: search.cost().map(|rest| (spent + rest, search.path().into())), index: 0 }
    }
}

impl Walk {
    /// A walk from the start under the cursor or, failing that, the first.
    pub fn new(session: &Session, purpose: &'static str) -> Result<Self, Unsuited> {
        Self::from_start(
            session.puzzle(),
            ends::covering(session.puzzle(), Role::Start, session.cursor).unwrap_or(0),
            purpose,
        )
    }

    pub fn from_start(puzzle: &Puzzle, start: usize, purpose: &'static str) -> Result<Self, Unsuited> {
        if !puzzle.has_goal() {
            return Err(Unsuited::NoGoal(purpose));
        }
        can_flood(puzzle, purpose)?;
        let rules = Arc::new(GridRules::new(puzzle));
        let (states, spent, standings) = Default::default();
        let mut walk = Self {
            rules,
            states,
            spent,
            standings,
            thinking: None,
            is_quick: effort::is_quick(puzzle),
            choice: 0,
            hints: 0,
        };
        walk.come_to(walk.rules.start_at(puzzle.starts[start]), Cost::whole(0));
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
        self.spent[self.moves()]
    }

    /// The least cost from its start. Where costs do not differ, that is the fewest moves. It may not be known yet.
    pub fn least(&self) -> Option<Cost> {
        self.best_after(0)
    }

    pub fn has_arrived(&self) -> bool {
        self.rules.is_goal(self.here())
    }

    /// How many moves must be taken back for the goal to be within reach again, if any number will do. Until
    /// it is known to be out of reach, none must.
    pub fn moves_astray(&self) -> Option<usize> {
        if self.thinking.is_some() {
            return Some(0);
        }
        self.standings.iter().rev().position(|standing| standing.best.is_some())
    }

    /// The moves that can be made, each as its index and where it leads.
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
        along.next().filter(|_| along.next().is_none())
    }

    /// The move that goes one floor this way.
    pub fn stairs(&self, direction: Direction) -> Option<usize> {
        let floors = if direction == Direction::Forward { 1 } else { -1 };
        self.rules.edges(self.here()).iter().position(|edge| edge.floors() == floors)
    }

    /// Makes the move with this index, to its nearest landing, or says why it cannot be made.
    pub fn make(&mut self, edge: usize) -> Result<(), Stuck> {
        if self.has_arrived() {
            return Err(Stuck::Arrived);
        }
        let blocked = |refusal: Refusal| Stuck::Blocked(self.rules.edges(self.here())[edge].label.clone(), refusal);
        let next = attempt(&self.rules, self.here(), edge).map_err(blocked)?;
        Refusal::of_fire(&self.rules, next, self.states.len()).map_or(Ok(()), |fire| Err(blocked(fire)))?;
        self.take((edge, next));
        Ok(())
    }

    /// Makes one of the options.
    pub fn take(&mut self, (edge, next): (usize, State)) {
        self.come_to(next, self.cost() + self.rules.cost_scale().cost(self.rules.scaled_cost(self.here(), edge, next)));
    }

    /// Takes back so many moves, or all that there are.
    pub fn undo(&mut self, moves: usize) {
        self.states.truncate(self.states.len().saturating_sub(moves).max(1));
        self.spent.truncate(self.states.len());
        self.standings.truncate(self.states.len());
        self.thinking.take_if(|_| self.standings.len() == self.states.len());
        self.choice = 0;
    }

    /// Picks out a move that leads nearer to a goal.
    pub fn hint(&mut self) -> Result<String, Stuck> {
        if self.thinking.is_some() {
            return Err(Stuck::Thinking);
        }
        let next =
            *self.way_on(self.moves()).get(1).ok_or(if self.has_arrived() { Stuck::Arrived } else { Stuck::Lost })?;
        let options = self.options();
        let leading = (0..options.len()).filter(|&option| options[option].1 == next);
        self.choice =
            leading.min_by_key(|&option| self.rules.scaled_cost(self.here(), options[option].0, next)).unwrap_or(0);
        self.hints += 1;
        Ok(format!("try {}, to {}", names::label(&self.rules, self.here(), next), self.rules.describe(next)))
    }

    /// The number of the first move that lost ground, counted from 1.
    pub fn first_slip(&self) -> Option<usize> {
        (1..self.standings.len()).find(|&step| self.best_after(step).is_none() || self.best_after(step) != self.least())
    }

    /// A best way from the start, once the piece has arrived by a worse one.
    pub fn better_way(&self) -> Vec<State> {
        let slip = self.first_slip().filter(|_| self.has_arrived());
        slip.map_or_else(Vec::new, |slip| [&self.states[..slip - 1], self.way_on(slip - 1)].concat())
    }

    /// How the walk compares with the best from its start.
    pub fn verdict(&self) -> String {
        let rules = self.rules();
        let (made, better, cost) = match rules.cost_scale().differ() {
            true => (format!("{} at cost {}", count(self.moves(), "move"), self.cost()), "cheaper", "cost "),
            false => (count(self.moves(), "move"), "shorter", ""),
        };
        let hints = if self.hints > 0 { format!(", with {}", count(self.hints, "hint")) } else { String::new() };
        let start = if rules.puzzle().starts.len() > 1 { " from this start" } else { "" };
        let (Some(slip), Some(best)) = (self.first_slip(), self.least()) else {
            return match self.thinking {
                Some(_) => format!("You took {made}{hints}."),
                None => format!("You took {made}{hints}, and there is no {better} way{start}."),
            };
        };
        let from = self.states[slip - 1];
        let taken = names::label(rules, from, self.states[slip]);
        let better = names::label(rules, from, self.better_way()[slip]);
        format!(
            "You took {made}{hints}, and the best{start} is {cost}{best}. Your move {slip} was the first to lose ground: \
             {taken} from {}, where {better} leads nearer.",
            rules.describe(from)
        )
    }

    fn best_after(&self, step: usize) -> Option<Cost> {
        self.standings.get(step)?.best.as_ref().map(|&(cost, _)| cost)
    }

    /// A best way from the state after `step` moves, that one included.
    fn way_on(&self, step: usize) -> &[State] {
        let Standing { best, index, .. } = &self.standings[step];
        best.as_ref().map_or(&[], |(_, way)| &way[*index..])
    }

    fn come_to(&mut self, here: State, spent: Cost) {
        self.states.push(here);
        self.spent.push(spent);
        self.choice = 0;
        self.think();
    }

    /// How far the search for the best way on has come, while one runs.
    pub fn thinking(&self) -> Option<f64> {
        self.thinking.as_ref()?.fraction()
    }

    /// Brings the standings as near to the piece as they can come without a wait. Says whether they were behind.
    pub fn think(&mut self) -> bool {
        let was_behind = self.standings.len() < self.states.len();
        while let Some(&here) = self.states.get(self.standings.len()) {
            let standing = match self.standings.last() {
                // What is lost stays lost, and the next step of a best way needs no new search.
                Some(Standing { best: None, .. }) => Standing { best: None, index: 0 },
                Some(Standing { best: Some(best), index })
                    if best.1.get(index + 1) == Some(&here) && !self.rules.cost_scale().differ() =>
                {
                    Standing { best: Some(best.clone()), index: index + 1 }
                }
                _ => {
                    let onward = Onward { rules: Arc::clone(&self.rules), here, moves: self.standings.len() };
                    let spent = self.spent[onward.moves];
                    let start = || Pending::unless(self.is_quick, None, move || onward.standing(spent));
                    let pending = self.thinking.get_or_insert_with(start);
                    pending.poll();
                    let Some(standing) = pending.result.take() else { break };
                    standing
                }
            };
            self.standings.push(standing);
            self.thinking = None;
        }
        was_behind
    }
}
