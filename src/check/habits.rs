//! The order of a program's moves does no harm, but it changes what a mistake does.

use std::sync::Arc;

use crate::search::{Edge, Graph, GridRules, Method, Offered, Search, State, Until};

/// Searches as a program would whose table has its first moves in this order.
pub fn search_in_order(mut method: Method, rules: &Arc<GridRules>, order: &[usize]) -> Search {
    if !order.is_empty() {
        method.graph = Arc::new(Reordered { graph: method.graph, order: order.to_vec() });
    }
    Search::by(method, rules).run_to(Until::Goal)
}

/// The orders in which a program may try so many moves. Of more than eight, only the first four are
/// shuffled, before or after the rest.
pub fn orders(moves: usize) -> Vec<Vec<usize>> {
    let shuffled = if moves > 8 { 4 } else { moves };
    let mut orders: Vec<Vec<usize>> = vec![Vec::new()];
    for edge in 0..shuffled {
        let inserted = |order: &[usize], place: usize| [&order[..place], &[edge], &order[place..]].concat();
        orders = orders.iter().flat_map(|order| (0..=edge).rev().map(move |place| inserted(order, place))).collect();
    }
    let rest: Vec<usize> = (shuffled..moves).collect();
    let rest_first = orders.iter().filter(|_| !rest.is_empty()).map(|order| [&rest[..], order].concat());
    orders.iter().map(|order| [order, &rest[..]].concat()).chain(rest_first).collect()
}

#[derive(Debug)]
struct Reordered {
    graph: Arc<dyn Graph>,
    order: Vec<usize>,
}

impl Reordered {
    fn edge(&self, state: State, edge: usize) -> usize {
        let moves = self.graph.edges(state).len();
        self.order.iter().copied().filter(|&other| other < moves).nth(edge).unwrap_or(edge)
    }
}

impl Graph for Reordered {
    fn rules(&self) -> &GridRules {
        self.graph.rules()
    }

    fn starts(&self) -> Vec<State> {
        self.graph.starts()
    }

    fn edges(&self, state: State) -> &[Edge] {
        self.graph.edges(state)
    }

    fn scaled_cost(&self, state: State, edge: usize, landing: State) -> u64 {
        self.graph.scaled_cost(state, self.edge(state, edge), landing)
    }

    fn is_safe(&self, state: State, distance: usize) -> bool {
        self.graph.is_safe(state, distance)
    }

    fn is_goal(&self, state: State) -> bool {
        self.graph.is_goal(state)
    }

    fn successors<'s>(&self, state: State, edge: usize, offered: &'s mut Offered) -> &'s [State] {
        self.graph.successors(state, self.edge(state, edge), offered)
    }
}
