//! What to keep in sight when not all fits: one cell, and one plane. Each depends only on the moment, and not on how
//! the user came to it.

use std::collections::{BTreeMap, BTreeSet};

use crate::analysis::{AnySearch, Coverage, GridSearch};
use crate::puzzle::Cell;
use crate::rules::State;
use crate::search::{FrontierKind, Moment, Snapshot};
use crate::view::Stage;

/// A larger layer, or a longer path, is sampled.
const MAX_SAMPLES: usize = 1024;

/// Makes the stage keep in sight what matters most at this moment of a search on a grid.
pub fn follow(stage: &mut Stage<'_>, search: &AnySearch, moment: Moment, path: &[State]) {
    if let Some((search, coverage)) = search.grid() {
        stage.focus = cell(search, moment).unwrap_or(stage.focus);
        stage.boards.followed = plane(search, coverage, moment, path);
    }
}

/// The state being expanded, or the goal that was reached, or else the cell of the layer that is nearest to the goal.
fn cell(search: &GridSearch, moment: Moment) -> Option<Cell> {
    let arrival = search.trace.arrival().filter(|&(_, layer)| layer == moment.layer);
    match last_dequeued(search, moment).or(arrival.map(|(index, _)| search.trace.state_at(index))) {
        Some(state) => Some(search.rules.cell(state)),
        None => nearest_to_goal(search, moment.layer),
    }
}

/// The plane with most steps of the `path`. Before there is a path, it is the plane of the state being expanded, or
/// else the newest plane that the layer is in.
fn plane(search: &GridSearch, coverage: &Coverage, moment: Moment, path: &[State]) -> usize {
    let plane_of = |state: State| search.rules.plane_number(state);
    let mut steps: BTreeMap<usize, usize> = BTreeMap::new();
    for state in sample(path) {
        *steps.entry(plane_of(state)).or_default() += 1;
    }
    if let Some((plane, _)) = steps.into_iter().max_by_key(|&(_, count)| count)
        && moment == search.end()
    {
        return plane;
    }
    if let Some(state) = last_dequeued(search, moment) {
        return plane_of(state);
    }
    let in_layer: BTreeSet<usize> = sample(layer(search, moment.layer)).map(plane_of).collect();
    let newest = coverage.planes_entered(Snapshot::of(search, moment).queued()).rfind(|plane| in_layer.contains(plane));
    newest.or(in_layer.last().copied()).unwrap_or(0)
}

/// The cell of this layer that is nearest to the goal.
pub fn nearest_to_goal(search: &GridSearch, number: usize) -> Option<Cell> {
    let puzzle = search.rules.puzzle();
    let start = puzzle.starts.first().map(|start| start.cell());
    if number == 0 {
        return start;
    }
    let squared_distance = |cell: &Cell| {
        let goal = puzzle.goals.first()?.cell();
        let legs = [cell.row.abs_diff(goal.row), cell.col.abs_diff(goal.col), cell.floor.abs_diff(goal.floor)];
        Some(legs.iter().map(|leg| leg * leg).sum::<usize>())
    };
    sample(layer(search, number)).map(|state| search.rules.cell(state)).min_by_key(squared_distance).or(start)
}

/// The state that was dequeued last, unless BFS is between two layers or the search is over.
fn last_dequeued(search: &GridSearch, moment: Moment) -> Option<State> {
    let has_layers = search.frontier_kind() == FrontierKind::Queue;
    if !moment.is_within_layer() && (has_layers || moment == search.end()) {
        return None;
    }
    Snapshot::of(search, moment).last_dequeued().map(|(index, _)| search.trace.state_at(index))
}

fn layer(search: &GridSearch, number: usize) -> &[State] {
    search.trace.states(search.trace.layer(number.min(search.trace.last_layer())))
}

fn sample(states: &[State]) -> impl Iterator<Item = State> + '_ {
    states.iter().copied().step_by(states.len() / MAX_SAMPLES + 1)
}
