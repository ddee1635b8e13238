//! Finds the states that lead to a given state. With these, counting paths looks only at the states on a path.

use super::moves::{after_stop, check_step, first_step, has_room, is_on_forced_portal, must_go_on, twins};
use super::{CompiledMove, GridRules};
use crate::rules::State;

/// Adds to `found` each state that leads to `state`, ignoring fire. `is_wanted` must accept only real states.
pub fn add(rules: &GridRules, state: State, is_wanted: &mut dyn FnMut(State) -> bool, found: &mut Vec<State>) {
    let plane = rules.plane_rules(state);
    for keys in plane.keys.subsets() {
        // The move stopped here, before the piece took any keys or went through a forced portal.
        let mut stop = rules.with_keys(state, keys);
        if is_on_forced_portal(rules, stop) {
            stop = twins(rules, stop).next().unwrap_or(stop);
        }
        if after_stop(rules, stop) != Some(state) {
            continue;
        }
        for (pose, steps) in rules.compiled.iter().enumerate() {
            let mut could_start = |from: State| {
                from.index() < rules.state_count()
                    && is_wanted(from)
                    && usize::from(rules.plane_rules(from).pose) == pose
            };
            for step in steps.iter().filter(|step| step.to == plane.pose) {
                if step.is_hop {
                    if rules.hop_cost(stop).is_some() && has_room(rules, stop) {
                        found.extend(twins(rules, stop).filter(|&twin| could_start(twin)));
                    }
                    continue;
                }
                each_first_step(rules, stop, step, |first| {
                    for breaks in 0..=i32::from(rules.puzzle().breaks > 0) {
                        let from = first.plus(-step.delta - breaks * rules.break_stride);
                        if could_start(from)
                            && first_step(rules, from, rules.plane_rules(from), step).ok() == Some(first)
                        {
                            found.push(from);
                        }
                    }
                });
            }
        }
    }
}

/// Calls `visit` with each state where the first step of a move may end, if the whole move is to end at `stop`.
fn each_first_step(rules: &GridRules, stop: State, step: &CompiledMove, mut visit: impl FnMut(State)) {
    let Some(repeat_index) = step.again.map(usize::from) else { return visit(stop) };
    let repeat = &rules.compiled[usize::from(step.to)][repeat_index];
    let can_go_on = |at: State| check_step(rules, at, rules.plane_rules(at), repeat).is_ok();
    if !has_room(rules, stop) || (must_go_on(rules, stop, step) && can_go_on(stop)) {
        return;
    }
    let (size, edge) = (rules.puzzle().size(), &rules.edges(stop)[repeat_index]);
    let (mut at, mut chosen_steps) = (stop, 1);
    while chosen_steps <= step.max_steps {
        visit(at);
        let cell = rules.cell(at);
        let floor = cell.floor.checked_add_signed(-edge.floors() as isize);
        let is_on_board = floor.and_then(|floor| size.step(cell.on(floor), -edge.by)).is_some();
        at = at.plus(-repeat.stride);
        if !is_on_board || !has_room(rules, at) || !can_go_on(at) {
            return;
        }
        // Steps that ice forced at the end do not count toward a ride's length.
        chosen_steps += u16::from(chosen_steps > 1 || !must_go_on(rules, at, step));
    }
}
