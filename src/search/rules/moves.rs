//! Whether a move can be made, and where it leads.

use super::space::PlaneRules;
use super::{CompiledMove, Edge, Plane, Space, State};
use crate::puzzle::{Cell, Cost, Keys, Tile};

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffBoard,
    /// A wall or a locked door is in the way.
    Blocked(Cell, Tile),
    /// No special move is left.
    Spent,
}

/// A refusal, before the work of finding its cell.
enum Obstacle {
    Spent,
    Landing,
    Need(usize),
}

impl Space {
    /// The rules of the game, all of them.
    #[inline(always)]
    fn make(&self, state: State, plane: &PlaneRules, step: &CompiledMove) -> Result<State, Obstacle> {
        if step.special && !plane.can_special {
            return Err(Obstacle::Spent);
        }
        let anchor = state.plus(plane.to_terrain).index();
        let landing = self.landing(state, plane, step);
        if !plane.landable.contains(landing) {
            return Err(Obstacle::Landing);
        }
        let is_blocked = |&need: &isize| !plane.passable.contains(self.terrain.tile(anchor, need));
        if let Some(index) = step.needs.iter().position(is_blocked) {
            return Err(Obstacle::Need(index));
        }
        let mut next = state.plus(step.delta).plus(self.break_stride * i32::from(landing == Tile::WALL));
        if self.planes().has_keys() {
            let found = self.keys_under(anchor.wrapping_add_signed(step.landing), step.to.into());
            next = self.with_keys(next, plane.keys, plane.keys.union(found));
        }
        Ok(next)
    }

    /// The tile that the anchor enters. A move that leaves it in place pays for none, and breaks none.
    #[inline(always)]
    fn landing(&self, state: State, plane: &PlaneRules, step: &CompiledMove) -> Tile {
        if step.travels { self.terrain.tile(state.plus(plane.to_terrain).index(), step.landing) } else { Tile::FLOOR }
    }

    #[inline(always)]
    fn price_of(&self, state: State, plane: &PlaneRules, step: &CompiledMove) -> u64 {
        step.price * self.prices().of_tile(self.landing(state, plane, step))
    }

    /// The price of the `edge`th move from `state`.
    #[inline]
    pub fn price(&self, state: State, edge: usize) -> u64 {
        let plane = self.rules_at(state);
        self.price_of(state, plane, &self.compiled[usize::from(plane.pose)][edge])
    }

    /// The states one move from `state`, each with the move's price.
    #[inline(always)]
    pub fn priced(&self, state: State) -> impl Iterator<Item = (State, u64)> + '_ {
        let plane = self.rules_at(state);
        let made = move |step| Some((self.make(state, plane, step).ok()?, self.price_of(state, plane, step)));
        self.compiled[usize::from(plane.pose)].iter().filter_map(made)
    }

    /// What the cheapest moves along `path` come to.
    pub fn cost_of(&self, path: &[State]) -> Cost {
        let price = |pair: &[State]| self.index_between(pair[0], pair[1]).map(|edge| self.price(pair[0], edge));
        self.prices().cost(path.windows(2).filter_map(price).sum())
    }

    /// Where the `edge`th move from `state` leads, or why it cannot be made.
    pub fn attempt(&self, state: State, edge: usize) -> Result<State, Refusal> {
        let plane = self.rules_at(state);
        self.make(state, plane, &self.compiled[usize::from(plane.pose)][edge]).map_err(|obstacle| {
            let edge = &self.edges(state)[edge];
            let offset = match obstacle {
                Obstacle::Spent => return Refusal::Spent,
                Obstacle::Landing => edge.by,
                Obstacle::Need(index) => edge.needs[index],
            };
            match edge.cell_at(self.puzzle().size(), self.cell(state), offset) {
                Some(cell) => Refusal::Blocked(cell, self.puzzle().board.tile(cell)),
                None => Refusal::OffBoard,
            }
        })
    }

    /// The states one move from `state`, in table order.
    pub fn successors(&self, state: State) -> impl Iterator<Item = State> + '_ {
        self.successors_from(state, 0)
    }

    /// The same, from the move with the index `first` on.
    #[inline(always)]
    pub fn successors_from(&self, state: State, first: usize) -> impl Iterator<Item = State> + '_ {
        let plane = self.rules_at(state);
        self.compiled[usize::from(plane.pose)][first..]
            .iter()
            .filter_map(move |step| self.make(state, plane, step).ok())
    }

    /// The first of the cheapest moves that lead from one state to the other.
    pub fn edge_between(&self, from: State, to: State) -> Option<&Edge> {
        self.index_between(from, to).map(|edge| &self.edges(from)[edge])
    }

    fn index_between(&self, from: State, to: State) -> Option<usize> {
        let mut leading = (0..self.edges(from).len()).filter(|&edge| self.attempt(from, edge) == Ok(to));
        if self.prices().differ() { leading.min_by_key(|&edge| self.price(from, edge)) } else { leading.next() }
    }

    /// Calls `found` for each state that leads to `state`, with what `known` says of it and the index of the
    /// move. Only states that `known` knows are looked at, and it must know only real ones.
    pub fn predecessors<T>(&self, state: State, known: impl Fn(State) -> Option<T>, mut found: impl FnMut(T, usize)) {
        let here = self.rules_at(state);
        let with_fewer_keys = here.keys.subsets().map(|keys| self.with_keys(state, here.keys, keys));
        let unbroken = (self.puzzle().breaks > 0).then(|| state.plus(-self.break_stride));
        for landing in with_fewer_keys.chain(unbroken) {
            for (pose, steps) in self.compiled.iter().enumerate() {
                for (edge, step) in steps.iter().enumerate().filter(|(_, step)| step.to == here.pose) {
                    let from = landing.plus(-step.delta);
                    if from.index() < self.state_count()
                        && let Some(knowledge) = known(from)
                        && usize::from(self.rules_at(from).pose) == pose
                        && self.make(from, self.rules_at(from), step).ok() == Some(state)
                    {
                        found(knowledge, edge);
                    }
                }
            }
        }
    }

    /// `state`, which holds the keys `old`, holding `new` instead.
    fn with_keys(&self, state: State, old: Keys, new: Keys) -> State {
        let stride = |keys: Keys| (self.planes().number(Plane { keys, ..Plane::default() }) * self.area) as i32;
        state.plus(stride(new) - stride(old))
    }
}
