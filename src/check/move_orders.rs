//! Tries moves in different orders. The order does not change a correct answer, but it can change a mistaken one.

use std::sync::Arc;

use crate::analysis::GridSearch;
use crate::rules::Change;
use crate::rules::grid::GridRules;
use crate::search::{Method, Until};

/// Runs `method` with the moves tried in `order`. An empty order means the usual one.
pub fn search_in_order(mut method: Method, rules: &Arc<GridRules>, order: &[usize]) -> GridSearch {
    if !order.is_empty() {
        method.change(Change::Order(order.to_vec()));
    }
    GridSearch::by(method, rules).run_to(Until::Goal)
}

/// Lists the orders in which a program may try this number of moves. With more than eight moves, only the first four
/// are reordered, and they come before or after the rest.
pub fn orders(moves: usize) -> Vec<Vec<usize>> {
    let shuffled = if moves > 8 { 4 } else { moves };
    let mut orders: Vec<Vec<usize>> = vec![Vec::new()];
    for move_index in 0..shuffled {
        let inserted =
            |order: &[usize], position: usize| [&order[..position], &[move_index], &order[position..]].concat();
        let positions = || (0..=move_index).rev();
        orders = orders.iter().flat_map(|order| positions().map(move |position| inserted(order, position))).collect();
    }
    let rest: Vec<usize> = (shuffled..moves).collect();
    if rest.is_empty() {
        return orders;
    }
    let rest_first = orders.iter().map(|order| [&rest[..], order].concat());
    orders.iter().map(|order| [order, &rest[..]].concat()).chain(rest_first).collect()
}
