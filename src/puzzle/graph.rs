//! A graph of named nodes, and the edges between them.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Algorithm, Board, Cost, Flaw, Piece, Puzzle, Role, Size, limits};
use crate::words::{count, printable, shortened};

/// A node's index in [`Graph::nodes`].
pub type NodeId = u32;

/// A point of the picture: percent of the way across, and percent of the way down.
pub type Spot = [u8; 2];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// A node's neighbours are tried in this order.
    pub edges: Vec<GraphEdge>,
    pub is_directed: bool,
    /// The starts, and the goals.
    pub ends: [Vec<NodeId>; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub name: String,
    pub at: Option<Spot>,
    /// What A* and greedy search take the rest of the way to cost.
    pub estimate: Option<Cost>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GraphEdge {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: Cost,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNode {
    #[error("there is no node `{}`{}", shortened(&printable(.0), 60), .1.as_ref().map_or(String::new(), |near| format!("; did you mean `{near}`?")))]
    Unknown(String, Option<String>),
    #[error("a node's name is one line of 1 to {} characters, with no control character", limits::NODE_NAME)]
    Name,
    #[error("there is already a node `{0}`")]
    Repeated(String),
}

impl Node {
    pub fn named(name: &str) -> Result<Self, BadNode> {
        let is_plain = name.bytes().all(|byte| (b' '..=b'~').contains(&byte));
        let is_safe = is_plain || (printable(name) == name && !name.contains('\n'));
        if name.trim().is_empty() || !is_safe || name.chars().count() > limits::NODE_NAME {
            return Err(BadNode::Name);
        }
        Ok(Self { name: name.to_owned(), ..Self::default() })
    }
}

impl GraphEdge {
    pub const fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, cost: self.cost }
    }
}

impl Graph {
    pub fn name(&self, node: NodeId) -> &str {
        &self.nodes[node as usize].name
    }

    pub fn find(&self, name: &str) -> Result<NodeId, BadNode> {
        if let Some(index) = self.nodes.iter().position(|node| node.name == name) {
            return Ok(index as NodeId);
        }
        let typed = shortened(name, 60).to_lowercase();
        let likeness = |node: &Node| strsim::normalized_damerau_levenshtein(&typed, &node.name.to_lowercase());
        let scored = self.nodes.iter().take(100_000).rev().map(|node| (likeness(node), node));
        let nearest = scored.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(likeness, _)| *likeness >= 0.5);
        Err(BadNode::Unknown(name.to_owned(), nearest.map(|(_, node)| node.name.clone())))
    }

    pub fn ends(&self, role: Role) -> &[NodeId] {
        &self.ends[role as usize]
    }

    /// With no start of its own, a search begins at the first node.
    pub fn starts(&self) -> &[NodeId] {
        if self.ends(Role::Start).is_empty() && !self.nodes.is_empty() { &[0] } else { self.ends(Role::Start) }
    }

    /// Each way in which an edge can be followed. An edge that goes both ways comes twice, unless it is a loop.
    pub fn steps(&self) -> impl Iterator<Item = GraphEdge> + '_ {
        let back = |edge: GraphEdge| (!self.is_directed && edge.from != edge.to).then_some(edge.reversed());
        self.edges.iter().flat_map(move |&edge| std::iter::once(edge).chain(back(edge)))
    }

    /// Whether every edge can be followed back, at the same cost.
    pub fn is_symmetric(&self) -> bool {
        let has_way_back = |all: HashSet<GraphEdge>| self.edges.iter().all(|edge| all.contains(&edge.reversed()));
        !self.is_directed || has_way_back(self.edges.iter().copied().collect())
    }

    /// Whether `edge` leads from one node to the other.
    pub fn leads(&self, edge: GraphEdge, from: NodeId, to: NodeId) -> bool {
        (edge.from, edge.to) == (from, to) || (!self.is_directed && (edge.to, edge.from) == (from, to))
    }

    pub fn has_costs(&self) -> bool {
        self.edges.iter().any(|edge| edge.cost != Cost::ONE)
    }

    pub fn describe(&self, edge: GraphEdge) -> String {
        let (from, to) = (self.name(edge.from), self.name(edge.to));
        if self.is_directed {
            format!("the edge from {from} to {to}")
        } else {
            format!("the edge between {from} and {to}")
        }
    }

    /// "10 nodes", and "14 edges".
    pub fn size_in_words(&self) -> [String; 2] {
        let edge = if self.is_directed { "directed edge" } else { "edge" };
        [count(self.nodes.len(), "node"), count(self.edges.len(), edge)]
    }

    /// A* is sure to be right if no goal has an estimate above 0, and no edge lowers the estimate by more than it costs.
    fn check_estimates(&self, algorithm: Algorithm) -> Result<(), Flaw> {
        if let Some(node) = self.nodes.iter().find(|node| node.estimate.is_none()) {
            return Err(Flaw::NoEstimate(algorithm, node.name.clone()));
        }
        let estimate = |node: NodeId| self.nodes[node as usize].estimate.unwrap_or_default();
        let at_goal = self.ends(Role::Goal).iter().find(|&&goal| estimate(goal) > Cost::whole(0));
        let steep = self.steps().find(|step| estimate(step.from) > step.cost + estimate(step.to));
        match (at_goal, steep) {
            _ if algorithm != Algorithm::AStar => Ok(()),
            (Some(&goal), _) => Err(Flaw::Overshoots(self.name(goal).to_owned(), "it is a goal".to_owned())),
            (_, Some(step)) => {
                let (cost, next, left) = (step.cost, self.name(step.to), estimate(step.to));
                let why = format!("an edge of {cost} leads to `{next}`, whose estimate is {left}");
                Err(Flaw::Overshoots(self.name(step.from).to_owned(), why))
            }
            (None, None) => Ok(()),
        }
    }
}

impl Puzzle {
    /// Its board is one cell, and is never shown.
    pub fn of_graph(graph: Graph) -> Self {
        let unused = Self::new(Board::open(Size::flat(1, 1)), Arc::new(Piece::jumping(super::leaps(0, 1))));
        Self { graph: Some(Arc::new(graph)), ..unused }
    }

    /// Where the cursor rests when a graph is opened.
    pub fn first_node(&self) -> NodeId {
        self.graph.as_ref().and_then(|graph| graph.starts().first().copied()).unwrap_or(0)
    }

    pub fn graph_mut(&mut self) -> Option<&mut Graph> {
        self.graph.as_mut().map(Arc::make_mut)
    }
}

/// The part of [`validate`](super::validate) that is about a graph.
pub fn check(puzzle: &Puzzle, graph: &Graph) -> Result<(), Flaw> {
    limits::check_count(graph.nodes.len(), limits::NODES, "nodes")?;
    limits::check_count(graph.edges.len(), limits::EDGES, "edges")?;
    if puzzle.counts_regions() && !graph.is_symmetric() {
        return Err(Flaw::RegionsWith("edges that go one way".to_owned()));
    }
    if puzzle.algorithm().estimates() { graph.check_estimates(puzzle.algorithm()) } else { Ok(()) }
}
