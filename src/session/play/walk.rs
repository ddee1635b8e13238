//! Solving a puzzle by hand: the moves made so far, a hint, and how the result compares with the best.

use std::sync::Arc;

use super::routes::BestRoutes;
use crate::analysis::{Unsuited, check_full_bfs};
use crate::puzzle::{Cell, Cost, Offset, Puzzle};
use crate::rules::grid::{GridRules, MoveKind, Refusal};
use crate::rules::pieces::{PiecesRules, Standing};
use crate::rules::{Rules, State};
use crate::search::Direction;
use crate::words::count;

#[derive(Debug)]
pub struct Walk {
    rules: Arc<dyn Rules>,
    board: Arc<GridRules>,
    pieces: Option<Arc<PiecesRules>>,
    /// Of several pieces, the slot of the one that the arrows move.
    pub picked: usize,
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
    Blocked(String),
    #[error("there are too many positions to find the best way from here")]
    TooMany,
    #[error("the goal cannot be reached from here")]
    NoPath,
    #[error("the best way is still being worked out")]
    StillSearching,
}

impl Walk {
    pub fn from_start(puzzle: &Puzzle, start: usize, purpose: &'static str) -> Result<Self, Unsuited> {
        if puzzle.graph.is_some() {
            return Err(Unsuited::Kind(purpose, puzzle.kind()));
        } else if !puzzle.has_goal() {
            return Err(Unsuited::NoGoal(purpose));
        }
        check_full_bfs(puzzle, purpose)?;
        puzzle.check_targets()?;
        let board = Arc::new(GridRules::new(puzzle));
        let pieces = puzzle.has_several_pieces().then(|| Arc::new(PiecesRules::new(puzzle)));
        let rules: Arc<dyn Rules> = match &pieces {
            Some(pieces) => Arc::<PiecesRules>::clone(pieces),
            None => Arc::<GridRules>::clone(&board),
        };
        let first = pieces.as_ref().and_then(|pieces| pieces.covering(pieces.start(), puzzle.first_start().cell()));
        let (picked, best) = (first.map_or(0, |first| first.slot), BestRoutes::new(Arc::clone(&board), pieces.clone()));
        let mut walk = Self { rules, board, pieces, picked, states: Vec::new(), costs: Vec::new(), best, hints: 0 };
        walk.push_state(walk.rules.starts()[start], Cost::whole(0));
        Ok(walk)
    }

    /// The rules of the board that is drawn. For one piece, they are the rules of the walk.
    pub fn board(&self) -> &GridRules {
        &self.board
    }

    pub fn pieces(&self) -> Option<&PiecesRules> {
        self.pieces.as_deref()
    }

    pub fn here(&self) -> State {
        self.states[self.moves()]
    }

    /// Where the piece is, or the picked one of several.
    pub fn cell(&self) -> Cell {
        match self.pieces() {
            Some(pieces) => pieces.standing(self.here())[self.picked].placement.cell(),
            None => self.board.cell(self.here()),
        }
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
        let moves: Vec<Option<Offset>> = match self.pieces() {
            Some(pieces) => {
                let movers = (0..pieces.move_count(self.here())).map(|index| pieces.mover_of(index));
                movers.map(|(slot, by)| (slot == self.picked).then_some(by)).collect()
            }
            None => self
                .board
                .edges(self.here())
                .iter()
                .map(|edge| (edge.kind == MoveKind::Own).then_some(edge.by))
                .collect(),
        };
        let heading = |by: Offset| Offset::new(by.rows.signum(), by.cols.signum());
        let mut along = (0..moves.len()).filter(|&index| moves[index].map(heading) == Some(side));
        match (along.next(), along.next()) {
            (Some(edge), None) => Some(edge),
            _ => None,
        }
    }

    /// The move that goes one floor this way.
    pub fn stairs(&self, direction: Direction) -> Option<usize> {
        let floors = if direction == Direction::Forward { 1 } else { -1 };
        if self.pieces.is_some() {
            return None;
        }
        self.board.edges(self.here()).iter().position(|edge| edge.floors() == floors)
    }

    /// Makes the move with this index, or says why it cannot be made. A ride stops at its first cell.
    pub fn make(&mut self, edge: usize) -> Result<(), Stuck> {
        if self.has_arrived() {
            return Err(Stuck::Arrived);
        }
        let option = self.rules.options(self.here()).into_iter().find(|&(other, _)| other == edge);
        let (_, next) = option.ok_or_else(|| Stuck::Blocked(self.rules.why_blocked(self.here(), edge)))?;
        if self.pieces.is_none()
            && let Some(fire) = Refusal::of_fire(&self.board, next, self.states.len())
        {
            return Err(Stuck::Blocked(fire.to_string()));
        }
        self.take((edge, next));
        Ok(())
    }

    /// Makes one of the options.
    pub fn take(&mut self, (edge, next): (usize, State)) {
        self.pick_mover(self.here(), next);
        self.push_state(next, self.cost() + self.rules.unscaled(self.rules.scaled_cost(self.here(), edge, next)));
    }

    /// Undoes this many moves, or all of them if there are fewer.
    pub fn undo(&mut self, moves: usize) {
        self.pick_mover(self.here(), self.states[self.moves().saturating_sub(moves)]);
        self.states.truncate(self.states.len().saturating_sub(moves).max(1));
        self.costs.truncate(self.states.len());
        self.best.truncate(self.states.len());
    }

    /// One of the options that is on a best route.
    pub fn hint(&mut self) -> Result<(usize, State), Stuck> {
        if self.best.is_searching() {
            return Err(Stuck::StillSearching);
        } else if self.best.is_unknown(self.moves()) {
            return Err(Stuck::TooMany);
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
        if self.board.puzzle().starts.len() > 1 { " from this start" } else { "" }
    }

    /// How the walk compares with the best from its start.
    pub fn verdict(&self) -> String {
        let rules = &self.rules;
        let (made, better, cost) = if rules.has_costs() {
            (format!("{} at cost {}", count(self.moves(), "move"), self.cost()), "cheaper", "cost ")
        } else {
            (count(self.moves(), "move"), "shorter", "")
        };
        let hints = if self.hints > 0 { format!(", with {}", count(self.hints, "hint")) } else { String::new() };
        let start = self.start_words();
        let best = match self.best.least_cost() {
            None => return format!("You took {made}{hints}."),
            Some(best) if best >= self.cost() => {
                return format!("You took {made}{hints}, and there is no {better} way{start}.");
            }
            Some(best) => format!("You took {made}{hints}, and the best{start} is {cost}{best}."),
        };
        let Some(bad) = self.best.first_bad_move() else { return best };
        let from = self.states[bad - 1];
        let [taken, better] = [self.states[bad], self.better_way()[bad]].map(|to| rules.step_name(from, to));
        let origin = if rules.has_long_names() { String::new() } else { format!(" from {}", rules.describe(from)) };
        format!(
            "{best} Step {bad} was the first to lose ground: move {taken}{origin}, where move {better} leads nearer."
        )
    }

    /// Picks the piece that is somewhere else in `after`, if one is.
    fn pick_mover(&mut self, before: State, after: State) {
        let Some(pieces) = &self.pieces else { return };
        let earlier = pieces.standing(before);
        let is_new = |one: &Standing| earlier.iter().all(|old| (old.kind, old.placement) != (one.kind, one.placement));
        let mover = pieces.standing(after).into_iter().take(pieces.piece_count()).find(is_new);
        self.picked = mover.map_or(self.picked, |mover| mover.slot);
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
