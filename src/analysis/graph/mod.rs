//! A puzzle as nodes and edges: a graph as it is, or the graph of a board's states.

mod layout;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::Unsuited;
use crate::puzzle::{ExtraRule, Flaw, Graph, GraphEdge, Node, NodeId, Puzzle, PuzzleKind, Role, Spot, ends, limits};
use crate::rules::grid::GridRules;
use crate::rules::{Rules, State};
use crate::search::textbook::bfs;

/// A larger board is not turned into a graph.
const MAX_STATES: usize = 1 << 17;

#[derive(Debug)]
pub struct StateGraph {
    pub graph: Arc<Graph>,
    /// For a board: the state of each node, in order. In a graph, a state is its node.
    states: Option<Vec<State>>,
    /// Where the nodes are drawn, and where they would be with no regard to the places that they were given.
    spots: [OnceLock<Vec<Spot>>; 2],
}

impl StateGraph {
    pub fn of(rules: &GridRules) -> Result<Self, Unsuited> {
        let puzzle = rules.puzzle();
        let (graph, states) = match &puzzle.graph {
            Some(graph) => (Arc::clone(graph), None),
            None if puzzle.has_several_pieces() => {
                return Err(Unsuited::Kind("making a graph", PuzzleKind::SeveralPieces));
            }
            None if puzzle.has(ExtraRule::Fire) => {
                return Err(Flaw::GraphWith("fire, which closes moves as time goes on").into());
            }
            None => {
                limits::allow("making a graph", puzzle.state_count(), MAX_STATES)?;
                let states = states_of(rules);
                (Arc::new(graph_of(rules, &states)?), Some(states))
            }
        };
        Ok(Self { graph, states, spots: Default::default() })
    }

    /// The puzzle with its graph in place of its board.
    pub fn as_puzzle(puzzle: &Puzzle) -> Result<Puzzle, Unsuited> {
        let graph = Arc::unwrap_or_clone(Self::of(&GridRules::new(puzzle))?.graph);
        Ok(Puzzle { title: puzzle.title.clone(), ..Puzzle::of_graph(graph) })
    }

    pub fn is_drawable(&self) -> bool {
        self.graph.nodes.len() <= limits::DRAWN.0 && self.graph.edges.len() <= limits::DRAWN.1
    }

    pub fn state(&self, node: NodeId) -> State {
        self.states.as_ref().map_or(State(node), |states| states[node as usize])
    }

    pub fn node(&self, state: State) -> Option<NodeId> {
        self.states
            .as_ref()
            .map_or(Some(state.0), |states| states.binary_search(&state).ok().map(|node| node as NodeId))
    }

    /// Where each node is drawn. The graph must be drawable.
    pub fn spots(&self, is_untangled: bool) -> &[Spot] {
        self.spots[usize::from(is_untangled)].get_or_init(|| layout::spots(&self.graph, is_untangled))
    }
}

/// The states that can be reached and, if a state is only a cell, every other open cell.
fn states_of(rules: &GridRules) -> Vec<State> {
    let mut seeds = rules.starts();
    if rules.planes().count() == 1 || seeds.is_empty() {
        let all =
            rules.puzzle().size().cells().map(|cell| rules.state(rules.planes().on_floor(cell.floor).start, cell));
        seeds.extend(all.filter(|&state| ends::fits(rules.puzzle(), Role::Start, rules.placement(state))));
    }
    let successors = |&state: &State| rules.options(state).into_iter().map(|(_, next)| next).collect();
    let mut states: Vec<State> = bfs(seeds, successors, |_| false).distance.into_keys().collect();
    states.sort_unstable();
    states
}

fn graph_of(rules: &GridRules, states: &[State]) -> Result<Graph, Unsuited> {
    let ids: HashMap<State, NodeId> = states.iter().copied().zip(0..).collect();
    let (mut graph, size) = (Graph { is_directed: true, ..Graph::default() }, rules.puzzle().size());
    let percent = |index: usize, count: usize| if count > 1 { (100 * index / (count - 1)) as u8 } else { 50 };
    let is_flat = rules.planes().count() == 1;
    for (&state, from) in states.iter().zip(0..) {
        let cell = rules.cell(state);
        let name = if is_flat { format!("{},{}", cell.row, cell.col) } else { rules.describe(state) };
        let at = [percent(cell.floor * size.cols + cell.col, size.floors * size.cols), percent(cell.row, size.rows)];
        graph.nodes.push(Node { name, at: Some(at), estimate: None });
        for (move_index, next) in rules.options(state) {
            let cost = rules.unscaled(rules.scaled_cost(state, move_index, next));
            graph.edges.push(GraphEdge { from, to: ids[&next], cost });
        }
        limits::check_count(graph.edges.len(), limits::EDGES, "edges")?;
        graph.ends[Role::Goal as usize].extend(rules.is_goal(state).then_some(from));
    }
    graph.ends[Role::Start as usize] = rules.starts().iter().map(|start| ids[start]).collect();
    Ok(graph)
}
