//! Questions about moves: where one leads, why it cannot be made, and how the piece got from one state to the next.

use super::moves::{Obstacle, Rest};
use super::{Edge, GridRules, MoveKind, Offered, Refusal, State};
use crate::puzzle::{Cell, Cost};

/// One move that is made, and the way that it goes.
#[derive(Clone, Copy, Debug)]
pub struct Transition<'a> {
    pub from: State,
    pub edge: &'a Edge,
    /// How many steps it takes. A hop takes none.
    pub steps: usize,
    /// Where those bring it, before any portal and any key.
    pub rest: State,
    /// What stops it, if it has no choice but to go on until something does.
    pub halt: Option<Refusal>,
}

impl GridRules {
    /// Where the `edge`th move from `state` may end, fire aside, but for what `offered` has covered.
    pub fn successors<'s>(&self, state: State, edge: usize, offered: &'s mut Offered) -> &'s mut [State] {
        let mut successors = std::mem::take(&mut offered.successors);
        successors.clear();
        let plane = self.rules_at(state);
        let step = &self.compiled[usize::from(plane.pose)][edge];
        self.each_rest(state, plane, step, offered, |rest| successors.extend(self.settle(rest.at)));
        offered.successors = successors;
        &mut offered.successors
    }

    /// The nearest of those, or why there is none.
    pub fn attempt(&self, state: State, edge: usize) -> Result<State, Refusal> {
        self.successors(state, edge, &mut Offered::default()).first().copied().ok_or_else(|| self.refusal(state, edge))
    }

    /// Whether its first step can be taken.
    pub fn can_set_out(&self, state: State, edge: usize) -> bool {
        let plane = self.rules_at(state);
        self.set_out(state, plane, &self.compiled[usize::from(plane.pose)][edge]).is_ok()
    }

    /// Why a move that has no landing has none.
    pub fn refusal(&self, state: State, edge: usize) -> Refusal {
        let plane = self.rules_at(state);
        let step = &self.compiled[usize::from(plane.pose)][edge];
        let obstacle = self.set_out(state, plane, step).err().filter(|_| !step.hops);
        obstacle.map_or(Refusal::NoTwin, |obstacle| self.located(state, edge, obstacle))
    }

    /// The fire that keeps move number `time` from ending at `state`, if any does.
    pub fn scorching(&self, state: State, time: usize) -> Option<Refusal> {
        let first = self.burns_at(state).filter(|&first| first <= time)?;
        let cell = self.puzzle().footprint(self.placement(state)).find(|&cell| self.fire_time(cell) == Some(first))?;
        Some(Refusal::Burns(cell, first))
    }

    /// Every move from `state`, as its index and one of its landings, in table order. Fire is left aside.
    pub fn options(&self, state: State) -> Vec<(usize, State)> {
        let (mut offered, mut options) = (Offered::default(), Vec::new());
        for edge in 0..self.edges(state).len() {
            options.extend(self.successors(state, edge, &mut offered).iter().map(|&next| (edge, next)));
        }
        options
    }

    /// The first of the cheapest moves that lead from one state to the other.
    pub fn transition(&self, from: State, to: State) -> Option<Transition<'_>> {
        self.cheapest(from, to).map(|(transition, _)| transition)
    }

    pub fn edge_between(&self, from: State, to: State) -> Option<&Edge> {
        self.transition(from, to).map(|transition| transition.edge)
    }

    /// What the cheapest moves along `path` come to.
    pub fn cost_of(&self, path: &[State]) -> Cost {
        self.cost_scale().cost(
            path.windows(2)
                .filter_map(|pair| self.cheapest(pair[0], pair[1]))
                .map(|(_, scaled_cost)| scaled_cost)
                .sum(),
        )
    }

    /// How the move with this index leads from one state to the other, if it does.
    pub fn transition_by(&self, from: State, index: usize, to: State) -> Option<Transition<'_>> {
        let plane = self.rules_at(from);
        let (edge, step) = (&self.edges(from)[index], &self.compiled[usize::from(plane.pose)][index]);
        let mut found = None;
        if edge.rule == MoveKind::Hop {
            // A portal may have millions of twins, and only one is in question.
            let at = self.with_keys(to, self.rules_at(to).keys, plane.keys);
            let is_twin = at != from && self.tile_under(at) == self.tile_under(from);
            let is_alike = |plane: usize| plane % self.planes().per_floor();
            let is_alike = is_alike(self.plane_number(at)) == is_alike(self.plane_number(from));
            found = (is_twin && is_alike && self.has_room(at) && self.settle(at) == Some(to))
                .then_some(Rest { at, steps: 0 });
        } else {
            let note = |rest: Rest| found = found.or((self.settle(rest.at) == Some(to)).then_some(rest));
            self.each_rest(from, plane, step, &mut Offered::default(), note);
        }
        let Rest { at, steps } = found?;
        let again = step.again.map(usize::from).filter(|_| step.slides || self.is_on_ice(at, self.rules_at(at)));
        let halt = again.and_then(|again| {
            let obstacle = self.allows(at, self.rules_at(at), &self.compiled[edge.to][again]).err()?;
            Some(self.located(at, again, obstacle))
        });
        Some(Transition { from, edge, steps, rest: at, halt })
    }

    fn cheapest(&self, from: State, to: State) -> Option<(Transition<'_>, u64)> {
        let priced = |edge: usize| Some((self.transition_by(from, edge, to)?, self.scaled_cost(from, edge, to)));
        let mut leading = (0..self.edges(from).len()).filter_map(priced);
        if self.cost_scale().differ() { leading.min_by_key(|&(_, scaled_cost)| scaled_cost) } else { leading.next() }
    }

    fn located(&self, state: State, edge: usize, obstacle: Obstacle) -> Refusal {
        let edge = &self.edges(state)[edge];
        let offset = match obstacle {
            Obstacle::Spent => return Refusal::Spent,
            Obstacle::Arrow => return Refusal::Against(self.cell(state)),
            Obstacle::Landing => edge.by,
            Obstacle::Need(index) => edge.needs[index],
        };
        match edge.cell_at(self.puzzle().size(), self.cell(state), offset) {
            Some(cell) => Refusal::Blocked(cell, self.puzzle().board.tile(cell)),
            None => Refusal::OffBoard,
        }
    }
}

impl Transition<'_> {
    /// The portal that it goes into, if it goes through one.
    pub fn portal(&self, rules: &GridRules) -> Option<Cell> {
        let entrance = rules.cell(if self.edge.rule == MoveKind::Hop { self.from } else { self.rest });
        (self.edge.rule == MoveKind::Hop || rules.is_forced(self.rest)).then_some(entrance)
    }

    /// The state after so many of its steps, from 1 to all.
    pub fn after(&self, rules: &GridRules, steps: usize) -> State {
        let again = &rules.compiled[self.edge.to][self.edge.again.unwrap_or(0)..];
        again.first().map_or(self.rest, |again| self.rest.plus(-again.stride * (self.steps - steps) as i32))
    }

    /// Whether it is one step to where it ends, as every move is where there are no twists.
    pub fn is_plain(&self, rules: &GridRules) -> bool {
        self.steps == 1 && self.portal(rules).is_none()
    }
}
