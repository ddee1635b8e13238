//! Programs that search soundly enough, and then print the wrong number; and two that bend the board.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use crate::check::habits::search_in_order;
use crate::puzzle::{Algorithm, Cell, Tile};
use crate::search::{GridRules, Method, Search, Until};

fn flooded(rules: &Arc<GridRules>) -> Option<Search> {
    let search = Search::by(Method::of(Algorithm::Bfs, rules), rules).run_to(Until::Empty);
    (search.distance().is_some() || !rules.puzzle().has_goal()).then_some(search)
}

pub fn farthest(rules: &Arc<GridRules>, _: &[usize]) -> Option<usize> {
    flooded(rules).map(|search| search.trace.distance_at(search.trace.len() - 1))
}

pub fn all_reached(rules: &Arc<GridRules>, _: &[usize]) -> Option<usize> {
    flooded(rules).map(|search| search.trace.len() - 1)
}

fn dequeued_by(algorithm: Algorithm, rules: &Arc<GridRules>, order: &[usize]) -> Option<usize> {
    let search = search_in_order(Method::of(algorithm, rules), rules, order);
    search.distance().map(|_| search.expanded().saturating_sub(1))
}

pub fn dequeued(rules: &Arc<GridRules>, order: &[usize]) -> Option<usize> {
    dequeued_by(Algorithm::Bfs, rules, order)
}

pub fn entered(rules: &Arc<GridRules>, order: &[usize]) -> Option<usize> {
    dequeued_by(Algorithm::Dfs, rules, order)
}

/// The moves to the goal where row -1 is the last row, and likewise for columns. It is for a piece of one cell.
pub fn wrapping(rules: &Arc<GridRules>, _: &[usize]) -> Option<usize> {
    let puzzle = rules.puzzle();
    let [rows, cols] = [puzzle.size().rows, puzzle.size().cols].map(|side| side as i32);
    let mut queue: VecDeque<(Cell, i32, i32, usize)> =
        puzzle.starts.iter().map(|start| (start.cell(), start.cell().row as i32, start.cell().col as i32, 0)).collect();
    let mut seen: HashSet<Cell> = queue.iter().map(|&(cell, ..)| cell).collect();
    let mut last = 0;
    while let Some((cell, row, col, distance)) = queue.pop_front() {
        if puzzle.goals.iter().any(|goal| goal.cell() == cell) {
            return Some(distance);
        }
        last = distance;
        for (row, col) in puzzle.piece.moves.iter().map(|step| (row + step.by.rows, col + step.by.cols)) {
            let next = Cell::at(row.rem_euclid(rows) as usize, col.rem_euclid(cols) as usize).on(cell.floor);
            if (-rows..rows).contains(&row)
                && (-cols..cols).contains(&col)
                && puzzle.board.tile(next) != Tile::WALL
                && seen.insert(next)
            {
                queue.push_back((next, row, col, distance + 1));
            }
        }
    }
    let is_flooded = !puzzle.has_goal()
        && puzzle.size().cells().all(|cell| seen.contains(&cell) || puzzle.board.tile(cell) == Tile::WALL);
    is_flooded.then_some(last)
}

/// The moves to the goal where all paths draw on one budget, which whoever comes first spends.
pub fn shared_budget(rules: &Arc<GridRules>, order: &[usize]) -> Option<usize> {
    let mut left = rules.puzzle().budget();
    let mut queue: VecDeque<(Cell, usize)> = rules.starts().map(|start| (rules.cell(start), 0)).collect();
    let mut seen: HashSet<Cell> = queue.iter().map(|&(cell, _)| cell).collect();
    while let Some((cell, distance)) = queue.pop_front() {
        let here = rules.state(rules.planes().on_floor(cell.floor).start, cell);
        if rules.is_goal(here) {
            return Some(distance);
        }
        let mut options = rules.options(here);
        options.sort_by_key(|&(edge, _)| order.iter().position(|&own| own == edge));
        for (_, next) in options {
            let spent = rules.plane(next).breaks + rules.plane(next).specials;
            if spent <= left && seen.insert(rules.cell(next)) {
                left -= spent;
                queue.push_back((rules.cell(next), distance + 1));
            }
        }
    }
    None
}
