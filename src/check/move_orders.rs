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
        // Put this move at every position of every order so far.
        let mut longer_orders = Vec::new();
        for order in &orders {
            for position in (0..=move_index).rev() {
                let mut longer = order.clone();
                longer.insert(position, move_index);
                longer_orders.push(longer);
            }
        }
        orders = longer_orders;
    }
    let rest: Vec<usize> = (shuffled..moves).collect();
    if rest.is_empty() {
        return orders;
    }
    let rest_first = orders.iter().map(|order| [&rest[..], order].concat());
    orders.iter().map(|order| [order, &rest[..]].concat()).chain(rest_first).collect()
}
