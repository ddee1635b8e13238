//! The rules of a graph. A state is a node, and a move is an edge that leaves it.

use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::{Offered, Restarts, Rules, State};
use crate::puzzle::{Cost, CostScale, Graph, GraphEdge, Puzzle, Role};
use crate::words::shortened;

#[derive(Debug)]
pub struct GraphRules {
    pub graph: Arc<Graph>,
    /// The adjacency lists, one after another. A node's own begins at `first[node]`.
    neighbours: Vec<State>,
    first: Vec<u32>,
    max_degree: u32,
    /// The scaled cost of the edge to each of those. It is empty if every edge costs 1.
    costs: Vec<u64>,
    /// The scaled cost of 1.
    unit_cost: u64,
    scale: Arc<CostScale>,
    starts: Vec<State>,
    is_goal: Vec<bool>,
    counts_regions: bool,
}

impl GraphRules {
    pub fn new(puzzle: &Puzzle, graph: &Arc<Graph>) -> Self {
        let mut rules = Self::following(graph, Arc::new(CostScale::of(puzzle)), |edge| edge);
        rules.counts_regions = puzzle.counts_regions();
        let starts = if rules.counts_regions { &graph.starts()[..graph.starts().len().min(1)] } else { graph.starts() };
        rules.starts = starts.iter().copied().map(State).collect();
        graph.ends(Role::Goal).iter().for_each(|&goal| rules.is_goal[goal as usize] = true);
        rules
    }

    /// Rules with no start and no goal, which follow each edge as `turn` gives it.
    fn following(graph: &Arc<Graph>, scale: Arc<CostScale>, turn: impl Fn(GraphEdge) -> GraphEdge) -> Self {
        let nodes = graph.nodes.len();
        let mut first = vec![0; nodes + 1];
        graph.steps().for_each(|step| first[turn(step).from as usize + 1] += 1);
        let max_degree = first.iter().copied().max().unwrap_or(0);
        (0..nodes).for_each(|node| first[node + 1] += first[node]);

        let (mut next, mut neighbours) = (first.clone(), vec![State(0); first[nodes] as usize]);
        let mut costs = vec![0; if scale.has_costs() { neighbours.len() } else { 0 }];
        graph.steps().map(turn).for_each(|GraphEdge { from, to, cost }| {
            let at = next[from as usize] as usize;
            next[from as usize] += 1;
            neighbours[at] = State(to);
            if let Some(scaled) = costs.get_mut(at) {
                *scaled = scale.of_move(cost);
            }
        });
        let (graph, is_goal, unit_cost) = (Arc::clone(graph), vec![false; nodes], scale.of_move(Cost::ONE));
        Self {
            graph,
            neighbours,
            first,
            max_degree,
            costs,
            unit_cost,
            scale,
            starts: Vec::new(),
            is_goal,
            counts_regions: false,
        }
    }

    pub fn neighbours(&self, state: State) -> &[State] {
        &self.neighbours[self.first[state.index()] as usize..self.first[state.index() + 1] as usize]
    }

    /// The most edges that leave any one node.
    pub const fn max_degree(&self) -> usize {
        self.max_degree as usize
    }
}

impl Rules for GraphRules {
    fn starts(&self) -> Vec<State> {
        self.starts.clone()
    }

    fn is_goal(&self, state: State) -> bool {
        self.is_goal[state.index()]
    }

    fn has_goal(&self) -> bool {
        !self.graph.ends(Role::Goal).is_empty()
    }

    fn move_count(&self, state: State) -> usize {
        self.neighbours(state).len()
    }

    fn successors(&self, state: State, move_index: usize, _: &mut Offered, found: &mut Vec<State>) {
        found.push(self.neighbours(state)[move_index]);
    }

    fn leads_to(&self, from: State, move_index: usize, to: State) -> bool {
        self.neighbours(from)[move_index] == to
    }

    fn describe(&self, state: State) -> String {
        self.graph.name(state.0).to_owned()
    }

    fn short_name(&self, state: State) -> String {
        shortened(self.graph.name(state.0), 12)
    }

    fn short_name_width(&self) -> usize {
        let nodes = self.graph.nodes.len();
        let sample = (0..nodes as u32).step_by(nodes / 1000 + 1);
        sample.map(|node| self.short_name(State(node)).width()).max().unwrap_or(0)
    }

    fn noun(&self) -> &'static str {
        "node"
    }

    fn move_name(&self, state: State, move_index: usize) -> String {
        format!("to {}", self.graph.name(self.neighbours(state)[move_index].0))
    }

    fn has_costs(&self) -> bool {
        self.scale.has_costs()
    }

    fn scaled_cost(&self, state: State, move_index: usize, _: State) -> u64 {
        let scaled = self.costs.get(self.first[state.index()] as usize + move_index);
        scaled.copied().unwrap_or(self.unit_cost)
    }

    fn unscaled(&self, scaled_cost: u64) -> Cost {
        self.scale.cost(scaled_cost)
    }

    fn cost_decimals(&self) -> usize {
        self.scale.decimals()
    }

    fn estimate(&self, state: State) -> u64 {
        self.graph.nodes[state.index()].estimate.map_or(0, |estimate| self.scale.of_move(estimate))
    }

    fn backward(self: Arc<Self>) -> Option<Arc<dyn Rules>> {
        let starts = self.graph.ends(Role::Goal).iter().copied().map(State).collect();
        Some(Arc::new(Self { starts, ..Self::following(&self.graph, Arc::clone(&self.scale), GraphEdge::reversed) }))
    }

    fn restarts(self: Arc<Self>) -> Option<Restarts> {
        if self.counts_regions { Some(Box::new((0..self.graph.nodes.len() as u32).map(State))) } else { None }
    }

    fn max_states(&self) -> Option<usize> {
        Some(self.graph.nodes.len())
    }
}
