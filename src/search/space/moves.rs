//! Whether a move can be made, and where it leads.

use super::{Link, Space, Stance, State};
use crate::puzzle::{Cell, Keys, Tile};
use crate::search::{Edge, Plane};

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffBoard,
    /// A wall or a locked door is in the way.
    Blocked(Cell, Tile),
    /// No special move is left.
    Spent,
}

/// Where a [`Link`] failed.
pub(super) enum Obstacle {
    Spent,
    Landing,
    Need(usize),
}

impl Space {
    /// The states one move from `state`, in table order.
    #[inline]
    pub fn successors(&self, state: State) -> impl Iterator<Item = State> + '_ {
        let stance = self.stance(state);
        self.links[usize::from(stance.pose)].iter().filter_map(move |link| self.follow(state, stance, link).ok())
    }

    /// Where the `edge`th move from `state` leads, or why it cannot be made.
    pub fn attempt(&self, state: State, edge: usize) -> Result<State, Refusal> {
        let stance = self.stance(state);
        self.follow(state, stance, &self.links[usize::from(stance.pose)][edge]).map_err(|obstacle| {
            let (edge, from) = (&self.edges(state)[edge], self.cell(state));
            let offset = match obstacle {
                Obstacle::Spent => return Refusal::Spent,
                Obstacle::Landing => edge.by,
                Obstacle::Need(index) => edge.needs[index],
            };
            let floor = from.floor.checked_add_signed(edge.floors() as isize);
            match floor.and_then(|floor| self.puzzle.size().step(from.on(floor), offset)) {
                Some(cell) => Refusal::Blocked(cell, self.puzzle.board.tile(cell)),
                None => Refusal::OffBoard,
            }
        })
    }

    /// The first move that leads from one state to the other.
    pub fn edge_between(&self, from: State, to: State) -> Option<&Edge> {
        let edges = self.edges(from);
        (0..edges.len()).find(|&edge| self.attempt(from, edge) == Ok(to)).map(|edge| &edges[edge])
    }

    /// Calls `found` with each state that leads to `state`, and the index of the move that does it.
    /// Only states that `among` accepts are looked at, and it must accept only real ones.
    pub fn predecessors(&self, state: State, among: impl Fn(State) -> bool, mut found: impl FnMut(State, usize)) {
        let here = self.stance(state);
        let unbroken = state.0.checked_sub(self.break_stride).filter(|_| self.puzzle.breaks > 0);
        for arrival in here.keys.subsets().map(|keys| self.with_keys(state, here.keys, keys).0).chain(unbroken) {
            for (pose, links) in self.links.iter().enumerate() {
                for (edge, link) in links.iter().enumerate().filter(|(_, link)| link.to == here.pose) {
                    let from = State(arrival.wrapping_add_signed(-link.delta));
                    if from.index() < self.state_count() && among(from) {
                        let stance = self.stance(from);
                        if usize::from(stance.pose) == pose && self.follow(from, stance, link).ok() == Some(state) {
                            found(from, edge);
                        }
                    }
                }
            }
        }
    }

    /// The rules of the game, all of them.
    #[inline(always)]
    pub(super) fn follow(&self, state: State, stance: &Stance, link: &Link) -> Result<State, Obstacle> {
        if link.special && !stance.can_special {
            return Err(Obstacle::Spent);
        }
        let anchor = state.0.wrapping_add_signed(stance.to_terrain) as usize;
        let landing = if link.travels { self.terrain.tile(anchor, link.landing) } else { Tile::FLOOR };
        if !stance.landable.contains(landing) {
            return Err(Obstacle::Landing);
        }
        let broken = self.break_stride * u32::from(landing == Tile::WALL);
        let mut next = State(state.0.wrapping_add_signed(link.delta).wrapping_add(broken));
        let is_blocked = |&need: &isize| !stance.passable.contains(self.terrain.tile(anchor, need));
        if let Some(index) = link.needs.iter().position(is_blocked) {
            return Err(Obstacle::Need(index));
        }
        if self.planes.has_keys() {
            let found = self.keys_under(anchor.wrapping_add_signed(link.landing), link.to.into());
            next = self.with_keys(next, stance.keys, stance.keys.union(found));
        }
        Ok(next)
    }

    /// `state`, which holds the keys `old`, holding `new` instead.
    fn with_keys(&self, state: State, old: Keys, new: Keys) -> State {
        let stride = |keys: Keys| (self.planes.number(Plane { keys, ..Plane::default() }) * self.area) as u32;
        State(state.0 - stride(old) + stride(new))
    }
}
