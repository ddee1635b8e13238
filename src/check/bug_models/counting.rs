//! Models that calculate the printed number themselves. Most search correctly, and then count the wrong thing.
//! The last two have their own search, because their bugs cannot be written as a change to the rules.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::analysis::GridSearch;
use crate::check::move_orders::search_in_order;
use crate::puzzle::{Algorithm, Cell, Tile};
use crate::rules::grid::GridRules;
use crate::rules::{Rules, State};
use crate::search::textbook::bfs;
use crate::search::{Method, Until};

/// A BFS that goes on until its queue is empty, or `None` if there is a goal that it does not reach.
fn full_search(rules: &Arc<GridRules>) -> Option<GridSearch> {
    let search = GridSearch::by(Method::of(Algorithm::Bfs, rules), rules).run_to(Until::Empty);
    if rules.puzzle().has_goal() && search.distance().is_none() { None } else { Some(search) }
}

/// The distance of the farthest state.
pub fn farthest(rules: &Arc<GridRules>, _: &[usize]) -> Option<usize> {
    full_search(rules).map(|search| search.trace.distance_at(search.trace.len() - 1))
}

/// How many states can be reached, not counting the first.
pub fn all_reached(rules: &Arc<GridRules>, _: &[usize]) -> Option<usize> {
    full_search(rules).map(|search| search.trace.len() - 1)
}

/// How many states `algorithm` expands on its way to the goal, not counting the first.
pub fn dequeued_by(algorithm: Algorithm, rules: &Arc<GridRules>, order: &[usize]) -> Option<usize> {
    let search = search_in_order(Method::of(algorithm, rules), rules, order);
    if search.distance().is_some() { Some(search.expanded().saturating_sub(1)) } else { None }
}

/// The moves of a piece that always goes to the nearest gem that is left.
pub fn nearest_gem_first(rules: &Arc<GridRules>, order: &[usize]) -> Option<usize> {
    let (mut here, mut moves) = (*rules.starts().first()?, 0);
    while !rules.is_goal(here) {
        let successors = |&state: &State| {
            let mut options = rules.options(state);
            options.sort_by_key(|&(move_index, _)| order.iter().position(|&own| own == move_index));
            options.into_iter().map(|(_, next)| next).collect()
        };
        let is_next_stop = |&state: &State| rules.plane(state).gems != rules.plane(here).gems || rules.is_goal(state);
        let path = bfs(vec![here], successors, is_next_stop).path()?;
        (here, moves) = (path[path.len() - 1], moves + path.len() - 1);
    }
    Some(moves)
}

/// The distance if row -1 means the last row, as in Python, and the same for columns. The piece must be one cell.
pub fn wrapping(rules: &Arc<GridRules>, _: &[usize]) -> Option<usize> {
    let puzzle = rules.puzzle();
    let [rows, cols] = [puzzle.size().rows, puzzle.size().cols].map(|side| side as i32);
    let starts: Vec<Cell> = puzzle.starts.iter().map(|start| start.cell()).collect();
    // The program keeps the row and column with which it first came to a cell, and those may be negative.
    let mut coordinates: HashMap<Cell, (i32, i32)> =
        starts.iter().map(|&cell| (cell, (cell.row as i32, cell.col as i32))).collect();
    let successors = |cell: &Cell| {
        let (from_row, from_col) = coordinates[cell];
        let mut found = Vec::new();
        for (row, col) in puzzle.piece.moves.iter().map(|step| (from_row + step.by.rows, from_col + step.by.cols)) {
            let next = Cell::at(row.rem_euclid(rows) as usize, col.rem_euclid(cols) as usize).on(cell.floor);
            if (-rows..rows).contains(&row) && (-cols..cols).contains(&col) && puzzle.board.tile(next) != Tile::WALL {
                coordinates.entry(next).or_insert((row, col));
                found.push(next);
            }
        }
        found
    };
    let visited = bfs(starts, successors, |&cell| puzzle.goals.iter().any(|goal| goal.cell() == cell));
    if puzzle.has_goal() {
        return visited.path().map(|path| path.len() - 1);
    }
    let is_done = |cell: Cell| visited.distance.contains_key(&cell) || puzzle.board.tile(cell) == Tile::WALL;
    puzzle.size().cells().all(is_done).then(|| visited.distance.values().copied().max().unwrap_or(0))
}

/// The distance if all paths share one budget, so that what one path spends is lost to the others.
pub fn shared_budget(rules: &Arc<GridRules>, order: &[usize]) -> Option<usize> {
    let mut budget_left = rules.puzzle().budget();
    let starts: Vec<Cell> = rules.puzzle().starts.iter().map(|start| start.cell()).collect();
    let mut visited: HashSet<Cell> = starts.iter().copied().collect();
    let state_at = |cell: Cell| rules.state(rules.planes().on_floor(cell.floor).start, cell);
    let successors = |&cell: &Cell| {
        let mut options = rules.options(state_at(cell));
        options.sort_by_key(|&(move_index, _)| order.iter().position(|&own| own == move_index));
        let mut found = Vec::new();
        for (_, next) in options {
            let spent = rules.plane(next).breaks + rules.plane(next).specials;
            if spent <= budget_left && visited.insert(rules.cell(next)) {
                budget_left -= spent;
                found.push(rules.cell(next));
            }
        }
        found
    };
    bfs(starts, successors, |&cell| rules.is_goal(state_at(cell))).path().map(|path| path.len() - 1)
}
