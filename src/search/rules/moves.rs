//! Whether a move can be made, and where it leads: the rules of the game, all of them.
//!
//! A move is a **step**, then perhaps repeats of that, and then the piece **settles**. Walls, doors and arrows
//! count at every step. Portals, keys, fire, costs and the goal count only where it settles.

use super::space::PlaneRules;
use super::{CompiledMove, GridRules, Offered, Plane, State};
use crate::puzzle::{Cell, Cost, Keys, Nature, Portal, Tile};

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffBoard,
    /// A wall or a locked door is in the way.
    Blocked(Cell, Tile),
    /// No special move is left.
    Spent,
    /// It gains no ground in the direction of the arrow that it leaves.
    Against(Cell),
    /// There is no twin at which the piece fits.
    NoTwin,
    /// This cell burns from this move on.
    Burns(Cell, usize),
}

/// A refusal, before the work of finding its cell.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    Spent,
    Arrow,
    Landing,
    Need(usize),
}

/// Where a move comes to rest, before any portal takes it on.
#[derive(Clone, Copy)]
pub(in crate::search) struct Rest {
    pub at: State,
    /// How many steps it took. A hop takes none.
    pub steps: usize,
}

impl GridRules {
    /// Whether one step can be taken. A repeat spends no second special move.
    #[inline(always)]
    pub(super) fn allows(&self, state: State, plane: &PlaneRules, step: &CompiledMove) -> Result<(), Obstacle> {
        let anchor = state.plus(plane.to_terrain).index();
        if let Some(by) = step.heading
            && let Nature::Arrow(way) = self.nature(self.terrain.tile(anchor, 0))
            && by.rows * way.rows + by.cols * way.cols <= 0
        {
            return Err(Obstacle::Arrow);
        }
        if !plane.landable.contains(self.entered(state, plane, step)) {
            return Err(Obstacle::Landing);
        }
        let is_blocked = |&need: &isize| !plane.passable.contains(self.terrain.tile(anchor, need));
        step.needs.iter().position(is_blocked).map_or(Ok(()), |index| Err(Obstacle::Need(index)))
    }

    /// A move's first step.
    #[inline(always)]
    pub(super) fn set_out(&self, state: State, plane: &PlaneRules, step: &CompiledMove) -> Result<State, Obstacle> {
        if step.special && !plane.can_special {
            return Err(Obstacle::Spent);
        }
        self.allows(state, plane, step)?;
        Ok(state.plus(step.delta).plus(self.break_stride * i32::from(self.entered(state, plane, step) == Tile::WALL)))
    }

    /// The tile that a step's anchor enters. One that leaves it in place pays for none, and breaks none.
    #[inline(always)]
    fn entered(&self, state: State, plane: &PlaneRules, step: &CompiledMove) -> Tile {
        if step.travels { self.terrain.tile(state.plus(plane.to_terrain).index(), step.landing) } else { Tile::FLOOR }
    }

    /// Calls `rest` for each place where a move may come to rest, the nearest first, but for those that
    /// `offered` has covered.
    #[inline(always)]
    pub(in crate::search) fn each_rest(
        &self,
        from: State,
        plane: &PlaneRules,
        step: &CompiledMove,
        offered: &mut Offered,
        mut rest: impl FnMut(Rest),
    ) {
        if step.hops {
            return self.hop(from, offered, rest);
        }
        let Ok(mut at) = self.set_out(from, plane, step) else { return };
        let Some(index) = step.again.map(usize::from) else { return rest(Rest { at, steps: 1 }) };
        let again = &self.compiled[usize::from(step.to)][index];
        let most = usize::from(step.most);
        let mut line = offered.line(index, again, self.state_count());
        let mut steps = 1;
        loop {
            let covered = line.covered(at);
            if covered > 0 && steps + covered > most {
                return;
            }
            (at, steps) = (at.plus(again.stride * covered as i32), steps + covered);
            let plane = self.rules_at(at);
            let may_stop = !step.slides && !self.is_on_ice(at, plane);
            let is_last = (may_stop && steps >= most) || self.allows(at, plane, again).is_err();
            if may_stop || is_last {
                rest(Rest { at, steps });
            }
            if is_last {
                return;
            }
            line.cover(at);
            (at, steps) = (at.plus(again.stride), steps + 1);
        }
    }

    #[inline(always)]
    fn hop(&self, from: State, offered: &mut Offered, mut rest: impl FnMut(Rest)) {
        let (Some(letter), Some(_)) = (self.portals.letter(self.tile_under(from)), self.hop_cost(from)) else { return };
        let (plane, letters) = (self.plane_in_floor(from), self.portals.letter_count());
        if offered.is_worth_a_hop(plane * letters + letter, self.planes().per_floor() * letters) {
            self.twins(from).filter(|&twin| self.has_room(twin)).for_each(|at| rest(Rest { at, steps: 0 }));
        }
    }

    /// The state that a move ends in, unless a forced portal leads to where the piece does not fit.
    #[inline(always)]
    pub(in crate::search) fn settle(&self, at: State) -> Option<State> {
        let at = if self.is_forced(at) { self.twins(at).find(|&twin| self.has_room(twin))? } else { at };
        Some(self.taking_keys(at))
    }

    #[inline(always)]
    fn taking_keys(&self, state: State) -> State {
        if !self.planes().has_keys() {
            return state;
        }
        let plane = self.rules_at(state);
        self.with_keys(state, plane.keys, plane.keys.union(self.keys_under(self.anchor(state), plane.pose.into())))
    }

    /// The first move that may not end at `state`, if the fire ever comes to any cell of the piece.
    #[inline(always)]
    pub fn burns_at(&self, state: State) -> Option<usize> {
        let fire = self.fire.as_ref()?;
        let anchor = self.anchor(state);
        let footprint = &self.footprints[usize::from(self.rules_at(state).pose)];
        footprint.iter().filter_map(|&cell| fire.time(anchor.wrapping_add_signed(cell))).min()
    }

    /// The same for one cell.
    pub fn fire_time(&self, cell: Cell) -> Option<usize> {
        self.fire.as_ref()?.time(self.terrain.index(cell))
    }

    /// The price of the `edge`th move from `from`, where it ends at `to`.
    #[inline]
    pub fn scaled_cost(&self, from: State, edge: usize, to: State) -> u64 {
        let step = &self.compiled[usize::from(self.rules_at(from).pose)][edge];
        let own = if step.hops {
            self.hop_cost(from).map_or(0, |cost| self.cost_scale().of_move(cost))
        } else {
            step.scaled_cost
        };
        let tile = if self.anchor(from) == self.anchor(to) { Tile::FLOOR } else { self.tile_under(to) };
        own * self.cost_scale().of_tile(tile)
    }

    /// Whether any cell of the piece is on ice.
    #[inline(always)]
    pub(super) fn is_on_ice(&self, state: State, plane: &PlaneRules) -> bool {
        let anchor = state.plus(plane.to_terrain).index();
        let is_ice = |&cell: &isize| matches!(self.nature(self.terrain.tile(anchor, cell)), Nature::Ice);
        self.has_ice && self.footprints[usize::from(plane.pose)].iter().any(is_ice)
    }

    #[inline(always)]
    pub(super) fn is_forced(&self, state: State) -> bool {
        self.portals.letter_count() > 0 && matches!(self.nature(self.tile_under(state)), Nature::Portal(Portal::Forced))
    }

    /// What a hop from `state` costs, if its anchor is on a portal that offers one.
    #[inline]
    pub(super) fn hop_cost(&self, state: State) -> Option<Cost> {
        if let Nature::Portal(kind) = self.nature(self.tile_under(state)) { kind.cost() } else { None }
    }

    /// The same state at each other cell of the portal that its anchor is on.
    #[inline]
    pub(in crate::search) fn twins(&self, state: State) -> impl Iterator<Item = State> + '_ {
        let cells = self.portals.letter(self.tile_under(state)).map_or(&[][..], |letter| self.portals.twins(letter));
        let first = self.state(self.plane_in_floor(state), Cell::default());
        cells.iter().map(move |&cell| first.plus(cell as i32)).filter(move |&twin| twin != state)
    }

    /// Whether every cell of the piece is on something that it may stand on.
    #[inline]
    pub(super) fn has_room(&self, state: State) -> bool {
        let (plane, anchor) = (self.rules_at(state), self.anchor(state));
        self.footprints[usize::from(plane.pose)]
            .iter()
            .all(|&cell| plane.passable.contains(self.terrain.tile(anchor, cell)))
    }

    #[inline]
    fn plane_in_floor(&self, state: State) -> usize {
        if self.planes().per_floor() == 1 { 0 } else { self.plane_number(state) % self.planes().per_floor() }
    }

    /// `state`, which holds the keys `old`, holding `new` instead.
    pub(super) fn with_keys(&self, state: State, old: Keys, new: Keys) -> State {
        let stride = |keys: Keys| (self.planes().number(Plane { keys, ..Plane::default() }) * self.area) as i32;
        state.plus(stride(new) - stride(old))
    }
}

/// For the fast paths, whose puzzles have no twists: there a move is one step, and any key that it finds.
impl GridRules {
    /// The states one move from `state`, from the move with the index `first` on.
    #[inline(always)]
    pub(in crate::search) fn plain_successors(&self, state: State, first: usize) -> impl Iterator<Item = State> + '_ {
        let plane = self.rules_at(state);
        let steps = self.compiled[usize::from(plane.pose)][first..].iter();
        steps.filter_map(move |step| self.set_out(state, plane, step).ok().map(|at| self.taking_keys(at)))
    }

    /// All of those, each with the move's price.
    #[inline(always)]
    pub(in crate::search) fn plain_priced(&self, state: State) -> impl Iterator<Item = (State, u64)> + '_ {
        let plane = self.rules_at(state);
        self.compiled[usize::from(plane.pose)].iter().filter_map(move |step| {
            let next = self.taking_keys(self.set_out(state, plane, step).ok()?);
            Some((next, step.scaled_cost * self.cost_scale().of_tile(self.entered(state, plane, step))))
        })
    }
}
