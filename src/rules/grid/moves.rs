//! Whether a move can be made, and where it leads. All the rules of a board are here.
//!
//! A move is one **step**, then perhaps more steps in the same direction, and then a **stop**. Walls, doors, gates and arrows
//! count at every step. Portals, keys, gems, switches, fire, costs and the goal count only where the piece stops.

use super::states::PlaneRules;
use super::thin_walls::Crossing;
use super::{CompiledMove, GridRules};
use crate::puzzle::{Nature, Portal, Role, Tile, limits};
use crate::rules::{Offered, State};

/// What keeps a step from being taken.
#[derive(Clone, Copy)]
pub enum Blocker {
    NoSpecialMoves,
    Arrow,
    /// The cell that the anchor would enter.
    Target,
    /// The cell with this index among the others that must be clear.
    Needed(usize),
    ThinWall(Crossing),
}

/// Where a move stops, before any portal takes the piece on.
#[derive(Clone, Copy)]
pub struct Stop {
    pub at: State,
    /// How many steps it took. A hop takes none.
    pub steps: usize,
}

/// Calls `found` with each successor of one move, the nearest first, except those that have been `offered`.
#[inline(always)]
pub fn each_successor(
    rules: &GridRules,
    state: State,
    move_index: usize,
    offered: &mut Offered,
    mut found: impl FnMut(State),
) {
    each_stop(rules, state, move_index, offered, |stop| {
        if let Some(next) = after_stop(rules, stop.at) {
            found(next);
        }
    });
}

/// The successor of a move and its scaled cost, for a puzzle with no extra rules. There every move is one step.
#[inline(always)]
pub fn single_step(rules: &GridRules, state: State, plane: &PlaneRules, step: &CompiledMove) -> Option<(State, u64)> {
    let next = taking_keys(rules, first_step(rules, state, plane, step).ok()?);
    Some((next, step.scaled_cost * rules.cost_scale().of_tile(entered(rules, state, plane, step))))
}

/// Whether the board lets one step be taken.
#[inline(always)]
pub fn check_step(rules: &GridRules, state: State, plane: &PlaneRules, step: &CompiledMove) -> Result<(), Blocker> {
    let anchor = state.plus(plane.to_terrain).index();
    if let Some(by) = step.heading
        && let Nature::Arrow(way) = rules.nature(rules.terrain.tile(anchor, 0))
        && by.rows * way.rows + by.cols * way.cols <= 0
    {
        return Err(Blocker::Arrow);
    }
    let target = entered(rules, state, plane, step);
    if !plane.enterable.contains(target) || is_shut(rules, plane, target) {
        return Err(Blocker::Target);
    }
    if let Some(index) =
        step.needs.iter().position(|&need| !is_passable(rules, plane, rules.terrain.tile(anchor, need)))
    {
        return Err(Blocker::Needed(index));
    }
    let anchor = anchor.wrapping_add_signed(step.to_floor);
    match step.crossings.iter().find(|&&crossing| rules.thin_walls.stops(&rules.terrain, anchor, crossing)) {
        Some(&crossing) => Err(Blocker::ThinWall(crossing)),
        None => Ok(()),
    }
}

#[inline(always)]
pub fn is_passable(rules: &GridRules, plane: &PlaneRules, tile: Tile) -> bool {
    plane.passable.contains(tile) && !is_shut(rules, plane, tile)
}

/// Whether `tile` is a gate that is shut in this plane.
#[inline(always)]
pub fn is_shut(rules: &GridRules, plane: &PlaneRules, tile: Tile) -> bool {
    let is_toggled = || plane.switches & rules.switch_bit(tile) != 0;
    rules.has_gates && matches!(rules.nature(tile), Nature::Gate { is_open } if is_open == is_toggled())
}

/// The state after a move's first step. Only this step uses up a special move or a wall break.
#[inline(always)]
pub fn first_step(rules: &GridRules, state: State, plane: &PlaneRules, step: &CompiledMove) -> Result<State, Blocker> {
    if step.is_special && !plane.has_special_moves {
        return Err(Blocker::NoSpecialMoves);
    }
    check_step(rules, state, plane, step)?;
    let breaks_wall = entered(rules, state, plane, step) == Tile::WALL;
    Ok(state.plus(step.delta).plus(rules.break_stride * i32::from(breaks_wall)))
}

/// The tile that the anchor enters. A turn on the spot enters none, so it counts as plain floor.
#[inline(always)]
fn entered(rules: &GridRules, state: State, plane: &PlaneRules, step: &CompiledMove) -> Tile {
    if step.changes_cell { rules.terrain.tile(state.plus(plane.to_terrain).index(), step.target) } else { Tile::FLOOR }
}

/// Calls `found` with each state where a move may stop, the nearest first, except those that have been `offered`.
#[inline(always)]
pub fn each_stop(
    rules: &GridRules,
    from: State,
    move_index: usize,
    offered: &mut Offered,
    mut found: impl FnMut(Stop),
) {
    let plane = rules.plane_rules(from);
    let step = &rules.compiled[usize::from(plane.pose)][move_index];
    if step.is_hop {
        return each_hop(rules, from, offered, found);
    }
    let Ok(mut at) = first_step(rules, from, plane, step) else { return };
    let Some(repeat_index) = step.again.map(usize::from) else { return found(Stop { at, steps: 1 }) };
    let repeat = &rules.compiled[usize::from(step.to)][repeat_index];
    let most = usize::from(step.max_steps);
    let is_limited = repeat.max_steps > 1 && usize::from(repeat.max_steps) < limits::SIDE;
    let mut lines = offered.lines(repeat_index, is_limited.then_some(repeat.stride), rules.state_count());
    let mut steps = 1;
    loop {
        let skipped = lines.offered_steps(at);
        if skipped > 0 && steps + skipped > most {
            return;
        }
        at = at.plus(repeat.stride * skipped as i32);
        steps += skipped;
        let plane = rules.plane_rules(at);
        let may_stop = !must_go_on(rules, at, step);
        let is_last = (may_stop && steps >= most) || check_step(rules, at, plane, repeat).is_err();
        if may_stop || is_last {
            found(Stop { at, steps });
        }
        if is_last {
            return;
        }
        lines.pass(at);
        at = at.plus(repeat.stride);
        steps += 1;
    }
}

/// Whether the move is a slide, or any cell of the piece is on ice.
#[inline(always)]
pub fn must_go_on(rules: &GridRules, state: State, step: &CompiledMove) -> bool {
    step.slides || (rules.has_ice && rules.tiles_under(state).any(|tile| matches!(rules.nature(tile), Nature::Ice)))
}

#[inline(always)]
fn each_hop(rules: &GridRules, from: State, offered: &mut Offered, mut found: impl FnMut(Stop)) {
    let (Some(letter), Some(_)) = (rules.portals.letter(rules.anchor_tile(from)), rules.hop_cost(from)) else { return };
    // A large piece may press a switch by hopping back to where it has been, so then no offer is skipped.
    let may_toggle = rules.planes().has_gems_or_switches() && !rules.puzzle().piece.covers_one_cell();
    if may_toggle || offered.claim_group(rules.plane_in_floor(from) * rules.portals.letter_count() + letter) {
        for at in twins(rules, from).filter(|&twin| has_room(rules, twin)) {
            found(Stop { at, steps: 0 });
        }
    }
}

/// The state after any forced portal, and after what the piece takes and presses. It is `None` if the portal leads to
/// where the piece does not fit, or if a gate would shut on the piece.
#[inline(always)]
pub fn after_stop(rules: &GridRules, mut at: State) -> Option<State> {
    if is_on_forced_portal(rules, at) {
        at = twins(rules, at).find(|&twin| has_room(rules, twin))?;
    }
    if !rules.planes().has_gems_or_switches() {
        return Some(taking_keys(rules, at));
    }
    let next = pressing_switches(rules, taking_things(rules, at));
    has_room(rules, next).then_some(next)
}

/// The same state, with the keys and the gems that the piece lies on.
pub fn taking_things(rules: &GridRules, state: State) -> State {
    let mut plane = rules.plane(state);
    for cell in rules.cells_under(state) {
        plane.gems |= rules.gem_bit(cell);
    }
    taking_keys(rules, rules.in_plane(state, plane))
}

fn pressing_switches(rules: &GridRules, state: State) -> State {
    let switches = rules.tiles_under(state).filter(|&tile| rules.nature(tile) == Nature::Switch);
    let pressed = switches.fold(0, |bits, tile| bits | rules.switch_bit(tile));
    let mut plane = rules.plane(state);
    plane.switches ^= usize::from(pressed);
    rules.in_plane(state, plane)
}

/// A goal counts only once every gem is taken. With no goal on the board, that alone is the goal.
pub fn is_goal(rules: &GridRules, state: State) -> bool {
    let all_gems = rules.planes().all_gems();
    let is_on_goal = rules.is_end(Role::Goal, rules.placement(state));
    if all_gems == 0 {
        return is_on_goal;
    }
    rules.plane(state).gems == all_gems && (is_on_goal || !rules.puzzle().has_goal_cells())
}

#[inline(always)]
fn taking_keys(rules: &GridRules, state: State) -> State {
    if !rules.planes().has_keys() {
        return state;
    }
    let held = rules.plane_rules(state).keys;
    rules.with_keys(state, rules.tiles_under(state).fold(held, |keys, tile| keys.union(tile.key())))
}

/// The number of the first move that may not end at `state`, if the fire ever comes to any cell of the piece.
#[inline(always)]
pub fn burns_at(rules: &GridRules, state: State) -> Option<usize> {
    let fire = rules.fire.as_ref()?;
    rules.cells_under(state).filter_map(|cell| fire.time(cell)).min()
}

/// Whether the piece is ahead of the fire, if it comes to `state` by its move number `distance`.
#[inline(always)]
pub fn is_in_time(rules: &GridRules, state: State, distance: usize) -> bool {
    burns_at(rules, state).is_none_or(|time| time > distance)
}

/// A move's own cost times that of the cell where it ends.
#[inline]
pub fn scaled_cost(rules: &GridRules, from: State, move_index: usize, to: State) -> u64 {
    let step = &rules.compiled[usize::from(rules.plane_rules(from).pose)][move_index];
    let own = if step.is_hop {
        rules.hop_cost(from).map_or(0, |cost| rules.cost_scale().of_move(cost))
    } else {
        step.scaled_cost
    };
    let tile = if rules.anchor(from) == rules.anchor(to) { Tile::FLOOR } else { rules.anchor_tile(to) };
    own * rules.cost_scale().of_tile(tile)
}

#[inline(always)]
pub fn is_on_forced_portal(rules: &GridRules, state: State) -> bool {
    rules.portals.letter_count() > 0 && matches!(rules.nature(rules.anchor_tile(state)), Nature::Portal(Portal::Forced))
}

/// The same state at each other cell of the portal that its anchor is on.
#[inline]
pub fn twins(rules: &GridRules, state: State) -> impl Iterator<Item = State> + '_ {
    let cells = rules.portals.twins(rules.anchor_tile(state));
    let first = State((rules.plane_in_floor(state) * rules.area) as u32);
    cells.iter().map(move |&cell| first.plus(cell as i32)).filter(move |&twin| twin != state)
}

/// Whether every cell of the piece is on something that it may stand on, and it lies across no thin wall.
#[inline]
pub fn has_room(rules: &GridRules, state: State) -> bool {
    let plane = rules.plane_rules(state);
    let is_stopped = |&crossing: &Crossing| rules.thin_walls.stops(&rules.terrain, rules.anchor(state), crossing);
    rules.tiles_under(state).all(|tile| is_passable(rules, plane, tile))
        && !rules.joints[usize::from(plane.pose)].iter().any(is_stopped)
}
