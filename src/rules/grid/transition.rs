//! How the piece gets from one state to the next, for showing it.

use super::moves::{self, Stop};
use super::{Edge, GridRules, MoveKind, Plane, Refusal};
use crate::puzzle::Cell;
use crate::rules::{Offered, State};

/// One move that is made, and the way that it goes.
#[derive(Clone, Copy, Debug)]
pub struct Transition<'a> {
    pub from: State,
    pub edge: &'a Edge,
    /// How many steps it takes. A hop takes none.
    pub steps: usize,
    /// Where those steps bring the piece, before any portal, key, gem or switch.
    pub rest: State,
    /// What stops the piece, if it had to go on until something did.
    pub halt: Option<Refusal>,
}

impl<'a> Transition<'a> {
    /// The first of the cheapest moves that lead from one state to the other.
    pub fn between(rules: &'a GridRules, from: State, to: State) -> Option<Self> {
        let indices = 0..rules.edges(from).len();
        let mut leading = indices.filter_map(|index| Some((index, Self::by(rules, from, index, to)?)));
        let chosen = if rules.cost_scale().has_costs() {
            leading.min_by_key(|&(index, _)| moves::scaled_cost(rules, from, index, to))
        } else {
            leading.next()
        };
        chosen.map(|(_, transition)| transition)
    }

    /// How the move with this index leads from one state to the other, if it does.
    pub fn by(rules: &'a GridRules, from: State, move_index: usize, to: State) -> Option<Self> {
        let edge = &rules.edges(from)[move_index];
        let mut stop = None;
        let mut consider = |candidate: Stop| {
            if stop.is_none() && moves::after_stop(rules, candidate.at) == Some(to) {
                stop = Some(candidate);
            }
        };
        if edge.kind == MoveKind::Hop {
            // A portal may have millions of cells, so only the one in question is tested.
            let Plane { keys, gems, switches, .. } = rules.plane(from);
            let at = rules.in_plane(to, Plane { keys, gems, switches, ..rules.plane(to) });
            let is_twin = at != from && rules.anchor_tile(at) == rules.anchor_tile(from);
            if is_twin && rules.plane_in_floor(at) == rules.plane_in_floor(from) && moves::has_room(rules, at) {
                consider(Stop { at, steps: 0 });
            }
        } else {
            moves::each_stop(rules, from, move_index, &mut Offered::default(), consider);
        }
        let Stop { at, steps } = stop?;
        let step = &rules.compiled[edge.from][move_index];
        let mut halt = None;
        if let Some(repeat) = step.again.map(usize::from)
            && moves::must_go_on(rules, at, step)
            && let Err(blocker) = moves::check_step(rules, at, rules.plane_rules(at), &rules.compiled[edge.to][repeat])
        {
            halt = Some(Refusal::of_blocker(rules, at, repeat, blocker));
        }
        Some(Self { from, edge, steps, rest: at, halt })
    }

    /// The portal that it goes into, if it goes through one.
    pub fn portal(&self, rules: &GridRules) -> Option<Cell> {
        if self.edge.kind == MoveKind::Hop {
            Some(rules.cell(self.from))
        } else {
            moves::is_on_forced_portal(rules, self.rest).then(|| rules.cell(self.rest))
        }
    }

    /// The state after so many of its steps, from 1 to all.
    pub fn after(&self, rules: &GridRules, steps: usize) -> State {
        let Some(repeat) = self.edge.again else { return self.rest };
        self.rest.plus(-rules.compiled[self.edge.to][repeat].stride * (self.steps - steps) as i32)
    }

    /// Whether it is a single step to where it ends.
    pub fn is_plain(&self, rules: &GridRules) -> bool {
        self.steps == 1 && self.portal(rules).is_none()
    }
}
